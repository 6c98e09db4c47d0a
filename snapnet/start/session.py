"""Running a game: the core on a thread of its own, and the front on the main one."""

from __future__ import annotations

import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from snapnet.clock import now_us
from snapnet.errors import Problem
from snapnet.server.commands import Interrupt
from snapnet.start.display import Display
from snapnet.ui.front import Act, Front
from snapnet.ui.terminal.console import ignoring_clicks
from snapnet.words import sentence

if TYPE_CHECKING:
    from snapnet.runtime.effects import Stop

# By default a busy thread keeps the others waiting for 5 ms, which would blur every stamp.
_THREAD_SWITCH_SECONDS = 0.0002
_OBJECTS_BETWEEN_COLLECTIONS = 2000  # for the same reason: few enough that each one is brief
_OLDER_THRESHOLDS = (10, 100)  # full collections must be rare: in a large class one takes 100 ms
_UNREAD_SECONDS = 1.0  # how long a signal waits for output that nobody reads

Connect = Callable[[Act], None]
"""Takes the way to reach a core, once that has been built."""

_quits: list[Callable[[], None]] = []  # of each `signals_calling`, the outermost first


class Stopped(Problem):
    """The core gave up. `code` tells a caller whether there is anything else to try."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(sentence(stop))
        self.code, self.key, self.values = stop.code, stop.key, stop.values


class _Relay:
    """Passes actions on to the core, and keeps those that come before there is one."""

    def __init__(self) -> None:
        self._lock = threading.RLock()  # a signal's handler may act in the middle of an action
        self._kept: list[tuple[Any, int]] = []
        self._act: Act | None = None

    def act(self, action: Any, at_us: int) -> None:
        with self._lock:
            if self._act:
                self._act(action, at_us)
            else:
                self._kept.append((action, at_us))

    def connect(self, act: Act) -> None:
        with self._lock:
            for action, at_us in self._kept:
                act(action, at_us)
            self._act = act


def run_beside(display: Display, front: Front[Any], drive: Callable[[Connect], Stop]) -> Stop:
    """`drive` the core on a thread, while `front` has the main one. Either's end ends the other.

    The front starts at once, so the first screen does not wait for whatever `drive` imports.
    """
    relay = _Relay()
    outcomes: list[Stop | BaseException] = []

    def quit() -> None:
        relay.act(Interrupt(), now_us())

    def connect(act: Act) -> None:
        gc.freeze()  # so that no collection walks the imported modules in the middle of a race
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *_OLDER_THRESHOLDS)
        relay.connect(act)

    def run_core() -> None:
        try:
            front.prepare()
            outcomes.append(drive(connect))
        except BaseException as bug:  # raised again below, once the terminal is restored
            outcomes.append(bug)
        finally:
            front.close()

    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    thread = threading.Thread(target=run_core, name="network", daemon=True)
    with signals_calling(quit), ignoring_clicks():
        thread.start()
        try:
            front.run(relay.act)
        finally:
            quit()
            thread.join()
            gc.unfreeze()  # this program may go on to another game
    [outcome] = outcomes
    if isinstance(outcome, BaseException):
        raise outcome
    if outcome.code not in ("quit", "ended"):
        raise Stopped(outcome)
    if outcome.code == "ended":
        display.tell(sentence(outcome))
    return outcome


@contextmanager
def signals_calling(quit: Callable[[], None]) -> Iterator[None]:
    """While this lasts, a signal to end the program calls `quit` in place of ending it.

    If this is inside another such block, the signal calls that one's `quit` too.
    """
    if threading.current_thread() is not threading.main_thread():  # only that one gets signals
        yield
        return
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def on_signal(*_: object) -> None:
        for each in reversed(_quits):
            each()
        _watch_for_unread_output(_UNREAD_SECONDS)

    _quits.append(quit)
    earlier = {number: signal.signal(number, on_signal) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        _quits.pop()
        _watch_for_unread_output(0)


def _watch_for_unread_output(every_seconds: float) -> None:
    """Check this often whether standard output is a full pipe, and if so send it nowhere.

    A write to a pipe that nobody reads would block the exit for ever. 0 stops the checks.
    """
    if sys.platform != "win32":

        def discard_if_full(*_: object) -> None:
            if not (os.isatty(1) or select.select([], [1], [], 0)[1]):
                os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

        signal.signal(signal.SIGALRM, discard_if_full)
        signal.setitimer(signal.ITIMER_REAL, every_seconds, every_seconds)
