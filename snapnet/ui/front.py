"""A front is one way of showing a game or a class: a full screen, plain lines or JSON lines."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from attrs import define, field

from snapnet.clock import now_us

Shows = TypeVar("Shows")

Act = Callable[[Any, int], None]
"""Hands the core an action and the instant at which it happened. Safe from any thread."""

MAX_FRAMES = 4096  # a screen that falls further behind loses the oldest
_SPIN_US = 500  # a sleep may overrun by about this much


class Front(ABC, Generic[Shows]):
    """Runs on the main thread, so that a blocked terminal never holds up the network."""

    @abstractmethod
    def show(self, output: Shows) -> None:
        """Queue a player's frame or a board's bulletin, from the network's thread. Never blocks."""

    @abstractmethod
    def close(self) -> None:
        """Make `run` return once all that is queued has been shown. Called from any thread."""

    @abstractmethod
    def run(self, act: Act) -> None:
        """Show what is queued and pass on the person's actions, until closed.

        A person who wants to stop is passed on as `Quit`, and the core then closes the front.
        However this ends, the terminal is left as it was found.
        """

    def prepare(self) -> None:
        """Load what the first screen did without. The core's thread calls this before all else."""


@define(eq=False, slots=False)
class LineFront(Front[Shows]):
    """A front that writes lines. Its `run` loops over `_queued`."""

    _queue: deque[Shows | None] = field(init=False, factory=lambda: deque(maxlen=MAX_FRAMES))
    _changed: threading.Event = field(init=False, factory=threading.Event)
    _closed: threading.Event = field(init=False, factory=threading.Event)

    def show(self, output: Shows | None) -> None:
        self._queue.append(output)
        self._changed.set()

    def close(self) -> None:
        self._closed.set()
        self.show(None)

    def _queued(self) -> Iterator[Shows]:
        while True:
            self._changed.wait(timeout=0.5)  # on Windows only a wait that ends lets Ctrl-C in
            self._changed.clear()
            while self._queue:
                if (output := self._queue.popleft()) is None:
                    return
                yield output


def in_background(read: Callable[..., None], *arguments: object) -> None:
    """Start a thread that waits for input, and does not hold up the exit."""
    threading.Thread(target=read, args=arguments, name="input", daemon=True).start()


def wait_until(at_us: int) -> None:
    while (left_us := at_us - now_us()) > 0:
        time.sleep(max(left_us - _SPIN_US, 0) / 1e6)
