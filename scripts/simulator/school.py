"""A teacher and some pupils in the simulator."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any, Self, cast
from unittest.mock import patch

from attrs import evolve

from scripts.simulator.checks import require
from scripts.simulator.links import LOOPBACK, PROFILES
from scripts.simulator.network import Machine, Network, Process
from scripts.simulator.people import E, Lively, Person, true_calls
from scripts.simulator.phones import Phone
from snapnet.classroom.handouts import WriteHandout
from snapnet.classroom.teacher import Teacher
from snapnet.classroom.view import (
    Bulletin,
    ClassView,
    Command,
    OpenClass,
    Plan,
    ResultsSaved,
    SaveResults,
    Store,
)
from snapnet.game.cards import Deck
from snapnet.game.decks import BUILT_IN
from snapnet.game.settings import Settings
from snapnet.markbook.book import Markbook, next_id
from snapnet.markbook.facts import Fact, Lesson, Pair, PairId, Progress
from snapnet.markbook.marks import Marks
from snapnet.markbook.pupils import enrol
from snapnet.markbook.record import Record, record_of
from snapnet.reason import Notice
from snapnet.server.commands import Start
from snapnet.server.venue import Venue
from snapnet.wire.address import Address

_RARE_PING_US = 2_000_000


@contextmanager
def quietly() -> Iterator[None]:
    """Few pings, and no ticking of the board's clock, make a lesson much quicker to simulate.

    It suits only links that never fail.
    """
    with (
        patch.object(Venue, "_beat_and_ping_us", lambda venue: (venue.beat, _RARE_PING_US)),
        patch.object(Teacher, "_on_refresh", lambda _: None),
    ):
        yield


class School:
    """Pupils keep their hands off the keys unless they are `lively`. Saving takes 50 ms."""

    def __init__(
        self,
        pupils: int = 0,
        *,
        rounds: int = 2,
        seconds: int = 20,
        lively: bool = False,
        seed: int = 0,
        class_name: str = "",
        register: Iterable[str] = (),
        for_children: bool = False,
        **choices: Any,
    ) -> None:
        """`choices` are fields of `Plan` and `Settings`, a `deck` or its name, how many of its
        `words` to play, and a `shuffle` seed."""
        self.network = Network(seed)
        self.world = self.network.world
        deck = choices.pop("deck", "french")
        self.deck: Deck = BUILT_IN[deck] if isinstance(deck, str) else deck
        self.deck = evolve(self.deck, groups=self.deck.groups[: choices.pop("words", None)])
        plan = {k: choices.pop(k) for k in list(choices) if k in Plan.__match_args__}
        plan.setdefault("break_ms", 2000)
        choices["seed"] = choices.pop("shuffle", None)
        settings = evolve(Settings(gentle=True, time_limit_ms=seconds * 1000), **choices)
        self.plan = Plan("Teacher", settings, **plan)
        self.machine = Machine(self.network, LOOPBACK)
        self.bulletins: list[Bulletin] = []
        self.results: list[Record] = []
        self.handouts: list[WriteHandout] = []
        self.pupils: list[Person] = []
        self.is_disk_full = False
        self.for_children = for_children
        self._is_lively = lively
        self._class_name = class_name
        book = Markbook()
        enrol(book, register)
        self.stored: list[Fact] = [*book.take_unsaved()]  # what the disk would hold
        self.new_lesson(rounds)
        for number in range(pupils):
            self.arrive(f"Pupil {number}")
        self.run(0.6)

    def new_lesson(self, rounds: int = 2, table_id: bytes = bytes(16)) -> None:
        """Start the teacher's program on a new lesson of the same class."""
        book = Markbook(stored=self.stored)
        known = {pair.faces: pair.id for pair in book.pairs.values()}
        self.pair_of: dict[str, PairId] = {}
        for group in self.deck.groups:
            faces = (group.rank,) if self.deck.whole else group.faces
            self.pair_of[group.rank] = known.get(faces) or next_id(book.pairs)
            book.write(Pair(self.pair_of[group.rank], faces))
        self.lesson = next_id(book.lessons)
        lesson = Lesson(
            id=self.lesson,
            table_id=table_id,
            deck=self.deck.name,
            listed=tuple(self.pair_of.values()),
            rounds=rounds,
            has_list=not self.deck.whole,
            has_thinking_time=self.plan.think_ms is not None,
        )
        young = self.for_children
        book.write(lesson, Progress(self.lesson, rounds, hides_standings=young, for_children=young))
        self.stored += book.take_unsaved()
        self.resume()

    def resume(self) -> None:
        """Start the teacher's program on what is stored of the latest lesson."""
        facts, plan, lesson = tuple(self.stored), self.plan, self.lesson

        def new_teacher(rng: Random, now_us: int) -> Teacher:
            self.book = Markbook(self._class_name, facts)  # which that teacher goes on to change
            return Teacher(rng, now_us, plan, self.deck, self.book, lesson)

        self.process = Process(self.machine, new_teacher, self._on_output)
        self.teacher = cast(Teacher, self.process.node)
        self.process.listen()
        self.process.act(OpenClass("results.xlsx"))

    def arrive(
        self, name: str, password: str | None = None, *, on_phone: bool = False, waits: bool = True
    ) -> Person:
        """If it `waits`, it returns once they are seated or turned away."""
        machine = Machine(self.network, PROFILES["wired"].usual)
        pupil = Phone(machine, name) if on_phone else Person(machine, name, password)
        return self._enrol(pupil, waits=waits)

    def arrive_beside(self, other: Phone, name: str, *, waits: bool = True) -> Person:
        """Somebody sits down at a page that is in use."""
        return self._enrol(Phone(other.machine, name, other), waits=waits)

    def arrive_together(self, *names: str) -> list[Person]:
        """Pupils who share one tablet."""
        first = self.arrive(names[0], on_phone=True)
        assert isinstance(first, Phone)
        return [first, *(self.arrive_beside(first, name) for name in names[1:])]

    def _enrol(self, pupil: Person, *, waits: bool) -> Person:
        self.pupils.append(pupil)
        if self._is_lively:
            Lively(pupil, false_share=0.02)
        return self.join(pupil, waits=waits)

    def join(self, pupil: Person, *, waits: bool = True) -> Person:
        pupil.join(Address(self.machine.host))
        if waits:
            self.until(lambda: pupil.view.room or pupil.process.stop)
        return pupil

    def do(self, command: Command, seconds: float = 0.2) -> None:
        self.process.act(command)
        self.run(seconds)

    def start(self) -> Self:
        self.do(Start())
        return self

    def run(self, seconds: float) -> None:
        self.world.run(seconds)

    def until(self, holds: Callable[[], object], seconds: float = 300) -> None:
        require(self.world.run(seconds, until=holds), "the lesson never got that far")

    def finish_round(self) -> Record:
        """Returns the record from which its results are written."""
        written = len(self.results)
        self.until(lambda: len(self.results) > written)
        self.run(0.1)
        return self.results[-1]

    def until_match(self, pupil: Person) -> None:
        self.until(lambda: not true_calls(pupil.view))
        self.until(lambda: true_calls(pupil.view))

    @property
    def view(self) -> ClassView:
        return self.bulletins[-1].view

    @property
    def tables(self) -> list[list[str]]:
        return [[pupil.name for pupil in table.pupils] for table in self.view.tables]

    @property
    def kept(self) -> Record:
        """The lesson by what is stored of it."""
        return record_of(Markbook(stored=self.stored), self.lesson)

    def ranks(self, pairs: Iterable[PairId]) -> list[str]:
        rank_of = {pair: rank for rank, pair in self.pair_of.items()}
        return [rank_of[pair] for pair in pairs]

    def told(self, kind: type[E]) -> list[E]:
        return [bulletin.event for bulletin in self.bulletins if isinstance(bulletin.event, kind)]

    def marks(self, pupil: Person) -> Marks:
        return next(p.marks for p in self.teacher.record().pupils if p.name == pupil.view.me)

    def _on_output(self, output: Bulletin | Store | SaveResults | WriteHandout) -> None:
        if isinstance(output, Bulletin):
            self.bulletins.append(output)
        elif isinstance(output, Store):
            self.stored += output.facts
        elif isinstance(output, WriteHandout):
            self.handouts.append(output)
        else:
            self.results.append(output.record)
            has_failed = self.is_disk_full and not output.place
            news = Notice("unsaved.so-far", path="7b.csv", why="full") if has_failed else None
            saved = ResultsSaved(output, output.place or "results.xlsx", news)
            self.world.after(0.05, partial(self.process.act, saved))
