from snapnet.timing.ranking import PATIENCE_US, Race

ANN, BOB, CAT = range(3)


def race(times_ms, head_starts_ms=None, tie_ms=None):
    head_starts_us = {seat: ms * 1000 for seat, ms in (head_starts_ms or {}).items()}
    opened = Race((ANN, BOB, CAT), head_starts_us, tie_ms and tie_ms * 1000, now_us=0)
    for seat, ms in times_ms.items():
        opened.enter(seat, round(ms * 1000))
    return opened


def test_the_faster_call_wins_though_it_comes_second():
    assert race({ANN: 300.001, BOB: 300}).leaders() == [BOB]


def test_without_a_tie_window_a_dead_heat_goes_to_the_first_heard():
    assert race({BOB: 300, ANN: 300}).leaders() == [BOB]


def test_the_tie_window_is_measured_from_the_fastest_call():
    assert race({ANN: 310, BOB: 300, CAT: 311}, tie_ms=10).leaders() == [BOB, ANN]


def test_a_head_start_is_taken_off_a_call():
    assert race({ANN: 300, BOB: 599}, {BOB: 300}).leaders() == [BOB]
    assert race({ANN: 300, BOB: 601}, {BOB: 300}).leaders() == [ANN]


def test_only_those_who_have_not_called_are_awaited():
    assert race({BOB: 300}).awaited == {ANN, CAT}


def test_a_rival_has_until_the_best_call_plus_the_tie_window_and_their_head_start():
    opened = race({ANN: 400, CAT: 350}, {BOB: 300}, tie_ms=10)
    assert opened.last_chance_us(BOB) == 660_000


def test_the_callers_own_head_start_shortens_the_wait():
    assert race({BOB: 500}, {BOB: 300}).last_chance_us(ANN) == 200_000


def test_patience_begins_once_the_longest_head_start_is_over():
    assert race({ANN: 300}, {BOB: 2000, CAT: 100}).give_up_us == 2_000_000 + PATIENCE_US
