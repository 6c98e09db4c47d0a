"""Where each pile lies. It depends on the window and the deal alone, so nothing ever shifts."""

from collections.abc import Callable
from typing import NamedTuple

from snapnet.game.ruleset import RuleSet
from snapnet.game.table import CENTRE
from snapnet.ui.terminal.canvas import Rect

_SEATS_IN_A_ROW = 4
_MAX_CARD_ROWS = 21
_SMALL_CARD_ROWS = 3

CardWidth = Callable[[int], int]


class Place(NamedTuple):
    label: Rect
    down: Rect
    up: Rect | None  # None where every flip goes to the centre


class Layout(NamedTuple):
    places: list[Place]
    centre: tuple[Rect, ...]  # its top two cards lie side by side
    pools: Rect


def lay_out(felt: Rect, seats: int, rules: RuleSet, card_width: CardWidth) -> Layout:
    has_centre = rules.flips_onto(0) == CENTRE
    rows = 1 if seats <= _SEATS_IN_A_ROW else 2
    pool_rows = rules.has_pools * (_SMALL_CARD_ROWS if felt.height < 26 else 7)
    if has_centre:
        seat_rows = 1 + (_SMALL_CARD_ROWS if felt.height < 26 else 5)
    else:
        seat_rows = (felt.height - pool_rows) // rows
    middle = felt.rows(seat_rows * (rows - 1), felt.height - seat_rows * rows)
    cells = _cells(felt, seats, rows, seat_rows)
    if not has_centre:
        places = [_place_with_pile(cell, card_width) for cell in cells]
        return Layout(places, (), middle.inset(1))
    centre = middle.rows(0, middle.height - pool_rows)
    places = [_place_without_pile(cell) for cell in cells]
    return Layout(
        places, _side_by_side(centre, card_width), middle.rows(-pool_rows, pool_rows).inset(1)
    )


def pool_spots(area: Rect, pools: int, card_width: CardWidth) -> list[Rect]:
    """Cards while they fit, and then a row apiece, in columns."""
    width = card_width(area.height) + 1
    if pools * width <= area.width:
        row = area.centred(pools * width, area.height)
        return [row.columns(n * width, width - 1) for n in range(pools)]
    width = area.width // -(-pools // area.height)
    return [
        area.columns(n // area.height * width, width - 1).rows(n % area.height)
        for n in range(pools)
    ]


def _cells(felt: Rect, seats: int, rows: int, seat_rows: int) -> list[Rect]:
    """Clockwise: along the top and back along the bottom, or in one row from the left."""
    across = -(-seats // rows)
    width = felt.width // across

    def row(band: Rect, count: int) -> list[Rect]:
        band = band.centred(count * width, seat_rows)
        return [band.columns(n * width, width) for n in range(count)]

    bottom = felt.rows(-seat_rows, seat_rows)
    if rows == 1:
        return row(bottom, seats)
    return row(felt.rows(0, seat_rows), across) + row(bottom, seats - across)[::-1]


def _place_with_pile(cell: Rect, card_width: CardWidth) -> Place:
    height = min(cell.height - 1 - 2 * (cell.height > 10), _MAX_CARD_ROWS)
    down_width = max(cell.width // 4, 5) | 1
    room = cell.width - down_width - 2
    # A card that is short of width gives up height too, to stay the shape of a card.
    height = min(height, max(room * 3 // 4, 7))
    width = min(card_width(height), room)
    block = cell.centred(down_width + 1 + width, height + 1)
    piles = block.rows(1, height)
    down = piles.columns(0, down_width).centred(down_width, max(down_width * 2 // 3, 3) | 1)
    return Place(block.rows(0), down, piles.columns(-width, width))


def _place_without_pile(cell: Rect) -> Place:
    pile = cell.rows(1, cell.height - 1)
    return Place(
        cell.rows(0).centred(min(cell.width - 1, 26), 1),
        pile.centred(pile.height * 2 + 1, pile.height),
        None,
    )


def _side_by_side(area: Rect, card_width: CardWidth) -> tuple[Rect, ...]:
    height = min(area.height - 2 * (area.height > 11), _MAX_CARD_ROWS)
    width = min(card_width(height), area.width // 2 - 2)
    pair = area.centred(2 * width + 2, height)
    return pair.columns(0, width), pair.columns(-width, width)
