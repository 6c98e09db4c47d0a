from tests.game.positions import playing

single = playing("single")


def test_every_flip_goes_onto_the_centre():
    assert single(ann="8♣ 2♣", bob="3♦ 4♣").flip(2).centre == "8♣ 3♦"


def test_only_the_centres_top_two_cards_match():
    assert not single(ann="2♣", bob="4♣", centre="8♣ 3♦ 8♥").matches()


def test_the_first_call_wins_the_centre():
    after = single(ann="2♣", bob="4♣", centre="3♦ 8♣ 8♥").call("bob")
    assert (after["bob"], after.centre) == ("4♣ 3♦ 8♣ 8♥ |", "")


def test_calls_at_the_same_time_set_the_centre_aside_as_a_pool():
    after = single(ann="2♣", bob="4♣", centre="3♦ 8♣ 8♥").tie()
    assert (after.pools, after.centre) == (["3♦ 8♣ 8♥"], "")


def test_snap_pool_wins_the_pool_and_the_centre():
    after = single(ann="2♣", bob="4♣", centre="3♦ 8♠", pools=["8♥", "5♦"]).call("ann", "pool")
    assert (after["ann"], after.centre, after.pools) == ("2♣ 8♥ 3♦ 8♠ |", "", ["5♦"])


def test_a_false_call_pays_whoever_laid_the_card():
    after = single(ann="8♣ 2♣", bob="3♦ 4♣", cat="5♣ 6♣").flip(2).call("cat")
    assert (after["bob"], after["cat"]) == ("4♣ 5♣ |", "6♣ |")


def test_a_false_call_on_ones_own_card_pays_the_previous_flipper():
    after = single(ann="8♣ 2♣", bob="3♦ 4♣ 5♣", cat="6♣").flip(2).call("bob")
    assert after["ann"] == "2♣ 4♣ |"


def test_a_payee_who_was_just_out_is_back_in():
    setup = single(ann="8♣", bob="3♦ 4♣", cat="5♣").flip()
    assert setup.still_in == ["bob", "cat"]
    assert setup.call("bob").still_in == ["ann", "bob", "cat"]


def test_a_false_call_on_an_empty_centre_costs_nothing():
    after = single(ann="8♣ 2♣", bob="8♥ 4♣").flip(2).call("ann").call("bob")
    assert after["bob"] == "4♣ |"


def test_a_player_whose_face_down_pile_is_empty_is_out():
    after = single(ann="8♣", bob="3♦").flip()
    assert (after.turn, after.winners) == (None, ["bob"])


def test_a_last_card_that_makes_a_match_keeps_its_player_in_until_it_is_covered():
    setup = single(ann="8♥", bob="3♦ 4♣", cat="5♣", centre="8♣").flip()
    assert "ann" in setup.still_in
    assert "ann" not in setup.flip().still_in


def test_a_last_card_that_makes_a_match_can_win_the_centre_back():
    after = single(ann="8♥", bob="3♦", centre="8♣").flip().call("ann")
    assert (after["ann"], after.turn) == ("8♣ 8♥ |", "bob")
