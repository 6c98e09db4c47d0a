"""Starting a lesson."""

from contextlib import closing
from pathlib import Path
from random import SystemRandom

import trio
from attrs import evolve

from snapnet import locale
from snapnet.classroom.handouts import WriteHandout
from snapnet.classroom.names import GivenNames
from snapnet.classroom.teacher import Teacher
from snapnet.classroom.view import Bulletin, OpenClass, Plan, SaveResults, Store
from snapnet.clock import now_us
from snapnet.files.class_list import ClassList, read_class_list
from snapnet.files.lessons.writer import LessonWriter
from snapnet.files.markbook.classes import is_of_children, spelling_of
from snapnet.files.markbook.tables import Unfinished
from snapnet.game.presets import PRESET_DECKS
from snapnet.markbook.record import Record
from snapnet.net.driver import Driver
from snapnet.reason import Notice
from snapnet.runtime.effects import Stop
from snapnet.start.awake import KeepAwake
from snapnet.start.class_language import settle_language
from snapnet.start.closing import close_lesson, save_slips
from snapnet.start.deck import read_cards
from snapnet.start.display import Display
from snapnet.start.handouts import HandoutWriter
from snapnet.start.register import check_size, take_list
from snapnet.start.requests import CHILD, BadRequest, LessonRequest
from snapnet.start.resume import NewLesson, Opening, open_lesson
from snapnet.start.session import Connect, run_beside, signals_calling
from snapnet.start.settings import lesson_settings
from snapnet.start.stored_request import stored
from snapnet.start.web import Web
from snapnet.text import Advised, Text

_GIVE_A_LIST = Text("Add --deck and the name of the list.")


def start_lesson(request: LessonRequest, display: Display) -> Record:
    """Teach until the lesson ends and its marks are saved. Raises `Problem` and `BackedOut`."""
    request = _with_preset(request)
    request = evolve(request, class_language=settle_language(request, display.memory))
    settings = lesson_settings(request)
    listed = _class_list(request)
    reading = read_cards(request.cards, display, asks=display.interactive)
    deck = reading.deck
    if request.class_name and deck.whole:
        why = Text("A class keeps the pairs that it knows. Choose a list, or no class.")
        raise BadRequest(Advised(why, _GIVE_A_LIST))
    if request.practice and deck.whole:
        why = Text("Pupils practise the pairs of a list. Choose one.")
        raise BadRequest(Advised(why, _GIVE_A_LIST))
    class_name = spelling_of(request.class_name) if request.class_name else ""
    lesson = NewLesson(request, settings, deck, class_name, reading.origins)
    opening = open_lesson(lesson, display)
    opening.notices.extend(Notice("deck", text=warning) for warning in reading.warnings)
    with closing(opening.file):
        if listed:
            notes = take_list(opening.book, listed)
            opening.notices.extend(Notice("register.list", text=note) for note in notes)
        lesson = lesson.going_on_from(opening.book.progress[opening.lesson])
        return _teach(display, _plan(lesson, display), lesson, opening)


def _with_preset(request: LessonRequest) -> LessonRequest:
    """`request` with its class's preset if it has none, and that preset's deck if it has none."""
    if request.preset is None and request.class_name and is_of_children(request.class_name):
        request = evolve(request, preset=CHILD)
    if request.for_children and request.cards.deck is None:
        request = evolve(request, cards=evolve(request.cards, deck=PRESET_DECKS[CHILD]))
    return request


def _plan(lesson: NewLesson, display: Display) -> Plan:
    request, memory = lesson.request, display.memory
    if request.speak:
        memory.change(speak=request.speak)
    return Plan(
        title=memory.name(request.name),
        settings=lesson.settings,
        break_ms=request.break_ms(for_program=display.for_program),
        start_with=None if request.practice else request.players,
        password=request.network.password or None,
        advertised=request.network.advertised,
        leaves_at_end=not display.interactive,
        think_ms=request.think_ms_with(lesson.deck),
        ends_with_review=request.review,
        has_page=request.network.has_page,
        board_has_sound=display.has_sound,
        spoken_on=request.spoken_on(memory.preferences.speak),
        language=request.class_language or "",
        names=GivenNames.in_language(
            locale.load_best([request.class_language or "", display.language.code])
        ),
    )


def _class_list(request: LessonRequest) -> ClassList | None:
    """Raises `Problem`."""
    if isinstance(request.register, Path):
        return check_size(read_class_list(request.register, request.cards.hints.encoding))
    return request.register


def _teach(display: Display, plan: Plan, lesson: NewLesson, opening: Opening) -> Record:
    book, lesson_id, file, results, listener, notices = opening

    def on_output(output: Bulletin | Store | SaveResults | WriteHandout) -> None:
        if isinstance(output, Bulletin):
            web.show(output)
        elif isinstance(output, WriteHandout):
            handouts.write(output)
        else:
            writer.write(output)

    def drive(connect: Connect) -> Stop:
        connect(driver.act)
        return trio.run(driver.run, listener)

    board = display.board_front()
    web = Web(board.show, display.chosen_language)
    teacher = Teacher(SystemRandom(), now_us(), plan, lesson.deck, book, lesson_id)
    driver = Driver(teacher, on_output, web)
    unfinished = Unfinished(
        lesson_id,
        port=listener.local.port,
        signature=lesson.signature,
        request=stored(lesson.request),
    )
    writer = LessonWriter(file, results, unfinished, driver.act)
    handouts = HandoutWriter(driver.act, opens=display.interactive, language=display.language)
    driver.act(OpenClass(str(results.path), tuple(notices)))
    writer.open(book, teacher.take_unsaved())
    # Signals are ignored around the game, so that a second Ctrl-C cannot cut the last save short.
    with signals_calling(lambda: None), KeepAwake() as awake:
        awake.begin()
        try:
            run_beside(display, board, drive)
        finally:
            record = close_lesson(writer, teacher, book, notices, display)
            handouts.close()
    if lesson.request.slips:
        save_slips(book, writer.results.path.parent, display)
    return record
