"""Writing a lesson down on a thread of its own, so that a slow disk holds up no table."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from attrs import Factory, define

from snapnet.classroom.record import Record
from snapnet.classroom.view import ResultsSaved
from snapnet.errors import Problem
from snapnet.files.lessons.resume_file import ResumeFile, Saved
from snapnet.files.results.file import ResultsFile
from snapnet.reason import Notice


@define
class LessonWriter:
    _resume_file: ResumeFile
    _results: ResultsFile
    _port: int
    _signature: str
    _on_saved: Callable[[ResultsSaved], None]
    _thread: ThreadPoolExecutor = Factory(lambda: ThreadPoolExecutor(1, "disk"))
    _jobs: list[Future[None]] = Factory(list)
    _latest: Record | None = None
    _reported: Record | None = None  # whose results are on disk
    can_resume: bool = False

    def store(self, record: Record, with_results: bool) -> None:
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
            self._resume_file.close()

    def _write(self, record: Record, with_results: bool) -> None:
        if with_results or record is self._latest:  # else a later one is waiting
            self._store(record)
        if with_results:
            try:
                news = self._report(record)
                trouble = Notice("moved", text=news) if news else None
            except Problem as problem:
                trouble = Notice("unsaved", text=str(problem))
            self._on_saved(ResultsSaved(record, str(self._results.path), trouble))

    def _report(self, record: Record) -> str | None:
        news = self._results.save(record)
        self._reported = record
        self._store(record)
        return news

    def _is_reported(self, record: Record) -> bool:
        done = self._reported
        return done is not None and (done.pupils, done.pairs) == (record.pupils, record.pairs)

    def _store(self, record: Record) -> None:
        if not record.pupils or (record.is_complete and self._is_reported(record)):
            self._forget()
            return
        results = self._results
        try:
            self._resume_file.write(
                Saved(record, self._port, str(results.path), results.digest, self._signature)
            )
            self.can_resume = True
        except OSError:  # the lesson goes on without it, and the results are saved elsewhere
            self.can_resume = False

    def _forget(self) -> None:
        self._resume_file.discard()
        self.can_resume = False
