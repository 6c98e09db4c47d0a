"""Duels in virtual time. The same seed gives the same figures on any machine."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor

from scripts.benchmark.baselines import JUDGES, Judge
from scripts.benchmark.chart import bar_chart
from scripts.benchmark.cheats import Cheat
from scripts.benchmark.duels import BOB, DUELS_PER_TABLE, Duel, Setup, Sitting, play, waits_ms
from scripts.benchmark.report import (
    Picture,
    Run,
    Share,
    Table,
    paired_share,
    percent,
    percentile,
    progress,
)
from scripts.simulator.links import PROFILES

Results = Mapping[Setup, list[Duel]]

_GAPS_MS = (5, 2)
_PLAYERS = (2, 8)
_SLOW_LINKS = ("crowded", "far", "lopsided", "dozing")
_HEAD_START_MS = 300
_CHEATS_PROFILES = ("good", "crowded")
_BACK_DATINGS_MS = (40, 50, 60, 70, 80, 200)  # the best fixed amount lies among the first five
_CHEATS = (*map(Cheat, _BACK_DATINGS_MS), Cheat(200, is_sly=True))

# Tables played. A clean sweep of 800 duels is the least that shows 99.5% with confidence.
_GAP_TABLES = {2: 32, 8: 16}
_EQUAL_TABLES = {2: 20, 8: 4}
_CHEAT_TABLES = 12

_TABLES = {
    **{Setup(p, n, gap): _GAP_TABLES[n] for p in PROFILES for n in _PLAYERS for gap in _GAPS_MS},
    **{Setup(p, n): _EQUAL_TABLES[n] for p in PROFILES for n in _PLAYERS},
    **{Setup(p, head_start_ms=_HEAD_START_MS): _EQUAL_TABLES[2] for p in _SLOW_LINKS},
    **{Setup(p, cheat=cheat): _CHEAT_TABLES for p in _CHEATS_PROFILES for cheat in _CHEATS},
}
_SEEDS_PER_RUN = 10_000  # more than there are tables, so that no two runs share one


def measure(run: Run) -> Iterator[Table | Picture]:
    results = _play_all(run)
    yield _gaps(results, run)
    yield _rivals(results)
    yield _chart(results)
    yield _equals(results)
    yield _clocks(results)
    yield _cheats(results)


def _play_all(run: Run) -> Results:
    setups = [setup for setup, tables in _TABLES.items() for _ in range(run.size(tables, 1))]
    duels = DUELS_PER_TABLE // 5 if run.quick else DUELS_PER_TABLE
    sittings = [Sitting(s, run.seed * _SEEDS_PER_RUN + n, duels) for n, s in enumerate(setups)]
    results: dict[Setup, list[Duel]] = {setup: [] for setup in _TABLES}
    with ProcessPoolExecutor() as pool:
        played = progress(pool.map(play, sittings), "Simulated duels", len(sittings))
        for table, setup in zip(played, setups, strict=True):
            results[setup] += table
    return results


def _rightly_judged(duels: list[Duel], judge: Judge = JUDGES["snapnet"]) -> Share:
    return Share.of(judge(duel) == duel.faster for duel in duels)


def _bobs_share(duels: list[Duel], judge: Judge = JUDGES["snapnet"]) -> str:
    return paired_share([judge(duel) == BOB for duel in duels])


def _count(results: Results, players: int, gap_ms: int | None = None) -> str:
    return f"{len(results[Setup('good', players, gap_ms)]):,}"


def _gaps(results: Results, run: Run) -> Table:
    columns = [(players, gap) for gap in _GAPS_MS for players in _PLAYERS]
    return Table(
        "gaps",
        "The faster player wins (targets: 99.5% at 5 ms, 99% at 2 ms)",
        ["Link", *(f"{gap} ms faster, {players} players" for players, gap in columns)],
        [[p, *(_rightly_judged(results[Setup(p, *c)]) for c in columns)] for p in PROFILES],
        f"{_count(results, 2, 5)} duels a cell with 2 players, {_count(results, 8, 5)} with 8. "
        f"Brackets hold 95% confidence intervals. Seed {run.seed}.",
    )


def _rivals(results: Results) -> Table:
    return Table(
        "rivals",
        "The player who is 5 ms faster wins, under each judge",
        ["Link", *JUDGES],
        [
            [p, *(_rightly_judged(results[Setup(p, 2, 5)], judge) for judge in JUDGES.values())]
            for p in PROFILES
        ],
        f"The same {_count(results, 2, 5)} duels of 2 players in every column. A coin scores 50%.",
    )


def _chart(results: Results) -> Picture:
    shares = {
        p: {name: _rightly_judged(results[Setup(p, 2, 5)], j).value for name, j in JUDGES.items()}
        for p in PROFILES
    }
    return Picture("fairness.svg", bar_chart("Duels won by the player who is 5 ms faster", shares))


def _equals(results: Results) -> Table:
    return Table(
        "equals",
        "An equal player's share of duels on a slow link (target: 50 ± 1%)",
        ["Link", *JUDGES, f"snapnet, {_HEAD_START_MS} ms slower with that head start"],
        [
            [
                p,
                *(_bobs_share(results[Setup(p)], judge) for judge in JUDGES.values()),
                _bobs_share(results[Setup(p, head_start_ms=_HEAD_START_MS)]),
            ]
            for p in _SLOW_LINKS
        ],
        f"{_count(results, 2)} duels a cell, against the host.",
    )


def _clocks(results: Results) -> Table:
    def offset_error(profile: str) -> str:
        duels = [duel for setup in results if setup.profile == profile for duel in results[setup]]
        errors_us = [abs(duel.traces[BOB].offset_error_us) for duel in duels if BOB in duel.traces]
        return f"{percentile(errors_us, 99) / 1000:.2f}"

    def delay(duels: list[Duel]) -> str:
        median_ms, p95_ms, trip_ms = waits_ms([d for d in duels if d.first_heard != BOB])
        return f"{median_ms}, {p95_ms} ({trip_ms})"

    return Table(
        "clocks",
        "Clocks and waiting, in ms",
        ["Link", "Offset error, p99", *(f"Wait for the verdict, {n} players" for n in _PLAYERS)],
        [[p, offset_error(p), *(delay(results[Setup(p, n)]) for n in _PLAYERS)] for p in PROFILES],
        "Offset targets: 0.5 on good, 2 on crowded; read at each of the link's duels. "
        "The wait is the median and p95 from the first call reaching the host, over those of "
        f"{_count(results, 2)} and {_count(results, 8)} duels of equals in which the host had to "
        "ask the odd link. In brackets is the slowest round trip; the targets are that plus 5, "
        "and plus 40.",
    )


def _cheats(results: Results) -> Table:
    def cells(cheat: Cheat | None) -> Iterator[object]:
        for profile in _CHEATS_PROFILES:
            duels = results[Setup(profile, cheat=cheat)]
            yield _bobs_share(duels)
            yield percent(Share.of(duel.is_bob_suspect for duel in duels).value)

    def words(cheat: Cheat) -> str:
        if cheat.is_sly:
            return f"Just enough to win, up to {cheat.ms} ms"
        return f"{cheat.ms} ms off every call"

    count = len(results[Setup("good", cheat=_CHEATS[0])])
    return Table(
        "cheats",
        "A client that back-dates its calls, against an equal (target: 72% at most for 200 ms)",
        ["Lie", *(f"{what}, {p}" for p in _CHEATS_PROFILES for what in ("Wins", "Flagged"))],
        [["None", *cells(None)], *([words(cheat), *cells(cheat)] for cheat in _CHEATS)],
        f"{count:,} duels a lie and link. Flagged: the duels after which the host saw a warning.",
    )
