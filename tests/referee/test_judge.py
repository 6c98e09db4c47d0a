"""The six steps of judging a Snap, one situation at a time."""

import pytest
from attrs import evolve

from snapnet.client.moves import PressCall, PressFlip
from snapnet.game.settings import HeadStart, Settings
from snapnet.server.commands import Pause
from snapnet.wire.messages import Call, Update, Verdict
from tests.referee.rigged import Rigged, refusals

SNAP, POOL = PressCall("snap"), PressCall("pool")


def about_to_match(settings=None, profile="wired"):
    """Ann's flip matches Bob's eight, and Bob's next flip would cover it."""
    return Rigged(
        settings, profile=profile, ann="8♣ 2♣ 3♣", bob="4♦ 5♦ 6♦ | 8♥", cat="9♠ 10♠ J♠ | K♠"
    )


def no_match(settings=None, profile="wired"):
    return Rigged(settings, profile=profile, flips=1, ann="2♣ 3♣ 4♣ 5♣ 6♣", bob="9♦ 10♦ J♦ Q♦ K♦")


def seen_us(person, wanted):
    return next(sight.true_us for sight in person.sights if wanted(sight.frame.event))


def is_flip(event):
    return isinstance(event, Update) and event.cause == "flip"


def is_verdict(event):
    return isinstance(event, Verdict)


def test_a_card_shows_on_a_far_screen_at_the_same_instant_as_on_the_hosts():
    table = about_to_match(profile="far")
    table.flip(table.ann)
    table.wait(1)
    assert abs(seen_us(table.bob, is_flip) - seen_us(table.ann, is_flip)) < 1500


@pytest.mark.parametrize("profile", ["wired", "far", "lopsided", "dozing", "drifting"])
@pytest.mark.parametrize(("bob_ms", "winner"), [(299, "bob"), (301, "ann")])
def test_the_faster_hand_wins_by_a_millisecond_even_against_the_host(profile, bob_ms, winner):
    table = about_to_match(profile=profile)
    table.flip(table.ann, ann=300, bob=bob_ms)
    table.wait(2)
    assert table.verdicts[0] == ("won", winner)
    reactions = {r.name: round(r.us / 1000) for r in table.cat.saw(Verdict)[-1].reactions}
    assert reactions == {"ann": 300, "bob": bob_ms}


def test_a_screen_that_got_the_card_late_is_credited():
    table = about_to_match()
    table.bob.machine.stall(0.25)
    table.flip(table.ann, ann=300, bob=290)
    table.wait(2)
    assert seen_us(table.bob, is_flip) - seen_us(table.ann, is_flip) > 200_000
    assert table.verdicts == [("won", "bob")]


def test_the_verdict_comes_as_soon_as_everyone_has_answered():
    table = about_to_match(profile="far")
    table.flip(table.ann, ann=300)
    table.wait(2)
    waited_us = seen_us(table.ann, is_verdict) - seen_us(table.ann, is_flip) - 300_000
    assert 200_000 < waited_us < 220_000


def test_a_verdict_waits_one_second_at_most_and_is_never_reversed():
    table = about_to_match()
    table.flip(table.ann, ann=300, bob=200)
    table.bob.machine.stall(2)
    table.wait(1.35)
    assert table.verdicts == [("won", "ann")]
    table.wait(1)
    assert table.verdicts == [("won", "ann"), ("late", "bob")]
    assert table.now["bob"] == "4♦ 5♦ 6♦ |"


def test_a_true_call_takes_back_the_flip_that_covered_it_on_its_way():
    table = about_to_match(profile="far")
    table.when_shown(table.bob, 1, PressFlip(), 10)
    table.flip(table.ann, cat=260)
    table.wait(2)
    assert any(update.position.flips == 2 for update in table.ann.saw(Update))
    assert table.verdicts == [("won", "cat")]
    assert (table.now["bob"], table.now["cat"]) == ("4♦ 5♦ 6♦ |", "9♠ 10♠ J♠ 8♣ 8♥ | K♠")
    assert table.now.turn == "bob"


def test_a_flip_that_leaves_the_match_alone_is_not_taken_back():
    table = Rigged(ann="8♣ 2♣", bob="4♦ 5♦", cat="9♠ | 8♥")
    table.when_shown(table.bob, 1, PressFlip(), 250)
    table.flip(table.ann, cat=300)
    table.wait(1)
    assert (table.now["bob"], table.now["cat"]) == ("5♦ | 4♦", "9♠ 8♣ 8♥ |")


def test_a_reaction_is_timed_from_the_flip_that_made_the_match():
    table = Rigged(ann="8♣ 2♣", bob="4♦ 5♦", cat="9♠ | 8♥")
    table.when_shown(table.bob, 1, PressFlip(), 200)
    table.flip(table.ann, cat=700)
    table.wait(1)
    assert round(table.ann.view.verdict.reactions[0].us / 1000) == 700


def test_a_press_within_100_ms_of_a_reveal_belongs_to_the_table_before():
    table = about_to_match()
    table.flip(table.ann, bob=99, cat=101)
    table.wait(1)
    assert table.verdicts == [("false", "bob"), ("won", "cat")]


def test_a_false_call_stays_false_though_a_match_appears_on_its_way():
    table = about_to_match(profile="far")
    table.bob.do(SNAP)
    table.flip(table.ann)
    table.wait(1)
    assert table.verdicts == [("false", "bob")]


def test_a_false_call_stays_paid_for_when_a_flip_before_it_is_taken_back():
    table = about_to_match()
    table.when_shown(table.bob, 1, PressFlip(), 200)
    table.when_shown(table.bob, 2, SNAP, 260)
    table.flip(table.ann, cat=190)
    table.world.after(0.15, lambda: table.cat.machine.stall(0.4))
    table.wait(2)
    assert table.verdicts == [("false", "bob"), ("won", "cat")]
    assert table.now["bob"] == "6♦ |"


@pytest.mark.parametrize(("bob_ms", "result"), [(1250, "late"), (1400, "false")])
def test_a_call_within_a_second_of_a_won_match_is_late_and_free(bob_ms, result):
    table = about_to_match()
    table.flip(table.ann, ann=300, bob=bob_ms)
    table.wait(2)
    assert table.verdicts == [("won", "ann"), (result, "bob")]
    assert (table.now["bob"] == "4♦ 5♦ 6♦ |") == (result == "late")


@pytest.mark.parametrize(("ms", "result"), [(90, "won"), (240, "late"), (260, "false")])
def test_a_call_just_after_a_cover(ms, result):
    table = about_to_match()
    table.flip(table.ann)
    table.wait(1)
    table.flip(table.bob, cat=ms)
    table.wait(1)
    assert table.verdicts == [(result, "cat")]


@pytest.mark.parametrize("gap_ms", [33, 150, 400])
def test_a_held_or_hammered_key_is_one_mistake_and_wins_nothing(gap_ms):
    table = Rigged(flips=1, ann="2♣ 3♣ 8♣ 5♣", bob="9♦ 10♦ 8♦ Q♦ K♦")
    for at_ms in (0, *range(500, 5000, gap_ms)):
        table.bob.do(SNAP, at_ms / 1000)
    for person in (table.ann, table.bob) * 2 + (table.ann,):
        table.wait(0.6)
        table.flip(person)
    table.wait(3)
    assert table.now.matches()
    assert table.verdicts == [("false", "bob")]
    assert set(refusals(table.bob)) == {"hammering"}


def test_a_second_penalty_needs_both_a_rest_and_another_card():
    table = no_match()
    table.bob.do(SNAP)
    table.bob.do(SNAP, 1)
    table.wait(2)
    assert table.verdicts == [("false", "bob")]
    table.flip(table.ann, bob=300)
    table.wait(1)
    assert table.verdicts == [("false", "bob")] * 2


def test_a_claim_older_than_the_quota_allows_is_dated_by_its_arrival():
    table = about_to_match()
    table.bob.process.outgoing = lambda m: evolve(m, reaction_us=0) if isinstance(m, Call) else m
    table.flip(table.ann, bob=1500)
    table.wait(2)
    assert table.ann.view.verdict.reactions[0].us > 600_000


@pytest.mark.parametrize("rules", ["pool", "single"])
@pytest.mark.parametrize(
    ("bob_ms", "verdict"), [(309, ("tie", "ann", "bob")), (311, ("won", "ann"))]
)
def test_calls_within_the_tie_window_make_a_pool(rules, bob_ms, verdict):
    piles = {"bob": "4♦", "centre": "8♥"} if rules == "single" else {"bob": "4♦ | 8♥"}
    table = Rigged(Settings(rules), profile="far", ann="8♣ 2♣", **piles)
    table.flip(table.ann, ann=300, bob=bob_ms)
    table.wait(2)
    assert table.verdicts[0] == verdict
    assert len(table.now.pools) == (verdict[0] == "tie")


def test_without_pools_the_faster_call_wins_the_centre_however_slim_the_margin():
    table = Rigged(Settings("single", no_pools=True), ann="8♣ 2♣", bob="4♦", centre="8♥")
    table.flip(table.ann, ann=300, bob=302)
    table.wait(2)
    assert table.verdicts[0] == ("won", "ann")


def test_after_tied_pool_calls_a_slower_third_call_does_not_take_the_pool():
    table = Rigged(Settings("pool"), ann="8♣ 2♣", bob="4♦", cat="5♦", pools=["8♥"])
    for person, ms in ((table.ann, 300), (table.bob, 302), (table.cat, 500)):
        table.when_shown(person, 1, POOL, ms)
    table.flip(table.ann)
    table.wait(2)
    assert table.verdicts == [("tie", "ann", "bob"), ("late", "cat")]
    assert table.now.pools == ["8♥"]


def test_after_tied_pool_calls_another_is_explained_and_the_next_flip_reopens_the_race():
    table = Rigged(Settings("pool"), ann="8♣ 2♣", bob="4♦ 5♦", pools=["8♥"])
    for person, flips, ms in ((table.ann, 1, 300), (table.bob, 1, 302), (table.bob, 2, 300)):
        table.when_shown(person, flips, POOL, ms)
    table.flip(table.ann)
    table.ann.do(POOL, 1)
    table.wait(3)
    assert refusals(table.ann) == ["tied"]
    assert table.verdicts == [("tie", "ann", "bob"), ("won", "bob")]


def test_a_snap_and_a_snap_pool_that_are_both_true_both_win():
    table = Rigged(Settings("pool"), profile="far", ann="8♣ 2♣", bob="4♦ | 8♠", pools=["8♥"])
    table.when_shown(table.bob, 1, POOL, 300)
    table.flip(table.ann, ann=330)
    table.wait(2)
    assert table.verdicts == [("won", "bob"), ("won", "ann")]
    assert (table.now["ann"], table.now["bob"]) == ("2♣ 8♣ 8♠ |", "4♦ 8♥ |")


@pytest.mark.parametrize(
    ("piles", "press"), [({"bob": "4♦", "pools": ["8♥"]}, SNAP), ({"bob": "4♦ | 8♥"}, POOL)]
)
def test_the_wrong_call_for_a_true_match_is_free_and_explained(piles, press):
    table = Rigged(Settings("pool"), ann="8♣ 2♣", **piles)
    table.when_shown(table.bob, 1, press, 300)
    table.flip(table.ann)
    table.wait(1)
    assert (table.verdicts, refusals(table.bob)) == ([], ["kind"])


def test_the_pool_key_costs_nothing_in_a_game_without_pools():
    table = no_match()
    table.bob.do(POOL)
    table.wait(1)
    assert (table.verdicts, refusals(table.bob)) == ([], ["kind"])


def test_a_non_owners_call_is_free_and_explained():
    table = about_to_match(Settings(owners_only=True))
    table.flip(table.ann, cat=200, bob=400)
    table.wait(1)
    assert (table.verdicts, refusals(table.cat)) == ([("won", "bob")], ["owners"])


def test_a_player_who_is_out_may_not_call():
    table = Rigged(ann="8♣ 2♣", bob="4♦ | 8♥", cat="")
    table.flip(table.ann, cat=200)
    table.wait(1)
    assert (table.verdicts, refusals(table.cat)) == ([], ["out"])


@pytest.mark.parametrize(("bob_ms", "winner"), [(1795, "bob"), (1805, "ann")])
def test_the_referee_waits_out_a_head_start(bob_ms, winner):
    table = about_to_match(Settings(head_starts=(HeadStart("Bob", 1500),)))
    table.flip(table.ann, ann=300, bob=bob_ms)
    table.wait(3)
    assert table.verdicts[0] == ("won", winner)


def test_a_pause_cancels_an_open_call_at_no_cost_and_the_match_is_raced_afresh():
    table = about_to_match(profile="far")
    table.flip(table.ann, ann=300)
    table.ann.do(Pause(True), 0.35)
    table.ann.do(Pause(False), 20)
    table.cat.do(SNAP, 20.5)
    table.wait(22)
    assert table.verdicts == [("won", "cat")]
    assert table.ann.view.verdict.reactions[0].us < 500_000


def test_every_screen_keeps_the_same_tally():
    table = about_to_match()
    table.flip(table.ann, ann=300, bob=500, cat=50)
    table.wait(2)
    for person in table.people:
        counts = [(t.won, t.second, t.false) for t in person.view.deal.tallies]
        assert counts == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


def test_a_call_just_after_a_won_match_is_late_though_a_flip_had_covered_it():
    table = about_to_match()
    table.flip(table.ann)
    table.wait(1)
    table.flip(table.bob, cat=90, ann=700)
    table.wait(2)
    assert table.verdicts == [("won", "cat"), ("late", "ann")]


def test_a_call_for_two_matches_that_loses_the_older_one_wins_the_other():
    table = Rigged(ann="9♣ 2♣", bob="4♦ | 8♥", cat="3♠ | 8♠", dan="5♦ | 9♥")
    table.bob.machine.stall(0.4)
    table.bob.do(SNAP)
    table.flip(table.ann, cat=200)
    table.wait(2)
    assert table.verdicts == [("won", "bob"), ("won", "cat")]
    assert (table.now["bob"], table.now["cat"]) == ("4♦ 8♥ 8♠ |", "3♠ 9♣ 9♥ |")


def test_quick_calls_that_each_follow_a_match_are_no_drum_roll_though_they_come_second():
    table = Rigged(Settings("single"), flips=1, ann="8♣ 9♣ 7♣ 2♣", bob="8♦ 9♦ 7♦ 3♦")
    table.bob.do(SNAP)
    table.wait(1)
    for reactions_ms in ({"ann": 110, "bob": 150},) * 2 + ({"bob": 150},):
        table.flip(table.ann)
        table.flip(table.bob, **reactions_ms)
        table.wait(0.3)
    assert table.verdicts[1:] == [*[("won", "ann"), ("late", "bob")] * 2, ("won", "bob")]
