"""Moving the cards when players join or leave a game that is under way."""

from collections.abc import Sequence
from itertools import cycle

from attrs import evolve

from snapnet.game.position import Hand, Move, Position, Spot, moved, purse


def reseated(position: Position, old_seats: Sequence[int | None]) -> Position:
    """`old_seats` gives, for each new seat, the seat that its player had. None is a newcomer.

    A newcomer gets the same share of every hand, and then a leaver's cards are dealt round. So
    hands of 21, 8, 11 and 8 become 24, 11 and 13 when the last player leaves.
    """
    kept: list[int] = []
    for seat in old_seats:
        kept.append(new := len(position.hands) if seat is None else seat)
        if seat is None:
            shares = [
                Move(pile, Spot("down", new), 1)
                for giver, hand in enumerate(position.hands)
                for pile in purse(position, giver)[: hand.size // (new + 1)]
            ]
            position = moved(evolve(position, hands=(*position.hands, Hand(()))), shares)
    takers = cycle([seat for seat in kept if position.hands[seat].size] or kept)
    leavers = set(range(len(position.hands))) - set(kept)
    left = [pile for seat in sorted(leavers) for pile in purse(position, seat)]
    position = moved(position, [Move(pile, Spot("down", next(takers)), 1) for pile in left])

    def renumbered(seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(kept.index(seat) for seat in seats if seat in kept)

    return evolve(
        position,
        hands=tuple(position.hands[seat] for seat in kept),
        next_seat=renumbered(position.clockwise_from(position.next_seat))[0],
        flippers=renumbered(position.flippers),
        last_holders=renumbered(position.last_holders) or (0,),
        left=renumbered(position.left),
        gone=tuple(filter(None, map(renumbered, position.gone))),
    )
