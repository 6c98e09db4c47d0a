"""Running the pure core on trio: real time in, real sockets out."""

import contextlib
import itertools
import math
import socket
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol

import trio

from snapnet.clock import now_us
from snapnet.net.connection import Connection, Framing
from snapnet.net.listener import Listener
from snapnet.net.outgoing import for_the_wire
from snapnet.net.presence import Presence
from snapnet.runtime.effects import Advertise, Browse, Close, Dial, Effect, Listen, Send, Stop
from snapnet.runtime.inputs import Accepted, Acted, Action, Input, Received
from snapnet.runtime.node import Node
from snapnet.wire.address import Address
from snapnet.wire.messages import Bye, Leave, Message

_TIMER_SLACK_SECONDS = 1e-4  # the same deadline, read twice through two clocks, differs by less


class WebServer(Protocol):
    """Serves the browsers that connect to a node's port."""

    def framing(self, act: Callable[[Any], None], connection: Connection) -> Framing | None:
        """For a connection that speaks HTTP. None if no page is served."""

    def close(self, stop: Stop) -> None:
        """The node has stopped, and its connections are about to be closed."""


class Driver(Generic[Action]):
    def __init__(
        self,
        node: Node[Action],
        on_output: Callable[[Any], None],
        web: WebServer | None = None,
    ) -> None:
        """`on_output` takes each `Output` of the node, on trio's thread, and must not block."""
        self._node = node
        self._on_output = on_output
        self._web = web
        self._inbox: deque[Input[Action]] = deque()
        self._connections: dict[int, Connection] = {}
        self._accepted_numbers = itertools.count(-1, -1)
        self._token: trio.lowlevel.TrioToken | None = None
        self._timer = trio.CancelScope()
        self._stop: Stop | None = None

    def act(self, action: Action, at_us: int | None = None) -> None:
        """Safe from any thread, and before `run`.

        The action comes before whatever the core does next, so a key press that has been stamped
        is never overtaken by a question about it.
        """
        self._inbox.append(Acted(action, at_us or now_us()))
        if self._token:
            with contextlib.suppress(trio.RunFinishedError):
                self._token.run_sync_soon(self._step)

    async def run(self, listener: Listener | None = None) -> Stop:
        """Carry out the node's effects until it stops."""
        # Background tasks are cancelled at the stop. Links end once their goodbyes are out.
        async with trio.open_nursery() as self._links, trio.open_nursery() as self._background:
            self._presence = Presence(self._background, self._on_socket, self._post)
            if listener:
                self._inbox.appendleft(self._presence.listen(listener))
            self._token = trio.lowlevel.current_trio_token()
            while True:
                with trio.CancelScope() as self._timer:
                    self._step()
                    await trio.sleep_forever()
        assert self._stop
        return self._stop

    def _post(self, happened: Input[Action]) -> None:
        self._inbox.append(happened)
        self._timer.cancel()

    def _step(self, *inputs: Input[Action]) -> None:
        while self._stop is None:
            posted = [self._inbox.popleft() for _ in range(len(self._inbox))]
            self._carry_out(self._node.step(now_us(), *posted, *inputs))
            inputs = ()
            if not self._inbox:
                break
        deadline_us = self._node.scheduler.deadline_us
        wait_seconds = math.inf if deadline_us is None else (deadline_us - now_us()) / 1e6
        deadline = trio.current_time() + wait_seconds
        if deadline < self._timer.deadline - _TIMER_SLACK_SECONDS:
            self._timer.deadline = deadline

    def _carry_out(self, batch: list[Effect]) -> None:
        """Messages go first, in one write a link."""
        outgoing: dict[int, list[Message]] = {}
        for effect in batch:
            if isinstance(effect, Send):
                outgoing.setdefault(effect.link, []).append(for_the_wire(effect.message))
            elif isinstance(effect, Dial):
                self._carry(effect.link, Connection(effect.address))
        for link, messages in outgoing.items():
            if connection := self._connections.get(link):
                connection.send(messages)
        for effect in batch:
            match effect:
                case Send() | Dial():
                    pass
                case Close(link):
                    said_goodbye = any(isinstance(m, Bye | Leave) for m in outgoing.get(link, ()))
                    if connection := self._connections.pop(link, None):
                        connection.close(linger=said_goodbye)
                case Listen(host):
                    self._presence.stand_by(host)
                case Advertise(table_id, title):
                    self._presence.advertise(table_id, title)
                case Browse(table_id):
                    self._presence.browse(table_id)
                case Stop():
                    self._stop = self._stop or effect
                    self._background.cancel_scope.cancel()
                case _:
                    self._on_output(effect)
        if self._stop and self._web:
            self._web.close(self._stop)
        while self._stop and self._connections:
            self._connections.popitem()[1].close(linger=True)

    def _on_socket(self, sock: socket.socket, address: Address) -> None:
        if self._stop:
            sock.close()
        else:
            for_browser = partial(self._web.framing, self.act) if self._web else None
            link = next(self._accepted_numbers)
            self._carry(link, Connection(sock, for_browser))
            self._inbox.append(Accepted(link, address))
            self._step()

    def _carry(self, link: int, connection: Connection) -> None:
        def deliver(messages: list[Message]) -> None:
            self._step(*(Received(link, message) for message in messages))

        async def run() -> None:
            why = await connection.run(deliver)
            self._connections.pop(link, None)
            self._step(Received(link, why))

        self._connections[link] = connection
        self._links.start_soon(run)
