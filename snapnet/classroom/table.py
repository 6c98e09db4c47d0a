"""One table for one round: game after game, until the class's clock runs out."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from attrs import evolve

from snapnet.classroom.countdown import Countdown
from snapnet.classroom.marking import Marker, Pairs
from snapnet.classroom.register import Pupil
from snapnet.game.cards import Deck
from snapnet.game.settings import BotLevel, HeadStart, Settings
from snapnet.game.table import Hand, Move, Spot, Table, blanked, moved
from snapnet.roles.dealer import Dealer
from snapnet.roles.host import Host
from snapnet.roles.roster import Person, Roster
from snapnet.roles.seating import seats_for
from snapnet.roles.switchboard import Alarm, Switchboard
from snapnet.wire.messages import Deal, Over, Room
from snapnet.wire.records import Tally

_COMPANION: BotLevel = "easy"  # slow enough to leave time for reading a word
_BREATHER_US = 2_000_000  # to see how a game ended, before the next is dealt
_LONELY_US = 10_000_000  # longer than a blip in the Wi-Fi


class Fittings(NamedTuple):
    """What all the tables of a class share."""

    board: Switchboard
    deck: Deck
    pairs: Pairs
    clock: Countdown
    new_room: Callable[[], Room]  # under an epoch of its own, so that stale calls are harmless
    room_for: Callable[[Room, Person], Room]
    on_still: Callable[[], None]  # a game has ended


class ClassTable:
    def __init__(self, fittings: Fittings, pupils: Iterable[Pupil]) -> None:
        self._fittings = fittings
        self.pupils = list(pupils)
        self._marker: Marker | None = None
        self._won_before = {pupil: pupil.marks.won for pupil in self.pupils}
        self._next_game = Alarm(fittings.board, self.reseat)
        self._loneliness = Alarm(fittings.board, self._find_company)
        self.host = self._new_host()
        self.reseat()

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.peer]

    @property
    def flips(self) -> int:
        return self.host.dealer.stage.table.flips if self.host.dealer else 0

    @property
    def matches(self) -> int:
        return sum(pupil.marks.won - won for pupil, won in self._won_before.items())

    def add(self, pupil: Pupil) -> None:
        self.pupils.append(pupil)
        self._won_before[pupil] = pupil.marks.won
        self.host.roster.add(pupil)
        self.arrived(pupil)

    def remove(self, pupil: Pupil) -> None:
        self.pupils.remove(pupil)
        self.host.roster.forget(pupil)
        self.host.left(pupil)
        self.reseat()

    def arrived(self, pupil: Pupil) -> None:
        self.host.arrived(pupil, is_new=True)
        if not self.host.holds_cards(pupil) and self._next_game.ticket is None:
            self.reseat()
        if (dealer := self.host.dealer) and dealer.over:
            dealer.stage.catch_up(pupil)  # the `Over` itself waits for the end of the round

    def left(self, pupil: Pupil, *, on_purpose: bool) -> None:
        self.host.left(pupil)
        self._loneliness.set_in(0 if on_purpose else _LONELY_US)

    def reseat(self) -> None:
        """Make the game fit the pupils and their names. It goes on if it can, or is dealt anew."""
        self._next_game.clear()
        if not (self._fittings.clock.left_us and self.present):
            self.host.change()
            return
        dealer, seated = self.host.dealer, self._marker.pupils if self._marker else ()
        goes_on = (
            dealer is not None
            and dealer.over is None
            and len(seated) == len(dealer.stage.deal.seats)
            and all(pupil in self.pupils for pupil in seated)
            and len(self.present) > 1
        )
        self._put_away()
        self.host = self._new_host()
        if dealer and goes_on:
            pupils = [*seated, *(pupil for pupil in self.present if pupil not in seated)]
            self._carry_on(dealer, pupils)
        else:
            pupils = self.present
            self.host.start(self._fittings.deck)
        assert self.host.dealer
        self._marker = Marker(self.host.dealer.stage, pupils, self._fittings.pairs)
        self.host.pause(self._fittings.clock.is_paused)

    def mark(self) -> None:
        if self._marker and self._marker.catch_up():
            self.host.change()  # each pupil's room carries their score

    def close(self) -> Over | None:
        """Stop for good, with every call marked. Returns how the last game ended, if it did."""
        self._next_game.clear()
        self._loneliness.clear()
        self._put_away()
        return self.host.dealer.over if self.host.dealer else None

    def _new_host(self) -> Host:
        fittings = self._fittings
        room = fittings.new_room()
        room = evolve(room, settings=self._fitted(room.settings))
        return Host(fittings.board, room, Roster(self.pupils), self._on_over, fittings.room_for)

    def _fitted(self, settings: Settings) -> Settings:
        return evolve(
            settings,
            bots=(_COMPANION,) if len(self.present) == 1 else (),
            time_limit_ms=math.ceil(self._fittings.clock.left_us / 1000) or None,
            head_starts=tuple(
                HeadStart(p.name, p.head_start_ms) for p in self.pupils if p.head_start_ms
            ),
        )

    def _put_away(self) -> None:
        if (dealer := self.host.dealer) and self._marker:
            dealer.hold()
            self._marker.close(was_played_out=dealer.over is not None)
            self._marker = None

    def _carry_on(self, old: Dealer, pupils: list[Pupil]) -> None:
        settings, table = self.host.room.settings, old.stage.table
        while len(table.hands) < len(pupils):
            table = _with_another_hand(table)
        seats = tuple(seats_for([pupil.name for pupil in pupils], settings, ()))
        deal = Deal(settings, seats, old.stage.deal.pack, (Tally(),) * len(seats))
        update = evolve(old.stage.update, table=blanked(table))
        self.host.change(games=self.host.room.games + 1)
        self.host.inherit(deal, update, None, self._fittings.clock.left_us)

    def _find_company(self) -> None:
        if len(self.present) == 1 and not self.host.room.settings.bots:
            self.reseat()

    def _on_over(self, over: Over) -> None:
        if self._fittings.clock.left_us > 2 * _BREATHER_US:
            self._next_game.set_in(_BREATHER_US)
        self._fittings.on_still()


def _with_another_hand(table: Table) -> Table:
    """Everyone gives up the same share of their cards, so whoever led still leads."""
    seats = len(table.hands)
    shares = [
        Move(Spot("down", seat), Spot("down", seats), hand.size // (seats + 1))
        for seat, hand in enumerate(table.hands)
    ]
    return moved(evolve(table, hands=(*table.hands, Hand(()))), shares)
