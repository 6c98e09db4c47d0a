"""What a section is given, and what it hands back."""

import math
import os
import platform
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import click
from attrs import frozen

T = TypeVar("T")

_Z = 1.96  # of a 95% interval
_QUICK_DIVISOR = 20


class Unmeasurable(Exception):
    """Says why a section cannot run on this system."""


@frozen
class Run:
    quick: bool
    seed: int

    def size(self, full: int, least: int = 2) -> int:
        """How many samples to take, where a full run takes `full`."""
        return max(full // _QUICK_DIVISOR, least) if self.quick else full

    @property
    def machine(self) -> str:
        """For the note under figures taken in real time."""
        load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
        system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores{load}"
        return f"{system}, Python {platform.python_version()}."


@frozen
class Table:
    """`name` marks its place in the manual: between <!-- name --> and <!-- /name -->."""

    name: str
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str  # sample sizes, and whatever else is needed to read it

    def __str__(self) -> str:
        rows = [self.header, ["---"] * len(self.header), *self.rows]
        lines = (f"| {' | '.join(map(str, row))} |" for row in rows)
        return "\n".join([f"**{self.title}**", "", *lines, "", self.note])


@frozen
class Picture:
    file_name: str  # in the manual's folder
    svg: str


def progress(items: Iterable[T], label: str, length: int | None = None) -> Iterator[T]:
    with click.progressbar(items, length, label=f"{label:<24}", file=sys.stderr) as bar:
        yield from bar


class Share(NamedTuple):
    hits: int
    trials: int

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Share":
        outcomes = list(outcomes)
        return cls(sum(outcomes), len(outcomes))

    @property
    def value(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which unlike the usual one is still honest at 0% and 100%."""
        hits, trials = self
        spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
        middle, scale = hits + _Z**2 / 2, trials + _Z**2
        high = 1 if hits == trials else (middle + spread) / scale  # exactly, despite rounding
        return max(middle - spread, 0) / scale, high

    def __str__(self) -> str:
        return _with_interval(self.value, *self.interval)


def paired_share(outcomes: Sequence[bool]) -> str:
    """For trials in mirrored pairs, where only a pair won twice or lost twice shows a bias."""
    pairs = list(zip(outcomes[::2], outcomes[1::2], strict=True))
    won, lost = Share.of(map(all, pairs)), Share.of(not any(pair) for pair in pairs)
    low = 1 + won.interval[0] - lost.interval[1]
    high = 1 + won.interval[1] - lost.interval[0]
    return _with_interval(Share.of(outcomes).value, low / 2, high / 2)


def percent(share: float) -> str:
    """Only a clean sweep reads as 100%."""
    return "100%" if share == 1 else f"{min(share, 0.999):.1%}"


def percentile(values: Iterable[float], rank: float) -> float:
    """The smallest value that `rank` percent of them do not exceed."""
    ordered = sorted(values)
    return ordered[max(math.ceil(len(ordered) * rank / 100) - 1, 0)]


def spread_ms(values_us: Sequence[int]) -> str:
    if not values_us:
        return "no samples"
    return ", ".join(
        f"{name} {percentile(values_us, rank) / 1000:.2f} ms"
        for name, rank in (("median", 50), ("p99", 99))
    )


def _with_interval(value: float, low: float, high: float) -> str:
    return f"{percent(value)} ({percent(low)[:-1]}–{percent(high)[:-1]})"
