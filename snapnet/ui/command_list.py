"""Commands on any keyboard layout: help lists them, the arrows pick one, and Enter presses its key.

A terminal reports the letter that a key types and not where the key is, so on a Cyrillic, Greek,
Hebrew or Arabic layout, or through an input method, no Latin letter ever arrives.
"""

from collections.abc import Sequence

from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.widgets import Hint, panel

HOW_TO_PICK = "On any keyboard layout, choose with Up and Down, then press Enter."
HINTS: list[Hint] = [("↑↓", "Choose"), ("Enter", "Do it"), ("Esc", "Back")]


def opens_help(key: str) -> bool:
    """So does a letter of another alphabet, which was probably meant as a command."""
    return key in ("?", "f1") or not key.isascii()


def answers(yes: str) -> list[Hint]:
    """What is listed while a question waits for Y."""
    return [("Y", yes), ("N", "No, go back.")]


def stepped(keys: Sequence[str], picked: str, arrow: str) -> str:
    """At first nothing is picked, so that a stray or a held Enter does nothing."""
    if picked not in keys:
        return keys[0 if arrow == "down" else -1]
    return keys[(keys.index(picked) + (1 if arrow == "down" else -1)) % len(keys)]


def draw_list(canvas: Canvas, rect: Rect, title: str, rows: Sequence[Hint], picked: str) -> None:
    inside = panel(canvas, rect, title)
    columns = max(len(key) for key, _ in rows) + 2
    for row, (key, does) in enumerate(rows):
        mark, ink = ("▶ ", "chosen") if key == picked else ("", "")
        canvas.line(
            inside.rows(row), (f"{mark + key:>{columns}}", ink or "accent"), (f"  {does}", ink)
        )
