"""`--rows`: the part of a list that is played."""

from collections.abc import Sequence

from snapnet.errors import Problem
from snapnet.game.cards import MIN_GROUPS


def chosen(numbers: Sequence[int], ranges: Sequence[range]) -> set[int]:
    """Those of a list's row `numbers` that are in the `ranges`. Raises `Problem`."""
    extent = f"The list is in rows {min(numbers)} to {max(numbers)}, as snapnet deck shows."
    parts = [{number for number in numbers if number in rows} for rows in ranges]
    if not all(parts):
        raise Problem(f"--rows names rows that hold no group. {extent}")
    wanted = set[int]().union(*parts)
    if (count := sum(number in wanted for number in numbers)) < MIN_GROUPS:
        needs = f"A game needs at least {MIN_GROUPS} groups"
        raise Problem(f"{needs}, and --rows gives {count}. {extent}")
    return wanted
