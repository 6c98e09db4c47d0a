"""Running the pure core on trio: real time in, real sockets out."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

import trio

from snapnet.clock import now_us
from snapnet.net.carriers import Happening, Memory, Sockets
from snapnet.net.listener import Listener
from snapnet.net.presence import Presence
from snapnet.roles.door import Door
from snapnet.roles.switchboard import Advertise, Browse, Effect, Listen, Stop, Switchboard
from snapnet.roles.view import Frame
from snapnet.wire.records import Address, Addresses

_TIMER_SLACK_SECONDS = 1e-4  # the same deadline, read twice through two clocks, differs by less


class Node(Protocol):
    """A laptop's whole part in the game."""

    door: Door

    def listening(self, doorstep: Address, addresses: Addresses) -> None: ...

    def discovered(self, addresses: Sequence[Address]) -> None: ...


class Driver:
    def __init__(self, board: Switchboard, node: Node, show: Callable[[Frame], None]) -> None:
        self._board = board
        self._node = node
        self._show = show
        self._inbox: deque[Happening] = deque()
        self._token: trio.lowlevel.TrioToken | None = None
        self._timer = trio.CancelScope()
        self._stop: Stop | None = None

    def post(self, happening: Happening) -> None:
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
        node = self._node
        # Errands are cancelled at the stop. Links end by themselves, once their goodbyes are out.
        async with trio.open_nursery() as links, trio.open_nursery() as self._errands:
            sockets = Sockets(links, node.door, self._step)
            self._carrier = Memory(node.door, self._inbox.append) if offline else sockets
            self._presence = Presence(
                self._errands,
                accepted=sockets.accept,
                moved=lambda *where: self.post(partial(node.listening, *where)),
                sighted=lambda addresses: self.post(partial(node.discovered, addresses)),
            )
            self._inbox.appendleft(begin)
            if listener:
                addresses = self._presence.listen(listener)
                self._inbox.appendleft(partial(node.listening, listener.doorstep, addresses))
            self._token = trio.lowlevel.current_trio_token()
            while True:
                with trio.CancelScope() as self._timer:
                    self._step()
                    await trio.sleep_forever()
        assert self._stop
        return self._stop

    def _step(self, *happenings: Happening) -> None:
        while self._stop is None:
            posted = [self._inbox.popleft() for _ in range(len(self._inbox))]
            self._carry_out(self._board.step(now_us(), *posted, *happenings))
            happenings = ()
            if not self._inbox:
                break
        deadline_us = self._board.deadline_us
        wait_seconds = math.inf if deadline_us is None else (deadline_us - now_us()) / 1e6
        deadline = trio.current_time() + wait_seconds
        if deadline < self._timer.deadline - _TIMER_SLACK_SECONDS:
            self._timer.deadline = deadline

    def _carry_out(self, batch: list[Effect]) -> None:
        if batch:
            self._carrier.carry_out(batch)
        for effect in batch:
            match effect:
                case Frame():
                    self._show(effect)
                case Listen(host):
                    self._presence.stand_by(host)
                case Advertise(table, title):
                    self._presence.advertise(table, title)
                case Browse(table):
                    self._presence.browse(table)
                case Stop():
                    self._stop = self._stop or effect
                    self._errands.cancel_scope.cancel()
