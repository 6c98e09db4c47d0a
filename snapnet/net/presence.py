"""The network beyond links: taking connections, advertising, and looking for a table."""

import contextlib
import socket
from collections.abc import Awaitable, Callable
from functools import partial

import trio
from attrs import Factory, define

from snapnet.errors import Problem
from snapnet.net import discovery
from snapnet.net.listener import Listener
from snapnet.net.sighting import Sighting
from snapnet.runtime.inputs import Advertising, Discovered, Listening, NetworkChange
from snapnet.wire.address import Address, Addresses

_ADDRESS_CHECK_SECONDS = 1.0
_RETRY_SECONDS = 0.05


async def next_caller(listener: Listener) -> tuple[socket.socket, Address]:
    while True:
        await trio.lowlevel.wait_readable(listener)
        try:
            return listener.accept()
        except OSError:
            await trio.sleep(_RETRY_SECONDS)


@define(eq=False)
class Presence:
    _nursery: trio.Nursery
    _accepted: Callable[[socket.socket, Address], None]
    _report: Callable[[NetworkChange], None]
    _tasks: dict[str, trio.CancelScope] = Factory(dict)
    _advert: tuple[bytes, str | None] = b"", None
    _advertised_at: Addresses = ()
    _has_advert_failed: bool = False

    def listen(self, listener: Listener) -> Listening:
        """Returns the addresses as they are now, and reports any later change."""
        addresses = listener.addresses()
        self._place_advert(listener, addresses)
        self._nursery.start_soon(self._accept, listener)
        self._nursery.start_soon(self._watch_addresses, listener, addresses)
        return Listening(listener.local, addresses)

    def stand_by(self, host: str | None) -> None:
        """Listen on a free port, ready to take over as host."""
        with contextlib.suppress(Problem):  # then this laptop only plays
            self._report(self.listen(Listener(host, 0)))

    def advertise(self, table_id: bytes, title: str | None) -> None:
        self._advert = table_id, title
        if title is None:  # a laptop that hosts again is told again
            self._has_advert_failed = False
        record = Sighting(table_id, title or "", self._advertised_at)
        advertise = partial(discovery.advertise, record, self._on_advert_tried)
        self._replace_task("advertise", advertise if title and self._advertised_at else None)

    def browse(self, table_id: bytes | None) -> None:
        def seen(sighting: Sighting) -> None:
            if sighting.table_id == table_id:
                self._report(Discovered(sighting.addresses))

        self._replace_task("browse", partial(discovery.browse, seen) if table_id else None)

    def _on_advert_tried(self, is_working: bool) -> None:
        """Reports a first failure, and a recovery from it."""
        has_failed = not is_working
        if has_failed != self._has_advert_failed:
            self._has_advert_failed = has_failed
            self._report(Advertising(is_working))

    def _replace_task(self, name: str, task: Callable[[], Awaitable[None]] | None) -> None:
        """Cancels the task of this name, and starts `task` in its place if there is one."""

        async def run(task: Callable[[], Awaitable[None]], scope: trio.CancelScope) -> None:
            with scope:
                await task()

        if earlier := self._tasks.pop(name, None):
            earlier.cancel()
        if task:
            self._tasks[name] = trio.CancelScope()
            self._nursery.start_soon(run, task, self._tasks[name])

    def _place_advert(self, listener: Listener, addresses: Addresses) -> None:
        """With no network at all, a second window on this laptop can still find the table."""
        public = tuple(address for address in addresses if not address.is_loopback)
        self._advertised_at = public if addresses else (listener.local,)
        self.advertise(*self._advert)

    async def _accept(self, listener: Listener) -> None:
        with contextlib.closing(listener):
            while True:
                self._accepted(*await next_caller(listener))

    async def _watch_addresses(self, listener: Listener, known: Addresses) -> None:
        while True:
            await trio.sleep(_ADDRESS_CHECK_SECONDS)
            addresses = await trio.to_thread.run_sync(listener.addresses)
            if addresses != known:
                known = addresses
                self._report(Listening(listener.local, addresses))
                self._place_advert(listener, addresses)
