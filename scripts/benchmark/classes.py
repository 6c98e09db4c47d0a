"""A class of 40 and one of 400 on real sockets: what the teacher's laptop spends, and fairness."""

import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import trio

from scripts.benchmark.crowd import GAP_US, Pupil
from scripts.benchmark.footprint import cpu_seconds, memory_mb
from scripts.benchmark.observer import SNAPNET, Observer, Terminal, launch
from scripts.benchmark.relay import LOOPBACK
from scripts.benchmark.report import Run, Share, Table, Unmeasurable, progress, spread_ms
from scripts.simulator.checks import require
from snapnet.net.file_limit import raise_file_limit
from snapnet.wire.records import Address

_SIZES = (40, 400)
_CALM_SECONDS = 120  # at 40 pupils, enough duels to show 99%
_STUCK_SECONDS = 30
_SPARE_SECONDS = 5
_PATIENCE_SECONDS = 60
_ARRIVALS_PER_SECOND = 80  # so that the pupils' one process keeps up
_STUCK = "Stuck"
_FROZEN_SECONDS, _THAWED_SECONDS = 2, 0.2  # any longer and the host would count them as away


class _Figures(NamedTuple):
    cpu: str
    memory: str
    faster_wins: Share
    flips: str
    flips_beside_stuck: str


def measure(run: Run) -> Iterator[Table]:
    if not Path("/proc/self/stat").exists():
        raise Unmeasurable("it reads memory and CPU from Linux's /proc")
    raise_file_limit()
    calm, stuck = run.size(_CALM_SECONDS), run.size(_STUCK_SECONDS, least=4)
    columns = [_lesson(size, calm, stuck) for size in progress(_SIZES, "Classes")]
    measures = {
        "The host's CPU, as a share of a core": "20% at 40; ten times that figure at 400",
        "The host's memory, once the results are saved": "80 MB at 40; likewise",
        f"Won by the pupil who is {GAP_US // 1000} ms faster": "99%",
        "From a flip key to the card": "",
        "The same at other tables, while one pupil is stuck": "No slower",
    }
    rows = [
        [name, *figures, target]
        for (name, target), *figures in zip(measures.items(), *columns, strict=True)
    ]
    note = (
        f"The host draws its full-screen board. {calm} s of play with playing cards, with "
        f"{' and '.join(str(column.faster_wins.trials) for column in columns)} matches, then "
        f"{stuck} s with one pupil's process frozen {_FROZEN_SECONDS} s at a time. The other "
        f"pupils share one process on the same machine, and press by script. {run.machine}"
    )
    header = ["Measure", *(f"{size} pupils" for size in _SIZES), "Target"]
    yield Table("classes", "A class on one laptop", header, rows, note)


def _lesson(size: int, calm: int, stuck: int) -> _Figures:
    with socket.create_server((LOOPBACK, 0)) as spare:
        address = Address(LOOPBACK, spare.getsockname()[1])
    observer = Observer()
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.xlsx")
        options = ("--bind", LOOPBACK, "--port", address.port, "--no-advertise")
        length = ("--rounds", 1, "--minutes", (calm + stuck + _SPARE_SECONDS) / 60)
        command = (*SNAPNET, "class", *options, *length, "--players", size, "--results", results)
        with launch(observer, *command) as board:
            seen: list[int] = []
            board.look_for("Quit", seen.append)
            observer.wait(lambda: seen, "the teacher's board")
            return trio.run(_Visit(observer, board, address, results, size).measure, calm, stuck)


class _Visit:
    def __init__(
        self, observer: Observer, board: Terminal, address: Address, results: Path, size: int
    ) -> None:
        self._observer = observer
        self._board = board
        self._address = address
        self._results = results
        self._pupils = [Pupil(f"Pupil {number}") for number in range(size)]

    async def measure(self, calm: int, stuck: int) -> _Figures:
        pupils = self._pupils
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._watch_the_board)
            for pupil in pupils:
                nursery.start_soon(pupil.attend, self._address)
                await trio.sleep(1 / _ARRIVALS_PER_SECOND)
            await _until(lambda: all(pupil.view.playing for pupil in pupils), "the round")
            spent = cpu_seconds(self._board)
            await trio.sleep(calm)
            share = (cpu_seconds(self._board) - spent) / calm
            duels = Share.of(won for pupil in pupils for won in pupil.duels)
            flips = _take_flips(pupils)
            await self._bring_a_stuck_pupil(stuck)
            beside_stuck = _take_flips([pupil for pupil in pupils if not _sits_with_stuck(pupil)])
            await _until(self._results.exists, "the results")
            memory = memory_mb(self._board)
            nursery.cancel_scope.cancel()
        return _Figures(f"{share:.1%}", f"{memory:.0f} MB", duels, flips, beside_stuck)

    async def _watch_the_board(self) -> None:
        while True:
            self._observer.run(1e-4)
            await trio.sleep(0.05)

    async def _bring_a_stuck_pupil(self, seconds: int) -> None:
        if sys.platform == "win32":
            raise Unmeasurable("it freezes a pupil with a signal")
        with launch(self._observer, *SNAPNET, "join", self._address, "--name", _STUCK) as stuck:
            await _until(lambda: any(map(_sits_with_stuck, self._pupils)), "the stuck pupil")
            _take_flips(self._pupils)
            with trio.move_on_after(seconds):
                while True:
                    stuck.process.send_signal(signal.SIGSTOP)
                    await trio.sleep(_FROZEN_SECONDS)
                    stuck.process.send_signal(signal.SIGCONT)
                    await trio.sleep(_THAWED_SECONDS)


def _sits_with_stuck(pupil: Pupil) -> bool:
    deal = pupil.view.deal
    return deal is not None and any(seat.name == _STUCK for seat in deal.seats)


def _take_flips(pupils: Sequence[Pupil]) -> str:
    flips_us = [us for pupil in pupils for us in pupil.flips_us]
    for pupil in pupils:
        pupil.flips_us.clear()
    return spread_ms(flips_us) if flips_us else "no flips"


async def _until(holds: Callable[[], bool], what: str) -> None:
    for _ in range(_PATIENCE_SECONDS * 10):
        if holds():
            return
        await trio.sleep(0.1)
    require(False, f"Gave up waiting for {what}.")
