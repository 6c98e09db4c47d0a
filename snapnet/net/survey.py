"""Which tables are alive: mDNS says where to ask, and only an answer over TCP counts."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import trio

from snapnet.client.view import Listed
from snapnet.net import discovery
from snapnet.net.connection import Connection
from snapnet.net.file_limit import raise_file_limit
from snapnet.net.listing import Heard, live_tables
from snapnet.net.sighting import Sighting
from snapnet.party.prober import ATTEMPT_US, Answer
from snapnet.wire.address import Address
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye, Hello, Message, Status

MAX_WATCHED = 256  # addresses, each dialled once a second at most, whatever records are published
_REFRESH_SECONDS = 1.0
_FORGET_SECONDS = 10.0  # an address that has missed the slowest scan, and has no table


async def ask(address: Address, patience_seconds: float) -> Answer:
    """What one laptop says to `Hello`, or why it says nothing."""
    connection = Connection(address)
    connection.send([Hello(VERSION)])
    answers: list[Answer] = []

    def settle(answer: Answer) -> None:
        answers.append(answer)
        connection.close(linger=False)

    def deliver(messages: list[Message]) -> None:
        for message in messages:
            settle(message if isinstance(message, Status | Bye) else "malformed")

    async def give_up() -> None:
        await trio.sleep(patience_seconds)
        settle("malformed" if connection.is_connected else "silent")

    async with trio.open_nursery() as nursery:
        nursery.start_soon(give_up)
        answers.append(await connection.run(deliver))
        nursery.cancel_scope.cancel()
    return answers[0]


class Survey:
    """Runs on trio's thread, and is read from another."""

    def __init__(self) -> None:
        self._heard: dict[Address, Heard] = {}
        self._sighted_at: dict[Address, float] = {}

    def heard(self) -> list[Heard]:
        """Every advertised address. One that has not answered yet counts as silent."""
        return list(self._heard.copy().values())

    def tables(self) -> list[Listed]:
        return live_tables(self.heard())

    async def run(self) -> None:
        def consider(sighting: Sighting) -> None:
            for address in sighting.addresses:
                if address not in self._heard and len(self._heard) < MAX_WATCHED:
                    self._heard[address] = Heard(address, sighting.title, "silent")
                    nursery.start_soon(self._watch, address)
                if address in self._heard:
                    self._sighted_at[address] = trio.current_time()

        async with trio.open_nursery() as nursery:
            await discovery.browse(consider)

    async def _watch(self, address: Address) -> None:
        while True:
            answer = await ask(address, ATTEMPT_US / 1e6)
            heard = self._heard[address] = self._heard[address]._replace(answer=answer)
            await trio.sleep(_REFRESH_SECONDS)
            is_stale = trio.current_time() > self._sighted_at[address] + _FORGET_SECONDS
            if is_stale and not live_tables([heard]):
                del self._heard[address], self._sighted_at[address]
                return


@contextmanager
def surveying() -> Iterator[Survey]:
    survey, stop = Survey(), threading.Event()

    async def run_until_stopped() -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(survey.run)
            await trio.to_thread.run_sync(stop.wait, abandon_on_cancel=True)
            nursery.cancel_scope.cancel()

    raise_file_limit()
    with ThreadPoolExecutor(1, "survey") as thread:
        outcome = thread.submit(trio.run, run_until_stopped)
        try:
            yield survey
        finally:
            stop.set()
            outcome.result()
