from tests.game.positions import playing

pool = playing("pool")


def test_the_first_call_wins_every_matching_pile():
    assert pool(ann="2♣ | 8♣", bob="3♣ | 8♥").call("ann")["ann"] == "2♣ 8♣ 8♥ |"


def test_calls_at_the_same_time_merge_the_piles_into_a_pool():
    after = pool(ann="2♣ | 5♦ 8♣", bob="3♣ | 8♥").tie()
    assert (after.pools, after["ann"]) == (["5♦ 8♣ 8♥"], "2♣ |")


def test_snap_pool_wins_the_pool_and_leaves_the_matching_pile():
    after = pool(ann="2♣ | 8♠", bob="3♣", pools=["5♦ 8♥"]).call("bob", "pool")
    assert (after.pools, after["bob"], after["ann"]) == ([], "3♣ 5♦ 8♥ |", "2♣ | 8♠")


def test_a_match_with_a_pool_is_not_a_snap():
    assert not pool(ann="| 8♠", bob="3♣", pools=["8♥"]).matches("snap")


def test_a_false_call_makes_the_callers_face_up_pile_a_pool():
    after = pool(ann="2♣ | 5♦ 8♣", bob="3♣").call("ann")
    assert (after.pools, after["ann"]) == (["5♦ 8♣"], "2♣ |")


def test_with_no_face_up_pile_the_top_face_down_card_starts_a_pool():
    after = pool(ann="2♣ 4♣", bob="3♣").call("ann")
    assert (after.pools, after["ann"]) == (["2♣"], "4♣ |")


def test_pools_stay_apart():
    setup = pool(ann="2♣ | 9♣", bob="| 8♠", pools=["8♥", "4♦"])
    assert setup.call("ann").pools == ["8♥", "4♦", "9♣"]
    assert setup.call("ann", "pool").pools == ["4♦", "9♣"]


def test_tied_pool_calls_leave_the_pool_where_it_is():
    setup = pool(ann="| 8♠", bob="3♣", pools=["8♥"])
    before = setup.position
    assert setup.tie("pool").position == before


def test_an_empty_face_down_pile_is_refilled():
    assert pool(ann="| 2♣ 3♣", bob="9♦").flip()["ann"] == "3♣ | 2♣"


def test_pools_left_at_the_end_count_for_nobody():
    assert pool(ann="2♣", bob="3♣ 4♣", pools=["5♦ 6♦ 7♦"]).winners == ["bob"]


def test_if_nobody_holds_a_card_the_last_holders_share_the_win():
    after = pool(ann="| 8♣", bob="", cat="| 8♥").tie()
    assert (after.turn, after.winners) == (None, ["ann", "cat"])
