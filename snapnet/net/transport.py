"""What carries a link's messages. `connection.py` does it over TCP, and this file in memory."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

import trio

from snapnet.runtime.inputs import Ending
from snapnet.wire.messages import Message

Deliver = Callable[[list[Message]], None]


class Transport(Protocol):
    async def run(self, deliver: Deliver) -> Ending:
        """Pass on what arrives until either end hangs up, and say why it ended."""

    def send(self, messages: Sequence[Message]) -> None:
        """Never blocks, and may be called before `run`."""

    def close(self, *, linger: bool) -> None:
        """With `linger`, what has been sent is given a moment to arrive."""


class InMemory:
    """One end of a link within this program, for practice with no network."""

    def __init__(self, other: "InMemory | None" = None) -> None:
        self._inbox, self._arrivals = trio.open_memory_channel[list[Message]](math.inf)
        self.other: InMemory = other or InMemory(self)

    async def run(self, deliver: Deliver) -> Ending:
        while messages := await self._arrivals.receive():
            deliver(messages)
        return "closed"

    def send(self, messages: Sequence[Message]) -> None:
        self.other._inbox.send_nowait(list(messages))

    def close(self, *, linger: bool) -> None:
        self.send([])
        self.other.send([])
