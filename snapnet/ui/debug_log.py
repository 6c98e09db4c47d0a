"""`--debug-log`: every event and action of a game, with its instant."""

import logging
import os
import platform
from typing import Any

from attrs import asdict

from snapnet import __version__
from snapnet.classroom.view import Bulletin
from snapnet.client.view import Frame
from snapnet.errors import Problem
from snapnet.ui.front import Act, Front

FORMAT_VERSION = 1
_log = logging.getLogger("snapnet")


def start_log(path: str) -> None:
    """Add to the file at `path` whatever snapnet or its libraries have to log."""
    try:
        handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise Problem(
            f"Cannot write the log {path}: {error.strerror}. Choose another file."
        ) from None
    logging.basicConfig(
        handlers=[handler], level=logging.DEBUG, format="%(asctime)s %(name)s %(message)s"
    )
    system = (
        f"Python {platform.python_version()}, {platform.platform()}, TERM={os.environ.get('TERM')}"
    )
    _log.info("log format %d, snapnet %s, %s", FORMAT_VERSION, __version__, system)


class Logged(Front[Frame | Bulletin]):
    """Any front, with all that passes through it logged just after it has passed."""

    def __init__(self, front: Front[Any]) -> None:
        self._front = front
        self._board: dict[str, object] = {}

    def show(self, output: Frame | Bulletin) -> None:
        self._front.show(output)
        if isinstance(output, Bulletin):  # a player's view follows from its events
            before, self._board = self._board, asdict(output.view, recurse=False)
            if changed := {
                name: now for name, now in self._board.items() if now != before.get(name)
            }:
                _log.debug("%d board %r", output.at_us, changed)
        if output.event:
            _log.debug("%d event %r", output.at_us, output.event)

    def close(self) -> None:
        self._front.close()

    def run(self, act: Act) -> None:
        def logged(action: object, at_us: int) -> None:
            act(action, at_us)
            _log.debug("%d action %r", at_us, action)

        self._front.run(logged)
