"""Opening a lesson: afresh, or where one was cut short."""

import hashlib
import secrets
from contextlib import ExitStack, closing
from datetime import date, datetime
from typing import NamedTuple

from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.lessons.opening import open_new, reopen
from snapnet.files.lessons.stopped import Stopped, keep_marks, results_to_resume, unfinished
from snapnet.files.markbook.file import MarkbookFile
from snapnet.files.markbook.pairs import identify, keep_pictures, languages_of, rows_of
from snapnet.files.places import numbered_from
from snapnet.files.results.file import ResultsFile
from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.game.text import folded
from snapnet.markbook.book import Markbook, next_id
from snapnet.markbook.facts import Lesson, LessonId, Progress
from snapnet.net.listener import Listener
from snapnet.reason import Notice
from snapnet.start.display import BackedOut, Display
from snapnet.start.earlier_port import is_being_dialled
from snapnet.start.listening import listener_for
from snapnet.start.requests import CHILD, LessonRequest
from snapnet.start.settings import lesson_settings
from snapnet.text import Plural, Text
from snapnet.ui.dialogs.choice import Choice
from snapnet.ui.dialogs.items import Item
from snapnet.ui.titles import deck_title


class NewLesson(NamedTuple):
    """A request, with the settings, the deck and the class that it leads to."""

    request: LessonRequest
    settings: Settings
    deck: Deck
    class_name: str  # as its markbook spells it, or empty
    origins: tuple[str, ...] = ()  # of the groups, if the deck is a saved list

    @property
    def signature(self) -> str:
        """A digest that is the same when the same lesson is asked for again. It is stored."""
        results = self.request.results and self.request.results.absolute()
        asked = self.request.rounds_to_play, self.settings, self.deck, results
        return hashlib.sha256((ascii(asked) + folded(self.class_name)).encode()).hexdigest()

    def going_on_from(self, progress: Progress) -> "NewLesson":
        """A lesson for children stays one when it is resumed, unless another preset is given."""
        if self.request.preset or not progress.for_children:
            return self
        request = evolve(self.request, preset=CHILD)
        return self._replace(request=request, settings=lesson_settings(request))

    def is_same_as(self, earlier: Stopped) -> bool:
        return earlier.unfinished.signature == self.going_on_from(earlier.progress).signature

    def could_resume(self, earlier: Stopped) -> bool:
        """Whether `earlier` is of the same deck and kind, and is not another class's lesson.

        A lesson that was chosen is resumed though its list has since been renamed.
        """
        if self.request.lesson_to_resume:
            return earlier.lesson.table_id == self.request.lesson_to_resume
        ours, theirs = folded(self.class_name), folded(earlier.class_name)
        is_another_class = bool(ours and theirs) and ours != theirs
        is_same_kind = bool(earlier.lesson.rounds) != self.request.practice
        return earlier.lesson.deck == self.deck.name and is_same_kind and not is_another_class


class Opening(NamedTuple):
    """All that a lesson begins from. Its `file` is locked, and `book` has yet to be stored."""

    book: Markbook
    lesson: LessonId
    file: MarkbookFile
    results: ResultsFile
    listener: Listener
    notices: list[Notice]


def open_lesson(lesson: NewLesson, display: Display) -> Opening:
    """Raises `Problem` and `BackedOut`."""
    resume = lesson.request.resume
    stopped = [each for each in unfinished() if lesson.could_resume(each)]
    same = next(filter(lesson.is_same_as, stopped), None)
    earlier = same or next(iter(stopped), None)
    if earlier is None and resume:
        raise Problem(_nothing_to_resume(lesson))
    if earlier is None:
        return _afresh(lesson)
    if resume is not None:
        return _resumed(lesson, earlier) if resume else _afresh(lesson, in_place_of=earlier)

    # Pupils who are calling its port show that a lesson has just stopped, whatever the clock says.
    if display.interactive:
        if earlier.is_stale and not _has_pupils_waiting(lesson, earlier):
            return _afresh(lesson)
        if _asks_to_resume(earlier, display, has_same_options=same is not None):
            return _resumed(lesson, earlier)
        return _afresh(lesson, in_place_of=earlier)

    # Nobody can be asked. With no pupils waiting, this is a script that is being run a second time.
    if same and _has_pupils_waiting(lesson, same):
        return _resumed(lesson, same)
    opening = _afresh(lesson)
    if same and same.progress.has_begun and not same.is_stale:
        offer = Text(
            "This is a new lesson. To go on with {lesson}, add --resume.", lesson=described(same)
        )
        opening.notices.append(Notice("unfinished", text=offer))
    return opening


def _has_pupils_waiting(lesson: NewLesson, earlier: Stopped) -> bool:
    if earlier.port is None:
        return False
    # A person with yesterday's lesson is not kept waiting for the slowest of pages.
    expects_pages = earlier.has_pages and not earlier.is_stale
    return is_being_dialled(lesson.request.network, earlier.port, expects_pages=expects_pages)


def _nothing_to_resume(lesson: NewLesson) -> Text:
    if lesson.class_name:
        return Text(
            "No lesson of {name} with the deck {deck} was cut short. Leave out --resume.",
            name=lesson.class_name,
            deck=lesson.deck.name,
        )
    return Text(
        "No lesson with the deck {deck} was cut short. Leave out --resume.", deck=lesson.deck.name
    )


def _asks_to_resume(earlier: Stopped, display: Display, *, has_same_options: bool) -> bool:
    """The teacher's answer. A lesson goes on with the options that are given now, so they may
    cancel if those differ. Raises `BackedOut`."""
    answers = [Item(Text("Resume it"), described(earlier)), Item(Text("Start a new lesson"))]
    if not has_same_options:
        answers.append(Item(Text("Cancel"), Text("It had other rows or options. Set them again.")))
    question = Text("A lesson with {deck} was cut short", deck=deck_title(earlier.lesson.deck))
    answer = display.ask(Choice(question, tuple(answers)))
    if answer not in (0, 1):
        raise BackedOut
    return answer == 0


def _afresh(lesson: NewLesson, *, in_place_of: Stopped | None = None) -> Opening:
    """A lesson with an id of its own, so that no device's seat in an earlier one counts in it.

    It has the port of the lesson that it replaces, where that lesson's devices will find it.
    """
    request, notices = lesson.request, []
    if request.results is None:
        results = ResultsFile.by_default(lesson.deck.name, datetime.now())
    elif (results := ResultsFile.at(request.results)).path.name != request.results.name:
        moved = Text(
            "{wanted} is there already, so the results go to {path}",
            wanted=str(request.results),
            path=str(results.path),
        )
        notices.append(Notice("moved", text=moved))
    with ExitStack() as unless_opened:
        listener = listener_for(request.network, in_place_of.port if in_place_of else None)
        unless_opened.enter_context(closing(listener))
        notices += keep_marks(replaced=in_place_of)
        table_id = secrets.token_bytes(16)
        file, book, news = open_new(lesson.class_name, table_id)
        unless_opened.pop_all()
    new = Lesson(
        id=next_id(book.lessons),
        table_id=table_id,
        deck=lesson.deck.name,
        listed=(),
        rounds=request.rounds_to_play,
        date=date.today().isoformat(),
    )
    progress = Progress(
        lesson=new.id,
        rounds=request.rounds_to_play,
        hides_standings=request.hides_standings,
        for_children=request.for_children,
        generates_names=request.generated_names,
    )
    book.write(_as_asked(new, lesson, book), progress)
    return Opening(book, new.id, file, results, listener, notices + news)


def _resumed(lesson: NewLesson, earlier: Stopped) -> Opening:
    path, asked = earlier.results, lesson.request.results
    if asked and not (path.name and numbered_from(asked.absolute()) == numbered_from(path)):
        results = ResultsFile.at(asked)
    else:
        results = results_to_resume(earlier)
    notices = [Notice("resumed", text=Text("Resumed {lesson}.", lesson=described(earlier)))]
    with ExitStack() as unless_opened:
        listener = listener_for(lesson.request.network, earlier.port)
        unless_opened.enter_context(closing(listener))
        notices += keep_marks(resumed=earlier)
        (file, book, news), lesson_id = reopen(earlier, lesson.class_name)
        unless_opened.pop_all()
    progress = book.progress[lesson_id]
    lesson = lesson.going_on_from(progress)
    if progress.for_children != lesson.request.for_children:
        for_children, hides = lesson.request.for_children, lesson.request.hides_standings
        book.write(evolve(progress, for_children=for_children, hides_standings=hides))
    book.write(_as_asked(book.lessons[lesson_id], lesson, book))
    return Opening(book, lesson_id, file, results, listener, notices + news)


def _as_asked(fact: Lesson, lesson: NewLesson, book: Markbook) -> Lesson:
    """`fact` with the list as it is now, whose pairs are written in `book`."""
    keep_pictures(book, lesson.deck)
    return evolve(
        fact,
        listed=identify(book, rows_of(lesson.deck), lesson.origins, languages_of(lesson.deck)),
        has_list=not lesson.deck.whole,
        has_thinking_time=lesson.request.think_ms_with(lesson.deck) is not None,
    )


def described(earlier: Stopped) -> Text:
    """Such as "7b, a class of 28, in round 2 of 5"."""
    who: Text = Plural("a class of {count}", "a class of {count}", earlier.pupils)
    if earlier.class_name:
        who = Text("{name}, {who}", name=earlier.class_name, who=who)
    number, rounds = earlier.progress.round, earlier.progress.rounds
    if not rounds:
        return Text("{who}, at practice", who=who)
    if not number:
        return Text("{who}, before the first round", who=who)
    if earlier.progress.left_ms:
        return Text("{who}, in round {round} of {rounds}", who=who, round=number, rounds=rounds)
    return Text("{who}, after round {round} of {rounds}", who=who, round=number, rounds=rounds)
