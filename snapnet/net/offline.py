"""Running the pure core with no network, for practice. It needs no event loop and no codec."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Generic

from snapnet.clock import now_us
from snapnet.net.outgoing import for_the_wire
from snapnet.runtime.effects import Close, Dial, Effect, Output, Send, Stop
from snapnet.runtime.inputs import Accepted, Acted, Action, Input, Received
from snapnet.runtime.node import Node


class OfflineDriver(Generic[Action]):
    """Whatever the node dials, it reaches itself: link -1 is the far end of link 1, and so on."""

    def __init__(self, node: Node[Action], on_output: Callable[[Any], None]) -> None:
        """`on_output` takes each `Output` of the node, on `run`'s thread, and must not block."""
        self._node = node
        self._on_output = on_output
        self._actions: deque[Acted[Action]] = deque()
        self._arrivals: list[Input[Action]] = []
        # Unlike an `Event`, it can be used by a signal's handler that has interrupted its use.
        self._wakings: SimpleQueue[None] = SimpleQueue()
        self._stop: Stop | None = None

    def act(self, action: Action, at_us: int | None = None) -> None:
        """Safe from any thread, and before `run`. The action comes before any waiting message."""
        self._actions.append(Acted(action, at_us or now_us()))
        self._wakings.put(None)

    def run(self) -> Stop:
        """Carry out the node's effects until it stops."""
        while True:
            actions = [self._actions.popleft() for _ in range(len(self._actions))]
            arrivals, self._arrivals = self._arrivals, []
            for effect in self._node.step(now_us(), *actions, *arrivals):
                self._carry_out(effect)
            if self._stop:
                return self._stop
            if not self._arrivals:
                self._wait_for_action_or_timer()

    def _wait_for_action_or_timer(self) -> None:
        deadline_us = self._node.scheduler.deadline_us
        seconds = None if deadline_us is None else max(deadline_us - now_us(), 0) / 1e6
        with suppress(Empty):
            self._wakings.get(timeout=seconds)

    def _carry_out(self, effect: Effect) -> None:
        """With no network there is nothing to listen on, advertise or browse."""
        match effect:
            case Dial(link, address):
                self._arrivals.append(Accepted(-link, address))
            case Send(link, message):
                self._arrivals.append(Received(-link, for_the_wire(message)))
            case Close(link):
                self._arrivals.append(Received(-link, "closed"))
            case Stop():
                self._stop = self._stop or effect
            case Output():
                self._on_output(effect)
