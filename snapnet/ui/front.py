"""What every way of showing a game has in common."""

import time
from collections.abc import Callable
from typing import Protocol

from snapnet.clock import now_us
from snapnet.roles.view import Action, Frame

Act = Callable[[Action, int], None]
"""Hands the core an action and the instant at which it happened. Safe from any thread."""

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


def wait_until(at_us: int) -> None:
    while (left_us := at_us - now_us()) > 0:
        time.sleep(max(left_us - _SPIN_US, 0) / 1e6)
