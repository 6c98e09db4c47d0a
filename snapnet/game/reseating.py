"""Moving the cards when players join or leave a game that is under way."""

from collections.abc import Sequence
from itertools import cycle

from attrs import evolve

from snapnet.game.position import Hand, Move, Position, Spot, moved


def reseated(position: Position, old_seats: Sequence[int | None]) -> Position:
    """`old_seats` gives, for each new seat, the seat that its player had. None is a newcomer.

    A newcomer takes over the hand of somebody who leaves, or else an equal share of every hand.
    Any other leaver's cards are dealt round. So hands of 21, 8, 11 and 8 become 24, 11 and 13
    when the last player leaves, and whoever led still leads.
    """
    leavers = [seat for seat in range(len(position.hands)) if seat not in old_seats]
    kept: list[int] = []
    for seat in old_seats:
        if seat is None and not leavers:
            leavers, position = [len(position.hands)], _with_another_hand(position)
        kept.append(leavers.pop(0) if seat is None else seat)
    for leaver in leavers:
        hand = position.hands[leaver]
        sources = [Spot("down", leaver)] * len(hand.down) + [Spot("up", leaver)] * len(hand.up)
        shares = zip(sources, cycle(kept), strict=False)
        position = moved(position, [Move(pile, Spot("down", seat), 1) for pile, seat in shares])

    def renumbered(seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(kept.index(seat) for seat in seats if seat in kept)

    return evolve(
        position,
        hands=tuple(position.hands[seat] for seat in kept),
        next_seat=renumbered(position.clockwise_from(position.next_seat))[0],
        flippers=renumbered(position.flippers),
        last_holders=renumbered(position.last_holders) or (0,),
    )


def _with_another_hand(position: Position) -> Position:
    seats = len(position.hands)
    shares = [
        Move(Spot("down", seat), Spot("down", seats), hand.size // (seats + 1))
        for seat, hand in enumerate(position.hands)
    ]
    return moved(evolve(position, hands=(*position.hands, Hand(()))), shares)
