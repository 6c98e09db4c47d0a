"""Launch time, memory and idle CPU, beside a Python that only imports the three main libraries."""

import mmap
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from scripts.benchmark.observer import SNAPNET, Observer, Terminal, launch
from scripts.benchmark.pair import Pair
from scripts.benchmark.relay import LOOPBACK
from scripts.benchmark.report import Run, Table, Unmeasurable, progress

_LAUNCHES = 15
_IDLE_SECONDS = 20
_TICKS_PER_SECOND = 100  # fixed in what Linux reports, whatever its real tick
_FIRST_SCREEN = "Quit"  # every screen says how to leave it

_IMPORTS = ("-c", f"import trio, msgpack, prompt_toolkit; input({_FIRST_SCREEN!r})")
_COMMANDS = {
    "snapnet": (),
    "snapnet play": ("play", "--name", "Ann"),
    "snapnet host": ("host", "--name", "Ann", "--bind", LOOPBACK, "--port", 0, "--no-advertise"),
}

Row = list[object]


def measure(run: Run) -> Iterator[Table]:
    if not Path("/proc/self/stat").exists():
        raise Unmeasurable("it reads memory and CPU from Linux's /proc")
    rows = [*_launch_rows(run), *_resting_rows(run)]
    note = (
        f"Launches are medians of {run.size(_LAUNCHES)}, taken in turn. The imports are trio, "
        f"msgpack and prompt_toolkit. CPU is over {run.size(_IDLE_SECONDS)} s. {run.machine}"
    )
    yield Table(
        "footprint", "Start-up, memory and CPU", ["Measure", "Result", "Target"], rows, note
    )


def _launch_rows(run: Run) -> Iterator[Row]:
    programs = {"imports": _IMPORTS} | {n: (*SNAPNET, *args) for n, args in _COMMANDS.items()}
    rounds = [
        {name: _launch_ms(args) for name, args in programs.items()}
        for _ in progress(range(1 + run.size(_LAUNCHES)), "Launches")
    ][1:]  # the first round fills the caches
    ms = {name: median(times[name] for times in rounds) for name in programs}
    for name in _COMMANDS:
        yield [f"`{name}` to its first screen", _beside(ms[name], ms["imports"], "ms"), "1.3 times"]


def _resting_rows(run: Run) -> Iterator[Row]:
    observer, seconds = Observer(), run.size(_IDLE_SECONDS)
    with launch(observer, *_IMPORTS) as imports:
        _first_screen_us(observer, imports)
        imports_mb = memory_mb(imports)
    with Pair(run.seed) as pair:
        roles = dict(zip(("The host's", "A player's"), pair.terminals.values(), strict=True))
        before = {role: cpu_seconds(terminal) for role, terminal in roles.items()}
        for _ in progress(range(seconds), "Idling"):
            pair.observer.run(1)
        for role, terminal in roles.items():
            share = (cpu_seconds(terminal) - before[role]) / seconds
            yield [f"{role} memory", _beside(memory_mb(terminal), imports_mb, "MB"), "1.5 times"]
            yield [f"{role} CPU while nobody flips", f"{share:.1%} of a core", "3%"]


def _beside(ours: float, imports: float, unit: str) -> str:
    return f"{ours:.0f} {unit}, {ours / imports:.2f} times the imports' {imports:.0f} {unit}"


def _launch_ms(args: Sequence[object]) -> float:
    observer = Observer()
    with launch(observer, *args) as terminal:
        return (_first_screen_us(observer, terminal) - terminal.launched_us) / 1000


def _first_screen_us(observer: Observer, terminal: Terminal) -> int:
    seen_us: list[int] = []
    terminal.look_for(_FIRST_SCREEN, seen_us.append)
    observer.wait(lambda: seen_us, f"the first screen of {terminal.process.args!r}")
    return seen_us[0]


def memory_mb(terminal: Terminal) -> float:
    return int(_status(terminal)[21]) * mmap.PAGESIZE / 1e6


def cpu_seconds(terminal: Terminal) -> float:
    return sum(map(int, _status(terminal)[11:13])) / _TICKS_PER_SECOND


def _status(terminal: Terminal) -> list[str]:
    """The fields after the program's name, as `man proc_pid_stat` lists them."""
    return Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
