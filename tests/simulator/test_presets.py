"""What the Party preset promises. For more games: python -m scripts.simulator.presets"""

import pytest

from scripts.simulator.presets import played


@pytest.mark.parametrize("seats", [2, 5])
def test_a_party_game_ends_within_five_minutes_and_nobody_is_idle_for_twenty_seconds(seats):
    outcome = played("party", seats, seed=0)
    assert 180 < outcome.seconds < 300
    assert outcome.idle_seconds < 20
