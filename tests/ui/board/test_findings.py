"""What a lesson on a learning deck shows its teacher, on each front."""

import json

import pytest
from attrs import evolve

from snapnet.classroom.assessment import trusted_pairs
from snapnet.classroom.record import Earlier
from snapnet.classroom.view import Bulletin, PupilView, Review, RoundBegan, RoundOver
from snapnet.game.cards import Group
from snapnet.ui.board import jsonl, plain
from snapnet.ui.board.controls import BoardState, informed
from snapnet.wire.invitation import Invitation
from snapnet.wire.records import Address
from tests.marked import LISTED, MARKED, lesson, pupil
from tests.ui.board.test_pages import after, class_of, is_large, shown
from tests.ui.test_any_layout import on_board, pick

every_size = pytest.mark.parametrize("size", [(80, 24), (160, 48)])


def view_of(record=MARKED, phase="break", **fields):
    return class_of(
        0,
        phase,
        pupils=tuple(PupilView(p.name, True, p.marks.score) for p in record.pupils),
        pairs=tuple(trusted_pairs(record)),
        record=None if phase == "round" else record,
        listed=len(record.listed),
        round_pairs=() if phase == "lobby" else record.listed[:3],
        **fields,
    )


def told(view, event=None, before=None):
    return "\n".join(plain._lines_for(before, Bulletin(view, event)))


def words_on(screen):
    return " ".join(screen.split())


@pytest.mark.parametrize(
    ("reach", "name", "texts"),
    [
        ((40, 40), "", ["will reach all 40 pairs"]),
        ((24, 40), "", ["24 to 40 of the 40 pairs", "more rounds", "fewer rows", "name the class"]),
        ((8, 8), "7b", ["7b will have met 8 of the 40 pairs", "next lesson"]),
    ],
)
def test_the_lobby_says_how_far_the_lesson_will_get(reach, name, texts):
    view = class_of(30, "lobby", reach=reach, listed=40, class_name=name)
    state = BoardState(view, progress="It is kept in " + "a/long/way/" * 6)
    screen = shown(state)
    assert all(text in screen and text in told(view) for text in texts)
    assert "It is kept in" in shown(evolve(state, view=evolve(view, pupils=())))
    invitation = Invitation(Address("192.0.2.7"), Address("127.0.0.1"))
    with_code = evolve(view, pupils=view.pupils[:2], invitation=invitation)
    assert texts[0][-14:] in shown(evolve(state, view=with_code))
    assert all(f"Pupil {n:03}" in screen for n in range(30))
    assert jsonl._lobby(view)["reach"] == {"fewest": reach[0], "most": reach[1]}


@every_size
def test_a_rounds_pairs_are_up_only_while_it_opens(size):
    view = view_of(phase="round", is_studying=True)
    assert "1/2 = half" in shown(view, size)
    assert "half" not in shown(evolve(view, is_studying=False), size)
    assert "1/2 = half" in told(view, RoundBegan())
    assert jsonl._round(view)["pairs"][1] == ("1/2", "half")


@every_size
@pytest.mark.parametrize("phase", ["break", "ended"])
def test_the_main_page_says_what_to_reteach_and_shames_nobody(size, phase):
    view = view_of(phase=phase)
    for text in (words_on(shown(view, size)), told(view, RoundOver(MARKED))):
        for fact in ("1/2 = half", "25%", "50% to 100%", "1 of 4 pairs", "first right call +2"):
            assert fact in text
        assert "Pupils who improved" in text and "notes for the teacher" in text
        assert not any(private in text for private in ("guessing", "75%", "Ann", "confused", "…"))


def test_the_list_of_pupils_has_shares_and_habits_even_during_the_next_round():
    state, _ = after(informed(BoardState(), Bulletin(view_of(), None)), "tab")
    state = informed(state, Bulletin(view_of(phase="round"), RoundBegan()))
    assert "Brave Otter improved, knows 75%" in words_on(shown(state))
    assert "Gus guessing, knows 0%" in words_on(shown(state))
    assert "Gus: guessing, knows 0%." in plain._pupils(MARKED, state.view)


def test_a_lucky_guesser_has_not_improved():
    record = lesson(pupil("Gus", {"chat": 4}, false=10), earlier=Earlier({}, {"gus": {"chat": 0}}))
    assert jsonl._over(record, "")["improved"]["pupils"] == []


def test_hidden_standings_hide_each_pupils_share_too():
    view = view_of(hides_standings=True)
    assert "Otter" not in shown(view) + told(view, RoundOver(MARKED))
    assert "%" not in shown(BoardState(view, "pupils"))


@pytest.mark.parametrize(
    ("pairs", "faces", "letters"), [(8, 2, 5), (60, 2, 9), (8, 2, 55), (3, 24, 55)]
)
def test_nothing_to_reteach_is_cut_short(pairs, faces, letters):
    rows = [[f"{n}.{m}:".ljust(letters, "w") for m in range(faces)] for n in range(pairs)]
    listed = tuple(Group(row[0], tuple(row)) for row in rows)
    state = BoardState(view_of(lesson(pupil("Ann", {g.rank: 1 for g in listed}), listed=listed)))
    screens = "".join(shown(after(state, *["right"] * turns)[0]) for turns in range(15))
    assert all(face[:40] in screens for row in rows for face in row)
    assert "…" not in screens
    assert ("for more" in screens) == (letters > 5)


def test_a_runner_up_is_never_larger_than_the_leader():
    record = lesson(pupil("Аня", {"chat": 4}), pupil("Bob", {"chat": 3}))
    assert not is_large("Bob", shown(view_of(record), (160, 48)))


def test_names_grow_on_a_large_board():
    assert is_large("Pupil 029", shown(class_of(30, "lobby"), (160, 48)))
    screen = shown(view_of(lesson(pupil("Bob", {"chat": 4}), pupil("Аня", {"chat": 3}))), (160, 48))
    assert is_large("Bob", screen) and "Аня" in screen


@pytest.mark.parametrize("phase", ["break", "ended"])
def test_a_review_is_one_key_or_a_row_in_help(phase):
    state = BoardState(view_of(phase=phase))
    assert "R  Review" in shown(state)
    assert on_board("r", state=state)[1] == on_board("й", *pick(2), state=state)[1] == [Review()]
    assert on_board("tab", "r", state=state)[1] == []


def test_no_review_is_offered_with_playing_cards_or_before_a_round():
    for view in (class_of(3, "break"), view_of(phase="lobby"), view_of(phase="round")):
        assert "Review" not in shown(view) and after(BoardState(view), "r")[1] == []


def test_typed_commands_keep_their_numbers():
    assert plain._spelt_out("2").strip() == "pause"


def test_json_over_has_it_all():
    over = json.loads(json.dumps(jsonl._over(MARKED, "7b.csv")))
    assert [(p["name"], p["known"], p["habit"]) for p in over["pupils"]] == [
        ("Brave Otter", 0.75, None),
        ("Bob", 0.625, None),
        ("Gus", 0, "guessing"),
    ]
    assert over["reteach"] == [{"faces": ["1/2", "half"], "known": 0.25}]
    assert (over["most_confused"], over["most_missed"]) == ([], [["1/2", "half"]])
    assert over["not_tested"] == [list(LISTED[3].faces)]
    assert over["improved"] == {
        "pupils": [{"name": "Brave Otter", "before": 0.25, "now": 1}],
        "pairs": [{"faces": ["chat", "cat"], "before": 0.5, "now": 1}],
    }
