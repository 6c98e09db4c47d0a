"""The page after a round of a lesson, which goes by points as the teacher's board does."""

from snapnet.ui.player import captions, lesson_words, pairs
from snapnet.ui.player.pages.chrome import draw_bars, draw_message, waiting
from snapnet.ui.player.pages.pair_list import draw_to_learn, rows_to_learn
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import headline, panel
from snapnet.words import POINTS


def draw_round_end(scene: Scene, canvas: Canvas) -> None:
    """The pairs to learn matter most, so the banner gives way to them."""
    lesson, listed = scene.room.lesson, pairs.to_learn(scene.view)
    title, headings, rows = captions.round_sheet(scene)
    assert lesson
    area = draw_bars(scene, canvas, captions.end_title(scene), [("Esc", "Lobby")]).inset(1)
    gap = int(area.height >= 34)
    columns, fixed_rows = min(area.width, 104), len(rows) + 6 + 4 * gap
    spare = area.height - fixed_rows
    pair_rows = 0 if listed is None else min(rows_to_learn(canvas, columns, listed), spare)
    banner_rows = next(n for n in (7 * gap or 4, 4, 0) if n <= spare - pair_rows)
    if listed:
        pair_rows = min(spare - banner_rows, 2 + 6 * len(listed))
    page = area.centred(columns, fixed_rows + banner_rows + pair_rows)
    if banner_rows:
        headline(canvas, page.rows(0, banner_rows), captions.lesson_banner(lesson))
    canvas.line(page.rows(banner_rows + gap), (lesson_words.standing(lesson), "accent"), align=0.5)
    table = page.rows(banner_rows + 1 + 2 * gap, len(rows) + 3)
    inside = panel(canvas, table, title)
    _draw_row(canvas, inside, captions.Row("", headings, False), headings, "quiet")
    for number, row in enumerate(rows, 1):
        _draw_row(canvas, inside.rows(number), row, headings, "accent" * row.is_marked)
    canvas.line(table.rows(table.height), (POINTS, "quiet"), align=0.5)
    if listed is not None:
        draw_to_learn(canvas, page.rows(-1 - gap - pair_rows, pair_rows), listed, scene.changed_us)
    draw_message(scene, canvas, page.rows(-1), waiting(scene, canvas), "strong")


def _draw_row(
    canvas: Canvas, rect: Rect, row: captions.Row, headings: tuple[str, ...], ink: str
) -> None:
    text = "".join(f"{f!s:>{len(h) + 3}}" for f, h in zip(row.figures, headings, strict=True))
    canvas.line(rect.columns(0, rect.width - len(text)), (row.label, ink))
    canvas.line(rect, (text, ink), align=1)
