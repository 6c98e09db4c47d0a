"""Writing a lesson down on a thread of its own, so that a slow disk holds up no table."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from snapnet.classroom.record import Record
from snapnet.errors import Problem
from snapnet.files.lessons.slot import Saved, Slot
from snapnet.files.results import ResultsFile
from snapnet.roles.view import Notice

OnSaved = Callable[[Record, str, Notice | None], None]
"""Takes the record whose results were to be written, where they are, and what went wrong."""


class Keeper:
    def __init__(
        self, slot: Slot, results: ResultsFile, port: int, signature: str, on_saved: OnSaved
    ) -> None:
        self._slot = slot
        self._results = results
        self._port = port
        self._signature = signature
        self._on_saved = on_saved
        self._thread = ThreadPoolExecutor(1, "disk")
        self._jobs: list[Future[None]] = []
        self._latest: Record | None = None
        self._reported: Record | None = None  # whose results are on disk
        self.can_resume = False

    def keep(self, record: Record, with_results: bool) -> None:
        """Returns at once. A bug in an earlier write is raised here."""
        if with_results or record != self._latest:
            self._latest = record
            self._jobs = [job for job in self._jobs if not job.done() or job.result()]
            self._jobs.append(self._thread.submit(self._write, record, with_results))

    def close(self, record: Record, *, is_for_good: bool) -> None:
        """Raises `Problem` if the results cannot be saved. The lesson can then be resumed."""
        self._thread.shutdown()
        try:
            for job in self._jobs:
                job.result()
            self._store(record)
            if record.round and not self._is_reported(record):
                self._report(record)
            if is_for_good:
                self._forget()
        finally:
            self._slot.close()

    def _write(self, record: Record, with_results: bool) -> None:
        if with_results or record is self._latest:  # else a later one is waiting
            self._store(record)
        if with_results:
            try:
                news = self._report(record)
                trouble = Notice("moved", news) if news else None
            except Problem as problem:
                trouble = Notice("unsaved", str(problem))
            self._on_saved(record, str(self._results.path), trouble)

    def _report(self, record: Record) -> str | None:
        news = self._results.save(record)
        self._reported = record
        self._store(record)
        return news

    def _is_reported(self, record: Record) -> bool:
        earlier = self._reported
        return earlier is not None and (earlier.pupils, earlier.pairs) == (
            record.pupils,
            record.pairs,
        )

    def _store(self, record: Record) -> None:
        if not record.pupils or (record.is_complete and self._is_reported(record)):
            self._forget()
            return
        results = self._results
        try:
            self._slot.write(
                Saved(record, self._port, str(results.path), results.digest, self._signature)
            )
            self.can_resume = True
        except OSError:  # the lesson goes on without it, and the results are saved elsewhere
            self.can_resume = False

    def _forget(self) -> None:
        self._slot.discard()
        self.can_resume = False
