import errno
import os
import threading

import pytest
from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.lessons.resume_file import ResumeFile, Saved, unfinished
from snapnet.files.lessons.writer import LessonWriter
from snapnet.files.results.file import ResultsFile
from tests.files.test_results import LESSON

SAVED = Saved(LESSON, 7627, "7b.csv", results_digest=None, signature="")


def leave(saved=SAVED):
    resume_file = ResumeFile(saved.record.table_id)
    resume_file.write(saved)
    resume_file.close()


def stored(home):
    return [path for path in home.rglob("*") if path.parent.name == "lessons"]


def writer_for(path, on_saved=lambda *_: None):
    return LessonWriter(ResumeFile(LESSON.table_id), ResultsFile.at(path), 7627, "", on_saved)


def test_a_lesson_is_offered_just_as_it_was_but_not_while_it_runs():
    resume_file = ResumeFile(LESSON.table_id)
    resume_file.write(SAVED)
    assert unfinished() == []
    resume_file.close()
    assert unfinished() == [SAVED]


def test_yesterdays_lesson_is_deleted(home):
    leave()
    os.utime(stored(home)[0], (0, 0))
    assert unfinished() == stored(home) == []


@pytest.mark.parametrize("text", ["", "{", "[]", '{"record": 1}', "\0\xff"])
def test_a_damaged_file_is_passed_over(home, text):
    leave()
    stored(home)[0].write_text(text, "latin-1")
    assert unfinished() == []


def test_a_file_from_a_later_release_is_left_alone(home):
    leave(evolve(SAVED, version=2))
    assert unfinished() == []
    assert len(stored(home)) == 1


def test_results_are_written_off_the_callers_thread(tmp_path):
    threads = []
    writer = writer_for(tmp_path / "7b.csv", lambda *_: threads.append(threading.current_thread()))
    writer.store(LESSON, with_results=True)
    writer.close(LESSON, is_for_good=False)
    assert len(threads) == 1
    assert threads != [threading.current_thread()]
    [saved] = unfinished()
    assert (saved.record, saved.results) == (LESSON, str(tmp_path / "7b.csv"))
    assert ResultsFile(tmp_path / "7b.csv", saved.results_digest).is_ours


def test_ending_part_way_saves_the_results_and_leaves_nothing_to_resume(tmp_path, home):
    writer_for(tmp_path / "7b.csv").close(evolve(LESSON, left_ms=5000), is_for_good=True)
    assert "Ann" in (tmp_path / "7b.csv").read_text("utf-8")
    assert stored(home) == []


def test_a_lesson_whose_results_cannot_be_saved_can_still_be_resumed(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    told, last = [], evolve(LESSON, round=LESSON.rounds)
    writer = writer_for(tmp_path / "7b.csv", lambda saved: told.append(saved.trouble))
    monkeypatch.setattr("snapnet.files.results.file.write_atomically", full)
    writer.store(last, with_results=True)
    with pytest.raises(Problem, match="no space"):
        writer.close(last, is_for_good=True)
    assert [notice.code for notice in told] == ["unsaved"]
    assert [saved.record for saved in unfinished()] == [last]
