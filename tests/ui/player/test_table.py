import re

import pytest
from attrs import evolve

from snapnet.game.cards import STANDARD, Card
from snapnet.game.decks import BUILT_IN
from snapnet.game.position import Hand, Move, Spot, moved
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import HeadStart
from snapnet.reason import Notice, Refused
from snapnet.ui.player.scene import FLIGHT_US
from snapnet.ui.terminal.big_type import big
from snapnet.ui.terminal.text import width
from snapnet.wire.messages import Verdict
from snapnet.wire.records import Lesson
from tests.ui.scenes import (
    LONG_WORDS,
    NAMES,
    deck_of,
    drawn,
    race,
    showing,
    table,
    text_of,
    told,
    with_member,
    with_room,
    with_view,
)

SIZES = [(80, 24), (101, 31), (160, 48), (250, 24), (80, 70)]
every_game = pytest.mark.parametrize("rules", RULE_SETS)


def tops(scene):
    return [scene.view.deal.pack[card].face for card in scene.view.update.position.tops()]


@every_game
@pytest.mark.parametrize("deck", [STANDARD, BUILT_IN["french"]], ids=["cards", "words"])
def test_every_top_card_and_player_shows_at_any_size(rules, deck):
    for seats in range(2, 9):
        for pools in (0, 2, 9) if RULE_SETS[rules].has_pools else (0,):
            scene = table(seats, deck, rules=rules, pools=pools)
            for size in SIZES:
                text = text_of(scene, size)
                assert all(text.count(face) >= tops(scene).count(face) for face in tops(scene)), (
                    text
                )
                assert all(name[:5] in text for name in NAMES[:seats]), text


@every_game
@pytest.mark.parametrize("ascii", [False, True])
def test_long_faces_in_any_script_keep_the_table_aligned(rules, ascii):
    for size in SIZES:
        lines = drawn(table(8, LONG_WORDS, rules=rules, pools=3), size, ascii=ascii).lines()
        assert {width(line) for line in lines} == {size[0]}
        assert "".join(lines).isascii() == ascii


@every_game
def test_nothing_on_the_screen_gives_a_match_away(rules):
    scene = table(4, BUILT_IN["french"], rules=rules, pools=RULE_SETS[rules].has_pools)
    deal = scene.view.deal

    def ranked(rank_of):
        pack = tuple(Card(card.face, rank_of(card)) for card in deal.pack)
        canvas = drawn(with_view(scene, deal=evolve(deal, pack=pack)))
        return canvas.chars, canvas.styles, canvas.stale_us

    assert ranked(lambda card: "all alike") == ranked(lambda card: card.face)


@every_game
def test_a_flip_is_noticed_without_colour_though_every_face_is_the_same(rules):
    def heavy_corner(flips):
        text = text_of(table(2, deck_of(("a",), ("b",), ("c",)), rules=rules, flips=flips))
        assert text.count("┏") == 1
        return text.index("┏")

    assert heavy_corner(3) != heavy_corner(4) != heavy_corner(5)


def test_seats_stay_where_they_are_as_the_game_goes_on():
    def places(flips):
        text = text_of(table(8, flips=flips))
        return [text.index(name[:5]) for name in NAMES]

    assert places(0) == places(5) == places(30)


def test_cards_grow_with_the_window():
    assert text_of(table(8), (160, 48)).count("█") > 3 * text_of(table(8)).count("█") > 0


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("deck", ["animals", "french"])
def test_words_are_large_in_a_large_window(seats, deck):
    scene = table(seats, BUILT_IN[deck])
    text = text_of(scene, (160, 48))
    assert all(big(face, 1)[1] in text or big(face, 2)[1] in text for face in tops(scene))


def test_names_and_counts_are_large_in_a_large_window():
    text = text_of(table(8), (160, 48))
    assert all(line in text for words in ("BOB", "6") for line in big(words, 1))


@pytest.mark.parametrize(("rules", "seats"), [("pool", 2), ("pool", 8), ("single", 8)])
def test_a_pools_rank_is_large_in_the_smallest_window(rules, seats):
    scene = table(seats, rules=rules, pools=2, flips=0)
    ranks = [scene.view.deal.pack[pool[-1]].rank for pool in scene.view.update.position.pools]
    assert all(line in text_of(scene) for rank in ranks for line in big(rank, 1))


def test_a_won_pile_travels_to_its_winner_and_then_all_is_still():
    scene = table(4, hold_ms=1500)
    cards = moved(scene.view.update.position, [Move(Spot("up", 3), Spot("down", 0))])
    won = showing(told(scene, race(Ann=300)), cards, "verdict", race(Ann=300))
    frames = [drawn(won, now_us=FLIGHT_US * step // 4) for step in (1, 2, 4)]
    assert frames[0].chars != frames[1].chars != frames[2].chars
    assert [frame.stale_us is None for frame in frames] == [False, False, True]
    assert re.search(r"★ Ann.*\+2 ", text_of(won))
    assert drawn(showing(won, cards), now_us=1).stale_us is None, "a flip ends the flight"


def test_the_verdict_has_a_bar_for_each_reaction_and_the_margin():
    text = text_of(told(table(), race(Ann=312.4, Bob=618.1)))
    ann, bob = (len(re.search(f"{who} ms (━+)", text)[1]) for who in ("Ann 312", "Bob 618"))
    assert bob == pytest.approx(2 * ann, abs=2)
    assert "Ann wins 2 cards, by 306 ms." in text


def test_eight_reactions_all_have_a_bar_in_the_smallest_window():
    verdict = race(**{name: 300 + 10 * n for n, name in enumerate(NAMES)})
    assert len(re.findall("ms ━", text_of(told(table(8), verdict)))) == 8


def test_a_late_call_joins_the_photo_finish_of_its_own_match_only():
    won = told(table(), race(Ann=312))
    text = text_of(told(won, race("late", "Bob", Ann=312, Bob=700)))
    assert "Ann wins" in text and "Bob 700 ms" in text
    assert "Bob called too late" in text_of(told(won, race("late", "Bob", Bob=700)))


def test_a_false_call_teaches_the_caller_the_right_pairing():
    def after_false_call(deck, me):
        scene = table(2, deck, me=me)
        cards = scene.view.update.position.tops()
        return text_of(told(scene, Verdict("false", "snap", ("Ann",), cards=cards, moved=1)))

    assert "bird = oiseau" in after_false_call(BUILT_IN["french"], "Ann")
    assert "=" not in after_false_call(BUILT_IN["french"], "Bob")
    assert "=" not in after_false_call(STANDARD, "Ann")


def test_a_reshuffle_is_announced_until_a_later_flip_so_that_nothing_blinks_between_two():
    cards = table().view.update.position
    scene = showing(table(), cards, "reshuffle")
    assert "reshuffled" in text_of(scene) and drawn(scene, now_us=1).stale_us is None
    assert "reshuffled" in text_of(showing(scene, cards, at_us=1_000_000))
    assert "reshuffled" not in text_of(showing(scene, cards, at_us=5_000_000))


def test_old_news_gives_way_to_a_pause_or_a_lost_host():
    scene = told(table(), Notice("takeover", text="You host now."))
    assert "Press B" in text_of(with_room(scene, paused=True))
    assert "Lost the host" in text_of(with_view(scene, link="lost"))


def test_whose_turn_it_was_is_not_said_of_the_next_table():
    scene = told(table(), Refused("turn.whose", name="Bob"))
    assert "Bob's turn" in text_of(scene, now_us=1)
    assert "Bob's turn" not in text_of(showing(scene, scene.view.update.position), now_us=1)


def test_the_clock_moves_with_the_cards_and_never_ticks_between_them():
    scene = showing(table(), table().view.update.position, left_us=89_750_000)
    canvas = drawn(with_view(scene, ends_at_us=89_750_000), now_us=3_000_000)
    assert "1:30" in canvas.lines()[0] and canvas.stale_us is None


def knocked_out():
    scene = table(3)
    cards = scene.view.update.position
    return showing(scene, evolve(cards, hands=(Hand(()), *cards.hands[1:])), out=(0,))


@pytest.mark.parametrize(
    ("scene", "says"),
    [
        (table(), "snapnet join 192.0.2.7"),
        (with_room(table(), addresses=()), "No network yet"),
        (with_room(table(), locked=True), "locked"),
        (with_member(table(), "Bob", present=False), r"Bob .*away"),
        (with_member(table(), "Bob", suspect=True), "Calls from Bob keep arriving late"),
        (with_room(table(me="Bob"), paused=True), "The host has paused"),
        (table(me="Cat"), "You are watching"),
        (table(4, flips=0), r"(?s)Dev +dealer.*Dev dealt"),
        (knocked_out(), "You are out"),
        (with_view(table(), link="lost"), "Looking for the table"),
        (told(table(), Notice("takeover")), "Your laptop is the host now"),
        (table(8, me="Bob", head_starts=(HeadStart("Ann", 300),)), r"Ann +head start"),
        (with_room(table(me="Bob"), lesson=Lesson(2, 3, 14, 5)), "Round 2 of 3, score 14, place 5"),
    ],
)
def test_the_table_says_in_words_how_things_stand(scene, says):
    assert re.search(says, text_of(scene, now_us=1))


def test_only_the_host_is_told_of_a_suspect():
    assert "Calls from" not in text_of(with_member(table(3, me="Cat"), "Bob", suspect=True))
