"""The timetable: a lobby, then rounds with breaks between, on one clock for every table."""

import itertools
from collections.abc import Callable
from random import Random
from typing import Literal

from attrs import evolve

from snapnet.classroom.countdown import Countdown
from snapnet.classroom.marking import Pairs
from snapnet.classroom.record import Record
from snapnet.classroom.register import Pupil, Register
from snapnet.classroom.seating import MOST_SEATS_WITH_LATECOMERS, seated
from snapnet.classroom.table import ClassTable, Fittings
from snapnet.classroom.view import Phase, Plan
from snapnet.game.cards import Deck
from snapnet.roles.roster import Person
from snapnet.roles.switchboard import Alarm, Switchboard
from snapnet.wire.messages import Lobby, Room
from snapnet.wire.records import Addresses, Lesson

Step = Literal["began", "scored", "ended"]
"""Of a round."""

_BELL_US = 250_000  # for the scores to reach the disk before any pupil hears that they are final
_REGROUP_US = 15_000_000  # the longest that a restarted lesson waits for the last of its pupils


class Rounds:
    def __init__(
        self,
        board: Switchboard,
        plan: Plan,
        deck: Deck,
        record: Record,
        register: Register,
        on_step: Callable[[Step], None],
    ) -> None:
        self._board = board
        self._plan = plan
        self._register = register
        self._on_step = on_step
        self._epochs = itertools.count(1)
        self._room = Room(record.table, plan.title, plan.settings, deck.name)
        self._table_of: dict[Pupil, ClassTable] = {}
        self._bell = Alarm(board, self._end_round)
        self._owed_us = record.left_ms * 1000  # of a round that a restart cut short
        # A script's lesson must come to its end, even if its pupils have all gone.
        self._waits_for_pupils = bool(record.round) or not plan.leaves_at_end
        self.clock = Countdown(board, self._on_time)
        self.pairs = Pairs(deck, record.pairs)
        self.tables: list[ClassTable] = []
        self.round, self.total = record.round, record.rounds
        self.phase: Phase = "break" if record.round else "lobby"
        self.addresses: Addresses = ()
        self.hides_standings = record.hides_standings
        self._fittings = Fittings(
            board, deck, self.pairs, self.clock, self._new_room, self._room_for, self._check_the_end
        )
        if record.round:
            register.rank()
            self._regroup()

    @property
    def round_left_us(self) -> int:
        return self.clock.left_us if self.phase == "round" else self._owed_us

    def table_of(self, pupil: Pupil) -> ClassTable | None:
        return self._table_of.get(pupil)

    def start(self) -> None:
        """After the last round, this adds another."""
        assert self._plan.settings.time_limit_ms
        self.round += not self._owed_us
        self.total = max(self.total, self.round)
        self.phase = "round"
        self.clock.pause(False)
        self.clock.set(self._owed_us or self._plan.settings.time_limit_ms * 1000)
        self._owed_us = 0
        self._waits_for_pupils = not self._plan.leaves_at_end
        seed = self._plan.settings.seed
        rng = self._board.rng if seed is None else Random(f"{seed}/seats/{self.round}")
        for pupils in seated([pupil for pupil in self._register if pupil.peer], rng):
            self._open_table(pupils)
        self._on_step("began")

    def pause(self, on: bool) -> None:
        self.clock.pause(on)
        for table in self.tables:
            table.host.pause(on)

    def arrived(self, pupil: Pupil) -> None:
        if table := self.table_of(pupil):
            table.arrived(pupil)
        elif self.round_left_us and self.phase == "round":
            self._slot_in(pupil)
        else:
            self.keep_waiting(pupil)

    def all_are_here(self) -> None:
        if self.phase == "break":
            self.clock.set(min(self.clock.left_us, self._plan.break_ms * 1000))

    def keep_waiting(self, pupil: Pupil) -> None:
        pupil.send(Lobby())
        self.tell_standing(pupil)

    def tell_standing(self, pupil: Pupil) -> None:
        """Away from a table a pupil is told of nobody else, however large the class."""
        table = self.table_of(pupil)
        room = table.host.room if table else evolve(self._base_room, members=(pupil.as_member(),))
        pupil.send(self._room_for(room, pupil))

    def drop(self, pupil: Pupil) -> None:
        if table := self._table_of.pop(pupil, None):
            table.remove(pupil)

    def close_tables(self) -> None:
        for table in self.tables:
            table.close()
        self.tables, self._table_of = [], {}

    @property
    def _base_room(self) -> Room:
        return evolve(self._room, addresses=self.addresses, advertised=self._plan.advertised)

    def _new_room(self) -> Room:
        """The deck rotates with `games`, so a whole class has the same words in one round."""
        return evolve(self._base_room, epoch=next(self._epochs), games=self.round - 1)

    def _room_for(self, room: Room, person: Person) -> Room:
        assert isinstance(person, Pupil)
        place = None if self.hides_standings else person.place
        return evolve(room, lesson=Lesson(self.round, self.total, person.marks.score, place))

    def _open_table(self, pupils: list[Pupil]) -> None:
        table = ClassTable(self._fittings, pupils)
        self.tables.append(table)
        self._table_of.update(dict.fromkeys(pupils, table))

    def _slot_in(self, pupil: Pupil) -> None:
        free = [t for t in self.tables if t.present and len(t.pupils) < MOST_SEATS_WITH_LATECOMERS]
        if free:
            table = self._table_of[pupil] = min(free, key=lambda table: len(table.present))
            table.add(pupil)
        else:
            self._open_table([pupil])

    def _on_time(self) -> None:
        if self.phase == "round":
            self._check_the_end()
        elif self.phase == "break" and (self._owed_us or self.round < self.total):
            if self._waits_for_pupils and not any(pupil.peer for pupil in self._register):
                self._regroup()
            else:
                self.start()
        elif self.phase == "break":
            self._end_round()

    def _regroup(self) -> None:
        self.clock.set(max(self._plan.break_ms * 1000, _REGROUP_US))

    def _check_the_end(self) -> None:
        """A table may take a few seconds over its last match, and the others wait for it."""
        is_still = not (self.clock.left_us or any(t.host.is_playing for t in self.tables))
        if is_still and self._bell.ticket is None:
            for table in self.tables:
                table.mark()
            self._bell.set_in(_BELL_US)
            self._on_step("scored")

    def _end_round(self) -> None:
        endings = [(table.host, table.close()) for table in self.tables]
        self._register.rank()
        for host, over in endings:
            host.change()
            if over:
                host.roster.broadcast(over)
        self.close_tables()
        if self.round < self.total:
            self.phase = "break"
            self.clock.set(self._plan.break_ms * 1000)
        else:
            self.phase = "ended"
            self.clock.pause(False)
        self._on_step("ended")
