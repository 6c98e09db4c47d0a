"""What the host learns about one player's clock and link by pinging it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

WINDOW = 64  # round trips remembered: about six seconds, over which drift stays under 1 ms
JUMP_US = 3_000  # bounds that contradict each other by more than drift could mean a suspend
STALL_US = 150_000  # a trip this much slower than the fastest was a retransmission

LEAD_MARGIN_US = 5_000  # time for a screen to draw the card before it is due
MAX_LEAD_US = 150_000  # beyond this a flip feels sluggish; a later screen is credited instead


class _Trip(NamedTuple):
    """Each leg as read across the two clocks: its true length, plus or minus their offset."""

    out_us: int
    back_us: int


class ClockSync:
    """Estimates `offset_us`: the player's clock minus the host's.

    No leg takes less than no time, so every trip bounds the offset from both sides. The
    fastest leg out and the fastest leg back give the tightest bounds, even when they belong to
    different trips, and the estimate is their middle.
    """

    def __init__(self) -> None:
        self._trips: deque[_Trip] = deque(maxlen=WINDOW)
        self.offset_us: int | None = None
        self.accuracy_us: int | None = None  # the most that the offset can be out by

    def add(self, sent_us: int, player_us: int, received_us: int) -> None:
        trip = _Trip(player_us - sent_us, received_us - player_us)
        self._trips.append(trip)
        out_us, back_us = map(min, zip(*self._trips, strict=True))
        if out_us + back_us < -JUMP_US:
            self._trips = deque([trip], maxlen=WINDOW)
            out_us, back_us = trip
        self.offset_us = (out_us - back_us) // 2
        self.accuracy_us = abs(out_us + back_us) // 2

    @property
    def round_trip_us(self) -> int | None:
        return _percentile([sum(trip) for trip in self._trips], 50) if self._trips else None

    @property
    def call_lag_us(self) -> int:
        """How long after its corrected time an honest call usually reaches the host.

        That is its trip, plus however late a screen too far for the longest lead shows each card.
        """
        offset_us = self.offset_us or 0
        uplink_us = _percentile([trip.back_us + offset_us for trip in self._trips], 50)
        downlink_us = _percentile([trip.out_us - offset_us for trip in self._trips], 50)
        return uplink_us + max(downlink_us - MAX_LEAD_US, 0)

    @property
    def slow_downlink_us(self) -> int:
        """How long nine messages in ten take to reach the player, stalls aside."""
        legs = [trip.out_us - (self.offset_us or 0) for trip in self._trips]
        stalled_us = min(legs, default=0) + STALL_US
        return _percentile([leg for leg in legs if leg < stalled_us], 90)


def reveal_lead_us(players: Iterable[ClockSync]) -> int:
    """How far ahead to schedule a reveal, so that every screen has the card in time."""
    slowest_us = max((sync.slow_downlink_us for sync in players), default=0)
    return min(max(slowest_us, 0) + LEAD_MARGIN_US, MAX_LEAD_US)


def _percentile(values: list[int], percent: int) -> int:
    return sorted(values)[len(values) * percent // 100] if values else 0
