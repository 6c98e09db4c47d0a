"""Being there for other laptops: taking connections, advertising, and looking for a table."""

import contextlib
import socket
from collections.abc import Awaitable, Callable
from functools import partial

import trio

from snapnet.errors import Problem
from snapnet.net import discovery
from snapnet.net.listener import Listener
from snapnet.net.sighting import Sighting
from snapnet.wire.records import Address, Addresses

_ADDRESS_CHECK_SECONDS = 1.0


class Presence:
    def __init__(
        self,
        nursery: trio.Nursery,
        *,
        accepted: Callable[[socket.socket, Address], None],
        moved: Callable[[Address, Addresses], None],
        sighted: Callable[[Addresses], None],
    ) -> None:
        self._nursery = nursery
        self._accepted = accepted
        self._moved = moved
        self._sighted = sighted
        self._advertiser, self._browser = _Errand(nursery), _Errand(nursery)
        self._advert: tuple[bytes, str | None] = b"", None
        self._advertised_at: Addresses = ()

    def listen(self, listener: Listener) -> Addresses:
        """Returns the addresses as they are now. Any change is reported as `moved`."""
        addresses = listener.addresses()
        self._place_advert(listener, addresses)
        self._nursery.start_soon(self._accept, listener)
        self._nursery.start_soon(self._watch_addresses, listener, addresses)
        return addresses

    def stand_by(self, host: str | None) -> None:
        """Listen on a free port, ready to take over as host."""
        with contextlib.suppress(Problem):  # then this laptop only plays
            listener = Listener(host, 0)
            self._moved(listener.doorstep, self.listen(listener))

    def advertise(self, table: bytes, title: str | None) -> None:
        self._advert = table, title
        if title and self._advertised_at:
            self._advertiser.start(partial(discovery.advertise, table, title, self._advertised_at))
        else:
            self._advertiser.cancel()

    def browse(self, table: bytes | None) -> None:
        def seen(sighting: Sighting) -> None:
            if sighting.table == table:
                self._sighted(sighting.addresses)

        if table:
            self._browser.start(partial(discovery.browse, seen))
        else:
            self._browser.cancel()

    def _place_advert(self, listener: Listener, addresses: Addresses) -> None:
        """With no network at all, a second window on this laptop can still find the table."""
        public = tuple(address for address in addresses if not address.is_loopback)
        self._advertised_at = public if addresses else (listener.doorstep,)
        self.advertise(*self._advert)

    async def _accept(self, listener: Listener) -> None:
        with contextlib.closing(listener):
            while True:
                self._accepted(*await listener.accept())

    async def _watch_addresses(self, listener: Listener, known: Addresses) -> None:
        while True:
            await trio.sleep(_ADDRESS_CHECK_SECONDS)
            addresses = await trio.to_thread.run_sync(listener.addresses)
            if addresses != known:
                known = addresses
                self._moved(listener.doorstep, addresses)
                self._place_advert(listener, addresses)


class _Errand:
    """A background task of which at most one runs at a time."""

    def __init__(self, nursery: trio.Nursery) -> None:
        self._nursery = nursery
        self._scope = trio.CancelScope()

    def start(self, task: Callable[[], Awaitable[None]]) -> None:
        async def run(scope: trio.CancelScope) -> None:
            with scope:
                await task()

        self.cancel()
        self._scope = trio.CancelScope()
        self._nursery.start_soon(run, self._scope)

    def cancel(self) -> None:
        self._scope.cancel()
