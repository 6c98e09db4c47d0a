"""Lessons that stopped part-way. None is deleted until its marks are in a results file."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from snapnet.files.lessons.format import Saved
from snapnet.files.lessons.progress import save_progress
from snapnet.files.lessons.resume_file import ResumeFile, lessons_folder
from snapnet.files.results.file import ResultsFile, Unwritable
from snapnet.reason import Notice

_RESUMABLE_SECONDS = 12 * 3600  # a school day; after it, pupils' names have no business here
_CUT_SHORT = "-cut-short"  # since the name that was asked for may be the next lesson's too


class _Stopped(NamedTuple):
    file: ResumeFile
    saved: Saved | None  # None if it cannot be read
    at: float

    @property
    def is_stale(self) -> bool:
        return self.at < time.time() - _RESUMABLE_SECONDS


def unfinished() -> list[Saved]:
    """The lessons that stopped today, the latest first."""
    lessons = sorted(_stopped_lessons(), key=lambda lesson: -lesson.at)
    return [lesson.saved for lesson in lessons if lesson.saved and not lesson.is_stale]


def results_to_resume(saved: Saved) -> ResultsFile:
    return _results(saved, datetime.now(), "")


def keep_marks(*, resumed: bytes | None = None, replaced: bytes | None = None) -> list[Notice]:
    """Write the results of every stopped lesson but the one `resumed`, and say where they are.

    Each adds to its class's progress only once, since later lessons know better.
    The one `replaced`, and any that is too old to resume, is then deleted.
    """
    notices = []
    for lesson in _stopped_lessons():
        file, saved, _ = lesson
        if saved is None:
            notices.append(Notice("damaged", path=file.path))
        elif file.table_id != resumed:
            is_over = lesson.is_stale or file.table_id == replaced
            if not saved.is_kept and (trouble := save_progress(saved.record)):
                notices.append(trouble)
            try:
                if saved.record.has_marks and (is_over or not saved.is_kept):
                    notices.append(_keep(file, saved, lesson.at))
            except Unwritable as error:
                deck = saved.record.deck
                notices.append(Notice("unkept", deck=deck, why=error.why, path=file.path))
            else:
                if is_over:
                    file.discard()
    return notices


def _keep(file: ResumeFile, saved: Saved, at: float) -> Notice:
    results = _results(saved, datetime.fromtimestamp(at), _CUT_SHORT)
    results.save(saved.record)
    with suppress(OSError):  # at worst they are written again next time
        path, digest = str(results.path), results.digest
        file.write(evolve(saved, results=path, results_digest=digest, is_kept=True))
        os.utime(file.path, (at, at))
    return Notice("kept", deck=saved.record.deck, path=results.path)


def _results(saved: Saved, when: datetime, suffix: str) -> ResultsFile:
    """The lesson's own file, else one beside it, else one where results go by default."""
    with suppress(Unwritable):
        path = Path(saved.results)
        file = ResultsFile.at(path, saved.results_digest)
        if file.is_ours and (suffix or _CUT_SHORT not in path.stem):
            return file
        return ResultsFile.at(path.with_stem(path.stem.replace(_CUT_SHORT, "") + suffix))
    return ResultsFile.by_default(saved.record.deck + suffix, when)


def _stopped_lessons() -> Iterator[_Stopped]:
    """Each is locked until the next is asked for. A lock that was left behind is cleared."""
    stems: set[str] = set()
    with suppress(OSError):
        stems = {path.stem for path in lessons_folder().iterdir()}
    for stem in sorted(stems):
        with suppress(OSError, ValueError), closing(ResumeFile(bytes.fromhex(stem))) as file:
            if file.take():
                yield _Stopped(file, file.read(), file.path.stat().st_mtime)
