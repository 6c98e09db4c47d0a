"""A long game keeps every position that a call could still quote, and few others."""

import pytest

from snapnet.game.position import Hand, Position
from snapnet.referee.history import History
from snapnet.wire.limits import SILENCE_US


def kept(gap_us):
    history, position = History(), Position((Hand((0,)), Hand((1,))))
    for seq in range(400):
        history.add(seq, seq * gap_us, position, [], None)
    return [seq for seq in range(400) if history.reveal(seq)]


@pytest.mark.parametrize("gap_us", [20_000, 100_000, 1_000_000, 60_000_000])
def test_a_position_outlasts_the_longest_stall_of_a_live_link(gap_us):
    oldest_that_could_be_quoted = 398 - 2 * SILENCE_US // gap_us
    assert kept(gap_us)[0] <= oldest_that_could_be_quoted


def test_a_game_at_a_human_pace_keeps_few_positions():
    assert kept(1_000_000) == list(range(368, 400))
