"""From a key going into the terminal to the stamp that snapnet gives it."""

import tempfile
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from random import Random

from scripts.benchmark.observer import ENTER
from scripts.benchmark.pair import Pair
from scripts.benchmark.report import Run, Table, progress, spread_ms
from scripts.simulator.checks import require
from snapnet.clock import now_us
from snapnet.wire.messages import Update

_ROUNDS = 400  # of two flips each, within a game's limit
_REST_SECONDS = 0.03
_REDRAW_US = 3_000  # a screen decodes and draws a table for about this long after it comes


def measure(run: Run) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder) / "stamps.txt"
        with Pair(run.seed, bob_runs=("-m", "scripts.benchmark.tapped", notes)) as pair:
            presses_us = _press_keys(pair, run)
        stamps_us = sorted(map(int, notes.read_text().split()))
    rows = []
    for when, instants_us in presses_us.items():
        require(stamps_us and stamps_us[-1] >= instants_us[-1], "A key was never stamped.")
        lags_us = [stamps_us[bisect_left(stamps_us, at_us)] - at_us for at_us in instants_us]
        rows.append([f"Key to stamp, {when}", spread_ms(lags_us), len(lags_us), "p99 2 ms"])
    yield Table("keys", "Keys", ["Measure", "Result", "Samples", "Target"], rows, run.machine)


def _press_keys(pair: Pair, run: Run) -> dict[str, list[int]]:
    """Both press Enter by turns. Bob also presses it just after each new table reaches him."""
    ann, bob = pair.terminals.values()
    rng, resting_us, drawing_us = Random(run.seed), list[int](), list[int]()

    def interrupt(_update: Update) -> None:
        at_us = now_us() + rng.randrange(_REDRAW_US)
        pair.observer.at(at_us, lambda: drawing_us.append(bob.press(ENTER)))

    pair.on_update = interrupt
    for _ in progress(range(run.size(_ROUNDS)), "Keys"):
        if pair.update.turn is None:
            break
        resting_us.append(bob.press(ENTER))
        pair.observer.run(_REST_SECONDS)
        ann.press(ENTER)
        pair.observer.run(_REST_SECONDS)
    pair.on_update = lambda _: None
    pair.observer.run(0.5)
    return {"between flips": resting_us, "during a redraw": drawing_us}
