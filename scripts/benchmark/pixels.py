"""How far each kind of screen mistimes its player, and whether a slow screen loses duels."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from statistics import median

from scripts.benchmark.builds import RELEASE, TODAY, Build, released
from scripts.benchmark.pixel_duels import FIRST, SECOND, SLIP_US, Duel, Faces, play
from scripts.benchmark.report import Run, Share, Table, Unmeasurable, percentile, progress
from scripts.benchmark.window import (
    CHROMIUM,
    FIREFOX,
    PROGRAMS,
    TERMINAL,
    WEBKIT,
    Device,
    leave_the_network,
)
from scripts.simulator.checks import require

_LAPTOP, _SHARP = (1280, 800), (2560, 1600)
_XTERM, _FAST, _SLOW = Device(TERMINAL), Device(CHROMIUM, _LAPTOP), Device(CHROMIUM, _SHARP)

_CLOSE_US = 10_000
_CLOSE_DUELS = 100  # for each rival, and each way round
_WIDE_US = 70_000  # more than any error, so that each hand wins in turn and the game goes on
_SAMPLES = 30
_MOST_TRIES = 3  # for each duel that counts, on a machine so busy that the observer slips
# Each plays against xterm. The last value is whether the release is measured too.
_CASES: tuple[tuple[Device, Faces, bool], ...] = (
    (_FAST, "words", False),
    (_SLOW, "words", True),
    (_FAST, "photos", False),
    (_SLOW, "photos", False),
    (Device(CHROMIUM, _LAPTOP, has_pointer=True), "words", False),
    (Device(FIREFOX, _SHARP), "words", True),
    (Device(WEBKIT, _SHARP), "words", True),
)


def measure(run: Run) -> Iterator[Table]:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        raise Unmeasurable(f"it needs {', '.join(missing)}")
    with released() as release:
        leave_the_network()
        yield _errors(run, release)
        yield _close_duels(run)


def _errors(run: Run, release: Build) -> Table:
    count = run.size(_SAMPLES)

    def duels(build: Build, device: Device, faces: Faces) -> list[Duel]:
        with closing(play(build, device, _XTERM, faces, _WIDE_US, run.seed)) as table:
            timed = (duel for duel in islice(table, count * _MOST_TRIES) if duel.is_timed)
            kept = list(progress(islice(timed, count), str(device), count))
        require(len(kept) == count, f"Few calls were timed in {device}. Is this machine busy?")
        return kept

    rows, every_duel = [], []
    for device, faces, is_compared in _CASES:
        today = duels(TODAY, device, faces)
        before = _error_cells(duels(release, device, faces), FIRST)[0] if is_compared else ""
        rows.append([str(device), faces, *_error_cells(today, FIRST), before])
        every_duel += today
    return Table(
        "pixels",
        "From pixel to key: the judged reaction less the true one, in ms",
        ["Screen", "Cards", "Median", "5th to 95th percentile", f"Median on {RELEASE}"],
        [[TERMINAL, "all", *_error_cells(every_duel, SECOND), ""], *rows],
        f"{count} cards for each browser's figure, at a table with xterm.",
    )


def _error_cells(duels: list[Duel], name: str) -> list[str]:
    errors_ms = [(duel.judged_us[name] - duel.true_us[name]) / 1000 for duel in duels]
    spread = f"{percentile(errors_ms, 5):+.1f} to {percentile(errors_ms, 95):+.1f}"
    return [f"{median(errors_ms):+.1f}", spread]


def _close_duels(run: Run) -> Table:
    rows, left_out = [], 0
    for rival in (_XTERM, _FAST):
        duels = _duel_each_way(run, rival)
        left_out += sum(not duel.is_as_planned for duel in duels)
        shares = [Share.of(d.is_right for d in _kept(duels, name)) for name in (FIRST, SECOND)]
        rows.append([str(rival), *(f"{share.hits} of {share.trials}" for share in shares)])
    return Table(
        "slow-screen",
        f"{_SLOW}, in duels decided by {_CLOSE_US // 1000} ms",
        ["Against", "Wins when faster", "Loses when slower"],
        rows,
        f"Left out because the observer was over {SLIP_US // 1000} ms off: {left_out}.",
    )


def _duel_each_way(run: Run, rival: Device) -> list[Duel]:
    """Plays until each of the two has been the faster often enough."""
    count = run.size(_CLOSE_DUELS)
    duels: list[Duel] = []
    with closing(play(TODAY, _SLOW, rival, "words", _CLOSE_US, run.seed)) as table:
        for duel in progress(islice(table, 2 * count * _MOST_TRIES), str(rival), 2 * count):
            duels.append(duel)
            if all(len(_kept(duels, name)) >= count for name in (FIRST, SECOND)):
                break
    return duels


def _kept(duels: list[Duel], faster: str) -> list[Duel]:
    return [duel for duel in duels if duel.faster == faster and duel.is_as_planned]
