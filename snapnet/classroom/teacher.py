"""The teacher's laptop: it hosts every table, tells the board, and has the lesson kept."""

import math
from collections.abc import Callable, Iterable, Sequence

from attrs import evolve

from snapnet.classroom import view
from snapnet.classroom.admission import Admission
from snapnet.classroom.controls import Controls
from snapnet.classroom.record import Record
from snapnet.classroom.register import Pupil, Register
from snapnet.classroom.rounds import Rounds, Step
from snapnet.classroom.table import ClassTable
from snapnet.classroom.view import Bulletin, ClassView, Command, Event, Plan, PupilView, TableView
from snapnet.game.cards import Deck
from snapnet.roles.door import Door
from snapnet.roles.switchboard import Advertise, Alarm, Stop, Switchboard
from snapnet.roles.view import Listening, Notice, Quit
from snapnet.wire.limits import BEAT_US, VERSION
from snapnet.wire.messages import Hello, Status
from snapnet.wire.proofs import password_key
from snapnet.wire.records import Address, Addresses

Keep = Callable[[Record, bool], None]
"""Stores a record without blocking. If told to, it writes the results too, and calls `saved`."""

_NEWS_US = 50_000  # a rush of arrivals is shown, and stored, as one change
_KEEP_US = 3_000_000  # the most play that a killed teacher loses


class Teacher:
    def __init__(
        self,
        board: Switchboard,
        plan: Plan,
        deck: Deck,
        record: Record,
        show: Callable[[Bulletin], None],
        keep: Keep,
    ) -> None:
        """`record` is a new one, or else that of the lesson to resume."""
        self._board = board
        self._plan = plan
        self._first_record = record
        self._show = show
        self._keep = keep
        self._register = Register(record, board.rng)
        self._rounds = Rounds(board, plan, deck, record, self._register, self._on_step)
        self._admission = Admission(
            board, plan.settings, deck, self._register, self._rounds, self._on_roll_call
        )
        self._admission.is_locked = record.is_locked
        self._controls = Controls(self._register, self._rounds, self._admission)
        self.has_dismissed = False
        self._results = ""
        self._shown: ClassView | None = None
        self._news = Alarm(board, self._spread_the_news)
        self._pulse = Alarm(board, self._on_beat)
        self.door = Door(board, self._describe)
        self.door.venue = self._admission
        if plan.password:
            self.door.password_key = password_key(plan.password, record.table)

    # What a driver calls

    def listening(self, doorstep: Address, addresses: Addresses) -> None:
        self._rounds.addresses = addresses
        self._tell(Listening(doorstep.port, addresses))

    def discovered(self, addresses: Sequence[Address]) -> None:
        """Never called: a class has no rival hosts to look out for."""

    def open(self, results: str, notices: Iterable[Notice] = ()) -> None:
        self._results = results
        if self._plan.advertised:
            self._board.emit(Advertise(self._first_record.table, self._plan.title))
        for notice in notices:
            self._tell(notice)
        self._pulse.set_in(0)

    def saved(self, record: Record, results: str, trouble: Notice | None) -> None:
        self._results = results
        self._tell(view.RoundOver(record))
        if trouble:
            self._tell(trouble)
        if self._plan.leaves_at_end and record.is_complete and self._rounds.phase == "ended":
            self._stop(is_for_good=True)

    def command(self, command: Command) -> None:
        if isinstance(command, Quit | view.Interrupt):
            self._stop(is_for_good=isinstance(command, Quit) or self._rounds.phase == "ended")
        elif refusal := self._controls.obey(command):
            self._tell(refusal)
        else:
            self._spread_the_news()

    def record(self) -> Record:
        rounds = self._rounds
        return evolve(
            self._first_record,
            rounds=rounds.total,
            round=rounds.round,
            left_ms=math.ceil(rounds.round_left_us / 1000),
            pupils=self._register.records(),
            pairs=rounds.pairs.records(),
            is_locked=self._admission.is_locked,
            hides_standings=rounds.hides_standings,
            generates_names=self._register.generates_names,
        )

    def _stop(self, *, is_for_good: bool) -> None:
        """Pupils who are not sent away keep looking for the lesson, which may yet be resumed."""
        self._rounds.close_tables()
        self.has_dismissed = is_for_good
        if is_for_good:
            for pupil in self._register:
                self._admission.dismiss(pupil, "ended", "The lesson is over. Thanks for playing!")
        self._board.emit(Stop("quit"))

    # News

    def _on_step(self, step: Step) -> None:
        self._keep(self.record(), step == "ended")
        self._tell(view.RoundBegan() if step == "began" else None)

    def _on_roll_call(self) -> None:
        wanted = self._plan.start_with
        has_enough = wanted and len(self._admission.here) >= wanted
        if has_enough and self._rounds.phase == "lobby":
            self._tell(None)
            self._rounds.start()
        if has_enough or len(self._admission.here) == len(self._register):
            self._rounds.all_are_here()
        if self._news.ticket is None:
            self._news.set_in(_NEWS_US)

    def _spread_the_news(self) -> None:
        self._keep(self.record(), False)
        self._tell(None)

    def _on_beat(self) -> None:
        self._admission.beat += 1
        self._pulse.set_in(BEAT_US)
        for table in self._rounds.tables:
            table.mark()
        if self._admission.beat % (_KEEP_US // BEAT_US) == 0:
            self._keep(self.record(), False)
        self._tell(None)

    def _tell(self, event: Event | None) -> None:
        now = self._view()
        if event or now != self._shown:
            self._shown = now
            self._show(Bulletin(now, event))

    def _view(self) -> ClassView:
        rounds = self._rounds
        pupils = {
            p: PupilView(p.name, p.peer is not None, p.marks.score, p.head_start_ms)
            for p in self._register
        }
        return ClassView(
            self._plan,
            self._first_record.deck,
            rounds.phase,
            rounds.round,
            rounds.total,
            math.ceil(rounds.clock.left_us / 1e6),
            rounds.addresses,
            tuple(pupils.values()),
            tuple(_table_view(table, pupils) for table in rounds.tables if table.pupils),
            () if rounds.phase == "round" else rounds.pairs.records(),
            self._results,
            rounds.clock.is_paused,
            self._admission.is_locked,
            rounds.hides_standings,
            self._register.generates_names,
        )

    def _describe(self, hello: Hello) -> Status:
        return Status(
            VERSION,
            self._first_record.table,
            self._plan.title,
            "hosting",
            nonce=bytes(16),
            kind="class",
            rules=self._plan.settings.rules,
            people=len(self._admission.here),
            playing=self._rounds.phase == "round",
            locked=self._admission.is_locked,
            beat=self._admission.beat,
        )


def _table_view(table: ClassTable, pupils: dict[Pupil, PupilView]) -> TableView:
    seated = tuple(pupils[pupil] for pupil in table.pupils)
    return TableView(seated, bool(table.host.room.settings.bots), table.flips, table.matches)
