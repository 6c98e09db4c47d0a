"""A class of 40 and one of 400 on real sockets: what the teacher's laptop spends, and fairness."""

import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from scripts.benchmark.builds import RELEASE, TODAY, Build, released
from scripts.benchmark.crowd import GAP_US, Pupil
from scripts.benchmark.footprint import cpu_seconds, memory_mb
from scripts.benchmark.observer import SNAPNET, Observer, Terminal, launch
from scripts.benchmark.relay import LOOPBACK, free_port
from scripts.benchmark.report import Run, Share, Table, Unmeasurable, progress, spread_ms
from scripts.environment import ROOT
from scripts.simulator.checks import require
from snapnet.clock import now_us
from snapnet.net.file_limit import raise_file_limit

_SMALL, _LARGE = 40, 400
_CALM_SECONDS = 60
_STUCK_SECONDS = 20
_SPARE_SECONDS = 10
_ARRIVALS_PER_SECOND = 80
_LANGUAGES = ("en", "es", "ar", "hi", "zh")  # of the pupils' browsers, in turn
_STUCK = "Stuck"
_FROZEN_SECONDS, _THAWED_SECONDS = 2, 0.2  # any longer and the host would count them as away
_DEVICES, _OPENINGS = 30, 5

_Figures = dict[str, str]  # by the title of each one's row


class _Class(NamedTuple):
    build: Build
    size: int


class _Lesson(NamedTuple):
    observer: Observer
    board: Terminal
    port: int
    results: Path
    pupils: list[Pupil]


def measure(run: Run) -> Iterator[Table]:
    if not Path("/proc/self/stat").exists():
        raise Unmeasurable("it reads memory and CPU from Linux's /proc")
    raise_file_limit()
    calm, stuck = run.size(_CALM_SECONDS, least=15), run.size(_STUCK_SECONDS, least=4)
    with released() as release:
        classes = [_Class(TODAY, _SMALL), _Class(TODAY, _LARGE), _Class(release, _LARGE)]
        columns = [
            _with_words(each, calm) | _with_playing_cards(each, calm, stuck)
            for each in progress(classes, "Classes")
        ]
    rows = [[title, *(column[title] for column in columns)] for title in columns[0]]
    seconds = [_opening_seconds() for _ in progress(range(run.size(_OPENINGS)), "Openings")]
    note = (
        f"{calm} s of each, then {stuck} s with the frozen pupil. {_DEVICES} scripts that fetch "
        f"the page together are all seated within {max(seconds):.2f} s."
    )
    header = ["", f"{_SMALL} pupils", f"{_LARGE} pupils", f"{_LARGE} on {RELEASE}"]
    yield Table("classes", "A class on one laptop", header, rows, note)


def _with_words(class_: _Class, seconds: int) -> _Figures:
    with _playing(class_, seconds, "--deck", "french", "--class", "7b") as lesson:
        cpu = _cpu_over(lesson, seconds)
        lags_us = [us for pupil in lesson.pupils for us in pupil.lags_us]
        lesson.observer.wait(lesson.results.exists, "the results")
        return {
            "Words: a card's lateness": spread_ms(lags_us),
            "Cards shown to each pupil": f"{len(lags_us) / class_.size:.1f}",
            "Host's CPU, of one core": cpu,
            "Host's memory": f"{memory_mb(lesson.board):.0f} MB",
        }


def _with_playing_cards(class_: _Class, calm: int, stuck: int) -> _Figures:
    with _playing(class_, calm + stuck) as lesson:
        pupils = lesson.pupils
        cpu = _cpu_over(lesson, calm)
        duels = Share.of(won for pupil in pupils for won in pupil.duels)
        lags = spread_ms([us for pupil in pupils for us in pupil.lags_us])
        flips = _take_flips(pupils)
        _bring_a_stuck_pupil(class_.build, lesson, stuck)
        beside_stuck = _take_flips([pupil for pupil in pupils if _STUCK not in pupil.table])
        return {
            "Playing cards: a card's lateness": lags,
            "Flip key to card": flips,
            "The same, with one pupil frozen": beside_stuck,
            f"{GAP_US // 1000} ms faster wins": f"{duels.hits} of {duels.trials}",
            "Host's CPU": cpu,
        }


@contextmanager
def _teaching(build: Build, *options: object) -> Iterator[_Lesson]:
    observer, port = Observer(), free_port()
    seen: list[int] = []
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.xlsx")
        listening = ("--bind", LOOPBACK, "--port", port, "--no-advertise", "--results", results)
        command = (*SNAPNET, "class", *listening, *options)
        with launch(observer, *command, prefix=build.prefix) as board:
            board.look_for("Quit", seen.append)
            observer.wait(lambda: seen, "the teacher's board")
            yield _Lesson(observer, board, port, results, [])


@contextmanager
def _playing(class_: _Class, seconds: int, *options: object) -> Iterator[_Lesson]:
    """A lesson whose one round has just been dealt, and lasts a little over `seconds`."""
    length = ("--rounds", 1, "--minutes", (seconds + _SPARE_SECONDS) / 60)
    with (
        _teaching(class_.build, *length, "--players", class_.size, *options) as lesson,
        ExitStack() as stack,
    ):
        observer, pupils = lesson.observer, lesson.pupils
        for number in range(class_.size):
            pupil = Pupil(
                observer,
                lesson.port,
                f"Pupil {number}",
                is_page=bool(number % 2),
                language=_LANGUAGES[number % len(_LANGUAGES)],
                protocol=class_.build.protocol,
            )
            pupils.append(stack.enter_context(pupil))
            observer.run(1 / _ARRIVALS_PER_SECOND)
        observer.wait(lambda: pupils[0].table and pupils[-1].table, "the round")
        yield lesson


def _cpu_over(lesson: _Lesson, seconds: int) -> str:
    spent = cpu_seconds(lesson.board)
    lesson.observer.run(seconds)
    return f"{(cpu_seconds(lesson.board) - spent) / seconds:.1%}"


def _opening_seconds() -> float:
    paths = [f"/{file.name}" for file in (ROOT / "snapnet" / "page").iterdir()]

    def fetch_the_page(port: int) -> None:
        with closing(HTTPConnection(LOOPBACK, port)) as connection:
            for path in (*paths, "/setup.json", "/table", "/table"):
                connection.request("GET", path)
                response = connection.getresponse()
                require(response.read() and response.status == 200, f"{path} was not served.")

    with _teaching(TODAY) as lesson, ExitStack() as stack:
        observer, port = lesson.observer, lesson.port
        began_us = now_us()
        with ThreadPoolExecutor(_DEVICES) as threads:
            list(threads.map(fetch_the_page, [port] * _DEVICES))
        pupils = [
            stack.enter_context(Pupil(observer, port, f"Pupil {number}", is_page=True))
            for number in range(_DEVICES)
        ]
        observer.wait(lambda: all("scene" in pupil.latest for pupil in pupils), "every seat")
        return (now_us() - began_us) / 1e6


def _bring_a_stuck_pupil(build: Build, lesson: _Lesson, seconds: int) -> None:
    if sys.platform == "win32":
        raise Unmeasurable("it freezes a pupil with a signal")
    observer = lesson.observer
    joining = ("join", f"{LOOPBACK}:{lesson.port}", "--name", _STUCK)
    with launch(observer, *SNAPNET, *joining, prefix=build.prefix) as stuck:
        seated: list[int] = []
        stuck.look_for("Snap ", seated.append)
        observer.wait(lambda: seated, "the stuck pupil")
        _take_flips(lesson.pupils)
        for _ in range(round(seconds / (_FROZEN_SECONDS + _THAWED_SECONDS))):
            stuck.process.send_signal(signal.SIGSTOP)
            observer.run(_FROZEN_SECONDS)
            stuck.process.send_signal(signal.SIGCONT)
            observer.run(_THAWED_SECONDS)


def _take_flips(pupils: Sequence[Pupil]) -> str:
    flips_us = [us for pupil in pupils for us in pupil.flips_us]
    for pupil in pupils:
        pupil.flips_us.clear()
    return spread_ms(flips_us)
