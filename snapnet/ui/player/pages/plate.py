"""The plate above a player's piles: their name, and the notes that go with it."""

from snapnet.ui.player.captions import seat_notes
from snapnet.ui.player.moment import has_won, shortened
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.big_type import largest_scale
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import clipped, width
from snapnet.ui.terminal.widgets import first_to_fit, headline

_SHORTEST_NAME_COLUMNS = 6  # notes are dropped before a name is cut shorter


def draw_plate(scene: Scene, canvas: Canvas, seat: int, plate: Rect) -> None:
    view = scene.view
    assert view.deal and view.update
    name, is_winner = view.deal.seats[seat].name, has_won(scene, seat)
    has_turn = view.update.turn == seat and not view.think_ms
    notes = [(f" {note}", "" if is_winner else ink) for note, ink in seat_notes(scene, seat)]
    least = min(width(name), _SHORTEST_NAME_COLUMNS)
    while (room := plate.width - 3 - sum(width(text) for text, _ in notes)) < least and notes:
        notes.pop()
    label = f"{'★' if is_winner else '▶' if has_turn else ' '} {clipped(name, room)} "
    ink = "" if is_winner else "quiet" if seat in view.update.out else "strong"
    canvas.fill(plate, "victory" if is_winner else "plate")
    spans = (label, "chosen" if has_turn else ink), *reversed(notes)
    canvas.line(plate.rows(-1), *spans, align=0.5 * (plate.height > 1))
    if plate.height > 1:
        ink = "accent" if has_turn and not is_winner else ink
        _draw_large(canvas, plate.rows(0, plate.height - 1), name, ink)


def _draw_large(canvas: Canvas, rect: Rect, name: str, ink: str) -> None:
    """As much of its start as fits. Large type has only Latin letters, so that may be none."""
    start = first_to_fit(canvas, rect, shortened(name))
    if largest_scale(start, rect.width, rect.height, ascii=canvas.ascii):
        headline(canvas, rect, start, ink)
