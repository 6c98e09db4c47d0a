"""Running a game: the core on trio's thread, and the front on the main one."""

import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import SystemRandom

import trio

from snapnet.clock import now_us
from snapnet.errors import Problem
from snapnet.files.tickets import ticket_for
from snapnet.net.driver import Driver
from snapnet.net.listener import Listener
from snapnet.roles.laptop import Identity, Laptop
from snapnet.roles.switchboard import Stop, Switchboard
from snapnet.roles.view import Action, Quit
from snapnet.ui.front import Front

# By default a busy thread keeps the others waiting for 5 ms, which would blur every stamp.
_THREAD_SWITCH_SECONDS = 0.0002
_OBJECTS_BETWEEN_COLLECTIONS = 2000  # for the same reason: few enough that each one is brief
_UNREAD_SECONDS = 1.0  # how long a signal waits for output that nobody reads


class Stopped(Problem):
    """The core gave up. `code` tells a caller whether there is anything else to try."""

    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.text)
        self.code = stop.code


def run_laptop(
    front: Front,
    begin: Callable[[Laptop], None],
    name: str,
    password: str | None = None,
    *,
    plays: bool = True,
    listener: Listener | None = None,
    offline: bool = False,
) -> None:
    """Returns when the player quits or the table closes. Raises `Stopped` on any other end."""
    with ticket_for(name) as secret:
        board = Switchboard(SystemRandom(), now_us())
        laptop = Laptop(board, Identity(name, secret, password or None, plays))
        driver = Driver(board, laptop, front.show)

        def act(action: Action, at_us: int) -> None:
            driver.post(partial(laptop.act, action, at_us))

        run_beside(
            partial(driver.run, partial(begin, laptop), listener, offline=offline),
            show=partial(front.run, act),
            close=front.close,
            quit=lambda: act(Quit(), now_us()),
        )


def run_beside(
    core: Callable[[], Awaitable[Stop]],
    *,
    show: Callable[[], None],
    close: Callable[[], None],
    quit: Callable[[], None],
) -> None:
    """Run `core` on trio while `show` has the main thread. Whichever ends, ends the other."""
    outcomes: list[Stop | BaseException] = []

    def run_core() -> None:
        try:
            outcomes.append(trio.run(core))
        except BaseException as bug:  # raised again below, once the terminal is restored
            outcomes.append(bug)
        finally:
            close()

    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    gc.freeze()  # so that no collection walks the imported modules in the middle of a race
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    thread = threading.Thread(target=run_core, name="network", daemon=True)
    with _signals_calling(quit):
        thread.start()
        try:
            show()
        finally:
            quit()
            thread.join()
    [outcome] = outcomes
    if isinstance(outcome, BaseException):
        raise outcome
    if outcome.code not in ("quit", "ended"):
        raise Stopped(outcome)


@contextmanager
def _signals_calling(quit: Callable[[], None]) -> Iterator[None]:
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def on_signal(*_: object) -> None:
        quit()
        _watch_for_unread_output(_UNREAD_SECONDS)

    earlier = {number: signal.signal(number, on_signal) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        _watch_for_unread_output(0)


def _watch_for_unread_output(every_seconds: float) -> None:
    """A write to a full pipe outlasts any signal, so what is left goes nowhere. 0 stops this."""
    if sys.platform != "win32":

        def give_up(*_: object) -> None:
            if not (os.isatty(1) or select.select([], [1], [], 0)[1]):
                os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

        signal.signal(signal.SIGALRM, give_up)
        signal.setitimer(signal.ITIMER_REAL, every_seconds, every_seconds)
