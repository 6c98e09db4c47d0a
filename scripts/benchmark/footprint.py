"""Launch time, memory and idle CPU, beside a Python that only imports the three main libraries."""

import mmap
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from scripts.benchmark.observer import SNAPNET, Observer, Terminal, launch
from scripts.benchmark.pair import Pair
from scripts.benchmark.relay import LOOPBACK
from scripts.benchmark.report import Run, Table, Unmeasurable, progress

_LAUNCHES = 15
_IDLE_SECONDS = 20
_TICKS_PER_SECOND = 100  # fixed in what Linux reports, whatever its real tick
_USER_TICKS, _SYSTEM_TICKS, _RESIDENT_PAGES = 11, 12, 21  # places in `_status`
_FIRST_SCREEN = "Quit"  # every screen says how to leave it
_LOBBY = "Lobby"  # which follows "Taking a seat..."


class _Program(NamedTuple):
    arguments: Sequence[object]
    ready: str  # what it shows once it can be used


def _importing(libraries: str) -> _Program:
    return _Program(("-c", f"import {libraries}; input('Ready')"), "Ready")


_MAIN_LIBRARIES = "trio, msgpack, prompt_toolkit"
_OTHER_LIBRARIES = "cattrs, click, filelock, ifaddr, platformdirs, segno"
_IMPORTS = _importing(_MAIN_LIBRARIES)
_PLAY = (*SNAPNET, "play", "--name", "Ann")
_HOST = (*SNAPNET, "host", "--name", "Ann", "--bind", LOOPBACK, "--port", 0, "--no-advertise")
_COMMANDS = {
    "With the other libraries that a host needs": _importing(
        f"{_MAIN_LIBRARIES}, {_OTHER_LIBRARIES}"
    ),
    "`snapnet`, to the menu": _Program(SNAPNET, _FIRST_SCREEN),
    "`snapnet play`, to its first screen": _Program(_PLAY, _FIRST_SCREEN),
    "`snapnet play`, to the lobby": _Program(_PLAY, _LOBBY),
    "`snapnet host`, to its first screen": _Program(_HOST, _FIRST_SCREEN),
    "`snapnet host`, to the lobby and its QR code": _Program(_HOST, _LOBBY),
}

Row = list[object]


def measure(run: Run) -> Iterator[Table]:
    if not Path("/proc/self/stat").exists():
        raise Unmeasurable("it reads memory and CPU from Linux's /proc")
    rows = [*_launch_rows(run), *_resting_rows(run)]
    note = (
        f"Medians of {run.size(_LAUNCHES)} launches. The imports are a Python that only loads "
        "trio, msgpack and prompt_toolkit."
    )
    headings = ["Measure", "Result", "Times the imports"]
    yield Table("footprint", "Start-up, memory and idle CPU", headings, rows, note)


def _launch_rows(run: Run) -> Iterator[Row]:
    programs = {"The imports": _IMPORTS, **_COMMANDS}
    for program in programs.values():
        _launch_ms(program)  # fills the caches
    times_ms: dict[str, list[float]] = {name: [] for name in programs}
    for _ in progress(range(run.size(_LAUNCHES)), "Launches"):
        for name, program in programs.items():  # in turn, so that a change of load hits all
            times_ms[name].append(_launch_ms(program))
    imports_ms = median(times_ms["The imports"])
    for name, times in times_ms.items():
        yield [name, f"{median(times):.0f} ms", f"{median(times) / imports_ms:.2f}"]


def _resting_rows(run: Run) -> Iterator[Row]:
    seconds = run.size(_IDLE_SECONDS)
    observer = Observer()
    with launch(observer, *_IMPORTS.arguments) as imports:
        _seen_us(observer, imports, _IMPORTS.ready)
        imports_mb = memory_mb(imports)
    yield ["The imports' memory", f"{imports_mb:.0f} MB", "1.00"]
    with Pair(run.seed) as pair:
        roles = dict(zip(("A host", "A player"), pair.terminals.values(), strict=True))
        before = {role: cpu_seconds(terminal) for role, terminal in roles.items()}
        for _ in progress(range(seconds), "Idling"):
            pair.observer.run(1)
        for role, terminal in roles.items():
            share = (cpu_seconds(terminal) - before[role]) / seconds
            size_mb = memory_mb(terminal)
            result = f"{size_mb:.0f} MB, {share:.1%} of a core"
            yield [f"{role} in a game", result, f"{size_mb / imports_mb:.2f}"]


def _launch_ms(program: _Program) -> float:
    observer = Observer()
    with launch(observer, *program.arguments) as terminal:
        return (_seen_us(observer, terminal, program.ready) - terminal.launched_us) / 1000


def _seen_us(observer: Observer, terminal: Terminal, text: str) -> int:
    seen_us: list[int] = []
    terminal.look_for(text, seen_us.append)
    observer.wait(lambda: seen_us, f"the first screen of {terminal.process.args!r}")
    return seen_us[0]


def memory_mb(terminal: Terminal) -> float:
    return int(_status(terminal)[_RESIDENT_PAGES]) * mmap.PAGESIZE / 1e6


def cpu_seconds(terminal: Terminal) -> float:
    status = _status(terminal)
    return (int(status[_USER_TICKS]) + int(status[_SYSTEM_TICKS])) / _TICKS_PER_SECOND


def _status(terminal: Terminal) -> list[str]:
    """The fields after the program's name, as `man proc_pid_stat` lists them."""
    return Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
