"""Many pupils in one process: the real player on real sockets, with scripted hands."""

import secrets
from collections.abc import Callable
from functools import partial
from random import Random

from scripts.simulator.people import true_calls
from snapnet.client.moves import PressCall, PressFlip, Shown
from snapnet.client.view import Frame, View
from snapnet.clock import now_us
from snapnet.net.driver import Driver
from snapnet.party.actions import Action, JoinTable
from snapnet.party.laptop import Identity, Laptop
from snapnet.runtime.effects import Stop
from snapnet.runtime.scheduler import Timer
from snapnet.wire.messages import Over, Update
from snapnet.wire.records import Address

GAP_US = 10_000
_FLIP_US = 800_000  # time to read a word, and no more
_FASTEST_US = 400_000


class Pupil:
    """Calls every match. The seats take turns to be fastest, and each is a gap behind the last."""

    def __init__(self, name: str) -> None:
        laptop = Laptop(Random(name), now_us(), Identity(name, secrets.token_bytes(32)))
        self._scheduler = laptop.scheduler  # its timers are far cheaper than a task for each press
        self._driver = Driver(laptop, self._queue)
        self._match: tuple[int, int] | None = None  # the epoch and update that made it
        self._is_fastest = False
        self._flipped_us: int | None = None
        self.view = View()
        self.stop: Stop | None = None
        self.rounds = 0
        self.duels: list[bool] = []  # whether they won, each time that they were the fastest
        self.flips_us: list[int] = []  # from their key to their card

    async def attend(self, address: Address) -> None:
        self._driver.act(JoinTable((address,)))
        self.stop = await self._driver.run()

    def _at(self, at_us: int, happen: Callable[[], None]) -> None:
        Timer(self._scheduler, happen).set(at_us)

    def _press(self, action: Action, at_us: int) -> None:
        self._at(at_us, partial(self._driver.act, action, at_us))

    def _queue(self, frame: Frame) -> None:
        self._at(frame.at_us, partial(self._see, frame))

    def _see(self, frame: Frame) -> None:
        self.view = frame.view
        self.rounds += isinstance(frame.event, Over)
        if isinstance(frame.event, Update):
            self._driver.act(Shown(frame.event.seq), self._scheduler.now_us)
            self._take_note(frame.event)
            self._react(frame.event)

    def _take_note(self, update: Update) -> None:
        if self._flipped_us and update.cause == "flip":
            self.flips_us.append(self._scheduler.now_us - self._flipped_us)
        if self._is_fastest and update.verdict and update.verdict.result == "won":
            self.duels.append(update.verdict.players == (self.view.me,))
        self._flipped_us = None

    def _react(self, update: Update) -> None:
        shown_us, seat = self._scheduler.now_us, self.view.seat
        if seat is None or not true_calls(self.view):
            self._is_fastest = False
            if update.turn == seat:
                self._flipped_us = shown_us + _FLIP_US
                self._press(PressFlip(), self._flipped_us)
        elif self._match != (match := (update.epoch, update.snap_since)):
            place = (seat + update.snap_since) % len(update.position.hands)
            self._match, self._is_fastest = match, place == 0
            self._press(PressCall("snap"), shown_us + _FASTEST_US + place * GAP_US)
