"""The TCP transport: one connection, carrying one link."""

import contextlib
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol

import trio

from snapnet.net.interfaces import family_of, has_moved
from snapnet.runtime.inputs import Ending
from snapnet.wire.address import Address
from snapnet.wire.codec import Decoder, Malformed, encode
from snapnet.wire.limits import MAX_UNSENT_BYTES
from snapnet.wire.messages import Message

_READ_BYTES = 8192  # small enough that one flooding peer cannot hold up the others for long
_LINGER_SECONDS = 0.5
_MOVE_CHECK_SECONDS = 0.5
_TCP_RTO_MIN_US = 45  # the number of an option that Linux has from 6.15, and Python does not name
_LEAST_RESEND_US = 10_000

_encode = lru_cache(maxsize=8)(encode)  # so that a broadcast is encoded once

Deliver = Callable[[list[Message]], None]


class Framing(Protocol):
    """How a connection's bytes carry messages."""

    def feed(self, data: bytes) -> Iterator[Message]:
        """Raises `Malformed`."""

    def encode(self, messages: Sequence[Message]) -> bytes: ...


class _Frames(Decoder):
    def encode(self, messages: Sequence[Message]) -> bytes:
        return b"".join(map(_encode, messages))


ForBrowser = Callable[["Connection"], Framing | None]
"""Gives the framing for a connection that speaks HTTP, or None if no page is served."""


def _resend_soon(sock: socket.socket) -> None:
    """A packet that is lost twice stalls a link until TCP's timeout, of at least 200 ms.

    That minimum was chosen for the internet, and only a recent Linux lets a program lower it. The
    timeout still grows with the link's own delay and jitter.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, _TCP_RTO_MIN_US, _LEAST_RESEND_US)


class Connection:
    """Writes go straight to the socket where they fit, so a stamp taken just before is true.

    What does not fit waits in one bounded buffer, so a frame is never sent by halves.
    """

    def __init__(
        self, peer: Address | socket.socket, for_browser: ForBrowser | None = None
    ) -> None:
        """`peer` is the address of a host to dial, or a player's socket that has been accepted."""
        self._peer = peer
        self._for_browser = for_browser
        self.framing: Framing = _Frames(from_host=isinstance(peer, Address))
        self.last_bytes: Callable[[], bytes] = bytes  # to send at an orderly close
        self.before_next_read: Callable[[], Awaitable[None]] | None = None  # to finish an answer
        self.peer_host = ""
        self.is_from_this_laptop = False
        self._socket: socket.socket | None = None
        self._unsent = bytearray()
        self._has_backlog = trio.Event()
        self._scope = trio.CancelScope()
        self._ending: Ending = "closed"
        self._lingers = False

    @property
    def is_connected(self) -> bool:
        return self._socket is not None

    @property
    def is_open(self) -> bool:
        return self.is_connected and not self._scope.cancel_called

    async def run(self, deliver: Deliver) -> Ending:
        self.deliver = deliver
        if isinstance(self._peer, Address):
            return await self._dial(self._peer)
        return await self._carry(self._peer)

    def send(self, messages: Sequence[Message]) -> None:
        self.write(self.framing.encode(messages))

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._flush()
        if len(self._unsent) > MAX_UNSENT_BYTES:
            self._ending = "silent"
            self._scope.cancel()
        elif self._unsent:
            self._has_backlog.set()

    def close(self, *, linger: bool) -> None:
        """With `linger`, input is read to its end first: a reset would lose what was last sent."""
        self._lingers = linger
        self._scope.cancel()

    async def _dial(self, address: Address) -> Ending:
        try:
            with trio.socket.socket(family_of(address.host)) as dialler:
                with self._scope:
                    await dialler.connect((address.host, address.port))
                if self._scope.cancel_called:
                    return "silent"
                own_host = dialler.getsockname()[0]
                connected = socket.socket(fileno=dialler.detach())
        except ConnectionRefusedError:
            return "refused"
        except (OSError, ValueError):  # the latter for an IPv6 zone that is no adapter's name
            return "unreachable"
        self._scope = trio.CancelScope()
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._end_on_moving, own_host, address.host)
            why = await self._carry(connected)
            nursery.cancel_scope.cancel()
        return why

    async def _carry(self, sock: socket.socket) -> Ending:
        with sock:
            sock.setblocking(False)
            with contextlib.suppress(OSError):  # already reset, as the first read will find
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.peer_host = sock.getpeername()[0]
                self.is_from_this_laptop = self.peer_host == sock.getsockname()[0]
            _resend_soon(sock)
            self._socket = sock
            self.write(b"")
            with self._scope:
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(self._drain, sock)
                    self._ending = await self._read(sock)
                    nursery.cancel_scope.cancel()
            if self._lingers:
                await self._linger(sock)
            self._socket = None
        return self._ending

    async def _read(self, sock: socket.socket) -> Ending:
        while True:
            await trio.lowlevel.wait_readable(sock)
            try:
                data = sock.recv(_READ_BYTES)
            except BlockingIOError:
                continue
            except ConnectionResetError:
                return "closed"
            except OSError:
                return "unreachable"
            if not data:
                return "closed"
            if self._for_browser and data[:1].isalpha():  # a frame begins with a zero
                self.framing = self._for_browser(self) or self.framing
            self._for_browser = None
            messages: list[Message] = []
            try:
                for message in self.framing.feed(data):
                    messages.append(message)
                if finish := self.before_next_read:
                    self.before_next_read = None
                    await finish()
            except Malformed:
                return "malformed"
            finally:
                self.deliver(messages)

    async def _end_on_moving(self, own_host: str, peer_host: str) -> None:
        """Ends the connection once this laptop loses its address, which TCP would not notice."""
        while True:
            await trio.sleep(_MOVE_CHECK_SECONDS)
            if has_moved(own_host, peer_host):
                self._ending = "unreachable"
                self._scope.cancel()

    async def _drain(self, sock: socket.socket) -> None:
        while True:
            await self._has_backlog.wait()
            self._has_backlog = trio.Event()
            await self._send_all(sock)

    async def _send_all(self, sock: socket.socket) -> None:
        while self._unsent:
            await trio.lowlevel.wait_writable(sock)
            self._flush()

    def _flush(self) -> None:
        if self._socket is None or not self._unsent:
            return
        try:
            del self._unsent[: self._socket.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()  # the reader will learn why

    async def _linger(self, sock: socket.socket) -> None:
        self._unsent += self.last_bytes()
        with trio.move_on_after(_LINGER_SECONDS), contextlib.suppress(OSError):
            await self._send_all(sock)
            sock.shutdown(socket.SHUT_WR)
            while True:
                await trio.lowlevel.wait_readable(sock)
                if not sock.recv(_READ_BYTES):
                    break
