"""The page after a game."""

from snapnet.ui.player import captions, pairs, words
from snapnet.ui.player.pages.chrome import draw_bars, draw_message, waiting
from snapnet.ui.player.pages.pair_list import draw_to_learn, rows_to_learn
from snapnet.ui.player.pages.round_end import draw_round_end
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import first_to_fit, headline, panel

_COLUMNS = (6, 6, 6, 9, 9, 6, 7)


def draw_end(scene: Scene, canvas: Canvas) -> None:
    view = scene.view
    assert view.over
    if scene.room.lesson:
        draw_round_end(scene, canvas)
        return
    hints = (
        [("Enter", "Play again"), ("Esc", "Change the game")]
        if view.hosting
        else [("Esc", "Lobby")]
    )
    area = draw_bars(scene, canvas, captions.end_title(scene), hints)
    (title, headings, rows), listed = captions.game_sheet(view), pairs.to_learn(view)
    columns, spare = min(area.width - 2, 90), area.height - len(rows) - 8
    pair_rows = 0 if listed is None else min(rows_to_learn(canvas, columns, listed), spare - 1)
    banner_rows = 7 if spare - pair_rows >= 12 else 4 if spare - pair_rows >= 4 else 1
    gap = int(spare - pair_rows >= banner_rows + 4)
    page = area.inset(1).centred(columns, banner_rows + len(rows) + pair_rows + 8 + 4 * gap)
    banner = page.rows(0, banner_rows)
    headline(canvas, banner, first_to_fit(canvas, banner, captions.end_banner(scene)))
    who, why = words.outcome(view)
    canvas.line(page.rows(banner_rows + gap), (who, "accent"), align=0.5)
    canvas.line(page.rows(banner_rows + gap + 1), (why, "quiet"), align=0.5)
    table = page.rows(banner_rows + 2 * gap + 2, len(rows) + 3)
    inside = panel(canvas, table, title)
    canvas.line(table.rows(-1).inset(2), (f" {captions.EVENING} ", "quiet"), align=1)
    if listed is not None:
        draw_to_learn(canvas, table.rows(table.height, pair_rows), listed, scene.changed_us)
    _draw_row(canvas, inside, "", headings, "quiet")
    for number, row in enumerate(rows, 1):
        _draw_row(canvas, inside.rows(number), row.label, row.figures, "accent" * row.is_marked)
    best = words.personal_best(scene) or ""
    if scene.finish and scene.before:  # it ended the game, and had hardly any time on the table
        canvas.line(page.rows(-3 - gap), (words.verdict_in_full(scene.finish, view), ""), align=0.5)
    canvas.line(page.rows(-2 - gap), (best, "good" if scene.is_new_best else ""), align=0.5)
    advice = "Press Enter for one more game." if view.hosting else waiting(scene, canvas)
    draw_message(scene, canvas, page.rows(-1), advice)


def _draw_row(canvas: Canvas, row: Rect, name: str, figures: tuple[object, ...], ink: str) -> None:
    text = "".join(
        f"{figure!s:>{columns}}" for figure, columns in zip(figures, _COLUMNS, strict=False)
    )
    canvas.line(row.columns(0, row.width - len(text)), (name, ink))
    canvas.line(row, (text, ink), align=1)
