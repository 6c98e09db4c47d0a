"""`--debug-log`: every event and action of a game, with its instant."""

import atexit
import logging
import os
import platform
import sys
from contextlib import suppress
from typing import Any

from attrs import asdict

from snapnet import __version__
from snapnet.classroom.view import Bulletin
from snapnet.client.view import Frame
from snapnet.errors import Problem
from snapnet.text import Text
from snapnet.ui.front import Act, Front

FORMAT_VERSION = 1
_log = logging.getLogger("snapnet")


class _LogFile(logging.FileHandler):
    """Stops at the first line that cannot be written, where logging would print a traceback."""

    failure: OSError | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if not self.failure:
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        if isinstance(error := sys.exc_info()[1], OSError):
            self.failure = error
        else:
            super().handleError(record)


def start_log(path: str) -> None:
    """Add to the file at `path` whatever snapnet or its libraries have to log.

    A log that fails later spoils no game, and is reported at the exit.
    """

    def why(error: OSError) -> Text:
        return Text(
            "Cannot write the log {path}: {why}. Choose another file.",
            path=path,
            why=str(error.strerror),
        )

    def report_failure() -> None:
        if handler.failure:
            with suppress(OSError):
                print(why(handler.failure), file=sys.stderr)

    try:
        handler = _LogFile(path, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise Problem(why(error)) from None
    logging.basicConfig(
        handlers=[handler], level=logging.DEBUG, format="%(asctime)s %(name)s %(message)s"
    )
    system = (
        f"Python {platform.python_version()}, {platform.platform()}, TERM={os.environ.get('TERM')}"
    )
    _log.info("log format %d, snapnet %s, %s", FORMAT_VERSION, __version__, system)
    if handler.failure:
        raise Problem(why(handler.failure))
    atexit.register(report_failure)


class Logged(Front[Frame | Bulletin]):
    """Any front, with all that passes through it logged just after it has passed."""

    def __init__(self, front: Front[Any]) -> None:
        self._front = front
        self._board: dict[str, object] = {}

    def show(self, output: Frame | Bulletin) -> None:
        self._front.show(output)
        if isinstance(output, Bulletin):  # a player's view follows from its events
            before, self._board = self._board, asdict(output.view, recurse=False)
            del self._board["record"]  # it repeats the rest, and comes whole with each `RoundOver`
            if changed := {
                name: now for name, now in self._board.items() if now != before.get(name)
            }:
                _log.debug("%d board %r", output.at_us, changed)
        if output.event:
            _log.debug("%d event %r", output.at_us, output.event)

    def prepare(self) -> None:
        self._front.prepare()

    def close(self) -> None:
        self._front.close()

    def run(self, act: Act) -> None:
        def logged(action: object, at_us: int) -> None:
            act(action, at_us)
            _log.debug("%d action %r", at_us, action)

        self._front.run(logged)
