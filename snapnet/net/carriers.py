"""Carrying the core's links: over TCP, or for practice in memory."""

import socket
from collections.abc import Callable
from functools import partial

import trio

from snapnet.net.connection import Connection
from snapnet.roles.door import Door
from snapnet.roles.switchboard import Close, Dial, Effect, Link, Send, Stop
from snapnet.wire.codec import encode
from snapnet.wire.messages import Bye, Leave, Message
from snapnet.wire.records import Address

Happening = Callable[[], object]


class Sockets:
    def __init__(self, nursery: trio.Nursery, door: Door, step: Callable[..., None]) -> None:
        """`step` takes any number of happenings."""
        self._nursery = nursery
        self._door = door
        self._step = step
        self._connections: dict[Link, Connection] = {}

    def accept(self, sock: socket.socket, address: Address) -> None:
        self._step(lambda: self._open(self._door.accept(address), sock))

    def carry_out(self, batch: list[Effect]) -> None:
        """One write a link, and one encoding a broadcast."""
        encoded: dict[int, bytes] = {}
        outgoing: dict[Link, list[bytes]] = {}
        told_goodbye: set[Link] = set()
        closing: list[Link] = []
        for effect in batch:
            match effect:
                case Send(link, message):
                    if id(message) not in encoded:
                        encoded[id(message)] = encode(message)
                    outgoing.setdefault(link, []).append(encoded[id(message)])
                    if isinstance(message, Bye | Leave):
                        told_goodbye.add(link)
                case Dial(link):
                    self._open(link, None)
                case Close(link):
                    closing.append(link)
        for link, frames in outgoing.items():
            if connection := self._connections.get(link):
                connection.write(b"".join(frames))
        is_the_end = any(isinstance(effect, Stop) for effect in batch)
        for link in self._connections if is_the_end else closing:
            if connection := self._connections.get(link):
                connection.close(linger=link in told_goodbye)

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

        self._nursery.start_soon(carry)


class Memory:
    """Whatever is dialled, it is this laptop's own door that answers."""

    def __init__(self, door: Door, post: Callable[[Happening], None]) -> None:
        self._door = door
        self._post = post
        self._far_ends: dict[Link, Link] = {}

    def carry_out(self, batch: list[Effect]) -> None:
        for effect in batch:
            match effect:
                case Dial(link):
                    far_end = self._door.accept(link.address)
                    self._far_ends |= {link: far_end, far_end: link}
                case Send(link, message):
                    self._post(partial(self._far_ends[link].deliver, message))
                case Close(link):
                    self._post(partial(self._far_ends.pop(link).end, "closed"))
