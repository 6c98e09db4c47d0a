"""Showing a game in this terminal: on a full screen, in plain lines or as JSON lines."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from snapnet import locale
from snapnet.cli.output import say, speak, tell, tell_in_place, worded
from snapnet.errors import Problem
from snapnet.locale.system import system_tags
from snapnet.start.memory import Lobby, Memory
from snapnet.text import Text
from snapnet.ui.terminal import support
from snapnet.ui.terminal.console import is_terminal
from snapnet.ui.terminal.language import TerminalLanguage

if TYPE_CHECKING:  # each kind of screen is imported only by those who use it
    from snapnet.classroom.view import Bulletin
    from snapnet.client.view import Frame
    from snapnet.files.decks import Reading
    from snapnet.markbook.record import Record
    from snapnet.reason import Notice
    from snapnet.ui.audience import Audience
    from snapnet.ui.dialogs.dialog import Answer, Dialog
    from snapnet.ui.front import Front
    from snapnet.ui.states.player import PlayerState

_PICTURES_PER_LINE = 10  # of progress. So few take about a second
_MOST_PRINTED_PAIRS = 100  # the untested part of a longer list would push the marks off the screen


class TerminalDisplay:
    """The `Display` of the command line."""

    def __init__(
        self,
        *,
        json: bool = False,
        plain: bool = False,
        ascii: bool = False,
        debug_log: str | None = None,
        language: str | None = None,
    ) -> None:
        self.for_program = json
        self.has_sound = False
        self.interactive = not json and support.has_person()
        self.memory = Memory(tell, is_off=json)
        self._ascii = ascii or not support.shows_unicode()
        self._wants_full_screen = not (json or plain)
        self._is_plain = plain
        self._is_for_person = self.interactive and not support.is_piped()
        self._speak(language or (self.memory.preferences.language if self._is_for_person else ""))
        if language and not json:
            self._tell_if_undrawn()
        self._is_logged = debug_log is not None
        if debug_log is not None:
            from snapnet.ui.debug_log import start_log

            start_log(debug_log)

    def choose_language(self, code: str) -> None:
        self.memory.change(language=code)
        self._speak(code)

    def _speak(self, chosen: str) -> None:
        """A program gets English unless it asks. JSON lines have fronts that know no other."""
        self.chosen_language = chosen
        self.language = locale.load_best([chosen, *(system_tags() if self._is_for_person else ())])
        is_drawn = is_terminal(sys.stdout) and not self._is_plain
        self._terminal = TerminalLanguage(self.language, self._ascii, is_drawn, self._is_for_person)
        speak(self._terminal)

    def _tell_if_undrawn(self) -> None:
        if not self._terminal.shows(self.language):
            tell(Text("This terminal cannot draw that language, so only the browser will use it."))

    @property
    def reads_lines(self) -> bool:
        return not (self.for_program or self._has_full_screen)

    def player_front(
        self,
        lobby: Lobby | None = None,
        reading: Reading | None = None,
        *,
        plays: bool = True,
        edges: tuple[int, ...] = (),
    ) -> Front[Frame]:
        if self.for_program:
            from snapnet.ui.jsonl.player import JsonLines

            for warning in reading.warnings if reading else ():
                tell(warning)
            return self._logged(JsonLines(outlasts_input=not plays))

        load = functools.partial(self._player_audience, lobby, reading, edges)
        bell = self.memory.preferences.bell
        if not self._has_full_screen:
            return self._logged(self._front_for(load(), bell=bell, outlasts_input=not plays))
        from snapnet.ui.audiences.arriving import Arriving
        from snapnet.ui.terminal.front import FullScreen

        language = self._terminal.in_use
        return self._logged(
            FullScreen(Arriving(), load_next=load, language=language, ascii=self._ascii, bell=bell)
        )

    def board_front(self) -> Front[Bulletin]:
        if self.for_program:
            from snapnet.ui.jsonl.teacher import JsonBoard

            return self._logged(JsonBoard())
        from snapnet.ui.audiences.teacher import TeacherAudience

        return self._logged(self._front_for(TeacherAudience(), outlasts_input=True))

    def prepare_picture(self, id_: str, content: bytes) -> bool:
        if self._ascii or not self._has_full_screen:
            return True
        from snapnet.ui.terminal.painter import has_many_colours
        from snapnet.ui.terminal.table.photos import decode

        return not has_many_colours() or decode(id_, content)

    def ask(
        self, dialog: Dialog[Answer], news: Callable[[], object] | None = None
    ) -> Answer | None:
        language = self._terminal.in_use()
        if self._has_full_screen:
            from snapnet.ui.dialogs.full_screen import ask_on_full_screen

            return ask_on_full_screen(dialog, news, ascii=self._ascii, language=language)
        from snapnet.ui.dialogs.plain import ask_in_lines

        return ask_in_lines(dialog, news, ascii=self._ascii, language=language)

    def tell(self, text: Text) -> None:
        tell(text)

    def show_progress(self, done: int, total: int) -> None:
        """A count that is written over, or for a screen reader or a log, a line now and then."""
        text = Text("Reading pictures: {done} of {total}", done=done, total=total)
        if self._wants_full_screen and sys.stderr and sys.stderr.isatty():
            tell_in_place(text, is_last=done == total)
        elif total > _PICTURES_PER_LINE and (done % _PICTURES_PER_LINE == 0 or done == total):
            tell(text)

    def report(self, news: Notice) -> None:
        from snapnet.ui.jsonl.lines import news_event, write_event
        from snapnet.words import sentence

        if self.for_program:
            write_event(news_event(news))
        else:
            say([sentence(news)])

    def leave_with(self, lines: Sequence[Text | str]) -> None:
        from snapnet.ui.lines import write_lines

        if not self.for_program:
            with suppress(OSError):  # the window may have been closed
                write_lines(map(worded, lines), ascii=self._ascii)

    def show_unsaved(self, record: Record) -> None:
        """On both outputs, since either may go to the disk that is full."""
        from snapnet.files.results.formats import as_text
        from snapnet.files.results.sheets import sheets_for
        from snapnet.ui.jsonl.lines import write_event

        sheets = sheets_for(record, lists_unplayed=len(record.pairs) <= _MOST_PRINTED_PAIRS)
        tell(f"\n{as_text(sheets)}")
        with suppress(OSError, Problem):
            if self.for_program:
                rows = {
                    sheet.title: [dict(zip(sheet.headings, row, strict=True)) for row in sheet.rows]
                    for sheet in sheets
                }
                write_event({"event": "results", "sheets": rows})
            elif not (is_terminal(sys.stdout) and is_terminal(sys.stderr)):
                say([as_text(sheets)])

    @functools.cached_property
    def _has_full_screen(self) -> bool:
        """If one is wanted and cannot be had, the person is told why, once."""
        if not self._wants_full_screen:
            return False
        if reason := support.why_no_full_screen():
            tell(reason)
        return not reason

    def _player_audience(
        self, lobby: Lobby | None, reading: Reading | None, edges: tuple[int, ...]
    ) -> Audience[Any, Frame]:
        from snapnet.ui.audiences.player import PlayerAudience

        def remember(state: PlayerState) -> None:
            self.memory.keep(lobby, state.chosen, state.best_us)

        audience = PlayerAudience(self._player_state(reading), remember)
        if len(edges) <= 1:
            return audience
        from snapnet.ui.audiences.sharers import SharersAudience

        return SharersAudience(audience, edges)

    def _player_state(self, reading: Reading | None = None) -> PlayerState:
        from snapnet.start.deck import saved_decks
        from snapnet.ui.states.keys import Keys
        from snapnet.ui.states.player import PlayerState

        preferences = self.memory.preferences
        return PlayerState(
            keys=Keys.chosen(preferences.keys),
            own_deck=reading.deck if reading else None,
            warnings=reading.warnings if reading else (),
            saved_decks=saved_decks() if reading else (),
            best_us=preferences.best_reaction_us,
        )

    def _front_for(
        self, audience: Audience[Any, Any], *, bell: bool = False, outlasts_input: bool = False
    ) -> Front[Any]:
        language = self._terminal.in_use
        if self._has_full_screen:
            from snapnet.ui.terminal.front import FullScreen

            return FullScreen(audience, language=language, ascii=self._ascii, bell=bell)
        from snapnet.ui.plain.front import PlainLines

        return PlainLines(
            audience, language=language, ascii=self._ascii, bell=bell, outlasts_input=outlasts_input
        )

    def _logged(self, front: Front[Any]) -> Front[Any]:
        if not self._is_logged:
            return front
        from snapnet.ui.debug_log import Logged

        return Logged(front)


def language_code(typed: str) -> str:
    """The type of an option that names a language, which must be one that can be read."""
    try:
        return locale.load(locale.named(typed)).code
    except Problem as problem:
        raise click.BadParameter(str(problem.text)) from None


language_option = click.option(
    "--language",
    type=language_code,
    metavar="CODE",
    help="Such as es or ar. Without it, a person gets their system's.",
)

_FLAGS = {
    "json": click.option("--json", is_flag=True, help="JSON lines in and out, for programs."),
    "plain": click.option("--plain", is_flag=True, help="Plain lines, for screen readers."),
    "ascii": click.option("--ascii", is_flag=True, help="Draw with ASCII only."),
    "language": language_option,
    "debug_log": click.option(
        "--debug-log",
        type=click.Path(dir_okay=False),
        metavar="FILE",
        help="Add every event and key to FILE.",
    ),
}


def display_for(**flags: Any) -> TerminalDisplay:
    """The display that the values of `display_flags` ask for."""
    if flags["json"] and flags["plain"]:
        raise click.UsageError(str(Text("Give --json or --plain, not both.")))
    return TerminalDisplay(**flags)


def display_flags(command: Callable[..., None]) -> Callable[..., None]:
    for flag in reversed(_FLAGS.values()):
        command = flag(command)
    return command


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the `display_flags`, and hands the command one `display` argument in their place."""

    @functools.wraps(command)
    def with_display(**given: Any) -> None:
        flags = {name: given.pop(name) for name in _FLAGS}
        command(display=display_for(**flags), **given)

    return display_flags(with_display)
