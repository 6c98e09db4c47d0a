"""What every way of showing a game has in common."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Protocol

from snapnet.clock import now_us
from snapnet.roles.view import Action, Frame

Act = Callable[[Action, int], None]
"""Hands the core an action and the instant at which it happened. Safe from any thread."""

MAX_FRAMES = 4096  # a screen that falls further behind loses the oldest
_SPIN_US = 500  # a sleep may overrun by about this much


class Front(Protocol):
    """Runs on the main thread, so that a blocked terminal never holds up the network."""

    def show(self, frame: Frame) -> None:
        """Queue a frame. Called on the network's thread, and must not block."""

    def close(self) -> None:
        """Make `run` return once the queued frames are shown. Called from any thread."""

    def run(self, act: Act) -> None:
        """Show frames and pass on the player's actions, until closed.

        A player who wants to stop is passed on as `Quit`, and the core then closes the front.
        However this ends, the terminal is left as it was found.
        """


class FrameQueue:
    """From the network's thread to a front's. Iterating ends once it is closed and empty."""

    def __init__(self) -> None:
        self._frames: deque[Frame | None] = deque(maxlen=MAX_FRAMES)
        self._changed = threading.Event()

    def put(self, frame: Frame | None) -> None:
        self._frames.append(frame)
        self._changed.set()

    def close(self) -> None:
        self.put(None)

    def __iter__(self) -> Iterator[Frame]:
        while True:
            self._changed.wait(timeout=0.5)  # on Windows only a wait that ends lets Ctrl-C in
            self._changed.clear()
            while self._frames:
                frame = self._frames.popleft()
                if frame is None:
                    return
                yield frame


def wait_until(at_us: int) -> None:
    while (left_us := at_us - now_us()) > 0:
        time.sleep(max(left_us - _SPIN_US, 0) / 1e6)
