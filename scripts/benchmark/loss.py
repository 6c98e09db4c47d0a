"""Duels over the kernel's TCP, between two test hosts whose link drops packets."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import IO, NamedTuple

from scripts.benchmark.baselines import JUDGES
from scripts.benchmark.duels import Duel, Setup, Sitting, play
from scripts.benchmark.ends import GAP_MS, HostNotes, Trial
from scripts.benchmark.lan import Lan
from scripts.benchmark.report import Run, Table, percentile, progress
from scripts.environment import ROOT
from scripts.simulator import links
from scripts.simulator.checks import require


class Network(NamedTuple):
    lost_percent: int  # each way
    delay_ms: int = 4  # each way
    has_usual_timeout: bool = False  # as on a system that does not let snapnet shorten it

    def __str__(self) -> str:
        timeout = ", 200 ms timeout" if self.has_usual_timeout else ""
        return f"{self.lost_percent}% lost, {self.delay_ms} ms away{timeout}"

    @property
    def route(self) -> tuple[str, ...]:
        """CUBIC is what Windows, macOS and most of Linux use, whatever this machine's choice is."""
        timeout = ("rto_min", "200ms") if self.has_usual_timeout else ()
        return ("10.77.0.0/24", "dev", "eth0", "congctl", "cubic", *timeout)


_SECONDS = 150
_TRIALS = (  # players, tables side by side, and their network
    (2, 10, Network(10)),
    (6, 4, Network(5, delay_ms=1)),
    (6, 4, Network(5)),
    (6, 4, Network(5, has_usual_timeout=True)),
    (8, 4, Network(2, has_usual_timeout=True)),
)
_JUDGES = ("snapnet", "First to arrive")
_SIMULATED_TABLES = 6
_LIKE_THE_LAST = links.Leg(4.5, 1, 0.6, loss_share=0.02)


def measure(run: Run) -> Iterator[Table]:
    rows = []
    for players, tables, network in progress(_TRIALS, "Duels with real loss"):
        trial = Trial(players, tables, seconds=run.size(_SECONDS, least=10), seed=run.seed)
        rows.append(_row(f"{players} players, {network}", play_on_test_hosts(trial, network)))
    path = links.Path(_LIKE_THE_LAST, _LIKE_THE_LAST)
    setup = Setup(links.Profile(path, path), players=8, gap_ms=GAP_MS)
    seeds = range(run.size(_SIMULATED_TABLES, least=1))
    duels = [duel for n in seeds for duel in play(Sitting(setup, run.seed * len(seeds) + n))]
    rows.append(_row("The same, simulated", duels))
    yield Table(
        "loss",
        f"Real TCP with loss: the player who is {GAP_MS} ms faster wins",
        ["Table", "Duels", *_JUDGES, "Median wait, ms", "p90"],
        rows,
        "Linux's TCP, with CUBIC, between two test hosts with that loss and delay each way. The "
        "wait is from the first press to the host's verdict.",
    )


def _row(label: str, duels: list[Duel]) -> list[object]:
    """A duel with no verdict, as when a link is given up, counts against both judges."""
    decided = [duel for duel in duels if duel.winner]
    require(decided, f"No duel was decided with {label}.")
    hits = [sum(JUDGES[name](duel) == duel.faster for duel in decided) for name in _JUDGES]
    waits = [duel.press_to_verdict_us / 1000 for duel in decided]
    return [label, len(duels), *hits, f"{median(waits):.1f}", f"{percentile(waits, 90):.1f}"]


def play_on_test_hosts(trial: Trial, network: Network) -> list[Duel]:
    def start(end: str) -> IO[bytes]:
        lan.do("run", end, "ip", "route", "replace", *network.route)
        program = (sys.executable, "-c", "from scripts.benchmark.ends import main; main()")
        command = (*lan.on(end), *program, end, lan.do("addr", "host"), *map(str, trial))
        process = lan.enter_context(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE))
        lan.callback(process.kill)
        assert process.stdout
        require(process.stdout.readline(), f"The {end} did not start.")
        return process.stdout

    with Lan() as lan:
        lan.do("up", "host", f"players:{network.delay_ms}")
        outputs = [start("host"), start("players")]
        lan.do("loss", "players", str(network.lost_percent))
        tables = zip(*map(pickle.load, outputs), strict=True)
    return [duel for notes, duels in tables for duel in _completed(duels, notes)]


def _completed(duels: dict[int, Duel], host: HostNotes) -> Iterator[Duel]:
    """Add what the host saw. The last match is left out, since time may have run out on it."""
    for seq, next_seq in pairwise(sorted(duels)):
        duel = duels[seq]
        for call in host.calls:
            if seq <= call.seq < next_seq:
                trace = duel.traces[call.name]
                trace.call_came_us, trace.round_trip_us = call.at_us, call.round_trip_us
        duel.traces = {name: trace for name, trace in duel.traces.items() if trace.call_came_us}
        verdicts = [host.verdicts[n] for n in range(seq, next_seq) if n in host.verdicts]
        if verdicts:
            duel.winner, duel.decided_us = verdicts[0]
        yield duel
