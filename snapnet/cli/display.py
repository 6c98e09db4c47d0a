"""Choosing how a game is shown."""

import functools
import getpass
from collections.abc import Callable
from typing import Any

import click
from attrs import frozen

from snapnet.game.text import safe_name
from snapnet.ui.front import Front
from snapnet.ui.jsonl import JsonLines


@frozen
class Display:
    json: bool
    ascii: bool = False

    @property
    def interactive(self) -> bool:
        return not self.json

    def name(self, given: str | None) -> str:
        return safe_name(getpass.getuser() if given is None else given)

    def front(self, *, referee: bool = False, warnings: tuple[str, ...] = ()) -> Front:
        """`warnings` are about the deck, for the host to read before the first game."""
        if not self.json:
            from snapnet.ui.play.full_screen import FullScreen
            from snapnet.ui.play.scene import Scene

            return FullScreen(
                Scene(warnings=warnings), lambda _: None, ascii=self.ascii, bell=False
            )
        for warning in warnings:
            click.echo(warning, err=True)
        return JsonLines(outlasts_input=referee)


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    """Hands the command one `display` argument."""

    @click.option("--json", is_flag=True, help="JSON lines in and out, for programs.")
    @click.option("--ascii", is_flag=True, help="Draw with ASCII only.")
    @functools.wraps(command)
    def with_display(json: bool, ascii: bool, **others: Any) -> None:
        command(display=Display(json, ascii), **others)

    return with_display
