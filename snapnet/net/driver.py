"""Running the pure core on trio: real time in, real sockets out."""

import contextlib
import math
import socket
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol

import trio

from snapnet.clock import now_us
from snapnet.errors import Problem
from snapnet.net import discovery
from snapnet.net.connection import Connection
from snapnet.net.listener import Listener
from snapnet.roles import switchboard as effects
from snapnet.roles.door import Door
from snapnet.roles.switchboard import Advertise, Effect, Link, Stop, Switchboard
from snapnet.roles.view import Frame
from snapnet.wire.codec import encode
from snapnet.wire.messages import Bye, Leave, Message
from snapnet.wire.records import Address, Addresses

_ADDRESS_CHECK_SECONDS = 1.0


class Node(Protocol):
    """A laptop's whole part in the game."""

    door: Door

    def listening(self, doorstep: Address, addresses: Addresses) -> None: ...

    def discovered(self, addresses: Sequence[Address]) -> None: ...


class _Errand:
    """A background task of which at most one runs at a time."""

    def __init__(self, nursery: trio.Nursery) -> None:
        self._nursery = nursery
        self._scope = trio.CancelScope()

    def replace(self, task: Callable[[], Awaitable[None]] | None) -> None:
        async def run(scope: trio.CancelScope) -> None:
            with scope:
                if task:
                    await task()

        self._scope.cancel()
        self._scope = trio.CancelScope()
        self._nursery.start_soon(run, self._scope)


class Driver:
    def __init__(self, board: Switchboard, node: Node, show: Callable[[Frame], None]) -> None:
        self._board = board
        self._node = node
        self._show = show
        self._inbox: deque[Callable[[], object]] = deque()
        self._token: trio.lowlevel.TrioToken | None = None
        self._connections: dict[Link, Connection] = {}
        self._twins: dict[Link, Link] | None = None  # in practice, in place of connections
        self._timer = trio.CancelScope()
        self._advert: Advertise | None = None
        self._addresses: Addresses = ()
        self._stop: Stop | None = None

    def post(self, happening: Callable[[], object]) -> None:
        """Have the core do something. Safe from any thread.

        It comes before whatever the core does next, so a key press that has been stamped is
        never overtaken by a question about it.
        """
        self._inbox.append(happening)
        if self._token:
            with contextlib.suppress(trio.RunFinishedError):
                self._token.run_sync_soon(self._step)

    async def run(
        self, begin: Callable[[], None], listener: Listener | None = None, *, offline: bool = False
    ) -> Stop:
        """Call `begin`, and carry out the core's effects until it stops."""
        self._stopped = trio.Event()
        async with trio.open_nursery() as self._links, trio.open_nursery() as self._errands:
            self._advertiser, self._browser = _Errand(self._errands), _Errand(self._errands)
            if offline:
                self._twins = {}
            self._inbox.appendleft(begin)
            if listener:
                self._listen(listener)
            self._token = trio.lowlevel.current_trio_token()
            self._errands.start_soon(self._keep_time)
            await self._stopped.wait()
            self._errands.cancel_scope.cancel()
        assert self._stop
        return self._stop

    def _step(self, *happenings: Callable[[], object]) -> None:
        while self._stop is None:
            posted = [self._inbox.popleft() for _ in range(len(self._inbox))]
            self._carry_out(self._board.step(now_us(), *posted, *happenings))
            happenings = ()
            if not self._inbox:
                break
        deadline_us = self._board.deadline_us
        wait_seconds = math.inf if deadline_us is None else (deadline_us - now_us()) / 1e6
        if (deadline := trio.current_time() + wait_seconds) < self._timer.deadline - 1e-4:
            self._timer.deadline = deadline

    async def _keep_time(self) -> None:
        while True:
            with trio.CancelScope() as self._timer:
                self._step()
                await trio.sleep_forever()

    def _carry_out(self, batch: list[Effect]) -> None:
        if self._twins is not None:
            batch = [effect for effect in batch if not self._pass_in_memory(self._twins, effect)]
        last_words = self._send(
            [effect for effect in batch if isinstance(effect, effects.Send | effects.Dial)]
        )
        for effect in batch:
            match effect:
                case Frame():
                    self._show(effect)
                case effects.Close(link) if link in self._connections:
                    self._connections[link].close(linger=link in last_words)
                case effects.Listen(host):
                    with contextlib.suppress(Problem):  # then this laptop just cannot take over
                        self._listen(Listener(host, 0))
                case Advertise():
                    self._advert = effect
                    self._advertise()
                case effects.Browse(table):
                    self._browser.replace(partial(self._browse, table) if table else None)
                case Stop():
                    self._stop = self._stop or effect
                    for link, connection in self._connections.items():
                        connection.close(linger=link in last_words)
                    self._stopped.set()

    def _send(self, batch: list[effects.Send | effects.Dial]) -> set[Link]:
        """One write a link, and one encoding a broadcast. Returns the links told goodbye."""
        encoded: dict[int, bytes] = {}
        outgoing: dict[Link, list[bytes]] = {}
        last_words = set()
        for effect in batch:
            if isinstance(effect, effects.Dial):
                self._open(effect.link, None)
                continue
            link, message = effect
            if id(message) not in encoded:
                encoded[id(message)] = encode(message)
            outgoing.setdefault(link, []).append(encoded[id(message)])
            if isinstance(message, Bye | Leave):
                last_words.add(link)
        for link, frames in outgoing.items():
            if link in self._connections:
                self._connections[link].write(b"".join(frames))
        return last_words

    def _pass_in_memory(self, twins: dict[Link, Link], effect: Effect) -> bool:
        match effect:
            case effects.Dial(link):
                twins[link] = self._node.door.accept(link.address)
                twins[twins[link]] = link
            case effects.Send(link, message):
                self._inbox.append(partial(twins[link].deliver, message))
            case effects.Close(link):
                self._inbox.append(partial(twins.pop(link).end, "closed"))
            case _:
                return False
        return True

    def _open(self, link: Link, accepted: socket.socket | None) -> None:
        connection = self._connections[link] = Connection(to_host=link.to_host)

        def deliver(messages: list[Message]) -> None:
            self._step(*(partial(link.deliver, message) for message in messages))

        async def carry() -> None:
            if accepted:
                why = await connection.carry(accepted, deliver)
            else:
                why = await connection.dial(link.address, deliver)
            del self._connections[link]
            self._step(partial(link.end, why))

        self._links.start_soon(carry)

    def _listen(self, listener: Listener) -> None:
        self._addresses = listener.addresses()
        self._inbox.appendleft(partial(self._node.listening, listener.doorstep, self._addresses))
        self._errands.start_soon(self._accept, listener)
        self._errands.start_soon(self._watch_addresses, listener)

    async def _accept(self, listener: Listener) -> None:
        def admit(sock: socket.socket, address: Address) -> None:
            self._open(self._node.door.accept(address), sock)

        with contextlib.closing(listener):
            while True:
                self._step(partial(admit, *await listener.accept()))

    async def _watch_addresses(self, listener: Listener) -> None:
        while True:
            await trio.sleep(_ADDRESS_CHECK_SECONDS)
            addresses = await trio.to_thread.run_sync(listener.addresses)
            if addresses != self._addresses:
                self._addresses = addresses
                self._step(partial(self._node.listening, listener.doorstep, addresses))
                self._advertise()

    def _advertise(self) -> None:
        advert = self._advert
        public = [address for address in self._addresses if not address.is_loopback]
        if advert and advert.title and public:
            self._advertiser.replace(
                partial(discovery.advertise, advert.table, advert.title, public)
            )
        else:
            self._advertiser.replace(None)

    async def _browse(self, table: bytes) -> None:
        def seen(sighting: discovery.Sighting) -> None:
            if sighting.table == table:
                self._step(partial(self._node.discovered, sighting.addresses))

        await discovery.browse(seen)
