"""The timetable: a lobby, then rounds with breaks between, on one clock for every table."""

import itertools
import math
from collections.abc import Callable
from random import Random
from typing import Literal

from attrs import evolve

from snapnet.classroom import syllabus
from snapnet.classroom.endings import endings_of, messages_in
from snapnet.classroom.marking import Markbook
from snapnet.classroom.record import Record
from snapnet.classroom.register import Pupil, Register
from snapnet.classroom.seating import MOST_SEATS_WITH_LATECOMERS, seated
from snapnet.classroom.table import ClassTable
from snapnet.classroom.view import Phase, Plan
from snapnet.game.cards import Deck
from snapnet.referee.events import CalledFalsely, CalledTruly, GameEvent
from snapnet.runtime.countdown import Countdown
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.answers import to_learn
from snapnet.wire.limits import TEACHER_US
from snapnet.wire.messages import Lobby, Room
from snapnet.wire.records import Lesson

Step = Literal["began", "scored", "ended"]
"""Of a round."""

_STORING_US = 250_000  # for the scores to reach the disk before any pupil hears that they are final
_REGROUP_US = 15_000_000  # the longest that a restarted lesson waits for the last of its pupils


class Rounds:
    def __init__(
        self,
        scheduler: Scheduler,
        plan: Plan,
        deck: Deck,
        record: Record,
        on_step: Callable[[Step], None],
    ) -> None:
        self._scheduler = scheduler
        self._on_step = on_step
        self._epochs = itertools.count(1)  # one for each table, so that stale calls are harmless
        self._table_of: dict[Pupil, ClassTable] = {}
        self._round_end = Timer(scheduler, self._end_round)
        self._unfinished_us = record.left_ms * 1000  # of a round that a restart cut short
        # A script's lesson must come to its end, even if its pupils have all gone.
        self._waits_for_pupils = bool(record.round) or not plan.leaves_at_end
        self._first_record = record
        self.plan, self.deck = plan, deck
        self.round_ranks = record.round_ranks
        self.has_syllabus = bool(plan.think_ms) and not deck.whole
        room = Room(record.table_id, plan.title, plan.settings, deck.name)
        self.room = evolve(room, advertised=plan.advertised, page=plan.has_page)
        self.register = Register(record, scheduler.rng)
        self.markbook = Markbook(deck, record.pairs)
        self.clock = Countdown(scheduler, self._on_time)
        self.tables: list[ClassTable] = []
        self.round, self.total = record.round, record.rounds
        self.phase: Phase = "break" if record.round else "lobby"
        self.is_paused = self.is_held = False
        self._hold_limit = Timer(scheduler, lambda: self.hold(False))  # a script must end some time
        self.hides_standings = record.hides_standings
        self.endings = record.endings
        self._untold = {key: ending for ending in record.endings for key in ending.keys}
        if record.round:
            self.register.rank()
            self._regroup()

    @property
    def round_left_us(self) -> int:
        """More than 0 until it is scored, so that a restart still brings the round to an end."""
        is_unscored = self.phase == "round" and not self._round_end.is_set
        return max(self.clock.left_us(), 1) if is_unscored else self._unfinished_us

    @property
    def round_deck(self) -> Deck:
        return syllabus.deck_of(self.round_ranks[-1], self.deck) if self.round_ranks else self.deck

    def record(self) -> Record:
        return evolve(
            self._first_record,
            rounds=self.total,
            round=self.round,
            left_ms=math.ceil(self.round_left_us / 1000),
            pupils=self.register.records(),
            pairs=self.markbook.pairs(),
            is_locked=self.register.is_locked,
            hides_standings=self.hides_standings,
            generates_names=self.register.generates_names,
            endings=self.endings,
            listed=() if self.deck.whole else self.deck.groups,
            round_ranks=self.round_ranks,
        )

    def table_of(self, pupil: Pupil) -> ClassTable | None:
        return self._table_of.get(pupil)

    def start(self, *, is_review: bool = False) -> None:
        """After the last round, this adds another."""
        assert self.plan.settings.time_limit_ms
        self.round += not self._unfinished_us
        self.total = max(self.total, self.round)
        if self.has_syllabus and len(self.round_ranks) < self.round:
            is_last = self.plan.ends_with_review and self.round == self._first_record.rounds > 1
            ranks = syllabus.next_ranks(
                self.plan, self.deck, self.record(), is_review=is_review or is_last
            )
            self.round_ranks += ((),) * (self.round - len(self.round_ranks) - 1) + (ranks,)
        self.phase = "round"
        self.pause(False)
        self.clock.set(self._unfinished_us or self.plan.settings.time_limit_ms * 1000)
        self._unfinished_us = 0
        self.endings, self._untold = (), {}
        self._waits_for_pupils = not self.plan.leaves_at_end
        seed = self.plan.settings.seed
        rng = self._scheduler.rng if seed is None else Random(f"{seed}/seats/{self.round}")
        for pupils in seated(self.register.here(), rng):
            self._open_table(pupils)
        self._on_step("began")

    def pause(self, on: bool) -> None:
        self.is_paused = on
        self._run_clock()

    def hold(self, on: bool) -> None:
        self.is_held = on
        self._hold_limit.clear()
        if on and self.plan.leaves_at_end:
            self._hold_limit.set_in(TEACHER_US)
        self._run_clock()

    def hold_if_empty(self) -> bool:
        """Returns whether a hold has begun. A script does not wait for pupils who said goodbye."""
        is_awaited = not self.plan.leaves_at_end or any(p.is_counted for p in self.register)
        is_empty = is_awaited and self.phase == "round" and not self.register.here()
        if is_empty == self.is_held:
            return False
        self.hold(is_empty)
        return is_empty

    def _run_clock(self) -> None:
        self.clock.run(not (self.is_paused or self.is_held))
        for table in self.tables:
            table.publish(paused=self.is_paused)
        self._tell_of_the_break()

    def _tell_of_the_break(self) -> None:
        for pupil in self.register.here() if self.phase == "break" and not self.tables else ():
            self.tell_standing(pupil)

    def arrived(self, pupil: Pupil) -> None:
        if table := self.table_of(pupil):
            table.welcome(pupil)
        elif self.clock.left_us() and self.phase == "round":
            self._seat_latecomer(pupil)
        else:
            self._keep_waiting(pupil)
            if ending := self._untold.pop(pupil.key, None):
                pupil.send(*messages_in(ending))

    def all_are_here(self) -> None:
        if self.phase == "break":
            self.clock.set(min(self.clock.left_us(), self.plan.break_ms * 1000))
            self._tell_of_the_break()

    def show_changes(self, pupils: list[Pupil]) -> None:
        """Put these pupils' new names or head starts on every screen."""
        for table in dict.fromkeys(filter(None, map(self.table_of, pupils))):
            table.reseat()
        for pupil in pupils:
            if pupil.told_name != pupil.name and not self.table_of(pupil):
                self._keep_waiting(pupil)

    def tell_standing(self, pupil: Pupil) -> None:
        """Away from a table a pupil is told of nobody else, however large the class."""
        table = self.table_of(pupil)
        room = table.room if table else evolve(self.room, members=(pupil.as_member(),))
        pupil.send(self._room_for(room, pupil))

    def drop(self, pupil: Pupil) -> None:
        if table := self._table_of.pop(pupil, None):
            table.remove(pupil)

    def cut_short(self) -> None:
        """Those in mid-round have not been sent their pairs to learn."""
        for table in self.tables:
            table.close()  # which marks the last matches
            for pupil in table.present if self.has_syllabus else ():
                pairs = to_learn(pupil.answers.values(), self.deck)
                pupil.send(evolve(self._room_for(table.room, pupil), to_learn=pairs))
        self.tables, self._table_of = [], {}

    def close_tables(self) -> None:
        for table in self.tables:
            table.close()
        self.tables, self._table_of = [], {}

    def _keep_waiting(self, pupil: Pupil) -> None:
        pupil.tell_name()
        pupil.send(Lobby())
        self.tell_standing(pupil)

    def _room_for(self, room: Room, pupil: Pupil) -> Room:
        place = None if self.hides_standings else pupil.place
        is_counting = self.phase == "break" and self.clock.is_running
        next_in_ms = self.clock.left_us() // 1000 if is_counting else None
        score, think_ms = pupil.marks.score, self.plan.think_ms
        lesson = Lesson(self.round, self.total, score, place, think_ms, next_in_ms)
        pairs = () if self.phase == "round" else to_learn(pupil.answers.values(), self.deck)
        return evolve(room, lesson=lesson, to_learn=pairs)

    def _open_table(self, pupils: list[Pupil]) -> None:
        """A whole class has the same pairs in one round."""
        scheduler, clock, deck = self._scheduler, self.clock, self.round_deck
        epoch, games = next(self._epochs), self.round - 1
        room = evolve(self.room, epoch=epoch, games=games, paused=self.is_paused)
        table = ClassTable(
            scheduler, clock, room, deck, self.plan.think_ms, pupils, self._room_for, self._on_event
        )
        self.tables.append(table)
        self._table_of.update(dict.fromkeys(pupils, table))

    def _seat_latecomer(self, pupil: Pupil) -> None:
        free = [t for t in self.tables if t.present and len(t.pupils) < MOST_SEATS_WITH_LATECOMERS]
        if free:
            table = self._table_of[pupil] = min(free, key=lambda table: len(table.present))
            table.welcome(pupil)
        else:
            self._open_table([pupil])

    def _on_event(self, event: GameEvent) -> None:
        self.markbook.mark(event)
        if isinstance(event, CalledTruly | CalledFalsely) and isinstance(event.player, Pupil):
            self.tell_standing(event.player)
        elif not self.clock.left_us():
            self._check_the_end()

    def _on_time(self) -> None:
        if self.phase == "round":
            self._check_the_end()
        elif self.phase == "break" and (self._unfinished_us or self.round < self.total):
            if self._waits_for_pupils and not self.register.here():
                self._regroup()
            else:
                self.start()
        elif self.phase == "break":
            self._end_round()

    def _regroup(self) -> None:
        self.clock.set(max(self.plan.break_ms * 1000, _REGROUP_US))

    def _check_the_end(self) -> None:
        """A table may take a few seconds over its last match, and the others wait for it."""
        if not (self._round_end.is_set or any(table.is_playing for table in self.tables)):
            self._round_end.set_in(_STORING_US)
            self.endings = tuple(endings_of(self.tables))
            self._on_step("scored")

    def _end_round(self) -> None:
        self.register.rank()
        if self.round < self.total:
            self.phase = "break"
            self.clock.set(self.plan.break_ms * 1000)
        else:
            self.phase, self.is_paused = "ended", False
        self.hold(False)  # which also sends each table's pupils their places and pairs to learn
        for table in self.tables:
            if over := table.close():
                table.broadcast(over)
        self.close_tables()
        self.show_changes(self.register.here())
        self._on_step("ended")
