"""The resume file. Its teacher holds a lock beside it, so only a stopped lesson is offered."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO

import platformdirs
from attrs import frozen
from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from snapnet.classroom.record import Record
from snapnet.files.atomic import write_atomically
from snapnet.files.tickets import lock, open_private
from snapnet.wire.keys import reader_for, writer_for

FORMAT_VERSION = 1
_KEPT_SECONDS = 12 * 3600  # a school day; after it, pupils' names have no business here

_CONVERTER = make_converter()
_CONVERTER.register_structure_hook(Record, reader_for(Record, _CONVERTER))
_CONVERTER.register_unstructure_hook(Record, writer_for(Record, _CONVERTER))


@frozen
class Saved:
    record: Record
    port: int
    results: str
    results_digest: str | None  # of what this lesson last wrote there
    signature: str  # to recognise the same command, typed again
    version: int = FORMAT_VERSION


class ResumeFile:
    """Where one lesson is kept. No other snapnet can have it until it is closed."""

    def __init__(self, table_id: bytes) -> None:
        self.table_id = table_id
        self._path = _folder() / f"{table_id.hex()}.json"
        self._lock: IO[bytes] | None = None

    def take(self) -> bool:
        """Raises `OSError` where nothing can be stored."""
        if self._lock is None:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = open_private(self._path.with_suffix(".lock"))
            if not lock(self._lock):
                self._release()
        return self._lock is not None

    def read(self) -> Saved | None:
        """None for a file that is damaged, or from a later release."""
        with suppress(OSError, ValueError, TypeError, BaseValidationError):
            saved = _CONVERTER.loads(self._path.read_bytes(), Saved)
            if saved.version <= FORMAT_VERSION and saved.record.table_id == self.table_id:
                return saved
        return None

    def write(self, saved: Saved) -> None:
        if self.take():
            write_atomically(self._path, _CONVERTER.dumps(saved).encode())

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def close(self) -> None:
        if self._lock:
            self._release()
            with suppress(OSError):
                self._path.with_suffix(".lock").unlink()

    def _release(self) -> None:
        assert self._lock
        self._lock.close()
        self._lock = None


def unfinished() -> list[Saved]:
    """The lessons that stopped part-way today, the latest first."""
    return [saved for _, saved in sorted(_stopped_lessons(), key=lambda found: -found[0])]


def _stopped_lessons() -> Iterator[tuple[float, Saved]]:
    for path in _folder().glob("*.json"):
        with suppress(OSError, ValueError), closing(ResumeFile(bytes.fromhex(path.stem))) as file:
            if not file.take():
                continue
            if (saved_at := path.stat().st_mtime) < time.time() - _KEPT_SECONDS:
                file.discard()
            elif saved := file.read():
                yield saved_at, saved


def _folder() -> Path:
    return platformdirs.user_state_path("snapnet", appauthor=False) / "lessons"
