"""The line between the pure core and whatever drives it: trio, or a simulator.

A driver calls `Switchboard.step` with the time and what has happened. It carries out the
effects that come back, and steps again no later than `deadline_us`.
"""

import heapq
import itertools
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple, Protocol

from snapnet.roles.allowance import Allowance
from snapnet.roles.view import Frame
from snapnet.wire import limits
from snapnet.wire.messages import Message
from snapnet.wire.records import Address

Ending = Literal["refused", "closed", "unreachable", "silent", "malformed"]
"""Why a link ended. Only "refused" and "closed" prove that the other laptop was reached."""


class Handler(Protocol):
    def received(self, link: "Link", message: Message) -> None: ...

    def ended(self, link: "Link", why: Ending) -> None: ...


class Send(NamedTuple):
    link: "Link"
    message: Message


class Dial(NamedTuple):
    link: "Link"


class Close(NamedTuple):
    """Deliver what has been sent, if that is quick, and hang up."""

    link: "Link"


class Listen(NamedTuple):
    """Accept connections on a free port of `host`, or of every interface."""

    host: str | None


class Advertise(NamedTuple):
    table: bytes
    title: str | None  # None withdraws the advertisement


class Browse(NamedTuple):
    """Keep looking for this table by mDNS, or with None stop looking."""

    table: bytes | None


class Stop(NamedTuple):
    """The end of the program. It failed unless `code` is "quit" or "ended"."""

    code: str
    text: str = ""


Effect = Send | Dial | Close | Listen | Advertise | Browse | Frame | Stop


class Switchboard:
    def __init__(self, rng: Random, now_us: int) -> None:
        self.rng = rng
        self.now_us = now_us
        self._effects: list[Effect] = []
        self._alarms: list[tuple[int, int, Alarm]] = []
        self._tickets = itertools.count()

    def step(self, now_us: int, *happenings: Callable[[], object]) -> list[Effect]:
        """Alarms ring last, so that a key press in hand counts before a deadline does."""
        self.now_us = now_us
        for happen in happenings:
            happen()
        while (deadline_us := self.deadline_us) is not None and deadline_us <= now_us:
            alarm = heapq.heappop(self._alarms)[2]
            alarm.clear()
            alarm.ring()
        effects, self._effects = self._effects, []
        return effects

    @property
    def deadline_us(self) -> int | None:
        while self._alarms:
            at_us, ticket, alarm = self._alarms[0]
            if alarm.ticket == ticket:
                return at_us
            heapq.heappop(self._alarms)
        return None

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def dial(self, address: Address, handler: Handler) -> "Link":
        """Messages may be sent at once: they wait for the connection."""
        link = Link(self, address, handler, to_host=True)
        self.emit(Dial(link))
        return link

    def book(self, alarm: "Alarm", at_us: int) -> int:
        ticket = next(self._tickets)
        heapq.heappush(self._alarms, (at_us, ticket, alarm))
        return ticket


class Alarm:
    """Rings once, at the time that it was last set to."""

    def __init__(self, board: Switchboard, ring: Callable[[], object]) -> None:
        self._board = board
        self.ring = ring
        self.ticket: int | None = None

    def set(self, at_us: int) -> None:
        self.ticket = self._board.book(self, at_us)

    def set_in(self, delay_us: int) -> None:
        self.set(self._board.now_us + delay_us)

    def clear(self) -> None:
        self.ticket = None


class Link:
    """One connection. Its driver calls `deliver` and `end`; its handler, `send` and `close`."""

    def __init__(
        self, board: Switchboard, address: Address, handler: Handler, *, to_host: bool
    ) -> None:
        self._board = board
        self.address = address
        self.handler = handler
        self.to_host = to_host
        self.is_open = True
        self.heard_us = board.now_us
        rate = limits.HOST_MESSAGES_PER_SECOND if to_host else limits.PLAYER_MESSAGES_PER_SECOND
        self._allowance = Allowance(rate, limits.BURST_SECONDS)

    def send(self, *messages: Message) -> None:
        if self.is_open:
            for message in messages:
                self._board.emit(Send(self, message))

    def close(self) -> None:
        """Hang up, without telling the handler."""
        if self.is_open:
            self.is_open = False
            self._board.emit(Close(self))

    def deliver(self, message: Message) -> None:
        self.heard_us = self._board.now_us
        if not self._allowance.take(self.heard_us):
            self.end("malformed")
        elif self.is_open:
            self.handler.received(self, message)

    def end(self, why: Ending) -> None:
        if self.is_open:
            self.close()
            self.handler.ended(self, why)
