"""That the observer can still drive the real program. How well it does is for the benchmark."""

import sys

import pytest

from scripts.benchmark.pair import Pair
from scripts.benchmark.screens import Duellists


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_the_observer_sees_each_card_on_both_screens_and_calls_the_match():
    with Pair(seed=1, delay_ms=20) as pair:
        duellists = Duellists(pair)
        duellists.duel(gap_ms=10)
        assert pair.update.verdict.result == "won"
        assert len(duellists.reveal_lags_us) >= 2 * pair.update.position.flips > 0
