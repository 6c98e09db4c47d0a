"""The bars and the message line that every page of a game has."""

from collections.abc import Sequence

from snapnet.ui.player import words
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import Hint, frame, panel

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


def draw_message(scene: Scene, canvas: Canvas, row: Rect, otherwise: str = "") -> None:
    """One line: a question, else news, else why play stands still, else `otherwise`."""
    if scene.removing:
        span = f" {words.removal_question(scene.removing)} ", "chosen"
    elif news := scene.news_at(canvas.now_us):
        if not scene.awaits_a_card:
            canvas.redraw_at(news.until_us)
        span = news.text, "accent"
    elif condition := words.condition(scene):
        span = f" {condition} ", "chosen"
    elif suspicion := words.suspicion(scene.view):
        span = suspicion, "bad"
    else:
        span = otherwise, "quiet"
    canvas.line(row, span, align=0.5)


def draw_how_to_play(scene: Scene, canvas: Canvas, rect: Rect, title: str) -> None:
    """In five rows, so a fourth line lies on the border."""
    lines = words.how_to_play(scene)
    canvas.block(panel(canvas, rect, title), lines[:3])
    for line in lines[3:]:
        canvas.line(rect.rows(-1), (f" {line} ", "accent"), align=0.5)
