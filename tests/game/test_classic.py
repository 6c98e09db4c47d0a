from tests.game.positions import playing

classic = playing("classic")


def test_a_flip_goes_onto_the_players_own_pile():
    after = classic(ann="8♣ 2♣", bob="3♦").flip()
    assert after["ann"] == "2♣ | 8♣"
    assert after.turn == "bob"


def test_a_call_after_eight_three_eight_wins_both_eights():
    after = classic(ann="8♣ 2♣", bob="3♦ 4♣", cat="8♥ 5♣").flip(3).call("bob")
    assert [after[name] for name in after.names] == ["2♣ |", "4♣ 8♣ 8♥ | 3♦", "5♣ |"]


def test_a_call_after_eight_three_pays_each_of_the_others_a_card():
    after = classic(ann="8♣ 2♣", bob="3♦ 4♣", cat="8♥ 5♣ 6♣").flip(2).call("cat")
    assert [after[name] for name in after.names] == ["2♣ 8♥ | 8♣", "4♣ 5♣ | 3♦", "6♣ |"]


def test_one_call_wins_all_three_eights_and_the_cards_beneath():
    after = classic(ann="2♣ | 9♦ 8♣", bob="3♣ | 8♥", cat="4♣ | 8♠").call("bob")
    assert after["bob"] == "3♣ 9♦ 8♣ 8♥ 8♠ |"


def test_only_top_cards_match():
    assert not classic(ann="| 8♣ 2♣", bob="| 8♥").matches()


def test_a_false_call_at_a_table_of_eight_costs_seven_cards():
    others = dict.fromkeys("bcdefgh", "K♣")
    after = classic(a="2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣", **others).call("a")
    assert after["a"] == "9♣ |"
    assert after["h"] == "K♣ 8♣ |"


def test_too_few_cards_are_paid_clockwise_and_then_the_caller_is_out():
    after = classic(ann="2♣", bob="3♣", cat="4♣ | 9♦", dan="5♣").call("cat")
    assert (after["dan"], after["ann"], after["bob"]) == ("5♣ 4♣ |", "2♣ 9♦ |", "3♣ |")
    assert after.still_in == ["ann", "bob", "dan"]


def test_a_player_who_is_out_is_not_paid_and_is_skipped():
    after = classic(ann="2♣ 3♣ 4♣", bob="", cat="5♣").call("ann").flip()
    assert after["bob"] == "|"
    assert after.turn == "cat"


def test_the_face_up_pile_pays_from_its_bottom_so_no_match_appears():
    after = classic(ann="| 8♣ 2♣", bob="| 8♥").call("ann")
    assert (after["ann"], after["bob"]) == ("| 2♣", "8♣ | 8♥")


def test_one_call_wins_two_different_matches():
    after = classic(ann="| 8♣", bob="| 3♦", cat="| 8♥", dan="| 3♠").call("ann")
    assert after["ann"] == "8♣ 8♥ 3♦ 3♠ |"


def test_an_empty_face_down_pile_is_refilled_unshuffled_on_the_next_flip():
    assert classic(ann="| 2♣ 3♣ 4♣", bob="9♦").flip()["ann"] == "3♣ 4♣ | 2♣"


def test_turning_a_matching_pile_over_covers_the_match():
    assert not classic(ann="| 2♣ 8♣", bob="| 8♥").flip().matches()


def test_a_player_with_one_card_flips_it_again_and_stays_in():
    after = classic(ann="| 8♣", bob="2♣").flip()
    assert after["ann"] == "| 8♣"
    assert "ann" in after.still_in


def test_after_a_call_play_goes_on_left_of_the_last_flipper():
    assert classic(ann="8♣ 2♣", bob="8♥ 3♣", cat="4♣").flip(2).call("ann").turn == "cat"


def test_the_last_player_holding_cards_wins():
    after = classic(ann="| 8♣", bob="| 8♥").call("bob")
    assert (after.turn, after.winners) == (None, ["bob"])


def test_owners_only_keeps_a_match_for_those_whose_piles_match():
    setup = playing("classic", owners_only=True)(ann="| 8♣", bob="| 3♦", cat="| 8♥")
    [match] = setup.matches()
    assert [setup.game.may_win(match, seat) for seat in range(3)] == [True, False, True]


def test_an_owner_of_one_of_two_matches_wins_only_that_one():
    owners = playing("classic", owners_only=True)
    after = owners(ann="| 8♣", bob="| 3♦", cat="| 8♥", dan="| 3♠").call("ann")
    assert (after["ann"], after["bob"]) == ("8♣ 8♥ |", "| 3♦")
