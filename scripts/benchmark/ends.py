"""The two ends of some real tables: a process that referees them, and one with all the players.

Each runs on a test host, and pickles its notes to standard output when its time is up. Test hosts
share one clock, so the notes of the two can be compared.
"""

import gc
import pickle
import secrets
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import trio
from attrs import Factory, define

from scripts.benchmark.duels import DECK, FLIP_SECONDS, Duel, Setup, plan
from scripts.simulator.gathering import NAMES
from scripts.simulator.people import true_calls
from snapnet.client.moves import Move, PressCall, PressFlip, Shown
from snapnet.client.view import Frame
from snapnet.clock import now_us
from snapnet.game.settings import Settings
from snapnet.net.driver import Driver
from snapnet.net.listener import Listener
from snapnet.party.actions import Action, JoinTable, OpenTable
from snapnet.party.laptop import Identity, Laptop
from snapnet.party.states import Hosting
from snapnet.runtime.effects import Effect, Send
from snapnet.runtime.inputs import Input, Received
from snapnet.runtime.scheduler import Timer
from snapnet.server.commands import Start
from snapnet.wire.address import Address
from snapnet.wire.limits import DEFAULT_PORT
from snapnet.wire.messages import Call, Over, Update, Verdict

GAP_MS = 5


class Trial(NamedTuple):
    players: int
    tables: int
    seconds: int
    seed: int


class Heard(NamedTuple):
    name: str
    seq: int
    at_us: int
    round_trip_us: int


@define
class HostNotes:
    calls: list[Heard] = Factory(list)
    verdicts: dict[int, tuple[str, int]] = Factory(dict)  # by seq: the winner, and when


class Referee(Laptop):
    """A host that does not play, so that every player has the same link."""

    def __init__(self, seed: int) -> None:
        super().__init__(Random(seed), now_us(), Identity("", secrets.token_bytes(32), plays=False))
        self.notes = HostNotes()
        self.driver = Driver(self, self._deal_again)

    def step(self, now_us: int, *inputs: Input[Action]) -> list[Effect]:
        for happened in inputs:
            match happened, self.state:
                case Received(link, Call(seq=seq)), Hosting(party) if link in self.links.open:
                    caller = party.connected[self.links.open[link]]
                    trip_us = caller.sync.round_trip_us if caller.sync else None
                    self.notes.calls.append(Heard(caller.name, seq, now_us, trip_us or 0))
        effects = super().step(now_us, *inputs)
        for effect in effects:
            match effect:
                case Send(_, Update(seq=seq, verdict=Verdict("won", players=(winner,)))):
                    self.notes.verdicts.setdefault(seq, (winner, now_us))
        return effects

    def _deal_again(self, output: object) -> None:
        if isinstance(output, Frame) and isinstance(output.event, Over):
            self.driver.act(Start())


class Duellist(Laptop):
    """A player whose presses are timers in the core, so that a busy machine delays none."""

    def __init__(self, name: str, planned: Iterator[Duel], duels: dict[int, Duel]) -> None:
        """A table's players share `planned`, and `duels`, which is by the seq of each match."""
        super().__init__(Random(name), now_us(), Identity(name, secrets.token_bytes(32)))
        self.driver = Driver(self, self._queue)
        self._planned, self._duels = planned, duels

    def _at(self, at_us: int, happen: Callable[[], None]) -> None:
        Timer(self.scheduler, happen).set(at_us)

    def _press(self, move: Move, after_us: int) -> None:
        at_us = self.scheduler.now_us + after_us
        self._at(at_us, partial(self.player.act, move, at_us))

    def _queue(self, frame: Frame) -> None:
        if isinstance(frame.event, Update):
            self._at(frame.at_us, partial(self._see, frame, frame.event, self.scheduler.now_us))

    def _see(self, frame: Frame, update: Update, came_us: int) -> None:
        self.player.act(Shown(update.seq), self.scheduler.now_us)
        if not true_calls(frame.view):
            if update.turn == frame.view.seat:
                self._press(PressFlip(), round(self.scheduler.rng.uniform(*FLIP_SECONDS) * 1e6))
        elif update.snap_since == update.seq:
            if update.seq not in self._duels:
                self._duels[update.seq] = next(self._planned)
            trace = self._duels[update.seq].traces[self._name]
            trace.card_came_us, trace.shown_us = came_us, self.scheduler.now_us
            self._press(PressCall("snap"), trace.reaction_us)


async def _run(drivers: list[tuple[Driver[Action], Listener | None]], seconds: float) -> None:
    gc.disable()  # a collection would hold up every laptop in this process at once
    with trio.move_on_after(seconds):
        async with trio.open_nursery() as nursery:
            for driver, listener in drivers:
                nursery.start_soon(driver.run, listener)


def main() -> None:
    """The arguments are "host" or "players", the host's address, and the fields of a `Trial`."""
    end, host, *numbers = sys.argv[1:]
    players, tables, seconds, seed = map(int, numbers)
    drivers: list[tuple[Driver[Action], Listener | None]] = []
    notes: list[HostNotes | dict[int, Duel]] = []
    for port in range(DEFAULT_PORT, DEFAULT_PORT + tables):
        if end == "host":
            referee = Referee(seed + port)
            referee.driver.act(OpenTable(Settings(gentle=True), DECK, start_with=players))
            drivers.append((referee.driver, Listener(host, port)))
            notes.append(referee.notes)
        else:
            planned = plan(Setup("", players, GAP_MS), Random(f"{seed} {port}"))
            duels: dict[int, Duel] = {}
            notes.append(duels)
            for name in NAMES[:players]:
                driver = Duellist(name, planned, duels).driver
                driver.act(JoinTable((Address(host, port),)))
                drivers.append((driver, None))
    print(flush=True)  # ready
    trio.run(_run, drivers, seconds)
    pickle.dump(notes, sys.stdout.buffer)
