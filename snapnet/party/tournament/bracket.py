"""Who meets whom, and who stands where.

Twelve players sit at three tables of four. The better half of each goes through, so six play at
two tables of three, and the four who come through those play the final.
"""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from attrs import frozen

from snapnet.game.position import Position
from snapnet.game.settings import MAX_SEATS
from snapnet.server.seating import shared_out
from snapnet.wire.messages import Deal
from snapnet.wire.places import places_by_name
from snapnet.wire.records import Entrant

SEATS = 4  # at most, when a round begins: every hand is in most races, and a podium can be filled

T = TypeVar("T")


@frozen
class Entry:
    """How far one player has got."""

    is_in: bool = False  # can still win
    reached: int = 0  # the last round that they began while still in
    table: int | None = None  # in the latest round, from 1
    place: int | None = None  # at that table, once its game is over
    cards: int | None = None

    @property
    def rank(self) -> tuple[int, bool, int]:
        """The lowest is best."""
        return -self.reached, not self.is_in, self.place or MAX_SEATS + 1


def standings(entries: Mapping[str, Entry]) -> tuple[Entrant, ...]:
    """The best first. Those who came equally far, and did equally well there, share a place."""
    ranked = sorted(entries.items(), key=lambda named: named[1].rank)
    ranks = [entry.rank for _, entry in ranked]
    return tuple(Entrant(n, ranks.index(e.rank) + 1, e.is_in, e.table, e.cards) for n, e in ranked)


def tables_of(players: Sequence[T]) -> list[list[T]]:
    return shared_out(players, math.ceil(len(players) / SEATS))


def going_through(players: int) -> int:
    """From a table of so many."""
    return math.ceil(players / 2)


def rounds_for(players: int) -> int:
    tables = tables_of(range(players))
    return 1 + (len(tables) > 1 and rounds_for(sum(going_through(len(t)) for t in tables)))


def finishing_order(deal: Deal, position: Position) -> list[int]:
    """Of the seats. Two who share a place are parted by Snaps won, then by the fastest call, and
    then by their seats, which were drawn by lot."""
    places = places_by_name(deal, position)

    def rank(seat: int) -> tuple[float, ...]:
        tally = deal.tallies[seat]
        fastest_ms = min(tally.reactions_us, default=math.inf) / 1000
        return (
            places[deal.seats[seat].name],
            -tally.won,
            fastest_ms - deal.seats[seat].head_start_ms,
        )

    return sorted(range(len(deal.seats)), key=rank)
