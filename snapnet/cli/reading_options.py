"""The options that say how to read a list, and which part of it to play."""

import functools
import re
from collections.abc import Callable
from typing import Any

import click

from snapnet.cli.display import Display
from snapnet.files.decks import Hints, Reading, load_deck
from snapnet.game.decks import built_in
from snapnet.game.text import tidy

_RANGE = re.compile(r"(\d{1,7})(?:\s*([-–])\s*(\d{1,7})?)?")
_LAST_ROW = 10**7  # beyond the end of any spreadsheet


def _row_ranges(text: str) -> tuple[range, ...]:
    """From 9-24, 9- or 1-8,17-24. Raises `ValueError`."""
    ranges = []
    for part in text.split(","):
        if not (found := _RANGE.fullmatch(part.strip())):
            raise ValueError("give row numbers, as in 9-24, 9- or 1-8,17-24.")
        first, dash, last = found.groups()
        rows = range(int(first), int(last or (_LAST_ROW if dash else first)) + 1)
        if not rows or not rows.start:
            raise ValueError("rows count from 1, and the lower comes first, as in 9-24.")
        ranges.append(rows)
    return tuple(ranges)


def _column_names(text: str) -> tuple[str, ...]:
    if not all(names := tuple(map(tidy, text.split(",")))):
        raise ValueError("give headings or numbers, as in French,English or 1,3.")
    return names


_OPTIONS = (
    click.option(
        "--separator",
        metavar="TEXT",
        help="What divides the faces in a deck's file: comma, semicolon, tab or any text.",
    ),
    click.option(
        "--encoding", metavar="NAME", help="The encoding of a deck's file, such as windows-1252."
    ),
    click.option(
        "--header/--no-header",
        default=None,
        help="Whether a deck's file starts with a row of headings.",
    ),
    click.option(
        "--rows",
        type=_row_ranges,
        metavar="9-24",
        help="Only these rows of the list, as snapnet deck numbers them. Also 9- or 1-8,17-24.",
    ),
    click.option(
        "--columns",
        type=_column_names,
        metavar="A,B",
        help="Only these columns of the list, by heading or by number from 1.",
    ),
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Hands the command one `hints` argument, which says how to read a deck's file."""

    @functools.wraps(command)
    def with_hints(**given: Any) -> None:
        command(hints=Hints(*map(given.pop, Hints.__match_args__)), **given)

    decorated: Callable[..., None] = with_hints
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


choose_option = click.option(
    "--choose", is_flag=True, help="Show the list as cards, and choose its columns again."
)


def chosen_deck(deck: str, hints: Hints, display: Display, *, asks: bool, again: bool) -> Reading:
    """A program must get the same deck on every account, and `--columns` is for one run."""
    if display.json or hints.columns or built_in(deck):
        if again:
            raise click.UsageError("--choose needs a file, and goes with no --columns or --json.")
        return load_deck(deck, hints)
    from snapnet.cli.chooser import read_as_chosen  # most games never need the readers

    read = functools.partial(read_as_chosen, display=display, asks=asks, again=again)
    return load_deck(deck, hints, read)
