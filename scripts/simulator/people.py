"""A simulated person at a laptop, who sees its frames and presses its keys."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from attrs import evolve

from scripts.simulator.network import Machine, Process
from snapnet.client.moves import PressCall, PressFlip, Shown
from snapnet.client.view import BigScreenFrame, Frame, View
from snapnet.game.play import Game
from snapnet.game.ruleset import CallKind
from snapnet.party.actions import Action, JoinTable
from snapnet.party.laptop import Identity, Laptop
from snapnet.party.party import Party
from snapnet.party.sharers import Companion
from snapnet.party.states import Hosting
from snapnet.party.tournament.progress import Progress, StoreProgress
from snapnet.runtime.effects import Output
from snapnet.wire.address import Address
from snapnet.wire.messages import Update

E = TypeVar("E")


class Sight(NamedTuple):
    frame: Frame
    true_us: int
    own_us: int  # on the laptop's clock, which may stop while it sleeps
    received_us: int  # the true time at which the program had the frame


class _Queued(NamedTuple):
    frame: Frame
    received_us: int


class Person:
    def __init__(
        self, machine: Machine, name: str, password: str | None = None, *, plays: bool = True
    ) -> None:
        self.machine = machine
        self.world = machine.world
        self.name = name
        self.identity = Identity(name, self.world.rng.randbytes(32), password, plays)
        self.sights: list[Sight] = []
        self.big_screen: list[Frame] = []
        self.stored: Progress | None = None  # of the tournament that they host, as on their disk
        self.on_sight: Callable[[Frame], None] = lambda _: None
        self.at_screen: list[Person] = [self]  # one list for all who share it, by their edges
        self.launch()

    def launch(self) -> None:
        """Start snapnet, or start it again with the same ticket."""
        self._unshown: deque[_Queued] = deque()
        self.view = View()
        self.process = self._new_process()

    @property
    def laptop(self) -> Laptop:
        assert isinstance(self.process.node, Laptop)
        return self.process.node

    @property
    def party(self) -> Party | None:
        """The party that this person's laptop hosts, if any."""
        node = self.process.node
        if self.process.stop or not isinstance(node, Laptop):
            return None
        if isinstance(node.state, Hosting) and isinstance(node.state.party, Party):
            return node.state.party
        return None

    def sit_beside(self, other: "Person") -> None:
        self.at_screen = other.at_screen
        self.at_screen.append(self)

    def join(self, *addresses: Address, table_id: bytes | None = None) -> None:
        self.process.act(JoinTable(addresses, table_id))

    def do(self, action: Action, after_seconds: float = 0) -> None:
        def act() -> None:
            if not self.machine.is_asleep:
                self.process.act(action)

        self.world.after(after_seconds, act)

    def saw(self, kind: type[E]) -> list[E]:
        return [sight.frame.event for sight in self.sights if isinstance(sight.frame.event, kind)]

    def _new_process(self) -> Process:
        return Process(self.machine, partial(Laptop, identity=self.identity), self._take)

    def _take(self, output: Output) -> None:
        if isinstance(output, BigScreenFrame):
            self.big_screen.append(output.frame)
        elif isinstance(output, Frame):
            (self.at_screen[output.edge] if output.edge else self)._queue(output)
        elif isinstance(output, StoreProgress):
            self.stored = output.progress

    def _queue(self, frame: Frame) -> None:
        self._unshown.append(_Queued(frame, self.world.now_us))
        self.world.at(self.machine.when(frame.at_us), self._draw)

    def _draw(self) -> None:
        if self.machine.is_asleep:
            self.world.after(0.1, self._draw)
            return
        while self._unshown and self._unshown[0].frame.at_us <= self.machine.clock_us():
            frame, received_us = self._unshown.popleft()
            self.view = frame.view
            self.sights.append(
                Sight(frame, self.world.now_us, self.machine.clock_us(), received_us)
            )
            if isinstance(frame.event, Update):
                self.do(Shown(frame.event.seq))
            self.on_sight(frame)
        if self._unshown:  # the clock may have stood still since the frame was queued
            self.world.at(self.machine.when(self._unshown[0].frame.at_us), self._draw)


class SecondPlayer(Person):
    """Somebody with a key of their own, on a laptop that has yet to join or host a table."""

    def __init__(self, owner: Person, name: str) -> None:
        self._owner, self._edge = owner, len(owner.at_screen)
        super().__init__(owner.machine, name)
        self.sit_beside(owner)
        companion = Companion(name, self.identity.secret, self._edge)
        owner.identity = evolve(owner.identity, beside=(*owner.identity.beside, companion))
        owner.process.kill()
        for person in owner.at_screen:
            person.launch()

    def do(self, action: Action, after_seconds: float = 0) -> None:
        if isinstance(action, PressCall):
            action = evolve(action, edge=self._edge)
        if not isinstance(action, Shown):  # the screen shows only its owner's cards
            super().do(action, after_seconds)

    def _new_process(self) -> Process:
        return self._owner.process


def true_calls(view: View) -> set[CallKind]:
    """The calls that would be right on this screen, for its own player."""
    if not (view.playing and view.deal and view.update) or view.seat is None:
        return set()
    game = Game(view.deal.settings, view.deal.pack)
    return {m.kind for m in game.matches(view.update.position) if game.may_win(m, view.seat)}


class Lively:
    """Makes a person play as people do: flipping into matches, missing some, calling wrongly."""

    def __init__(self, person: Person, *, false_share: float = 0.01) -> None:
        self._person = person
        self._false_share = false_share
        self._calls: set[CallKind] = set()
        person.on_sight = self._react

    def _react(self, frame: Frame) -> None:
        person, rng = self._person, self._person.world.rng
        if not isinstance(frame.event, Update):
            return
        calls = true_calls(frame.view)
        for kind in sorted(calls - self._calls):
            if rng.random() < 0.85:
                person.do(PressCall(kind), rng.lognormvariate(-1, 0.25))
        self._calls = calls
        if rng.random() < self._false_share:
            person.do(PressCall(rng.choice(("snap", "pool"))), rng.uniform(0, 0.5))
        if frame.event.turn == frame.view.seat:
            person.do(PressFlip(), rng.uniform(0.1, 0.5))
