"""A teacher on one version, with pupils on the other."""

import pytest

from tests.released.players import BY_HAND, Players, marks_in_file

HEAD_START_MS = 100


def test_a_lesson_is_played_to_its_results(versions, tmp_path):
    teaching, learning = versions
    results = tmp_path / "7b.csv"
    options = "--seed", "1", "--results", results, "--players", "2", *BY_HAND
    teacher = teaching.teach(*options, "--rounds", "2", "--minutes", "0.05", "--break", "0")
    ann, bob = (learning.join_at(teacher, name) for name in ("Ann", "Bob"))

    # The round's clock is stopped for these, because a program may take any time to start.
    teacher.wait_for("round", round=1)
    teacher.do("pause")
    teacher.wait_for("lobby", paused=True)
    teacher.do("rename", name="Bob", to="Rob")
    bob.wait_for("joined", name="Rob")
    teacher.do("head-start", name="Rob", ms=HEAD_START_MS)
    teacher.wait_for("lobby", head_starts_ms={"Rob": HEAD_START_MS})
    pupils = Players(Ann=ann, Rob=bob, Cat=learning.join_at(teacher, "Cat"))
    for pupil in pupils.programs.values():
        pupil.wait_for("lobby", lambda lobby: len(lobby["players"]) == 3, paused=True)
    teacher.do("resume")
    pupils.all_see("lobby", paused=False)
    pupils.all_see("table", cause="resume")
    pupils.call_falsely("Cat")
    pupils.all_see("over")
    over = teacher.wait_for("over", round=1)
    assert marks_in(over) == {"Ann": (0, 0), "Rob": (0, 0), "Cat": (0, 1)}

    pupils.all_see("table", cause="deal")
    verdict = pupils.win_a_match("Rob")
    pupils.all_see("over")
    over = teacher.wait_for("over", round=2, winners=["Rob"])
    assert marks_in(over) == {"Ann": (0, 0), "Rob": (1, 0), "Cat": (0, 1)}
    [reaction_ms] = [pupil["median_ms"] for pupil in over["pupils"] if pupil["name"] == "Rob"]
    assert verdict["reactions_ms"]["Rob"] == pytest.approx(reaction_ms - HEAD_START_MS, abs=2)

    assert [program.exit_status() for program in (teacher, *pupils.programs.values())] == [0] * 4
    assert marks_in_file(results) == marks_in(over)


def test_a_pupil_who_flips_by_hand_wins_a_pair_of_words(versions, words, tmp_path):
    teaching, learning = versions
    results = tmp_path / "7b.csv"
    options = "--deck", words, "--seed", "1", "--results", results, "--players", "2", *BY_HAND
    teacher = teaching.teach(*options)
    pupils = Players(**{name: learning.join_at(teacher, name) for name in ("Ann", "Bob")})
    pupils.all_see("table", cause="deal")
    pupils.win_a_match("Bob")
    teacher.do("quit")
    assert teacher.exit_status() == 0
    assert marks_in_file(results) == {"Ann": (0, 0), "Bob": (1, 0)}


def marks_in(over):
    return {pupil["name"]: (pupil["won"], pupil["false"]) for pupil in over["pupils"]}
