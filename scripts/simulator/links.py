"""Link profiles. They are assumptions shaped on published campus Wi-Fi figures, not traces."""

import math
from random import Random

from attrs import evolve, frozen

_BEACON_MS = 102  # a dozing radio wakes this often


@frozen
class Leg:
    """One direction of a laptop's link: a base delay plus a lognormal one, and some loss."""

    base_ms: float
    median_ms: float
    sigma: float
    loss_share: float = 0
    doze_share: float = 0

    def delay_us(self, rng: Random) -> int:
        ms = self.base_ms + rng.lognormvariate(math.log(self.median_ms), self.sigma)
        if rng.random() < self.doze_share:
            ms += rng.uniform(0, _BEACON_MS)
        return round(ms * 1000)


@frozen
class Path:
    down: Leg
    up: Leg


@frozen
class Profile:
    usual: Path
    odd: Path  # of the one player whose link differs
    drift_ppm: int = 0  # clocks run this much fast and slow, by turns


def _both_ways(leg: Leg) -> Path:
    return Path(leg, leg)


LOOPBACK = _both_ways(Leg(0.02, 0.02, 0.3))
_WIRED = _both_ways(Leg(0.15, 0.1, 0.5))
_GOOD_LEG = Leg(1, 1.5, 0.8, loss_share=0.001)
_GOOD = _both_ways(_GOOD_LEG)
_CROWDED = _both_ways(Leg(2, 6, 1.2, loss_share=0.02))

PROFILES = {
    "wired": Profile(_WIRED, _WIRED),
    "good": Profile(_GOOD, _GOOD),
    "crowded": Profile(_CROWDED, _CROWDED),
    "far": Profile(_GOOD, _both_ways(evolve(_GOOD_LEG, base_ms=101))),
    "lopsided": Profile(_GOOD, Path(evolve(_GOOD_LEG, base_ms=80), evolve(_GOOD_LEG, base_ms=5))),
    "drifting": Profile(_GOOD, _GOOD, drift_ppm=100),
    "dozing": Profile(_GOOD, Path(evolve(_GOOD_LEG, doze_share=0.7), _GOOD_LEG)),
}
