"""How long the largest lists take to read, beside lists a quarter as long."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmark.report import Run, Table, progress
from snapnet.files.decks.reading import MAX_ROWS
from snapnet.game.cards import MAX_GROUP_FACES

_TRIES = 3
_AS_LETTERS = str.maketrans("0123456789", "abcdéfghij")

# A face, by its row and column. No two rows share one.
_KINDS: dict[str, Callable[[int, int], str]] = {
    "Words": lambda row, column: f"mot {row:04}{column:02}".translate(_AS_LETTERS),
    "Sums": lambda row, column: f"{row + 30}+{column}-{column}",
    "Fractions": lambda row, column: f"{(row + 1) * (column + 1)}/{7 * (column + 1)}",
}


def measure(run: Run) -> Iterator[Table]:
    lengths = run.size(MAX_ROWS) // 4, run.size(MAX_ROWS)
    rows = [
        [kind, *(f"{_cpu_seconds(_KINDS[kind], length):.1f} s" for length in lengths), "3 s"]
        for kind in progress(list(_KINDS), "Lists")
    ]
    header = ["Faces", *(f"{length:,} rows" for length in lengths), "Target"]
    how = f"CPU time of `snapnet deck --json`, start-up included: the least of {_TRIES}."
    note = f"{how} {run.machine}"
    yield Table(
        "lists", f"Reading a list with {MAX_GROUP_FACES} faces in a row", header, rows, note
    )


def _cpu_seconds(face: Callable[[int, int], str], length: int) -> float:
    lines = (";".join(face(row, n) for n in range(MAX_GROUP_FACES)) for row in range(length))
    with TemporaryDirectory() as folder:
        path = Path(folder, "list.csv")
        path.write_text("\n".join(lines), "utf-8")
        command, spent = [sys.executable, "-m", "snapnet", "deck", str(path), "--json"], []
        for _ in range(_TRIES):
            before = os.times()
            shown = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            spent.append(sum(os.times()[2:4]) - sum(before[2:4]))  # a child's user and system time
    assert len(shown["groups"]) == length
    return min(spent)
