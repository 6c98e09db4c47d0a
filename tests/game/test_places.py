"""Places, players who leave, and cards that are borrowed."""

from random import Random

from snapnet.game.position import with_left
from tests.game.positions import playing

classic, single = playing("classic"), playing("single")
gentle, borrowing = playing("classic", gentle=True), playing("classic", gentle=True, borrow=True)


def places(table):
    return table.game.places(table.position)


def after_leaving(table, *names):
    table.position = with_left(table.position, map(table.names.index, names))
    return table


def test_places_follow_the_order_of_going_out():
    table = classic(ann="| 8♣", bob="| 2♦", cat="| 3♦", dan="4♦ 5♦ | 8♥")
    table.call("dan").call("cat")
    assert places(table) == (4, 2, 3, 1)


def test_those_who_go_out_together_share_a_place():
    table = classic(ann="| 8♣", bob="| 8♦", cat="2♦", dan="4♦ 5♦").call("dan")
    assert places(table) == (3, 3, 2, 1)


def test_a_player_who_is_paid_back_in_is_placed_by_going_out_again():
    table = single(ann="2♣", bob="3♦ 4♦", cat="5♦ 6♦ 7♦ 9♦").flip().call("bob").flip()
    table.flip().flip()
    assert places(table) == (2, 3, 1)


def test_in_a_gentle_game_those_with_no_cards_share_a_place_above_one_who_left():
    table = gentle(ann="| 8♣", bob="| 2♦", cat="3♦ 6♦ 7♦", dan="4♦ 5♦ | 8♥", eve="9♦")
    after_leaving(table.call("dan").call("bob"), "cat")
    assert places(table) == (3, 3, 5, 1, 2)


def test_whoever_has_left_is_skipped_is_paid_nothing_and_cannot_win():
    table = after_leaving(classic(ann="2♣ 3♣ 4♣", bob="5♦ 6♦ 7♦ 8♦ 9♦", cat="10♠"), "bob")
    assert table.flip().turn == "cat"
    table.call("ann")
    assert (table["bob"], table.winners) == ("5♦ 6♦ 7♦ 8♦ 9♦ |", ["ann", "cat"])


def test_the_last_player_wins_even_with_no_cards():
    table = after_leaving(gentle(ann="", bob="5♦ 6♦", centre="2♣"), "bob")
    assert (table.turn, table.winners) == (None, ["ann"])


def test_a_player_with_no_cards_flips_one_of_the_leaders():
    table = borrowing(ann="", bob="5♦", cat="2♠ 3♠ 4♠").flip()
    assert (table["ann"], table["cat"]) == ("| 2♠", "3♠ 4♠ |")


def test_with_borrowing_a_game_goes_on_when_one_player_has_every_card():
    assert gentle(ann="", bob="5♦ 6♦").turn is None
    assert borrowing(ann="", bob="5♦ 6♦").turn == "ann"


def test_where_cards_are_borrowed_a_pile_that_has_them_all_is_dealt_round():
    table = playing("single", gentle=True, borrow=True)(centre="2♣ 3♣ 4♣ 5♣", Ann="", Bob="")
    after = table.game.flip(table.position, Random(0))
    assert (len(after.centre), [hand.size for hand in after.hands]) == (1, [1, 2])
