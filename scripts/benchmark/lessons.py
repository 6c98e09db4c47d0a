"""Whether a lesson's marks show what simulated pupils truly know."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple
from unittest import mock

from scripts.benchmark.report import Run, Table, progress
from scripts.simulator.pupils import Copier, Guesser, Learner, Masher, TwinSpotter
from scripts.simulator.school import School
from snapnet.classroom import assessment
from snapnet.classroom.record import Record, most_missed
from snapnet.classroom.view import BREAK_SECONDS, ROUND_MS, ROUNDS, THINK_MS
from snapnet.game.play import Game

_LESSONS = 6
_PUPILS = 30
_NAMED = 5
_SECONDS = (0.6, 1.8)  # a pupil's median reaction
_CHEATS = {"Copier": Copier, "Spotter": TwinSpotter, "Guesser": Guesser, "Masher": Masher}


class Outcome(NamedTuple):
    with_truth: float
    with_speed: float
    cheats_below: int  # of the four, those below every pupil who knows half
    named_of_met: int  # of the five least known among the pairs that came up
    named_of_listed: int  # the same, of the whole list
    met: int
    cheats_flagged: int
    honest_flagged: int


def measure(run: Run) -> Iterator[Table]:
    seeds = range(run.seed * 1000, run.seed * 1000 + run.size(_LESSONS, least=1))
    with ProcessPoolExecutor() as pool:
        now, race = (
            list(progress(pool.map(teach, seeds, [thinks] * len(seeds)), "Lessons", len(seeds)))
            for thinks in (True, False)
        )
    measures = {
        "Rank correlation of the reported share known with the true one": (2, "0.9"),
        "The same with the pupil's speed": (2, "within ±0.2"),
        "Of a copier, a twin-spotter, a guesser and a masher: below all who know half": (1, "4"),
        "Of the five pairs named to reteach: among the five least known that came up": (1, "4"),
        "The same, among the five least known of the whole list": (1, ""),
        "Pairs that came up, of 40": (1, ""),
        "Of those four pupils: pointed out to the teacher": (1, ""),
        "Of the 30 others: pointed out": (1, ""),
    }
    rows = [
        [name, *(_spread([lesson[n] for lesson in side], digits) for side in (now, race)), target]
        for n, (name, (digits, target)) in enumerate(measures.items())
    ]
    note = f"Means of {len(seeds)} lessons, with their range. Seed {run.seed}."
    header = ["Measure", "A lesson", "A plain race", "Target"]
    yield Table("lessons", "Marks against the truth, with simulated pupils", header, rows, note)


def teach(seed: int, thinks: bool, rounds: int = ROUNDS, round_ms: int = ROUND_MS) -> Outcome:
    """Without `thinks` it is a plain race in which identical faces match, ranked by score."""
    school = School(
        rounds=rounds,
        seconds=round_ms // 1000,
        seed=seed,
        break_ms=BREAK_SECONDS * 1000,
        think_ms=THINK_MS if thinks else None,
    )
    rng = Random(seed)
    difficulty = {group.rank: rng.gauss(0, 1) for group in school.deck.groups}
    abilities = [rng.gauss(0.4, 1.2) for _ in range(_PUPILS)]
    learners = [
        Learner(
            school.arrive(f"Pupil {number}"),
            {rank for rank, hard in difficulty.items() if rng.random() < _logistic(ability - hard)},
            seconds,
        )
        for number, (ability, seconds) in enumerate(
            zip(abilities, _speeds(abilities, rng), strict=True)
        )
    ]
    for name, cheat in _CHEATS.items():
        cheat(school.arrive(name))
    with nullcontext() if thinks else mock.patch.object(Game, "has_twin", lambda *_: False):
        school.start()
        school.until(lambda: len(school.results) == rounds, seconds=rounds * (round_ms / 1000 + 60))
    return _outcome(school.results[-1], learners, list(difficulty), thinks)


def _speeds(abilities: list[float], rng: Random) -> list[float]:
    """Drawn again until they are unrelated to ability, which thirty seldom are by chance."""
    while True:
        speeds = [rng.uniform(*_SECONDS) for _ in abilities]
        if abs(_rank_correlation(speeds, abilities)) < 0.05:
            return speeds


def _outcome(record: Record, learners: list[Learner], ranks: list[str], thinks: bool) -> Outcome:
    pupils = {pupil.name: pupil for pupil in record.pupils}
    honest = [pupils[learner.person.name] for learner in learners]
    cheats = [pupils[name] for name in _CHEATS]
    truth = [len(learner.knows) / len(ranks) for learner in learners]
    reported = [(assessment.share_known(p) or 0) if thinks else p.marks.score for p in honest]
    lowest = min(p.marks.score for p, share in zip(honest, truth, strict=True) if share >= 0.5)
    weak = (
        [pair for pair, _ in assessment.to_reteach(record)] if thinks else most_missed(record.pairs)
    )
    met = [pair.rank for pair in record.pairs if pair.marks.chances]

    def named_among(some: list[str]) -> int:
        """A pair that ties with the fifth least known is one of the five."""
        knowers = {rank: sum(rank in learner.knows for learner in learners) for rank in ranks}
        fifth = sorted(knowers[rank] for rank in some)[_NAMED - 1]
        return sum(knowers[pair.rank] <= fifth for pair in weak[:_NAMED])

    return Outcome(
        _rank_correlation(reported, truth),
        _rank_correlation(reported, [-learner.seconds for learner in learners]),
        sum(cheat.marks.score < lowest for cheat in cheats),
        named_among(met),
        named_among(ranks),
        len(met),
        sum(bool(assessment.habit_of(cheat)) for cheat in cheats),
        sum(bool(assessment.habit_of(pupil)) for pupil in honest),
    )


def _logistic(x: float) -> float:
    return 1 / (1 + math.exp(-1.7 * x))


def _rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    """Spearman's, with tied values sharing their mean rank."""

    def ranks(values: Sequence[float]) -> list[float]:
        return [sum((v < value) + (v == value) / 2 for v in values) for value in values]

    return correlation(ranks(one), ranks(other))


def _spread(values: list[float], digits: int) -> str:
    whole = digits if digits > 1 else 0
    return f"{fmean(values):.{digits}f} ({min(values):.{whole}f} to {max(values):.{whole}f})"
