"""`--rows`: the part of a list that is played."""

import re
from collections.abc import Sequence

from snapnet.errors import Problem
from snapnet.game.cards import MIN_GROUPS

_RANGE = re.compile(r"(\d{1,7})(?:\s*([-–])\s*(\d{1,7})?)?")
_LAST_ROW = 10**7  # beyond the end of any spreadsheet


def row_ranges(text: str) -> tuple[range, ...]:
    """From 9-24, 9- or 1-8,17-24. Raises `ValueError`."""
    ranges = []
    for part in text.split(","):
        if not (found := _RANGE.fullmatch(part.strip())):
            raise ValueError("give row numbers, as in 9-24, 9- or 1-8,17-24.")
        first, dash, last = found.groups()
        rows = range(int(first), int(last or (_LAST_ROW if dash else first)) + 1)
        if not rows or not rows.start:
            raise ValueError("rows count from 1, and the lower comes first, as in 9-24.")
        ranges.append(rows)
    return tuple(ranges)


def chosen(numbers: Sequence[int], ranges: Sequence[range]) -> set[int]:
    """Those of a list's row `numbers` that are in the `ranges`. Raises `Problem`."""
    parts = [{number for number in numbers if number in rows} for rows in ranges]
    if not all(parts):
        raise Problem(f"--rows names rows that hold no group. {_extent(numbers)}")
    wanted = set[int]().union(*parts)
    if (count := sum(number in wanted for number in numbers)) < MIN_GROUPS:
        raise Problem(
            f"A game needs at least {MIN_GROUPS} groups, and --rows gives {count}. "
            + _extent(numbers)
        )
    return wanted


def _extent(numbers: Sequence[int]) -> str:
    return f"The list is in rows {min(numbers)} to {max(numbers)}, as snapnet deck shows."
