"""A tournament's timetable: the draw for each round, and who goes through.

Those who are knocked out play each other for the lower places, and everyone watches the final.
"""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.presets import ROUND_MS
from snapnet.game.settings import MIN_SEATS
from snapnet.party.tournament.bracket import (
    Entry,
    going_through,
    rounds_for,
    standings,
    tables_of,
)
from snapnet.party.tournament.table import KnockoutTable
from snapnet.referee.events import GameEvent, ReadyToReseat
from snapnet.runtime.scheduler import Scheduler
from snapnet.server.membership import Membership, Person
from snapnet.server.table import Table
from snapnet.server.timetable import Timetable
from snapnet.wire.messages import Over, Room
from snapnet.wire.records import Tournament

_BREAK_MS = 12_000  # to see who is through, and to cheer


class Knockout(Timetable[Person, KnockoutTable]):
    def __init__(
        self,
        scheduler: Scheduler,
        hall: Table,
        members: Membership[Person],
        publish: Callable[[], object],
        next_round: Callable[[], object],
    ) -> None:
        """`hall` has everyone and no game, and `publish` sends them all its room."""
        super().__init__(scheduler, hall.room, _BREAK_MS)
        self._hall = hall
        self._members = members
        self._publish = publish
        self._next_round = next_round
        self._contests: list[KnockoutTable] = []  # the tables of those who are still in
        self._before_round: dict[Person, Entry] = {}
        self.entries: dict[Person, Entry] = {}

    def enter(self, players: list[Person]) -> None:
        """Begin a new tournament."""
        self.round, self.entries = 0, dict.fromkeys(players, Entry(is_in=True))

    def start(self, deck: Deck, is_available: Callable[[Person], bool]) -> None:
        self.room, self._deck, self._before_round = self._hall.room, deck, self.entries
        self.round += 1
        settings = self.room.settings
        self._begin_round(((settings.time_limit_ms or ROUND_MS) + settings.countdown_ms) * 1000)
        contenders = self._draw(list(filter(is_available, self._ranked(self.entries))))
        self.total = self.round - 1 + rounds_for(len(contenders))
        contests = tables_of(contenders)
        others = self._ranked(p for p in self._members.here() if p.plays and p not in contenders)
        draw = contests + (tables_of(others) if len(contests) > 1 else [])
        for number, players in enumerate(draw, 1):  # all of it, before anyone is told of any
            for person in players:
                self._change(person, table=number)
        for players in draw:
            self._open_table(players)
        self._contests = self.tables[: len(contests)]
        for person in self._members.here():
            if not self.table_of(person):
                self._seat_latecomer(person)

    def undo_round(self) -> None:
        """So that `start` plays it again."""
        self._close_tables()
        newcomer = Entry(is_in=self.round == 1)
        self.entries = {person: self._before_round.get(person, newcomer) for person in self.entries}
        self.round -= 1

    def end_round(self) -> None:
        """Now, with the cards as they lie."""
        self.pause(False)
        self.clock.set(0)
        for table in self.tables:
            if table.dealer and table.is_playing:
                table.dealer.end()

    def drop(self, person: Person) -> None:
        self.entries.pop(person, None)
        super().drop(person)

    def room_for(self, room: Room, person: Person) -> Room:
        """Everyone is told the same, whatever their table."""
        entrants = standings({person.name: entry for person, entry in self.entries.items()})
        total = self.total or rounds_for(sum(person.plays for person in self._members.here()))
        state = Tournament(self.phase, self.round, total, entrants, self.next_in_ms)
        return evolve(self._hall.room, paused=self.is_paused, tournament=state)

    def head_start_ms(self, person: Person) -> int:
        return self.room.settings.head_start_ms(person.name)

    def on_event(self, event: GameEvent) -> None:
        if isinstance(event, Over | ReadyToReseat):
            self._score_tables(t for t in self.tables if t.dealer and t.dealer.over)
            super().on_event(event)
            self._publish()

    @property
    def _is_final(self) -> bool:
        return len(self._contests) <= 1

    def _ranked(self, people: Iterable[Person]) -> list[Person]:
        return sorted(people, key=lambda person: self.entries.get(person, Entry()).rank)

    def _change(self, person: Person, **fields: Any) -> None:
        self.entries[person] = evolve(self.entries.get(person, Entry()), **fields)

    def _draw(self, ranked: list[Person]) -> list[Person]:
        """Those who are still in, by lot. If too few are left, the best of the rest come back."""
        contenders = [person for person in ranked if self.entries[person].is_in]
        rest = [person for person in ranked if person not in contenders]
        contenders += rest[: max(MIN_SEATS - len(contenders), 0)]
        self._seating_rng().shuffle(contenders)
        self.entries = {p: Entry(reached=e.reached, place=e.place) for p, e in self.entries.items()}
        self.entries |= dict.fromkeys(contenders, Entry(True, self.round))
        return contenders

    def _new_table(self, room: Room) -> KnockoutTable:
        return KnockoutTable(self._scheduler, room, self._deck, self)

    def _seat_latecomer(self, person: Person) -> None:
        """In the first round it is not too late to enter."""
        if not self._contests:
            self._keep_waiting(person)
        elif self._is_final or not person.plays:
            table = self._table_of[person] = self._contests[0]
            table.welcome(person, to_watch=True)
        else:
            enters = self.round == 1
            open_to = (
                t for t in self.tables if (t in self._contests) == enters and not t.is_scored
            )
            self._seat_at_one_of(open_to, person)
            table = self._table_of[person]
            self._change(person, table=self.tables.index(table) + 1)
            if enters:
                self._change(person, is_in=True, reached=1)
                self._contests += [table] * (table not in self._contests)
            self._publish()

    def _score_tables(self, tables: Iterable[KnockoutTable]) -> None:
        for table in tables:
            if not table.is_scored:
                table.is_scored = True
                self._score_table(table)

    def _score_table(self, table: KnockoutTable) -> None:
        """Whoever has quit, or was never dealt in, does not go through."""
        through = 1 if self._is_final else going_through(len(table.players))
        for person in table.players:
            self._change(person, is_in=False, place=None)
        for place, (person, cards, has_left) in enumerate(table.finishers(), 1):
            is_in = table in self._contests and place <= through and not has_left
            self._change(person, is_in=is_in, place=place, cards=cards)

    def _is_round_done(self) -> bool:
        """Nobody waits for games that are only for fun."""
        return super()._is_round_done() or all(table.is_scored for table in self.tables)

    def _score(self) -> None:
        self._score_tables(self.tables)
        still_in = sum(entry.is_in for entry in self.entries.values())
        self.total = self.round + (0 if self._is_final else rounds_for(still_in))
        self._end_round()
        self._publish()

    def _after_break(self) -> None:
        self._next_round()
