"""Telling a flood from a burst."""

import math


class Allowance:
    """So many a second, of which a number of seconds' worth may come at once."""

    def __init__(self, per_second: int, burst_seconds: int) -> None:
        self._cost_us = 1_000_000 // per_second
        self._credit_us = burst_seconds * 1_000_000
        self._paid_until_us = -math.inf

    def take(self, now_us: int) -> bool:
        paid_until_us = max(self._paid_until_us, now_us) + self._cost_us
        if paid_until_us > now_us + self._credit_us:
            return False
        self._paid_until_us = paid_until_us
        return True

    def is_full(self, now_us: int) -> bool:
        return self._paid_until_us <= now_us
