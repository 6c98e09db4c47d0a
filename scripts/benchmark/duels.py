"""Simulated duels: Bob, who has the profile's odd link, races a rival to call a match."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from attrs import Factory, define, frozen

from scripts.benchmark.cheats import Cheat
from scripts.benchmark.report import percentile
from scripts.simulator.checks import require
from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.links import Profile
from scripts.simulator.people import Person, true_calls
from snapnet.client.moves import PressCall, PressFlip
from snapnet.client.view import Frame
from snapnet.game.cards import Deck, Group
from snapnet.game.settings import HeadStart, Settings
from snapnet.party.party import Party
from snapnet.referee.game_state import GameState
from snapnet.server.commands import Start
from snapnet.wire.messages import Call, Message, Update

BOB = NAMES[1]
DUELS_PER_TABLE = 50  # a game or two, so that a fresh clock estimate and a full quota count

_REACTION_MEDIAN_MS, _REACTION_SIGMA = 370, 0.25  # an assumption: 19 in 20 are 230 to 600 ms
_QUICKEST_MS = 150
_NOISE_MS = 0.5
_BYSTANDER_LAG_MS = (20, 200)
FLIP_SECONDS = (0.1, 0.3)
_LAST_CALL_SECONDS = 2
_HUNG_SECONDS = 30

# Nearly all of one rank, so that a match comes every second flip.
DECK = Deck("duels", (Group("A", ("A",) * 30), Group("B", ("B",)), Group("C", ("C",))), whole=True)


@frozen
class Setup:
    profile: str | Profile
    players: int = 2
    gap_ms: float | None = None  # between the two reactions; None draws each for itself
    head_start_ms: int = 0  # Bob is slower by this much, and is given it back
    cheat: Cheat | None = None  # Bob's


@define
class Trace:
    """One player's part in a duel. Instants are true time, which no laptop knows."""

    reaction_us: int  # as their laptop will measure it, noise included
    card_came_us: int = 0
    shown_us: int = 0
    call_came_us: int = 0  # to the host
    round_trip_us: int = 0  # the host's estimate
    offset_error_us: int = 0  # of the host's estimate


@define
class Duel:
    rival: str
    faster: str  # in truth, once any head start is taken off
    traces: dict[str, Trace] = Factory(dict)
    winner: str = ""
    decided_us: int = 0
    is_bob_suspect: bool = False

    @property
    def first_heard(self) -> str:
        return min(self.traces, key=lambda name: self.traces[name].call_came_us)

    @property
    def verdict_delay_us(self) -> int:
        return self.decided_us - self.traces[self.first_heard].call_came_us

    @property
    def press_to_verdict_us(self) -> int:
        """Unlike `verdict_delay_us`, this includes the first call's way to the host."""
        pressed_us = min(trace.shown_us + trace.reaction_us for trace in self.traces.values())
        return self.decided_us - pressed_us


class Waits(NamedTuple):
    """From the first call reaching the host to its verdict, in ms."""

    median: float
    p95: float


def waits_ms(duels: list[Duel]) -> Waits:
    waits = [duel.verdict_delay_us / 1000 for duel in duels]
    return Waits(median(waits), percentile(waits, 95))


class Sitting(NamedTuple):
    """All that is needed to replay one table."""

    setup: Setup
    seed: int
    duels: int = DUELS_PER_TABLE


def play(sitting: Sitting) -> list[Duel]:
    """The finished duels of one table."""
    table = _Table(sitting)
    planned = plan(sitting.setup, Random(f"reactions {sitting.seed}"))
    return [table.play(next(planned)) for _ in range(sitting.duels)]


def plan(setup: Setup, rng: Random) -> Iterator[Duel]:
    """Endless duels, in pairs: the second swaps the first's reactions, so that luck cancels."""

    def reaction_ms() -> float:
        return max(rng.lognormvariate(math.log(_REACTION_MEDIAN_MS), _REACTION_SIGMA), _QUICKEST_MS)

    names = NAMES[: setup.players]
    while True:
        rival = rng.choice([name for name in names if name != BOB])
        one = reaction_ms()
        other = reaction_ms() if setup.gap_ms is None else one + setup.gap_ms
        for bobs, rivals in rng.sample([(one, other), (other, one)], 2):
            true_ms = {name: max(one, other) + rng.uniform(*_BYSTANDER_LAG_MS) for name in names}
            true_ms |= {BOB: bobs + setup.head_start_ms, rival: rivals}
            traces = {n: Trace(round(rng.gauss(ms, _NOISE_MS) * 1000)) for n, ms in true_ms.items()}
            yield Duel(rival, BOB if bobs < rivals else rival, traces)


class _Table:
    """Plays duel after duel, and listens in on every link."""

    _duel: Duel

    def __init__(self, sitting: Sitting) -> None:
        setup = sitting.setup
        settings = Settings(gentle=True, head_starts=(HeadStart(BOB, setup.head_start_ms),))
        gathering = Gathering(
            NAMES[: setup.players], settings, deck=DECK, profile=setup.profile, seed=sitting.seed
        )
        self._sitting = sitting
        self._world = gathering.world
        self._people = {person.name: person for person in gathering.people}
        self._host = gathering.people[0]
        self._host.process.outgoing = self._note_verdict
        for person in gathering.people:
            person.on_sight = partial(self._react, person)
            person.process.incoming = partial(self._note_arrival, person)
        if setup.cheat:
            setup.cheat.take_over(self._people[BOB].process)
        self._host.do(Start())
        self._world.run(0.001)

    def play(self, duel: Duel) -> Duel:
        self._duel = duel
        while not self._state.history.latest.matches:
            self._move_on()
        self._wait(lambda: duel.winner)
        traces = duel.traces  # a verdict that ends the game leaves the slower calls unsent
        self._world.run(_LAST_CALL_SECONDS, lambda: all(t.call_came_us for t in traces.values()))
        duel.traces = {name: trace for name, trace in traces.items() if trace.call_came_us}
        duel.is_bob_suspect = any(p.is_suspect for p in self._party.members if p.name == BOB)
        return duel

    @property
    def _party(self) -> Party:
        assert self._host.party
        return self._host.party

    @property
    def _state(self) -> GameState:
        assert self._party.table.dealer
        return self._party.table.dealer.state

    def _wait(self, until: Callable[[], object]) -> None:
        require(self._world.run(_HUNG_SECONDS, until), f"a duel hung in {self._sitting}")

    def _move_on(self) -> None:
        state = self._state
        update = state.update
        if update.turn is None:
            self._wait(lambda: self._host.view.over)
            self._host.do(Start())
            self._wait(lambda: self._state is not state)
        else:
            flipper = self._people[state.deal.seats[update.turn].name]
            self._wait(lambda: flipper.view.update and flipper.view.update.seq >= update.seq)
            flipper.do(PressFlip(), self._world.rng.uniform(*FLIP_SECONDS))
            self._wait(lambda: state.update.seq > update.seq)

    def _react(self, person: Person, frame: Frame) -> None:
        if isinstance(frame.event, Update) and true_calls(frame.view):
            trace = self._duel.traces[person.name]
            trace.shown_us = self._world.now_us
            person.do(PressCall("snap"), trace.reaction_us / 1e6)

    def _note_arrival(self, person: Person, link: int, message: Message) -> None:
        if isinstance(message, Update) and message.cause == "flip":
            self._duel.traces[person.name].card_came_us = self._world.now_us
        elif isinstance(message, Call):
            caller = self._party.connected[person.laptop.links.open[link]]
            self._note_call(self._people[caller.name])

    def _note_call(self, caller: Person) -> None:
        seated = self._party.members.named(caller.name)
        assert seated and seated.peer
        sync, trace = seated.peer.sync, self._duel.traces[caller.name]
        true_offset_us = caller.machine.clock_us() - self._host.machine.clock_us()
        trace.call_came_us = self._world.now_us
        trace.round_trip_us = sync.round_trip_us or 0
        trace.offset_error_us = (sync.offset_us or 0) - true_offset_us

    def _note_verdict(self, message: Message) -> Message:
        if isinstance(message, Update) and message.verdict and message.verdict.result == "won":
            self._duel.winner = message.verdict.players[0]
            self._duel.decided_us = self._world.now_us
        return message
