"""The page for results that cannot be saved: try again, try elsewhere, or end and print them."""

from attrs import Factory, evolve, frozen
from prompt_toolkit.document import Document

from snapnet.classroom.view import Command, QuitAnyway, Save
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import wrapped
from snapnet.ui.terminal.text_field import edited, with_cursor
from snapnet.ui.terminal.widgets import Hint, panel

KEY = "f9"
HINTS: list[Hint] = [("↑↓", "Choose"), ("Enter", "Go"), ("Esc", "Back to the lesson")]

_MAX_PATH_CHARS = 1000
_TROUBLE_ROWS = 6


@frozen
class Rescue:
    typed: Document = Factory(Document)
    gives_up: bool = False  # the second choice
    refusal: str = ""  # of the place that was last typed


def pressed(rescue: Rescue, key: str) -> tuple[Rescue | None, Command | None]:
    match key:
        case "escape":
            return None, None
        case "up" | "down" | "tab":
            return evolve(rescue, gives_up=not rescue.gives_up), None
        case "enter" if rescue.gives_up:
            return rescue, QuitAnyway()
        case "enter":
            return evolve(rescue, refusal=""), Save(rescue.typed.text.strip())
    return evolve(rescue, typed=edited(rescue.typed, key, _MAX_PATH_CHARS), gives_up=False), None


def draw(canvas: Canvas, area: Rect, rescue: Rescue, trouble: str) -> None:
    inside = panel(canvas, area, "Save the results")
    lines = wrapped(rescue.refusal or trouble, inside.width)[:_TROUBLE_ROWS]
    for row, line in enumerate(lines, 1):
        canvas.line(inside.rows(row), (line, "bad"))
    rows = inside.rows(len(lines) + 2, 8)
    first, second = ("strong", "chosen") if rescue.gives_up else ("chosen", "strong")
    save, give_up = "  " if rescue.gives_up else "> ", "> " if rescue.gives_up else "  "
    canvas.line(rows, (f"{save}Save in: ", first), *with_cursor(rescue.typed, first))
    canvas.line(rows.rows(1), ("    Type a folder, such as a USB stick's, or a file's name.", ""))
    canvas.line(rows.rows(2), ("    Leave it empty to try again, once you have made room.", ""))
    canvas.line(rows.rows(4), (f"{give_up}End the lesson anyway ", second))
    canvas.line(rows.rows(5), ("    The marks are printed, if they still cannot be saved.", ""))
