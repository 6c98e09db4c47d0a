"""The countdown, the Snap, the end, and the news that a party's screens give."""

import re

import pytest
from attrs import evolve

from snapnet.game.position import Move, Spot, moved, with_left
from snapnet.server.commands import End, Restart
from snapnet.ui.player.narration import Narrator
from snapnet.ui.terminal.big_type import big
from snapnet.ui.web.pages import described
from snapnet.wire.messages import Verdict
from snapnet.wire.records import Reaction, Score
from tests.ui.scenes import (
    after_keys,
    drawn,
    ended,
    lobby,
    race,
    showing,
    table,
    text_of,
    told,
    with_room,
)

FALSE = Verdict("false", "snap", ("Ann",), moved=1)


def is_large(words, text):
    return all(line in text for line in big(words.upper(), 1))


def on_the_page(scene, now_us=0):
    return str(described(scene, now_us))


def won_by_ann(rules="classic", **options):
    """Returns the faces that she won, too."""
    scene = table(3, rules=rules, **options)
    before = scene.view.update.position
    spots = [Spot("centre")] if rules == "single" else [Spot("up", 0), Spot("up", 1)]
    cards = before.tops()[:2]
    verdict = evolve(race(Ann=300), cards=cards)
    after = moved(before, [Move(spot, Spot("down", 0)) for spot in spots])
    faces = [scene.view.deal.pack[card].face for card in cards]
    return showing(told(scene, verdict), after, "verdict", verdict), faces


def next_card(scene):
    return showing(scene, scene.view.update.position)


def with_news_of(scene, **fields):
    room = evolve(scene.room, **fields)
    return told(scene, room, room=room)


def test_the_countdown_ticks_and_then_leaves_the_table_clear():
    scene = table(flips=0)
    scene = showing(scene, scene.view.update.position, "deal", countdown_us=3_000_000)
    frames = [drawn(scene, now_us=us) for us in (0, 1_000_000, 2_999_999, 3_000_000)]
    assert [frame.stale_us for frame in frames] == [1_000_000, 2_000_000, 3_000_000, None]
    for frame, digit in zip(frames, "321", strict=False):
        assert all(line in "\n".join(frame.lines()) for line in big(digit, 3))
    assert is_large("Your turn", "\n".join(frames[-1].lines()))
    assert "'kind': 'countdown', 'title': 'Get ready', 'ms': 3000" in on_the_page(scene)
    assert "Get ready: 3 seconds" in next(Narrator(False).on_event(scene, scene, scene.view.update))


@pytest.mark.parametrize("rules", ["classic", "single"])
def test_a_won_pair_stays_marked_until_the_next_card(rules):
    scene, faces = won_by_ann(rules, hold_ms=1500)
    assert all(face in text_of(scene) for face in faces)
    assert "┗★" in text_of(scene)
    assert on_the_page(scene).count("'look': 'won'") == 2
    assert not any(face in text_of(next_card(scene)) for face in faces)


def test_where_a_later_call_would_be_false_the_pair_goes_by_itself():
    scene, [face, _] = won_by_ann()
    assert face in text_of(scene, now_us=400_000) and face not in text_of(scene, now_us=500_000)


def test_the_winner_and_the_others_are_told_differently_in_large_type():
    (own, _), (other, _) = won_by_ann(), won_by_ann(me="Bob")
    assert is_large("Yours!", text_of(own)) and is_large("Ann!", text_of(other))
    assert "You got it!" in on_the_page(own) and "Ann got it!" in on_the_page(other)


def test_a_verdict_goes_with_the_next_card_and_leaves_only_its_times():
    false = told(table(me="Bob"), FALSE)
    assert "no match" in text_of(false)
    assert "no match" not in text_of(next_card(false)) + on_the_page(next_card(false))
    after = text_of(next_card(won_by_ann(me="Bob")[0]))
    assert "Last times: Ann 300 ms" in after and "wins" not in after


def test_one_pile_can_be_played_with_no_word_of_pools():
    scene = table(rules="single", no_pools=True, flips=0, me="Bob")
    assert "pool" not in (text_of(scene) + " ".join(scene.moves)).lower()
    assert "'pools': None" in on_the_page(scene)


def test_a_false_call_in_pool_pays_nobody():
    assert "Ann loses 1 card to a pool" in on_the_page(told(table(rules="pool"), FALSE))


def test_a_head_start_never_shows_as_a_minus_and_one_who_is_out_sets_no_margin():
    reactions = Reaction("Cat", 1000, out=True), Reaction("Ann", 700_000, 1000), Reaction("Bob", 0)
    scene = told(table(3), evolve(race(), reactions=reactions))
    [line] = Narrator(False).on_event(scene, scene, scene.finish)
    assert line.endswith("by 300 ms. Cat 1 ms (out), Ann 700 ms with a head start, Bob 0 ms.")


@pytest.mark.parametrize(("key", "command"), [("e", End()), ("r", Restart())])
def test_ending_or_restarting_a_game_is_for_the_host_and_takes_a_yes(key, command):
    assert after_keys(table(), key, "y")[1] == [command]
    assert after_keys(table(), key, "n", "y")[1] == after_keys(table(me="Bob"), key, "y")[1] == []
    assert after_keys(ended(after_keys(table(), key)[0]), "y")[1] == []


def test_the_end_has_places_in_the_order_of_going_and_the_evenings_points():
    scene = table(3)
    cards = with_left(with_left(scene.view.update.position, [1]), [1, 2])
    scene = with_room(ended(showing(scene, cards)), scores=(Score("Ann", 2, 6), Score("Cat", 0, 4)))
    assert re.search(r"(?s)1  Ann[^│]* 2 +6 │.*2  Cat[^│]* 4 │.*3  Bob \(gone\)", text_of(scene))
    assert "Points this evening: Ann 6, Cat 4." in Narrator(False).page(after_keys(scene, "tab")[0])


def test_everyone_is_told_who_has_left():
    scene = table(3)
    text = text_of(showing(scene, with_left(scene.view.update.position, [1])))
    assert re.search("(?s)Bob +gone.*Bob has left the game", text)


def test_only_the_host_is_told_of_a_latecomer():
    three = lobby(3).room.members
    assert "Cat has joined, and is watching" in text_of(with_news_of(table(), members=three))
    assert "joined" not in text_of(with_news_of(table(me="Bob"), members=three))


def test_guests_are_told_of_a_changed_game():
    scene = ended(table(me="Bob"))
    scene = with_news_of(scene, settings=evolve(scene.room.settings, rules="pool"))
    assert "The next game has changed. Game: pool." in text_of(scene, now_us=1)
    assert "to start: Published rules, pool, standard." in text_of(scene)
