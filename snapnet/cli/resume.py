"""How `snapnet class` opens: afresh, or where a lesson was cut short."""

import hashlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import click
import trio
from attrs import evolve

from snapnet.classroom.record import Record
from snapnet.cli.display import Display
from snapnet.cli.options import Choices
from snapnet.errors import Problem
from snapnet.files.lessons.format import Saved
from snapnet.files.lessons.progress import load_progress
from snapnet.files.lessons.resume_file import ResumeFile
from snapnet.files.lessons.stopped import keep_marks, results_to_resume, unfinished
from snapnet.files.results.file import ResultsFile, numbered_from
from snapnet.game.text import folded
from snapnet.net.listener import Listener
from snapnet.party.prober import ROUND_US
from snapnet.reason import Notice
from snapnet.ui.dialogs import Item

_DIAL_SECONDS = 5 * ROUND_US / 1e6  # a pupil who has lost a lesson has tried five times by then


class Request(NamedTuple):
    """What the command line asks for."""

    record: Record  # of a new lesson
    choices: Choices
    results: Path | None
    resume: bool | None
    bind: str | None
    port: int | None

    @property
    def signature(self) -> str:
        """The same for the same command, typed again."""
        results = self.results and self.results.absolute()
        asked = self.record.rounds, self.choices.settings, self.choices.deck, results
        return hashlib.sha256((ascii(asked) + folded(self.record.class_name)).encode()).hexdigest()

    def could_resume(self, record: Record) -> bool:
        """One class never goes on with another's lesson."""
        classes = {folded(name) for name in (self.record.class_name, record.class_name) if name}
        return record.deck == self.record.deck and len(classes) < 2


class Opening(NamedTuple):
    record: Record
    file: ResultsFile
    listener: Listener
    notices: list[Notice]


def open_lesson(request: Request, display: Display) -> Opening:
    """The class's progress is read last, once lessons that were cut short have added to it."""
    opening = _new_or_resumed(request, display)
    record = opening.record
    name = record.class_name or request.record.class_name
    if not name:
        return opening
    earlier, news = load_progress(name, request.choices.deck)
    if news not in opening.notices:
        opening.notices.append(news)
    if record.class_name and record.round:  # the file has this lesson's own rounds by now
        return opening
    record = evolve(record, class_name=name, earlier=earlier, date=request.record.date)
    return opening._replace(record=record)


def _new_or_resumed(request: Request, display: Display) -> Opening:
    deck = request.record.deck
    stopped = [saved for saved in unfinished() if request.could_resume(saved.record)]
    same = next((saved for saved in stopped if saved.signature == request.signature), None)
    earlier = same or next(iter(stopped), None)
    if earlier is None and request.resume:
        whose = f" of {request.record.class_name}" * bool(request.record.class_name)
        raise Problem(f"No lesson{whose} with the deck {deck} was cut short. Leave out --resume.")
    if earlier and (request.resume is not None or display.interactive):
        resumes = _ask(earlier, bool(same), display) if request.resume is None else request.resume
        return _resumed(request, earlier) if resumes else _in_place_of(request, earlier)
    # With nobody to ask, its pupils tell a lesson started again from a script that is run twice.
    if same and same.port and _pupils_are_waiting(request.bind, same.port):
        return _resumed(request, same)
    opening = _afresh(request, None)
    opening.notices.extend(keep_marks())
    if same and same.record.has_marks:
        offer = f"This is a new lesson. To go on with {_described(same)}, add --resume."
        opening.notices.append(Notice("unfinished", text=offer))
    return opening


def _ask(earlier: Saved, has_same_options: bool, display: Display) -> bool:
    """A lesson goes on with the options that are given now."""
    answers = [Item("Resume it", _described(earlier)), Item("Start a new lesson")]
    if not has_same_options:
        answers.append(Item("Cancel", "It had other rows or options. Set them again."))
    answer = display.dialogs().choose(f"A lesson with {earlier.record.deck} was cut short", answers)
    if answer not in (0, 1):
        raise click.exceptions.Exit
    return answer == 0


def _pupils_are_waiting(bind: str | None, port: int) -> bool:
    async def is_dialled(listener: Listener) -> bool:
        with trio.move_on_after(_DIAL_SECONDS) as wait:
            caller, _ = await listener.accept()
            caller.close()
        return not wait.cancelled_caught

    with suppress(Problem), closing(Listener(bind, port)) as listener:
        return trio.run(is_dialled, listener)
    return False


def _afresh(request: Request, earlier: Saved | None) -> Opening:
    results, notices = request.results, []
    if results is None:
        file = ResultsFile.by_default(request.record.deck, datetime.now())
    elif (file := ResultsFile.at(results)).path.name != results.name:
        moved = f"{results} is there already, so the results go to {file.path}"
        notices.append(Notice("moved", text=moved))
    return Opening(request.record, file, _listener(request, earlier), notices)


def _in_place_of(request: Request, earlier: Saved) -> Opening:
    """The earlier lesson hands on its id, so that its pupils find this one. Its marks are kept."""
    opening = _afresh(request, earlier)
    table_id = earlier.record.table_id
    opening.notices.extend(keep_marks(replaced=table_id))
    if ResumeFile(table_id).path.exists():  # its marks are nowhere else, and the id names the file
        return opening
    return opening._replace(record=evolve(opening.record, table_id=table_id))


def _resumed(request: Request, earlier: Saved) -> Opening:
    path, results = Path(earlier.results), request.results
    if results and not (path.name and numbered_from(results.absolute()) == numbered_from(path)):
        file = ResultsFile.at(results)
    else:
        file = results_to_resume(earlier)
    listener = _listener(request, earlier)
    notice = Notice("resumed", text=f"Resumed {_described(earlier)}.")
    others = keep_marks(resumed=earlier.record.table_id)
    return Opening(earlier.record, file, listener, [notice, *others])


def _listener(request: Request, earlier: Saved | None) -> Listener:
    """Pupils who have lost a lesson keep trying the port that it had."""
    if earlier and earlier.port and not request.port:
        with suppress(Problem):
            return Listener(request.bind, earlier.port)
    return Listener(request.bind, request.port)


def _described(saved: Saved) -> str:
    record = saved.record
    where = f"{'in' if record.left_ms else 'after'} round {record.round} of {record.rounds}"
    who = f"{record.class_name}, " * bool(record.class_name) + f"a class of {len(record.pupils)}"
    return f"{who}, {where if record.round else 'before the first round'}"
