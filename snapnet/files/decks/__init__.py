"""Decks by name, or from a teacher's own file in which each row is a group of faces."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.decks.reading import Hints, Reading
from snapnet.files.decks.selection import chosen
from snapnet.game.cards import Deck
from snapnet.game.decks import built_in
from snapnet.game.text import printable

__all__ = ["Hints", "Reading", "load_deck"]

_NO_HINTS = Hints()
Reader = Callable[[Any, Hints], Reading]  # of an open `Sheet`, if a person is to choose from it


def load_deck(file_or_name: str, hints: Hints = _NO_HINTS, read: Reader | None = None) -> Reading:
    """The built-in deck of this name, or else the deck in this file. Raises `Problem`."""
    if deck := built_in(file_or_name):
        return _built_in(deck, hints)
    from snapnet.files.decks.file import open_sheet  # most games never need the readers

    try:
        sheet = open_sheet(Path(file_or_name), hints)
        return read(sheet, hints) if read else sheet.read(hints)
    except Problem as problem:
        raise Problem(f'Cannot use the deck "{printable(file_or_name)}". {problem}') from None


def _built_in(deck: Deck, hints: Hints) -> Reading:
    if hints.columns or (deck.whole and hints.rows):
        kind, flag = ("built in", "columns") if hints.columns else ("playing cards", "rows")
        raise Problem(f"The deck {deck.name} is {kind}, with no {flag}. Leave out --{flag}.")
    if deck.whole:
        return Reading(deck)
    every = range(1, len(deck.groups) + 1)
    rows = tuple(sorted(chosen(every, hints.rows)) if hints.rows else every)
    return Reading(evolve(deck, groups=tuple(deck.groups[row - 1] for row in rows)), rows=rows)
