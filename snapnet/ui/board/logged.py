"""`class --debug-log`: every event, change and command that passes through a board."""

import logging

from attrs import asdict

from snapnet.classroom.view import Bulletin, Command
from snapnet.ui.board import Board, Obey

_log = logging.getLogger("snapnet")


class LoggedBoard:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._shown: dict[str, object] = {}

    def show(self, bulletin: Bulletin) -> None:
        self._board.show(bulletin)
        before, self._shown = self._shown, asdict(bulletin.view, recurse=False)
        if changed := {name: now for name, now in self._shown.items() if now != before.get(name)}:
            _log.debug("board %r", changed)
        if bulletin.event:
            _log.debug("event %r", bulletin.event)

    def close(self) -> None:
        self._board.close()

    def run(self, obey: Obey) -> None:
        def logged(command: Command) -> None:
            _log.debug("command %r", command)
            obey(command)

        self._board.run(logged)
