import re
from random import Random

import pytest
from attrs import evolve

from snapnet.game.decks import BUILT_IN
from snapnet.game.presets import preset_of
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import HeadStart, Settings
from snapnet.server.commands import Lock, Remove, Start
from snapnet.ui.player.choices import choices
from snapnet.wire.records import Lesson
from snapnet.words import HOW_TO_PLAY
from tests.ui.scenes import LONG_WORDS, after_keys, lobby, table, text_of, with_room, with_view


def on_row(scene, label):
    labels = [choice.label for choice in choices(scene)]
    return after_keys(scene, *["down"] * labels.index(label))[0]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_lobby_explains_the_chosen_game(rules):
    assert all(line in text_of(lobby(rules=rules)) for line in HOW_TO_PLAY[rules])


def test_a_gentle_game_says_that_nobody_is_out():
    assert "nobody is out" in text_of(lobby(gentle=True))
    assert "nobody is out" not in text_of(lobby())


def test_everyone_sees_head_starts_and_the_seed_and_pings_are_there_for_those_who_look():
    scene = lobby(3, me="Bob", seed=42, head_starts=(HeadStart("Bob", 300),))
    text = text_of(scene)
    assert re.search(r"(?s)Seed 42.*Bob \(you\) +300 ms", text) and "ping" not in text.lower()
    assert "ping is 9.4 ms and your clock is within 0.9 ms" in text_of(after_keys(scene, "?")[0])
    assert "Ping: 9.4 ms" in text_of(on_row(lobby(), "Head start for Bob"))


def test_the_first_choice_is_a_preset_and_going_round_them_leaves_nothing_behind():
    scene, (party, child, published) = after_keys(lobby(), "right", "right", "right")
    assert (preset_of(party.settings), party.deck) == ("party", None)
    assert (child.deck.name, child.settings.rules) == ("pictures", "single")
    assert [child.settings.head_start_ms(name) for name in ("Ann", "Bob")] == [0, 1000]
    assert (published.settings, published.deck.name) == (Settings(), "standard")
    assert scene.chosen["preset"] == "published"


def test_in_practice_the_child_presets_head_start_is_the_players():
    _, [child] = after_keys(with_view(lobby(1), practice=True), "left")
    assert child.settings.head_start_ms("Ann") == 1000


def test_a_presets_head_start_can_be_taken_away():
    scene = on_row(after_keys(lobby(), "left")[0], "Head start for Bob")
    assert after_keys(scene, *["left"] * 4)[1][-1].settings.head_start_ms("Bob") == 0


def test_the_practice_lobby_offers_enter_only_while_it_starts_a_game():
    assert "Enter to start" in text_of(with_view(lobby(), practice=True))
    during = text_of(after_keys(with_view(table(), practice=True), "tab")[0])
    assert "Lobby" in during and "Enter" not in during


@pytest.mark.parametrize(
    ("label", "keys", "field", "value"),
    [
        ("Game", ["right", "right"], "rules", "single"),
        ("Hard bots", ["right"] * 7, "bots", ("hard",) * 5),
        ("Flip limit", ["left"], "flip_limit", 950),
        ("Minutes", ["right", "right"], "time_limit_ms", 120_000),
        ("Gentle", ["right"], "gentle", True),
        ("Pace", ["right"], "pace_ms", 500),
        ("Owners only", ["left"], "owners_only", True),
        ("First flip", ["left"], "first", "Bob"),
        ("Head start for Bob", ["right"] * 2, "head_starts", (HeadStart("Bob", 500),)),
    ],
)
def test_the_host_changes_each_setting_with_the_arrows(label, keys, field, value):
    _, changes = after_keys(on_row(lobby(), label), *keys)
    assert getattr(changes[-1].settings, field) == value


def test_a_choice_that_a_game_lacks_is_set_aside_until_a_game_has_it():
    scene = after_keys(on_row(lobby(rules="pool"), "Flip limit"), "right", *["down"] * 4, "right")[
        0
    ]
    scene, changes = after_keys(scene, *["up"] * 9, "right", "right", "right")
    assert [(c.settings.rules, c.settings.flip_limit, c.settings.owners_only) for c in changes] == [
        ("single", None, False),
        ("classic", 1000, True),
        ("pool", None, True),
    ]


def test_practice_keeps_its_last_bot():
    scene = with_view(lobby(1, bots=("easy", "easy")), practice=True)
    _, changes = after_keys(on_row(scene, "Easy bots"), "left", "left")
    assert changes[-1].settings.bots == ("easy",)


def test_single_offers_no_owners_only():
    scene, changes = after_keys(on_row(lobby(rules="single"), "Owners only"), "right")
    assert re.search(r"(?s)Owners only +not used.*no pile has an owner", text_of(scene))
    assert not changes


@pytest.mark.parametrize(("key", "minutes"), [("left", 3), ("right", 5)])
def test_the_arrows_step_on_from_a_value_that_a_flag_gave(key, minutes):
    _, [change] = after_keys(on_row(lobby(time_limit_ms=240_000), "Minutes"), key)
    assert change.settings.time_limit_ms == minutes * 60_000


def test_no_run_of_arrows_reaches_settings_that_cannot_be_played():
    keys = Random(1).choices(["up", "down", "left", "right"], k=1500)
    _, changes = after_keys(lobby(rules="pool", flip_limit=None, owners_only=True), *keys)
    assert {change.settings.fault() for change in changes} == {None}


def test_the_hosts_own_deck_stays_among_the_choices():
    scene = on_row(evolve(lobby(deck=LONG_WORDS), own_deck=LONG_WORDS), "Deck")
    _, changes = after_keys(scene, *["right"] * (len(BUILT_IN) + 1))
    assert [change.deck for change in changes] == [*BUILT_IN.values(), LONG_WORDS]


def test_removing_a_player_takes_a_yes():
    scene = on_row(lobby(), "Head start for Bob")
    assert "Remove Bob for good?" in text_of(after_keys(scene, "x")[0])
    assert after_keys(scene, "x", "y")[1] == [Remove("Bob")]
    assert after_keys(scene, "x", "enter", "y")[1] == []


def test_only_the_host_has_the_hosts_keys():
    assert after_keys(lobby(), "l", "enter")[1] == [Lock(True), Start()]
    assert after_keys(lobby(me="Bob"), "l", "right", "enter", "b")[1] == []


def test_a_player_can_try_the_keys():
    scene, actions = after_keys(lobby(me="Bob"), "space")
    assert "Snap! That key works." in text_of(scene) and not actions


def test_the_host_can_read_every_one_of_many_warnings():
    warnings = tuple(f"Row {row}: {'much to say ' * 9}end of {row}." for row in range(60))
    scene = evolve(lobby(), warnings=warnings)
    assert "Press W for 60 deck warnings" in text_of(scene)
    scene, seen = after_keys(scene, "w")[0], ""
    for _ in range(7):
        seen += text_of(scene)
        scene = after_keys(scene, "pagedown")[0]
    assert all(f"end of {row}." in seen for row in range(60))
    assert after_keys(scene, "escape")[0].page == "lobby"


def test_a_pupil_waits_for_the_teacher_and_sees_no_hidden_place():
    text = text_of(with_room(lobby(me="Bob"), lesson=Lesson(1, 3, 12, None)))
    assert "score 12" in text and "Waiting for the teacher" in text
    assert "place" not in text and "Start" not in text


@pytest.mark.parametrize("me", ["Ann", "Bob"])
def test_the_lobby_says_what_the_deck_is(me):
    assert "three dots match 3" in text_of(lobby(deck=BUILT_IN["counting"], me=me))
