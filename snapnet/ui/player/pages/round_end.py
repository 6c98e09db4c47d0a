"""The page after a round of a lesson, which goes by points as the teacher's board does."""

from snapnet.ui.player import lesson_words, pairs
from snapnet.ui.player.pages.chrome import draw_bars, draw_message, waiting
from snapnet.ui.player.pages.pair_list import draw_to_learn, rows_to_learn
from snapnet.ui.player.scene import Scene
from snapnet.ui.player.standings import round_standings
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import headline, panel
from snapnet.words import LESSON, POINTS

_HEADINGS = ("Points", "First", "Also right", "Wrong")


def draw_round_end(scene: Scene, canvas: Canvas) -> None:
    """The pairs to learn matter most, so the banner gives way to them."""
    lesson, rows, listed = scene.room.lesson, round_standings(scene), pairs.to_learn(scene.view)
    assert lesson
    area = draw_bars(scene, canvas, "Round over", [("Esc", "Lobby")]).inset(1)
    gap = int(area.height >= 34)
    columns, fixed_rows = min(area.width, 104), len(rows) + 6 + 4 * gap
    spare = area.height - fixed_rows
    pair_rows = 0 if listed is None else min(rows_to_learn(canvas, columns, listed), spare)
    banner_rows = next(n for n in (7 * gap or 4, 4, 0) if n <= spare - pair_rows)
    if listed:
        pair_rows = min(spare - banner_rows, 2 + 6 * len(listed))
    page = area.centred(columns, fixed_rows + banner_rows + pair_rows)
    if banner_rows:
        headline(canvas, page.rows(0, banner_rows), f"Score {lesson.score}")
    canvas.line(page.rows(banner_rows + gap), (lesson_words.standing(lesson), "accent"), align=0.5)
    table = page.rows(banner_rows + 1 + 2 * gap, len(rows) + 3)
    inside = panel(canvas, table, LESSON["this-round"])
    _draw_row(canvas, inside, "", _HEADINGS, "quiet")
    for number, (place, name, marks) in enumerate(rows, 1):
        is_me = name == scene.view.me
        label = f"{place}  " * bool(place) + name + " (you)" * is_me
        figures = (marks.score, marks.won, marks.second, marks.false)
        _draw_row(canvas, inside.rows(number), label, figures, "accent" * is_me)
    canvas.line(table.rows(table.height), (POINTS, "quiet"), align=0.5)
    if listed is not None:
        draw_to_learn(canvas, page.rows(-1 - gap - pair_rows, pair_rows), listed, scene.changed_us)
    draw_message(scene, canvas, page.rows(-1), waiting(scene, canvas), "strong")


def _draw_row(canvas: Canvas, row: Rect, name: str, figures: tuple[object, ...], ink: str) -> None:
    text = "".join(f"{f!s:>{len(h) + 3}}" for f, h in zip(figures, _HEADINGS, strict=True))
    canvas.line(row.columns(0, row.width - len(text)), (name, ink))
    canvas.line(row, (text, ink), align=1)
