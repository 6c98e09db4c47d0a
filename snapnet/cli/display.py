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

    def name(self, given: str | None) -> str:
        return safe_name(getpass.getuser() if given is None else given)

    def front(self, *, referee: bool = False, warnings: tuple[str, ...] = ()) -> Front:
        """`warnings` are about the deck, for the host to read before the first game."""
        for warning in warnings:
            click.echo(warning, err=True)
        return JsonLines(outlasts_input=referee)


def display_options(command: Callable[..., None]) -> Callable[..., None]:
    """Hands the command one `display` argument."""

    @click.option("--json", is_flag=True, help="JSON lines in and out, for programs.")
    @functools.wraps(command)
    def with_display(json: bool, **others: Any) -> None:
        command(display=Display(json), **others)

    return with_display
