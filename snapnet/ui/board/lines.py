"""What the two boards that write lines have in common."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from snapnet.classroom.view import Bulletin
from snapnet.ui.board import Obey

Line = TypeVar("Line")


class LineBoard(ABC, Generic[Line]):
    """The lesson outlasts its input, as a table with a referee does."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[Line | None] = SimpleQueue()

    def show(self, bulletin: Bulletin) -> None:
        for line in self._lines_for(bulletin):
            self._lines.put(line)

    def close(self) -> None:
        self._lines.put(None)

    def run(self, obey: Obey) -> None:
        threading.Thread(target=self._read, args=(obey,), daemon=True).start()
        while True:
            with suppress(Empty):  # on Windows only a wait that ends lets Ctrl-C in
                if (line := self._lines.get(timeout=0.5)) is None:
                    return
                self._write(line)

    @abstractmethod
    def _lines_for(self, bulletin: Bulletin) -> Iterable[Line]: ...

    @abstractmethod
    def _write(self, line: Line) -> None: ...

    @abstractmethod
    def _read(self, obey: Obey) -> None: ...
