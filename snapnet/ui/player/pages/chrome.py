"""The bars and the message line that every page of a game has."""

from collections.abc import Sequence

from snapnet.ui.player import words
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import Hint, frame, panel
from snapnet.words import SENTENCES

ALWAYS: list[Hint] = [("?", "Help"), ("Q", "Quit")]


def draw_bars(scene: Scene, canvas: Canvas, title: str, hints: Sequence[Hint]) -> Rect:
    view, room = scene.view, scene.room
    if room.lesson:
        corner = words.lesson_progress(room.lesson)
    elif view.practice:
        corner = "Practice"
    else:
        corner = words.how_to_join(room) if view.hosting else f"{room.title}'s table"
    return frame(canvas, title, corner + " · locked" * room.locked, [*hints, *ALWAYS])


def draw_message(
    scene: Scene, canvas: Canvas, row: Rect, otherwise: str = "", ink: str = "quiet"
) -> None:
    """One line: a question, else news, else why play stands still, else `otherwise`."""
    if scene.removing:
        span = f" {words.removal_question(scene.removing)} ", "chosen"
    elif news := scene.news_at(canvas.now_us):
        if not scene.awaits_a_card:
            canvas.redraw_at(news.until_us)
        span = news.text, "accent"
    elif condition := words.condition(scene):
        span = f" {condition} ", "chosen"
    elif scene.view.has_called:
        span = f" {SENTENCES['called']} ", "chosen"
    elif suspicion := words.suspicion(scene.view):
        span = suspicion, "bad"
    else:
        span = otherwise, ink
    canvas.line(row, span, align=0.5)


def waiting(scene: Scene, canvas: Canvas) -> str:
    """What comes next. A countdown asks to be drawn again at its next second."""
    left_us = (words.next_round_us(scene.view) or 0) - canvas.now_us
    if left_us > 0:
        canvas.redraw_at(canvas.now_us + (left_us % 1_000_000 or 1_000_000))
    return words.waiting_for(scene.view, canvas.now_us)


def draw_how_to_play(scene: Scene, canvas: Canvas, rect: Rect, title: str) -> None:
    """In five rows, so a fourth line lies on the border."""
    lines = words.how_to_play(scene)
    canvas.block(panel(canvas, rect, title), lines[:3])
    for line in lines[3:]:
        canvas.line(rect.rows(-1), (f" {line} ", "accent"), align=0.5)
