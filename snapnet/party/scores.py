"""The evening's totals."""

from collections.abc import Iterable, Mapping

from snapnet.wire.limits import MAX_MEMBERS
from snapnet.wire.records import Score


def points_for(place: int, seats: int) -> int:
    return seats + 1 - place


def with_game(scores: Iterable[Score], places: Mapping[str, int]) -> tuple[Score, ...]:
    """The best first."""
    totals = {score.name: score for score in scores}
    for name, place in places.items():
        old = totals.get(name, Score(name, 0))
        points = old.points + points_for(place, len(places))
        totals[name] = Score(name, old.games_won + (place == 1), points)
    ranked = sorted(totals.values(), key=lambda score: (-score.points, -score.games_won))
    return tuple(ranked[:MAX_MEMBERS])
