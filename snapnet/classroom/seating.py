"""Sharing a class out among tables."""

import math
from collections.abc import Sequence
from random import Random

from snapnet.classroom.register import Pupil

IDEAL_SEATS = 5
MOST_SEATS = 6  # when a round begins
MOST_SEATS_WITH_LATECOMERS = 7  # one more is better than leaving a latecomer with a bot


def seated(pupils: Sequence[Pupil], rng: Random) -> list[list[Pupil]]:
    """Tables of like score. Their sizes differ by one at most."""
    ranked = sorted(rng.sample(pupils, len(pupils)), key=lambda pupil: -pupil.marks.score)
    total = len(ranked)
    count = max(round(total / IDEAL_SEATS), math.ceil(total / MOST_SEATS))
    tables = [ranked[n * total // count : (n + 1) * total // count] for n in range(count)]
    # In no order, which would give away standings that the teacher has hidden.
    return [rng.sample(table, len(table)) for table in rng.sample(tables, count)]
