import pytest
from attrs import evolve

from snapnet.classroom.record import Earlier
from snapnet.classroom.view import SaveResults
from snapnet.errors import Problem
from snapnet.files.lessons.progress import (
    forget_progress,
    load_progress,
    progress_path,
    save_progress,
)
from snapnet.files.lessons.stopped import keep_marks, unfinished
from snapnet.game.cards import Deck, Group
from snapnet.reason import Notice
from tests.files.test_lessons import SAVED, codes, leave, writer_for
from tests.marked import LISTED, MARKED, lesson, pupil

DECK = Deck("words", LISTED)
LATER = lesson(pupil("ANN", {"1/2": 4, "lune": 2}), class_name="7B", date="2020-01-09")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def earlier(deck=DECK):
    return load_progress("7b", deck)[0]


def test_a_later_lesson_adds_to_what_is_there_and_saving_twice_changes_nothing():
    assert [save_progress(record) for record in (MARKED, LATER, LATER)] == [None] * 3
    assert (
        earlier().pairs == earlier().pupils["ann"] == {"chat": 1, "1/2": 1, "=œuf": 1, "lune": 0.5}
    )
    assert earlier().pupils["bob"] == {"chat": 1, "1/2": 0.25}


def test_an_older_lesson_only_fills_gaps():
    save_progress(LATER)
    save_progress(MARKED)
    assert earlier().pairs == {"chat": 1, "1/2": 1, "=œuf": 1, "lune": 0.5}


def test_a_lesson_with_a_wrong_date_does_not_outlast_later_ones():
    save_progress(evolve(MARKED, date="9999-01-01"))
    save_progress(LATER)
    assert earlier().pairs["1/2"] == 1


def test_an_idle_lesson_does_not_undo_what_a_pupil_knew():
    save_progress(MARKED)
    save_progress(lesson(pupil("Bob", {"chat": 0, "lune": 0}), class_name="7b", date=LATER.date))
    assert earlier().pupils["bob"] == {"chat": 1, "1/2": 0.25, "lune": 0}


def test_a_pair_is_known_by_its_faces_in_any_file():
    save_progress(MARKED)
    other = Deck("unit 2", (Group("Cat", ("Cat", "chat")), Group("1/2", ("1/2", "0.5"))))
    assert earlier(other).pairs == {"Cat": 1}


def test_any_name_makes_a_safe_file_of_its_own():
    names = ["7b", "7 b", "../7b", "CON", "a:b*?", "七年级", "7б", ".", "é" * 40]
    assert [save_progress(evolve(MARKED, class_name=name)) for name in names] == [None] * 9
    files = list(progress_path("7b").parent.iterdir())
    assert len(files) == 9
    assert all(file.stem.isascii() and file.stem.replace("-", "").isalnum() for file in files)


def test_a_class_is_forgotten():
    save_progress(MARKED)
    assert not forget_progress("7B").exists()
    assert earlier() == Earlier()
    with pytest.raises(Problem, match="No class called 7b"):
        forget_progress("7b")


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "7", "null", "\xff", "[" * 10**5),
        '{"version": 2, "name": "7b"}',
        '{"version": 1e999, "name": "7b"}',
        '{"version": 1, "name": "7b", "pairs": {"a": NaN}}',
        '{"version": 1, "name": "7b", "pupils": {"ann": [1]}}',
    ],
    ids=len,
)
def test_a_damaged_file_is_reported_and_left_alone(text):
    save_progress(MARKED)
    progress_path("7b").write_text(text, "latin-1")
    trouble = Notice("unremembered.damaged", name="7b", path=progress_path("7b"))
    assert (*load_progress("7b", DECK), save_progress(MARKED)) == (Earlier(), trouble, trouble)
    assert progress_path("7b").read_text("latin-1") == text


def test_progress_that_cannot_be_written_is_reported_once_and_costs_no_results(tmp_path):
    progress_path("7b").mkdir(parents=True)
    told = []
    writer = writer_for(tmp_path / "7b.csv", told.append)
    for _ in range(2):
        writer.write(SaveResults(MARKED, "round"))
    writer.close(MARKED, is_for_good=True)
    assert codes(news for news in told if isinstance(news, Notice)) == ["unremembered"]
    assert writer.unremembered and writer.has_saved(MARKED)


def test_a_killed_lesson_keeps_what_it_began_with_and_adds_to_its_class_only_once():
    leave(evolve(SAVED, record=MARKED))
    assert [saved.record for saved in unfinished()] == [MARKED]
    keep_marks()
    assert earlier().pairs["1/2"] == 0.25
    forget_progress("7b")
    keep_marks(replaced=MARKED.table_id)
    assert earlier() == Earlier()


@pytest.mark.parametrize(
    "damage", [{"pairs": ()}, {"listed": (Group("a", ()),)}, {"earlier": Earlier({"chat": 7})}]
)
def test_a_resume_file_whose_answers_make_no_sense_is_passed_over(damage):
    leave(evolve(SAVED, record=evolve(MARKED, **damage)))
    assert codes(keep_marks()) == ["damaged"]
