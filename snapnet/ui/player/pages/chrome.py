"""The bars and the message line that every page of a game has."""

from collections.abc import Sequence

from snapnet.ui.player import captions, words
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import Hint, frame, panel

ALWAYS: list[Hint] = [("?", "Help"), ("Q", "Quit")]


def draw_bars(scene: Scene, canvas: Canvas, title: str, hints: Sequence[Hint]) -> Rect:
    return frame(canvas, title, captions.corner(scene), [*hints, *ALWAYS])


def draw_message(
    scene: Scene, canvas: Canvas, row: Rect, otherwise: str = "", ink: str = "quiet"
) -> None:
    text, ink = captions.message(scene, canvas.now_us, (otherwise, ink))
    if not scene.awaits_a_card and (news := scene.news_at(canvas.now_us)):
        canvas.redraw_at(news.until_us)
    canvas.line(row, (f" {text} " if ink == "chosen" else text, ink), align=0.5)


def waiting(scene: Scene, canvas: Canvas) -> str:
    """What comes next. A countdown asks to be drawn again at its next second."""
    left_us = (words.next_round_us(scene.view) or 0) - canvas.now_us
    if left_us > 0:
        canvas.redraw_at(canvas.now_us + (left_us % 1_000_000 or 1_000_000))
    return captions.waiting_for(scene.view, canvas.now_us)


def draw_how_to_play(scene: Scene, canvas: Canvas, rect: Rect, title: str) -> None:
    """In five rows, so a fourth line lies on the border."""
    lines = words.how_to_play(scene)
    canvas.block(panel(canvas, rect, title), lines[:3])
    for line in lines[3:]:
        canvas.line(rect.rows(-1), (f" {line} ", "accent"), align=0.5)
