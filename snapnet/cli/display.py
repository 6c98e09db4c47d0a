"""Choosing how a game is shown, and asking the player what a flag has not said."""

from __future__ import annotations

import functools
import getpass
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

import click

from snapnet.cli.memory import Memory
from snapnet.game.text import safe_name
from snapnet.ui.terminal import support

if TYPE_CHECKING:  # each kind of screen is imported only by those who use it
    from snapnet.classroom.view import Bulletin
    from snapnet.client.view import Frame, Listed
    from snapnet.game.cards import Deck
    from snapnet.ui.dialogs import Dialogs
    from snapnet.ui.front import Front


class Display:
    def __init__(self, *, json: bool, plain: bool, ascii: bool, debug_log: str | None) -> None:
        self.json = json
        self.ascii = ascii or not support.shows_unicode()
        self.interactive = not json and support.has_person()
        self.memory = Memory(is_off=json)
        self.has_backed_out = (
            False  # of a question or of practice, so that a menu can be shown again
        )
        self._wants_full_screen = not (json or plain)
        self._is_logged = debug_log is not None
        if debug_log is not None:
            from snapnet.ui.debug_log import start_log

            start_log(debug_log)

    @functools.cached_property
    def full_screen(self) -> bool:
        """If one was wanted and cannot be had, asking says why, once."""
        reason = support.why_no_full_screen() if self._wants_full_screen else None
        if reason:
            click.echo(f"Plain lines in place of the full screen, because {reason}.", err=True)
        return self._wants_full_screen and not reason

    def name(self, given: str | None) -> str:
        if given is not None:
            self.memory.change(name=safe_name(given))
            return safe_name(given)
        return safe_name(self.memory.preferences.name or _account_name())

    def front(
        self, *, referee: bool = False, warnings: tuple[str, ...] = (), deck: Deck | None = None
    ) -> Front[Frame]:
        """A host gives the `deck` that they began with, and any `warnings` about it."""
        if self.json:
            from snapnet.ui.player.jsonl import JsonLines

            for warning in warnings:
                click.echo(warning, err=True)
            return self._logged(JsonLines(outlasts_input=referee))
        scene, bell = self.memory.scene(deck, warnings), self.memory.preferences.bell
        remember = functools.partial(self.memory.keep, click.get_current_context().info_name or "")
        if self.full_screen:
            from snapnet.ui.player.full_screen import FullScreen

            return self._logged(FullScreen(scene, remember, ascii=self.ascii, bell=bell))
        from snapnet.ui.player.plain import PlainLines

        return self._logged(PlainLines(scene, remember, self.ascii, bell, outlasts_input=referee))

    def board(self) -> Front[Bulletin]:
        if self.json:
            from snapnet.ui.board.jsonl import JsonBoard

            return self._logged(JsonBoard())
        if self.full_screen:
            from snapnet.ui.board.full_screen import ScreenBoard

            return self._logged(ScreenBoard(ascii=self.ascii))
        from snapnet.ui.board.plain import PlainBoard

        return self._logged(PlainBoard(ascii=self.ascii))

    def dialogs(self) -> Dialogs:
        if self.full_screen:
            from snapnet.ui.dialogs.full_screen import ScreenDialogs

            return ScreenDialogs(self.memory.scene(), ascii=self.ascii)
        from snapnet.ui.dialogs.plain import PlainDialogs

        return PlainDialogs(ascii=self.ascii)

    def ask_password(self, *, again: bool) -> str | None:
        """None if the player backs out."""
        wrong = "That was not it. Password (not the join code):"
        question = wrong if again else "This table has a password:"
        return self.dialogs().ask(question, secret=True) or None

    def pick_table(
        self, tables: Callable[[], Sequence[Listed]], mistake: str = "", last: Listed | None = None
    ) -> Listed | str | None:
        """One of `tables`, or an address as it was typed, or None if the player backs out."""
        picked = self.dialogs().pick_table(tables, mistake, last)
        self.has_backed_out = picked is None
        return picked

    def _logged(self, front: Front[Any]) -> Front[Any]:
        if not self._is_logged:
            return front
        from snapnet.ui.debug_log import Logged

        return Logged(front)


def _account_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # an account with no name, as in some containers
        return ""


def current_display() -> Display:
    """One for the whole run, so that a command started from the menu shares the menu's."""
    context = click.get_current_context()
    if "display" not in context.meta:
        if context.params["json"] and context.params["plain"]:
            raise click.UsageError("Give --json or --plain, not both.")
        context.meta["display"] = Display(**{name: context.params[name] for name in _FLAGS})
    return cast(Display, context.meta["display"])


_FLAGS = {
    "json": click.option("--json", is_flag=True, help="JSON lines in and out, for programs."),
    "plain": click.option("--plain", is_flag=True, help="Plain lines, for screen readers."),
    "ascii": click.option("--ascii", is_flag=True, help="Draw with ASCII only."),
    "debug_log": click.option(
        "--debug-log",
        type=click.Path(dir_okay=False),
        metavar="FILE",
        help="Add every event and key to FILE.",
    ),
}


def display_flags(command: Callable[..., None]) -> Callable[..., None]:
    for flag in reversed(_FLAGS.values()):
        command = flag(command)
    return command


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    """Hands the command one `display` argument."""

    @functools.wraps(command)
    def with_display(**given: Any) -> None:
        command(display=current_display(), **{k: v for k, v in given.items() if k not in _FLAGS})

    return display_flags(with_display)
