import re
from random import Random

import pytest
from attrs import evolve

from snapnet.client.moves import PressCall, PressFlip
from snapnet.server.commands import Pause, Quit, Start
from snapnet.ui.player.controls import REMATCH_GUARD_US
from snapnet.ui.player.keys import Keys
from snapnet.ui.player.narration import Narrator
from snapnet.ui.player.scene import Scene
from snapnet.wire.records import Score, Tally
from tests.ui.scenes import (
    LATER_US,
    after_keys,
    ended,
    lobby,
    race,
    showing,
    table,
    text_of,
    told,
    with_room,
    with_view,
)

every_page = pytest.mark.parametrize(
    "scene", [Scene(), lobby(), table(), ended(table())], ids=lambda scene: scene.page
)


def test_the_keys_that_anyone_would_guess():
    _, actions = after_keys(table(rules="pool"), "space", "enter", "f", "F", "p", "b")
    assert actions == [PressCall("snap"), *[PressFlip()] * 3, PressCall("pool"), Pause(True)]


def test_the_pool_key_costs_nothing_in_a_game_without_pools():
    assert after_keys(table(), "p")[1] == []


@every_page
def test_quit_and_help_work_on_every_page(scene):
    for keys in (["c-c"], ["q", "q"], ["?", "q", "q"]):
        assert Quit() in after_keys(scene, *keys)[1]
    assert "Call Snap." in text_of(after_keys(scene, "?")[0])
    assert after_keys(scene, "?", "escape")[0] == scene


def test_a_stray_q_costs_neither_the_game_nor_a_call():
    asked, actions = after_keys(table(), "q", "space")
    assert actions == [PressCall("snap")] and "Press Q again" in text_of(asked)
    later = showing(asked, asked.view.update.position, at_us=2 * LATER_US)
    assert after_keys(later, "q", at_us=2 * LATER_US)[1] == []


@every_page
def test_no_run_of_keys_breaks_a_page(scene):
    keys = ["up", "down", "left", "right", "tab", "escape", "enter", "space", *"?wxyblp猫й"]
    scene = evolve(scene, warnings=("Row 2 is odd.",))
    for key in Random(1).choices(keys, k=150):
        before, (scene, _) = scene, after_keys(scene, key)
        assert "snapnet" in text_of(scene)
        assert all(Narrator(ascii=False).on_key(before, scene))


@pytest.mark.parametrize("cover", ["?", "tab"])
def test_a_key_pressed_over_a_hidden_table_uncovers_it_and_calls_nothing(cover):
    scene, actions = after_keys(table(), cover, "space")
    assert (scene.page, actions) == ("table", [])


def test_a_deal_closes_whatever_was_open():
    reading = after_keys(ended(table()), "escape", "?")[0]
    dealt = showing(with_view(reading, over=None), reading.view.update.position, "deal")
    assert (reading.opened, dealt.page) == (("lobby", "help"), "table")


def test_a_stray_flip_does_not_start_the_rematch():
    over = ended(table())
    assert after_keys(over, "enter", at_us=REMATCH_GUARD_US - 1)[1] == []
    assert after_keys(over, "enter", at_us=REMATCH_GUARD_US)[1] == [Start()]


def test_the_end_shows_each_players_figures_and_the_evenings_score():
    scene = with_room(table(), scores=(Score("Ann", 4),))
    tallies = Tally(3, 0, 1, (250_000, 900_000, 300_000)), Tally()
    text = text_of(ended(with_view(scene, deal=evolve(scene.view.deal, tallies=tallies))))
    assert re.search(r"1  Ann \(you\) +26 +3 +1 +250 ms +300 ms +4", text)


def test_the_call_that_ends_a_game_is_explained_on_the_end_screen():
    scene, verdict = table(8), race(Ann=312, Bob=318)
    scene = showing(told(scene, verdict), scene.view.update.position, "verdict", verdict)
    assert "Ann 312 ms, Bob 318 ms" in text_of(ended(scene))


def test_only_a_faster_win_of_ones_own_is_a_personal_best():
    scene = evolve(table(), best_us=300_000)
    for verdict in (race(Ann=310), race(falls_on="Bob", Bob=200, Ann=250)):
        assert "Your personal best: 300 ms" in text_of(ended(told(scene, verdict)))
    assert "A new personal best: 290 ms" in text_of(ended(told(scene, race(Ann=290))))


def test_rebound_keys_play_and_are_the_ones_shown():
    scene = evolve(table(), keys=Keys.chosen({"snap": "f"}))
    assert after_keys(scene, "f", "space", "enter")[1] == [PressCall("snap"), PressFlip()]
    assert "F  Snap" in text_of(scene)


@pytest.mark.parametrize(
    "keys",
    [{"snap": "q"}, {"flip": "space"}, {"snap": "j", "flip": "j"}, {"jump": "j"}, {"snap": ""}],
)
def test_a_binding_that_would_spoil_the_game_is_ignored(keys):
    assert Keys.chosen(keys) == Keys()
