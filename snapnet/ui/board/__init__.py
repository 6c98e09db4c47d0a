"""The teacher's board: on a projector, in plain lines, or in JSON lines."""

from collections.abc import Callable
from typing import Protocol

from snapnet.classroom.view import Bulletin, Command

Obey = Callable[[Command], None]
"""Hands the classroom a command. Safe from any thread."""


class Board(Protocol):
    """A `Front` for the teacher. It keeps the same rules."""

    def show(self, bulletin: Bulletin) -> None: ...

    def close(self) -> None: ...

    def run(self, obey: Obey) -> None: ...
