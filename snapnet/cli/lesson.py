"""`snapnet class`."""

import logging
import secrets
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

import click
from attrs import evolve

from snapnet.classroom.record import Record
from snapnet.classroom.register import MAX_PUPILS
from snapnet.classroom.teacher import Teacher
from snapnet.classroom.view import Bulletin, Command, Interrupt, Plan
from snapnet.cli.display import Display, display_options
from snapnet.cli.options import Choices, game_options, listening_options
from snapnet.cli.session import run_beside
from snapnet.clock import now_us
from snapnet.errors import Problem
from snapnet.files.lessons import Keeper, Saved, Slot, unfinished
from snapnet.files.results import ENDINGS, ResultsFile, numbered_from
from snapnet.game.cards import Deck
from snapnet.net.driver import Driver
from snapnet.net.listener import Listener
from snapnet.roles.switchboard import Switchboard
from snapnet.roles.view import Notice
from snapnet.ui.board import Board
from snapnet.ui.dialogs import Item

# With the breaks that is 22 minutes, and 40 pairs: room in a lesson for joining and for talk.
_ROUNDS = 5
_ROUND_MS = 4 * 60_000
_BREAK_SECONDS = 30
_JSON_BREAK_SECONDS = 1

_log = logging.getLogger("snapnet")


class _Opening(NamedTuple):
    record: Record
    file: ResultsFile
    notices: list[Notice]


def _results_path(text: str) -> Path:
    if Path(text).suffix.lower() not in ENDINGS:
        raise ValueError(f"end the file's name in {' or '.join(ENDINGS)}.")
    return Path(text).expanduser()


@click.command("class")
@click.option(
    "--rounds",
    type=click.IntRange(1, 99),
    default=_ROUNDS,
    metavar="N",
    help=f"How many ({_ROUNDS}).",
)
@click.option(
    "--break",
    "break_seconds",
    type=click.IntRange(0, 600),
    metavar="SECONDS",
    help=f"Between rounds ({_BREAK_SECONDS}).",
)
@click.option("--results", type=_results_path, metavar="FILE", help="Ends in .xlsx or .csv.")
@click.option(
    "--players",
    type=click.IntRange(1, MAX_PUPILS),
    metavar="N",
    help="Start by itself once N pupils are here.",
)
@click.option("--name", metavar="NAME", help="Whose class this is, in pupils' lists.")
@click.option("--generated-names", is_flag=True, help="Show names such as Brave Otter.")
@click.option("--hide-standings", is_flag=True, help="Show nobody's place.")
@click.option(
    "--resume/--no-resume", default=None, help="Whether to go on with a lesson that was cut short."
)
@game_options(gentle=True, time_limit_ms=_ROUND_MS)
@listening_options
@display_options
def lesson(
    rounds: int,
    break_seconds: int | None,
    results: Path | None,
    players: int | None,
    name: str | None,
    generated_names: bool,
    hide_standings: bool,
    resume: bool | None,
    choices: Choices,
    bind: str | None,
    port: int | None,
    no_advertise: bool,
    password: str | None,
    display: Display,
) -> None:
    """Host a whole class, with a board for the projector.

    Pupils run `snapnet join`. Rounds are gentle, and last --minutes (4).

    \b
    Examples:
      snapnet class --deck words.xlsx
      snapnet class --deck fractions --rounds 3 --minutes 5 --results 7b.csv
    """
    if break_seconds is None:
        break_seconds = _JSON_BREAK_SECONDS if display.json else _BREAK_SECONDS
    plan = Plan(
        display.name(name),
        choices.settings,
        break_seconds * 1000,
        start_with=players,
        password=password or None,
        advertised=not no_advertise,
        leaves_at_end=not display.interactive,
    )
    new = Record(
        secrets.token_bytes(16),
        choices.deck.name,
        rounds,
        hides_standings=hide_standings,
        generates_names=generated_names,
    )
    arguments = repr((rounds, choices.settings, results and str(results.absolute())))
    earlier, resumes = _earlier_lesson(choices.deck, arguments, resume, display)
    opening = _resumed(earlier, results) if earlier and resumes else _afresh(new, earlier, results)
    opening.notices.extend(Notice("deck", warning) for warning in choices.deck_warnings)
    listener = _listener(bind, port, earlier)
    _teach(_board_for(display), plan, choices.deck, opening, listener, arguments)


def _afresh(record: Record, earlier: Saved | None, results: Path | None) -> _Opening:
    """A lesson that is not resumed hands on its id, so that its pupils find the new one."""
    if earlier:
        record = evolve(record, table=earlier.record.table)
    if results is None:
        return _Opening(record, ResultsFile.by_default(record.deck, datetime.now()), [])
    file = ResultsFile.at(results)
    moved = Notice("moved", f"{results} is there already, so the results go to {file.path}")
    return _Opening(record, file, [moved] * (file.path.name != results.name))


def _resumed(earlier: Saved, results: Path | None) -> _Opening:
    path = Path(earlier.results)
    if results and numbered_from(results.absolute()) != numbered_from(path):
        file = ResultsFile.at(results)
    else:
        file = ResultsFile(path, is_ours=earlier.has_results)
    return _Opening(earlier.record, file, [Notice("resumed", f"Resumed {_described(earlier)}.")])


def _earlier_lesson(
    deck: Deck, arguments: str, resume: bool | None, display: Display
) -> tuple[Saved | None, bool]:
    """The lesson that this one follows, and whether to resume it."""
    stopped = [saved for saved in unfinished() if saved.record.deck == deck.name]
    same = next((saved for saved in stopped if saved.arguments == arguments), None)
    earlier = same or next(iter(stopped), None)
    if resume and earlier is None:
        raise Problem(f"No lesson with the deck {deck.name} was cut short. Leave out --resume.")
    if resume is not None or earlier is None:
        return earlier, bool(resume)
    if not display.interactive:
        return same, same is not None
    answers = [Item("Resume it", _described(earlier)), Item("Start a new lesson")]
    answer = display.dialogs().choose(f"A lesson with {deck.name} was cut short", answers)
    if answer is None:
        raise click.exceptions.Exit
    return earlier, answer == 0


def _described(saved: Saved) -> str:
    record = saved.record
    where = f"{'in' if record.left_ms else 'after'} round {record.round} of {record.rounds}"
    return f"a class of {len(record.pupils)}, {where if record.round else 'before the first round'}"


def _listener(bind: str | None, port: int | None, earlier: Saved | None) -> Listener:
    """Pupils who have lost a lesson keep trying the port that it had."""
    if earlier and not port:
        with suppress(Problem):
            return Listener(bind, earlier.port)
    return Listener(bind, port)


def _board_for(display: Display) -> Board:
    if display.json:
        from snapnet.ui.board.jsonl import JsonBoard

        return JsonBoard()
    if display.full_screen:
        from snapnet.ui.board.full_screen import ScreenBoard

        return ScreenBoard(ascii=display.ascii)
    from snapnet.ui.board.plain import PlainBoard

    return PlainBoard(ascii=display.ascii)


def _teach(
    board: Board, plan: Plan, deck: Deck, opening: _Opening, listener: Listener, arguments: str
) -> None:
    record, file, notices = opening

    def show(bulletin: Bulletin) -> None:
        board.show(bulletin)
        if bulletin.event:
            _log.debug("event %r", bulletin.event)

    def obey(command: Command) -> None:
        _log.debug("command %r", command)
        driver.post(partial(teacher.command, command))

    def on_saved(record: Record, results: str, trouble: Notice | None) -> None:
        driver.post(partial(teacher.saved, record, results, trouble))

    keeper = Keeper(Slot(record.table), file, listener.doorstep.port, arguments, on_saved)
    switchboard = Switchboard(SystemRandom(), now_us())
    teacher = Teacher(switchboard, plan, deck, record, show, keeper.keep)
    driver = Driver(switchboard, teacher, show=lambda _frame: None)  # a teacher holds no cards
    try:
        run_beside(
            partial(driver.run, partial(teacher.open, str(file.path), notices), listener),
            show=partial(board.run, obey),
            close=board.close,
            quit=partial(obey, Interrupt()),
        )
    finally:
        keeper.close(teacher.record(), is_for_good=teacher.has_dismissed)
    with suppress(OSError):  # the window may have been closed
        if file.is_ours:
            click.echo(f"The results are in {file.path}", err=True)
        if keeper.can_resume:
            click.echo("The pupils are waiting. To resume, run the same command again.", err=True)
