"""Many pupils in one process, on real sockets.

They do as little as a player can, so that the benchmark measures the host and not them.
"""

import json
import secrets
import socket
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import msgpack
from wsproto import ConnectionType, WSConnection, events

from scripts.benchmark.observer import Observer
from scripts.benchmark.relay import LOOPBACK
from snapnet.clock import now_us
from snapnet.wire.limits import VERSION

Fields = dict[str, Any]

GAP_US = 10_000
_FLIP_US = 800_000  # time to read a word, and no more
_FASTEST_US = 400_000


class _Frames:
    def __init__(self) -> None:
        self._bytes = b""

    def encode(self, message: Fields) -> bytes:
        body: bytes = msgpack.packb(message)
        return len(body).to_bytes(4, "big") + body

    def feed(self, data: bytes) -> Iterator[Fields]:
        self._bytes += data
        while len(self._bytes) >= (end := 4 + int.from_bytes(self._bytes[:4], "big")):
            body, self._bytes = self._bytes[4:end], self._bytes[end:]
            yield msgpack.unpackb(body)


class _WebSocket:
    def __init__(self, sock: socket.socket, language: str) -> None:
        self._client, self._text = WSConnection(ConnectionType.CLIENT), ""
        headers = [(b"Accept-Language", language.encode())]
        sock.sendall(self._client.send(events.Request(LOOPBACK, "/link", extra_headers=headers)))
        list(self.feed(sock.recv(65536)))

    def encode(self, message: Fields) -> bytes:
        return self._client.send(events.TextMessage(json.dumps(message, default=bytes.hex)))

    def feed(self, data: bytes) -> Iterator[Fields]:
        self._client.receive_data(data)
        for event in self._client.events():
            if isinstance(event, events.TextMessage):
                self._text += event.data
                if event.message_finished:
                    text, self._text = self._text, ""
                    yield json.loads(text)


class Pupil(ExitStack):
    """Calls every match of `classic`. The seats take turns to be fastest, a gap apart."""

    def __init__(
        self,
        observer: Observer,
        port: int,
        name: str,
        *,
        is_page: bool,
        language: str = "en",
        protocol: int = VERSION,
    ) -> None:
        super().__init__()
        self._observer = observer
        self._socket = self.enter_context(socket.create_connection((LOOPBACK, port)))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._framing = _WebSocket(self._socket, language) if is_page else _Frames()
        self._shown_us: dict[int, int] = {}  # by seq
        self._is_fastest = False
        self._flipped_us: int | None = None
        self.latest: dict[str, Fields] = {}  # of each type of message
        self.rounds = 0
        self.duels: list[bool] = []  # whether they won, each time that they were the fastest
        self.flips_us: list[int] = []  # from their key to their card
        self.lags_us: list[int] = []  # from each card's due instant to its showing
        self._send(type="hello", version=protocol)
        self._send(type="join", name=name, token=secrets.token_bytes(32), sleeps=is_page)
        observer.readers[self._socket.fileno()] = self._read
        self.callback(observer.readers.pop, self._socket.fileno(), None)

    @property
    def table(self) -> list[str]:
        deal = self.latest.get("deal")
        return [seat["name"] for seat in deal["seats"]] if deal else []

    def _send(self, **message: object) -> None:
        with suppress(OSError):  # the lesson has ended
            self._socket.sendall(self._framing.encode(message))

    def _read(self) -> None:
        if not (data := self._socket.recv(65536)):
            self.close()
        for message in self._framing.feed(data):
            self.latest[message["type"]] = message
            match message:
                case {"type": "ping", "sent_us": sent_us}:
                    self._send(type="pong", sent_us=sent_us, clock_us=now_us())
                case {"type": "update", "reveal_us": reveal_us}:  # one machine, so one clock
                    self._observer.at(reveal_us, partial(self._see, message))
                case {"type": "ask"}:
                    self._answer(message)
                case {"type": "over"}:
                    self.rounds += 1

    def _answer(self, ask: Fields) -> None:
        due_us = self._shown_us.get(ask["seq"], now_us()) + ask["wait_us"]
        self._observer.at(
            due_us, lambda: self._send(type="pass", epoch=ask["epoch"], race=ask["race"])
        )

    def _see(self, update: Fields) -> None:
        shown_us = self._shown_us[update["seq"]] = now_us()
        verdict, name = update.get("verdict"), self.latest["welcome"]["name"]
        if update["cause"] == "flip":
            self.lags_us.append(shown_us - update["reveal_us"])
            if self._flipped_us:
                self.flips_us.append(shown_us - self._flipped_us)
        if self._is_fastest and verdict and verdict["result"] == "won":
            self.duels.append(verdict["players"] == [name])
        self._flipped_us = None
        if name in self.table:
            self._react(update, self.table.index(name), shown_us)

    def _react(self, update: Fields, seat: int, shown_us: int) -> None:
        pack, hands = self.latest["deal"]["pack"], update["table"]["hands"]
        ranks = [pack[hand["up"][-1]]["rank"] for hand in hands if hand.get("up")]
        send = partial(self._send, epoch=update["epoch"], seq=update["seq"])
        reaction_us = None
        if len(set(ranks)) == len(ranks):
            self._is_fastest = False
            if update["turn"] == seat and not self.latest["room"]["lesson"].get("think_ms"):
                self._flipped_us = shown_us + _FLIP_US
                self._observer.at(self._flipped_us, partial(send, type="flip"))
        elif update["snap_since"] == update["seq"]:
            place = (seat + update["seq"]) % len(hands)
            self._is_fastest = place == 0
            reaction_us = _FASTEST_US + place * GAP_US
            call = partial(send, type="call", kind="snap", reaction_us=reaction_us, rested=True)
            self._observer.at(shown_us + reaction_us, call)
        if think_us := update.get("think_us"):
            report = {"reveal_us": update["reveal_us"], "reaction_us": reaction_us}
            self._observer.at(shown_us + think_us, partial(self._send, type="seen", **report))
