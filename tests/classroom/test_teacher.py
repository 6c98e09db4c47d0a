from itertools import islice
from random import Random

import pytest

from scripts.simulator import checks
from scripts.simulator.school import School
from snapnet.classroom import admission
from snapnet.classroom.limits import MAX_PUPILS
from snapnet.classroom.names import generated_names, nicknames
from snapnet.classroom.view import GenerateNames, GiveHeadStart, HideStandings, Rename
from snapnet.client.moves import PressCall
from snapnet.game.settings import HeadStart
from snapnet.game.text import safe_name
from snapnet.party import takeover
from snapnet.reason import Refused
from snapnet.runtime.effects import Stop
from snapnet.server.commands import Lock, Pause, Quit, Remove, Start
from snapnet.wire.messages import Over
from tests.classroom.school import hands, seats


def test_one_pause_stops_every_table_and_the_clock():
    school = School(10, seconds=6, pace_ms=500).start()
    school.run(3)
    school.do(Pause(True))
    before = [pupil.view.update for pupil in school.pupils], school.view.left_seconds
    school.run(8)
    assert ([pupil.view.update for pupil in school.pupils], school.view.left_seconds) == before
    school.do(Pause(False), seconds=2.5)
    assert all(pupil.view.playing and not pupil.view.room.paused for pupil in school.pupils)
    school.finish_round()


def test_a_latecomer_during_a_pause_does_not_restart_their_table():
    school = School(3, pace_ms=500).start()
    school.do(Pause(True))
    late = school.arrive("Late")
    school.run(5)
    assert late.view.room.paused
    assert (late.view.update.position.flips, len(seats(late))) == (0, 4)


def test_a_pause_holds_the_break_for_the_class_to_talk():
    school = School(2, seconds=2).start()
    school.finish_round()
    school.do(Pause(True), seconds=10)
    assert school.view.phase == "break"
    school.do(Start())
    assert (school.view.round, school.view.is_paused) == (2, False)


def test_a_new_name_reaches_every_screen_and_keeps_cards_and_score():
    school = School(3, seconds=60, lively=True).start()
    ann, bob, _ = school.pupils
    school.until(lambda: school.marks(ann).won)
    school.do(Pause(True))
    cards, marks = hands(bob), school.marks(ann)
    school.do(Rename("pupil 0", "Pupil 1"))
    assert ann.view.me == "Pupil 1 2"
    assert sorted(seats(bob)) == ["Pupil 1", "Pupil 1 2", "Pupil 2"]
    assert (hands(bob), school.marks(ann).won) == (cards, marks.won)


def test_a_removed_pupil_leaves_the_table_and_cannot_come_back():
    school = School(3).start()
    ann, bob, _ = school.pupils
    school.do(Remove(ann.name))
    assert ann.name not in seats(bob) + [pupil.name for pupil in school.view.pupils]
    ann.launch()
    assert school.join(ann).process.stop.code == "removed"


def test_a_lock_keeps_out_newcomers_but_not_those_coming_back():
    school = School(2)
    ann = school.pupils[0]
    school.do(Lock(True))
    assert school.arrive("Late").process.stop.code == "locked"
    ann.do(Quit())
    school.run(0.1)
    ann.launch()
    assert school.join(ann).view.me == ann.name
    school.do(Lock(False))
    assert school.arrive("Later").view.me == "Later"


def test_a_password_keeps_out_those_who_lack_it():
    school = School(password="otter")
    assert school.arrive("Ann", "otter").view.me == "Ann"
    assert school.arrive("Bob", "guess").process.stop.code == "password"


def test_past_the_limit_joining_is_refused_politely_until_a_place_is_free(monkeypatch):
    monkeypatch.setattr(admission, "MAX_PUPILS", 4)
    school = School(4)
    stop = school.arrive("Late").process.stop
    assert stop.code == "full"
    assert stop == Stop("full.class", most=4)
    school.pupils[0].process.kill()
    school.run(0.1)
    assert school.arrive("Later").view.me == "Later"


def test_a_head_start_counts_from_the_next_match():
    school = School(2, seconds=170, pace_ms=2000).start()
    ann, bob = school.pupils
    school.do(GiveHeadStart(ann.name, 300))
    school.until_match(ann)
    ann.do(PressCall("snap"), 0.6)
    bob.do(PressCall("snap"), 0.4)
    school.run(1)
    assert bob.view.verdict.players == (ann.name,)


def test_a_head_start_may_be_given_before_the_pupil_comes():
    school = School(2, head_starts=(HeadStart("pupil 1", 250),))
    assert [pupil.head_start_ms for pupil in school.view.pupils] == [0, 250]


def test_generated_names_replace_typed_ones_everywhere_and_can_be_undone():
    school = School(3).start()
    school.do(GenerateNames(True))
    late = school.arrive("Pupil 3")
    school.run(0.2)
    shown = [*seats(late), *(m.name for m in late.view.room.members), *school.tables[0]]
    assert set(shown) == {pupil.view.me for pupil in school.pupils}
    assert not any("Pupil" in name for name in shown)
    school.do(GenerateNames(False))
    assert [pupil.view.me for pupil in school.pupils] == [f"Pupil {n}" for n in range(4)]


def test_there_is_a_generated_name_for_everyone_in_a_full_class():
    names = set(islice(generated_names(Random(0), nicknames()), MAX_PUPILS + 1))
    assert len(names) == MAX_PUPILS + 1
    assert all(safe_name(name) == name for name in names)


def test_hidden_standings_are_hidden_from_the_pupils_too():
    school = School(2, seconds=2, break_ms=60_000).start()
    school.finish_round()
    assert [pupil.view.room.lesson.place for pupil in school.pupils] == [1, 1]
    school.do(HideStandings(True))
    assert [pupil.view.room.lesson.place for pupil in school.pupils] == [None, None]


@pytest.mark.parametrize(
    "command",
    [Remove("Nobody"), Rename("Pupil 0", " \x1b "), GiveHeadStart("Pupil 0", -1), Pause(True)],
)
def test_a_command_that_cannot_be_obeyed_is_refused_and_changes_nothing(command):
    school = School(1)
    before = school.view
    school.do(command)
    assert len(school.told(Refused)) == 1
    assert school.view == before


def test_a_killed_teacher_resumes_the_round_and_pupils_return_with_their_scores():
    school = School(6, seconds=30, lively=True).start()
    school.do(Lock(True), seconds=20)
    school.process.kill()
    kept = school.kept
    school.run(5)
    school.resume()
    school.until(lambda: school.view.phase == "round")
    school.run(0.2)
    scores = [pupil.marks.score for pupil in kept.pupils]
    assert [pupil.view.room.lesson.score for pupil in school.pupils] == scores != [0] * 6
    assert (school.view.round, school.view.is_locked) == (1, True)
    assert 10 <= school.view.left_seconds <= 13
    school.finish_round()
    assert {len(pupil.saw(Over)) for pupil in school.pupils} == {1}


def test_a_pause_is_remembered_by_a_resumed_lesson():
    school = School(2, seconds=30).start()
    school.do(Pause(True))
    school.process.kill()
    school.resume()
    school.run(60)
    assert (school.view.is_paused, school.view.phase, school.view.round) == (True, "break", 1)
    school.do(Pause(False), seconds=3)
    assert (school.view.phase, school.view.round) == ("round", 1)


@pytest.mark.parametrize("think_ms", [None, 500])
def test_a_rounds_marks_include_those_from_before_a_restart(think_ms):
    school = School(3, seconds=40, lively=True, think_ms=think_ms, break_ms=9000).start()
    first = {pupil.name: pupil.marks for pupil in school.finish_round().pupils}
    school.until(lambda: school.view.phase == "round")
    school.until(lambda: school.view.left_seconds < 10)
    school.process.kill()
    assert sum(p.marks.right - first[p.name].right for p in school.kept.pupils) > 3
    school.resume()
    both = {pupil.name: pupil.marks for pupil in school.finish_round().pupils}
    for pupil in school.pupils:
        assert {row.name: (row.won, row.second) for row in pupil.view.room.lesson.round_marks} == {
            name: (both[name].won - marks.won, both[name].second - marks.second)
            for name, marks in first.items()
        }
    school.do(HideStandings(True))
    for pupil in school.pupils:
        assert [row.name for row in pupil.view.room.lesson.round_marks] == [pupil.name]


def test_a_teacher_killed_as_a_round_ends_resumes_with_the_next():
    school = School(2, seconds=3).start()
    school.until(lambda: school.pupils[0].view.over)
    school.process.kill()
    school.resume()
    assert school.finish_round().progress.round == 2


@pytest.mark.parametrize(("asleep_seconds", "tables"), [(8, [4, 4]), (60, [3, 4])])
def test_a_resumed_lesson_waits_a_while_for_its_slowest_pupil(asleep_seconds, tables):
    school = School(8).start()
    school.process.kill()
    school.pupils[0].machine.sleep(asleep_seconds)
    school.resume()
    school.until(lambda: school.view.phase == "round", seconds=min(asleep_seconds + 4, 16))
    assert sorted(map(len, school.tables)) == tables


def test_a_resumed_lesson_plays_no_round_to_an_empty_room():
    school = School(2, leaves_at_end=True).start()
    school.process.kill()
    for pupil in school.pupils:
        pupil.machine.sleep(100)
    school.resume()
    school.run(90)
    assert (school.view.phase, school.view.round) == ("break", 1)
    school.until(lambda: school.view.phase == "round")


def test_quitting_early_sends_pupils_home_and_a_sleeper_is_told_of_the_new_table():
    school = School(2).start()
    ann, bob = school.pupils
    bob.machine.sleep(10)
    school.run(4)
    school.do(Quit())
    assert ann.process.stop.code == "ended"
    school.new_lesson(table_id=bytes(range(16)))
    school.until(lambda: bob.process.stop)
    assert bob.process.stop.key == "gone.lesson"


def test_pupils_give_up_on_a_teacher_who_never_returns(monkeypatch):
    monkeypatch.setattr(takeover, "TEACHER_US", 20_000_000)
    school = School(1).start()
    school.process.kill()
    school.until(lambda: school.pupils[0].process.stop, seconds=21)
    assert school.pupils[0].process.stop.code == "unreached"


def upset(seed):
    """Anything that a teacher or a laptop can do, at any moment of a lesson."""
    rng = Random(seed)
    choices = {"rules": rng.choice(["classic", "pool", "single"]), "gentle": rng.random() < 0.7}
    school = School(
        rng.randint(1, 7), seconds=8, lively=True, seed=seed, flip_limit=50, **choices
    ).start()
    for _ in range(30):
        pupil = rng.choice(school.pupils)
        name = pupil.view.me or ""
        commands = [Pause(True), Pause(False), Pause(False), Start(), Remove(name)]
        commands += [Rename(name, "Easy bot"), GiveHeadStart(name, 200)]
        commands += [GenerateNames(rng.random() < 0.5), HideStandings(rng.random() < 0.5)]
        match rng.randrange(6):
            case 0:
                school.arrive("Late")
            case 1:
                pupil.machine.sleep(rng.uniform(0, 6))
            case 2:
                pupil.do(Quit())
            case _:
                school.do(rng.choice(commands), seconds=0)
        school.run(rng.choice([0, 0.1, 1, 2]))
    school.do(Pause(False), seconds=10)
    school.until(lambda: school.view.phase == "ended", seconds=30)
    checks.cards_are_conserved(school.pupils)
    checks.screens_agree(school.pupils)
    for pupil in school.pupils:
        stop = pupil.process.stop
        assert stop.code in ("quit", "removed") if stop else pupil.view.link == "seated"
        assert len(pupil.saw(Over)) <= school.view.rounds


@pytest.mark.parametrize("seed", range(4))
def test_a_lesson_survives_anything_at_any_moment(seed):
    upset(seed)


def test_a_large_classs_board_changes_once_in_each_second(monkeypatch):
    monkeypatch.setattr("snapnet.classroom.teacher._LARGE_CLASS", 3)
    school = School(8, deck="standard", seconds=40, lively=True).start()
    school.run(5)
    school.bulletins.clear()
    school.run(20)
    seconds = [bulletin.view.left_seconds for bulletin in school.bulletins]
    assert seconds == list(range(seconds[0], seconds[0] - 20, -1))
