"""`snapnet deck`, and the flags of every command that reads a deck."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:  # every command imports this module, and most never read a deck
    from snapnet.files.decks import Hints, Reading

T = TypeVar("T")

_EXAMPLES = """\b
Examples:
  snapnet deck fractions
  snapnet deck "Year 7 words.xlsx"
  snapnet deck words.csv --separator ";" --encoding windows-1250 --no-header
"""


def reading_options(command: Callable[..., T]) -> Callable[..., T]:
    """Adds the flags that say how to read a deck's file, and passes them on as `hints`."""

    @click.option(
        "--separator",
        metavar="TEXT",
        help="What divides the faces in a deck's file: comma, semicolon, tab or any text.",
    )
    @click.option(
        "--encoding", metavar="NAME", help="The encoding of a deck's file, such as windows-1252."
    )
    @click.option(
        "--header/--no-header",
        default=None,
        help="Whether a deck's file starts with a row of headings.",
    )
    @wraps(command)
    def with_hints(
        *args: Any, separator: str | None, encoding: str | None, header: bool | None, **others: Any
    ) -> T:
        from snapnet.files.decks import Hints

        return command(*args, hints=Hints(separator, encoding, header), **others)

    return with_hints


@click.command(epilog=_EXAMPLES)
@click.argument("file_or_name")
@reading_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--plain", is_flag=True, expose_value=False, help="Print plain lines (the default).")
def deck(file_or_name: str, hints: Hints, as_json: bool) -> None:
    """Show how a deck is read.

    Give a CSV, text or xlsx file in which each row is a group of faces that match, or a built-in
    deck: standard, short, animals, fractions, times-tables or french. A file's separator, encoding
    and header are worked out unless you give them.
    """
    from snapnet.files.decks import load_deck

    reading = load_deck(file_or_name, hints)
    click.echo(_as_json(reading) if as_json else _encodable("\n".join(_preview(reading))))


def _as_json(reading: Reading) -> str:
    import json

    return json.dumps(
        {
            "groups": [group.faces for group in reading.deck.groups],
            "warnings": reading.warnings,
            "name": reading.deck.name,
            "separator": reading.separator,
            "encoding": reading.encoding,
            "header": reading.header,
            "sheet": reading.sheet,
        },
        separators=(",", ":"),
    )


def _preview(reading: Reading) -> Iterator[str]:
    """The groups come first, so that a long list does not push the rest off the screen."""
    from snapnet.files.decks.reading import SEPARATOR_NAMES

    groups = reading.deck.groups
    yield from ("  " + " | ".join(group.faces) for group in groups)
    yield f"\n{reading.deck.name}: {len(groups)} groups"
    if reading.sheet:
        yield f"Sheet: {reading.sheet}"
    if reading.separator:
        names = {text: name for name, text in SEPARATOR_NAMES.items()}
        yield f"Separator: {names.get(reading.separator, repr(reading.separator))}"
        yield f"Encoding: {reading.encoding}"
    if reading.header is not None:
        yield f"Header: {' | '.join(reading.header) or 'none'}"
    yield from (f"Warning: {warning}" for warning in reading.warnings)


def _encodable(text: str) -> str:
    """Windows writes a redirected preview in a code page, which lacks most scripts."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
