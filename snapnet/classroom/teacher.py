"""The teacher's laptop: it hosts every table, keeps the board up to date, and has it all stored."""

import math
from random import Random

from attrs import evolve

from snapnet.classroom import view
from snapnet.classroom.admission import Admission
from snapnet.classroom.controls import apply_command
from snapnet.classroom.handouts import MakeHandout, WriteHandout
from snapnet.classroom.practice import RoundsWithPractice
from snapnet.classroom.register import Pupil, Register
from snapnet.classroom.rounds import Step
from snapnet.classroom.screens import LetScreenIn, ScreenAsks, Screens, ShutScreensOut
from snapnet.classroom.speech import ScreenSound
from snapnet.classroom.table import ClassTable
from snapnet.classroom.view import Bulletin, ClassView, Event, Plan, PupilView, Store, TableView
from snapnet.game.cards import Deck
from snapnet.markbook.book import Markbook
from snapnet.markbook.facts import Fact, LessonId
from snapnet.markbook.homework import homework_of
from snapnet.markbook.record import Record
from snapnet.reason import Dismissed, Notice, Refused
from snapnet.runtime.effects import Advertise, Stop
from snapnet.runtime.inputs import Advertising, Listening, NetworkChange
from snapnet.runtime.link import Link, News
from snapnet.runtime.node import Node
from snapnet.runtime.scheduler import Timer
from snapnet.server.addresses import AddressChoice
from snapnet.server.commands import Interrupt, NextAddress, OpenScreen, Quit
from snapnet.server.handshake import Handshake
from snapnet.server.sharing import by_screen
from snapnet.wire.invitation import Invitation, screen_news
from snapnet.wire.limits import BEAT_US, VERSION
from snapnet.wire.messages import Hello, Status
from snapnet.wire.proofs import password_key

_BATCH_US = 50_000  # a rush of arrivals is shown, and stored, as one change
_LARGE_CLASS = 100  # pupils. Such a board is slow to draw, so it changes only with its clock
_STORE_US = 3_000_000  # the most that a killed teacher's round is set back by
_ANSWER_US = 10_000_000  # for a script to name another place for its results; it may never do so


class Teacher(Node[view.Action]):
    def __init__(
        self, rng: Random, now_us: int, plan: Plan, deck: Deck, book: Markbook, lesson: LessonId
    ) -> None:
        """`lesson` is in `book` already, with its progress: it is new, or is to be resumed."""
        super().__init__(rng, now_us)
        self._plan = plan
        self._book, self._lesson = book, book.lessons[lesson]
        self._rounds = RoundsWithPractice(self.scheduler, plan, deck, book, lesson, self._on_step)
        self._register = self._rounds.register
        self._admission = Admission(self.scheduler, self._rounds, self._on_came_or_went)
        first = book.lessons[min(book.lessons)]
        self._class_id = first.table_id if book.class_name else None
        self._reach = self._rounds.reach()
        self._results = ""
        self._invitation: Invitation | None = None
        self._addresses = AddressChoice()
        self._screens = Screens(self.scheduler, lambda: self._show(None))
        self._is_unsaved = False
        self._leave = Timer(self.scheduler, lambda: self._stop(is_for_good=True))
        self._shown: ClassView | None = None
        self._batch = Timer(self.scheduler, self._store_and_show)
        self._refresh = Timer(self.scheduler, self._on_refresh)
        self._handshake = Handshake(self.scheduler, self._describe)
        self._handshake.venue = self._admission
        if plan.password:
            self._handshake.password_key = password_key(plan.password, self._lesson.table_id)
        self.has_dismissed = False

    def record(self) -> Record:
        return self._rounds.record()

    def take_unsaved(self) -> tuple[Fact, ...]:
        """The facts that no `Store` has had yet, for when the lesson has stopped."""
        self._rounds.write()
        return self._book.take_unsaved()

    # Inputs

    def _on_accepted(self, link: Link) -> None:
        self._handshake.begin(link)

    def _on_link(self, link: Link, news: News) -> None:
        self._handshake.route(link, news)

    def _on_network(self, change: NetworkChange) -> None:
        if isinstance(change, Listening):
            self._on_listening(self._addresses.note(change))
        elif isinstance(change, Advertising):
            self._plan = evolve(self._plan, advertised=change.is_working)
            self._show(Notice("listed" if change.is_working else "unlisted.class"))

    def _on_listening(self, listening: Listening) -> None:
        self._rounds.room = evolve(self._rounds.room, addresses=listening.addresses)
        self._invitation = self._handshake.invitation(listening)
        self._show(listening)

    def _on_action(self, action: view.Action, at_us: int) -> None:
        match action:
            case view.OpenClass(results, notices):
                self._results = results
                if self._plan.advertised:
                    self.scheduler.emit(Advertise(self._lesson.table_id, self._plan.title))
                for notice in notices:
                    self._show(notice)
                self._refresh.set_in(0)
            case Notice() | Refused():
                self._show(action)
            case OpenScreen():
                self._show(screen_news(self._invitation))
            case ScreenAsks():
                self._screens.hear(action)
            case ScreenSound():
                self._rounds.speech.hear(action)
            case LetScreenIn(number):
                self._show(self._screens.let_in(number))
            case ShutScreensOut():
                self._show(self._screens.shut_out())
            case NextAddress() if listening := self._addresses.step():
                self._on_listening(listening)
            case NextAddress():
                self._show(Refused("no-address"))
            case MakeHandout() if self._rounds.phase == "round":
                self._show(Refused("playing.handout"))
            case MakeHandout(kind, is_of_class):
                rounds = self._rounds
                source = homework_of(rounds.book_to_read()) if is_of_class else rounds.deck
                self.scheduler.emit(WriteHandout(kind, source, self._results))
            case view.Save(place):
                self._save_results("command", place)
            case Quit():
                self._rounds.end_practice(self._quit)
            case view.ResultsSaved():
                self._on_saved(action)
            case view.QuitAnyway():
                self._stop(is_for_good=True)
            case Interrupt():
                self._stop(is_for_good=self._rounds.phase == "ended" or self._leave.is_set)
            case _:
                self._store_and_show(apply_command(action, self._rounds, self._admission))

    def _quit(self) -> None:
        if self._rounds.progress().has_begun:
            self._save_results("quit")
        else:
            self._stop(is_for_good=True)

    def _on_saved(self, saved: view.ResultsSaved) -> None:
        """Show how the saving went, and stop if the lesson was only waiting for that.

        If it failed, a person's lesson stays open. A script's waits `_ANSWER_US`, and then stops.
        """
        record, cause = saved.request.record, saved.request.cause
        is_script = self._plan.leaves_at_end
        self._results = saved.results
        if not isinstance(saved.news, Refused):
            self._is_unsaved = saved.has_failed
        if cause == "round" or (cause == "quit" and not record.progress.rounds):
            self._show(view.RoundOver(record))
        self._show(saved.news)
        is_finished = is_script and record.progress.is_complete and self._rounds.phase == "ended"
        if cause == "quit" or is_finished or self._leave.is_set:
            if not saved.has_failed:
                self._stop(is_for_good=True)
            elif is_script and not self._leave.is_set:
                self._leave.set_in(_ANSWER_US)

    def _stop(self, *, is_for_good: bool) -> None:
        """End the program. Unless it `is_for_good`, pupils keep looking for the lesson."""
        self._rounds.cut_short()
        self.has_dismissed = is_for_good
        if is_for_good:
            for pupil in self._register:
                self._admission.disconnect(pupil, Dismissed("ended.class"))
        self.scheduler.emit(Stop("quit"))

    # Outputs

    def _on_step(self, step: Step) -> None:
        if step == "marked":
            self._store_facts()
        elif step in ("ended", "amended"):
            self._save_results("round" if step == "ended" else "late")
            self._show(None)
        else:
            self._store_and_show(view.RoundBegan() if step == "began" else None)

    def _on_came_or_went(self) -> None:
        wanted = self._plan.start_with
        here = len(self._admission.connected)
        has_enough = wanted and here >= wanted
        if has_enough and self._rounds.phase == "lobby":
            self._show(None)
            self._rounds.start()
        if has_enough or here == len(self._register):
            self._rounds.all_are_here()
        if self._rounds.hold_if_empty():
            self._show(Notice("held.class"))
        if not self._batch.is_set:
            self._batch.set_in(_BATCH_US)

    def _save_results(self, cause: view.SaveCause, place: str = "") -> None:
        record = self.record()
        self._store_facts()
        self.scheduler.emit(view.SaveResults(record, cause, place))

    def _store(self) -> None:
        self._rounds.write()
        self._store_facts()

    def _store_facts(self) -> None:
        if facts := self._book.take_unsaved():
            self.scheduler.emit(Store(facts))

    def _store_and_show(self, event: Event | None = None) -> None:
        if self._rounds.phase == "lobby":  # the forecast goes by the pace of those who have come
            self._reach = self._rounds.reach()
        self._store()
        self._show(event)

    def _on_refresh(self) -> None:
        self._refresh.set_in(BEAT_US)
        if self._admission.beat % (_STORE_US // BEAT_US) == 0:
            self._store()
        if not self._waits_for_the_next_second:
            self._show(None)

    @property
    def _left_seconds(self) -> int:
        return math.ceil(self._rounds.clock.left_us() / 1e6)

    @property
    def _waits_for_the_next_second(self) -> bool:
        if len(self._register) <= _LARGE_CLASS or not self._rounds.clock.is_running:
            return False
        return self._shown is not None and self._shown.left_seconds == self._left_seconds > 0

    def _show(self, event: Event | None) -> None:
        current = self._view()
        if event or current != self._shown:
            self._shown = current
            self.scheduler.emit(Bulletin(current, event, self.scheduler.now_us))

    def _view(self) -> ClassView:
        rounds, register = self._rounds, self._register
        pupils = _pupil_views(rounds)
        has_pairs = rounds.has_syllabus and bool(rounds.pairs.by_round)
        awaits_first_card = bool(rounds.tables) and not any(table.flips for table in rounds.tables)
        return ClassView(
            plan=self._plan,
            deck=self._lesson.deck,
            phase=rounds.phase,
            round=rounds.round,
            rounds=rounds.total,
            left_seconds=self._left_seconds,
            addresses=rounds.room.addresses,
            pupils=tuple(pupils.values()),
            tables=tuple(_table_view(table, pupils) for table in rounds.tables if table.people),
            results=self._results,
            is_paused=rounds.is_paused,
            is_locked=register.is_locked,
            hides_standings=rounds.hides_standings,
            generates_names=register.generates_names,
            is_held=rounds.is_held,
            has_time_for_practice=rounds.has_time_for_practice,
            removed=_removed_views(register),
            missing=_missing_views(register),
            is_unsaved=self._is_unsaved,
            record=rounds.record_to_show(),
            reach=self._reach,
            listed=len(rounds.deck.groups),
            round_pairs=rounds.pairs.of_round,
            common_pairs=tuple(rounds.pairs.groups(rounds.seating.pairs_in_common())),
            is_studying=has_pairs and awaits_first_card,
            study_left_ms=min((table.study_left_us for table in rounds.tables), default=0) // 1000,
            is_review=rounds.is_review,
            for_children=register.for_children,
            class_name=self._book.class_name,
            media=rounds.deck.media,
            table_id=self._lesson.table_id,
            invitation=self._invitation,
            screens=self._screens.views(),
            speech=rounds.speech.view(),
        )

    def _describe(self, hello: Hello, host: str) -> Status:
        return Status(
            version=VERSION,
            table_id=self._lesson.table_id,
            title=self._plan.title,
            standing="hosting",
            nonce=bytes(16),
            kind="class",
            rules=self._plan.settings.rules,
            people=len(self._admission.connected),
            playing=self._rounds.phase == "round",
            locked=self._register.is_locked,
            beat=self._admission.beat,
            page=self._plan.has_page,
            register=bool(self._register.code) and self._plan.has_page,
            class_id=self._class_id,
            for_children=self._register.for_children,
        )


def _pupil_views(rounds: RoundsWithPractice) -> dict[Pupil, PupilView]:
    register, think_ms = rounds.register, rounds.plan.think_ms
    namesakes, stored = register.namesakes(), register.book.pupils
    shared = enumerate(by_screen(pupil for pupil in register if pupil.sharers), 1)
    devices = {pupil: number for number, screen in shared for pupil in screen}
    return {
        pupil: PupilView(
            name=pupil.name,
            is_here=pupil.peer is not None,
            score=pupil.score,
            badge=pupil.badge,
            head_start_ms=pupil.head_start_ms,
            extra_ms=pupil.extra_ms,
            longer_ms=pupil.longer_ms(think_ms) if think_ms else None,
            namesake=namesakes.get(pupil),
            is_new=bool(register.code) and not register.is_listed(stored[pupil.pupil_id]),
            own_name=pupil.own_name if register.generates_names else None,
            is_practising=rounds.is_practising(pupil),
            device=devices.get(pupil),
            is_on_page=pupil.sleeps,
            lacks_voices=pupil.lacks_voices,
        )
        for pupil in register
    }


def _removed_views(register: Register) -> tuple[PupilView, ...]:
    return tuple(
        PupilView(name=name, is_here=False, score=pupil.score, is_removed=True)
        for name, pupil in register.removed_by_name().items()
    )


def _missing_views(register: Register) -> tuple[PupilView, ...]:
    return tuple(
        PupilView(
            name=pupil.name,
            is_here=False,
            score=0,
            extra_ms=pupil.extra_ms,
            is_missing=True,
            badge=pupil.badge if register.for_children else "",
        )
        for pupil in register.missing()
    )


def _table_view(table: ClassTable, pupils: dict[Pupil, PupilView]) -> TableView:
    return TableView(
        pupils=tuple(pupils[pupil] for pupil in table.people),
        has_bot=bool(table.room.settings.bots),
        flips=table.flips,
        matches=table.matches,
    )
