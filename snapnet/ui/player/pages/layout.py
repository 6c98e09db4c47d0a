"""Where each pile lies. It depends on the window and the deal alone, so nothing ever shifts."""

from collections.abc import Callable
from typing import NamedTuple

from snapnet.game.position import CENTRE
from snapnet.game.ruleset import RuleSet
from snapnet.ui.player.pages.cards import CardPainter
from snapnet.ui.terminal.canvas import Rect

_SEATS_IN_A_ROW = 4
_ROOMY_ROWS = 26  # a felt this tall has room for larger pools and piles
_POOL_ROWS = (7, 3)  # with a large rank, and without
_PLATE_COLUMNS = 19  # a short name and a note or two
_WORD_COLUMNS = (43, 18)  # for a word in large type, and in small

Shape = Callable[[int, int], tuple[int, int]]
"""The width and height of a card, given the most of each that it may have."""


class Place(NamedTuple):
    plate: Rect  # for the name
    down: Rect
    up: Rect | None  # None where every flip goes to the centre


class Layout(NamedTuple):
    places: list[Place]
    centre: tuple[Rect, ...]  # its top two cards lie side by side
    pools: Rect


def lay_out(felt: Rect, seats: int, rules: RuleSet, cards: CardPainter) -> Layout:
    is_roomy = felt.height >= _ROOMY_ROWS
    has_centre = rules.flips_onto(0) == CENTRE
    has_large_words = cards.has_words and is_roomy and not has_centre
    rows = 1 if seats <= (2 if has_large_words else _SEATS_IN_A_ROW) else 2
    if has_centre:
        seat_rows = 7 if is_roomy else 4 if rows == 2 else 5
    else:
        seat_rows = (felt.height - rules.has_pools * _POOL_ROWS[not is_roomy]) // rows
    middle = felt.rows(seat_rows * (rows - 1), felt.height - seat_rows * rows).inset(1)
    cells = _cells(felt, seats, rows, seat_rows)
    if not has_centre:
        wanted = _WORD_COLUMNS[not is_roomy] * cards.has_words
        return Layout([_place_with_pile(cell, cards.shape, wanted) for cell in cells], (), middle)
    width, height = cards.shape(middle.width * 3 // 11, middle.height - 2)
    pair = middle.centred(2 * width + 2, height)
    pools = middle.columns(pair.right + 3 - middle.x, middle.right - pair.right - 3)
    centre = pair.columns(0, width), pair.columns(-width, width)
    return Layout([_place_without_pile(cell) for cell in cells], centre, pools)


def pool_spots(area: Rect, pools: int, shape: Shape) -> list[Rect]:
    """The largest cards that all fit, or else a row apiece."""
    for most_rows in _POOL_ROWS:
        width, height = shape(min(area.width - 1, 24), most_rows)
        across = area.width // (width + 1)
        if pools <= across * (area.height // height):
            return _grid(area, pools, min(across, pools), width + 1, height)
    across = -(-pools // area.height)
    return _grid(area, pools, across, min(area.width // across, 24), 1)


def _grid(area: Rect, count: int, across: int, width: int, height: int) -> list[Rect]:
    x, y, _, _ = area.centred(across * width, -(-count // max(across, 1)) * height)
    return [
        Rect(x + n % across * width, y + n // across * height, width - 1, height)
        for n in range(count)
    ]


def _cells(felt: Rect, seats: int, rows: int, seat_rows: int) -> list[Rect]:
    """Clockwise: along the top and back along the bottom, or in one row from the left."""
    across = -(-seats // rows)
    width = min(felt.width // across, 72)

    def row(band: Rect, count: int) -> list[Rect]:
        band = band.centred(count * width, seat_rows)
        return [band.columns(n * width, width) for n in range(count)]

    bottom = felt.rows(-seat_rows, seat_rows)
    if rows == 1:
        return row(bottom, seats)
    return row(felt.rows(0, seat_rows), across) + row(bottom, seats - across)[::-1]


def _place_with_pile(cell: Rect, shape: Shape, wanted_columns: int) -> Place:
    columns, rows = cell.width - 3, cell.height - 1 - 2 * (cell.height > 14)
    down_width = max(cell.width // 5, 5) | 1
    width, height = shape(columns - down_width - 1, rows)
    if width < wanted_columns:
        # Words need the room more: the face-down pile shrinks to a tab on the card's corner.
        width, height = shape(cell.width - 2, rows)
        block = cell.centred(width, height + 1)
        return Place(block.rows(0), block.rows(-1).columns(-5, 5), block.rows(1, height))
    block = cell.centred(down_width + 1 + width, height + 1)
    piles = block.rows(1, height)
    down = piles.columns(0, down_width).centred(down_width, down_width * 2 // 3 | 1)
    plate = Rect(cell.x, block.y, cell.width, 1).centred(max(block.width, _PLATE_COLUMNS), 1)
    return Place(plate, down, piles.columns(-width, width))


def _place_without_pile(cell: Rect) -> Place:
    height = (cell.height - 2) | 1
    plate = cell.rows(0).centred(min(cell.width - 1, 28), 1)
    return Place(plate, cell.rows(1, height).centred(height + 4, height), None)
