"""Decks by name, or from a teacher's own file in which each row is a group of faces."""

from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.decks.reading import Hints, Reading
from snapnet.files.decks.selection import chosen
from snapnet.game.cards import Deck
from snapnet.game.decks import built_in

__all__ = ["Hints", "Reading", "load_deck"]

_NO_HINTS = Hints()


def load_deck(file_or_name: str, hints: Hints = _NO_HINTS) -> Reading:
    """The built-in deck of this name, or else the deck in this file. Raises `Problem`."""
    if deck := built_in(file_or_name):
        return _built_in(deck, hints)
    from snapnet.files.decks.file import read_file  # most games never need the readers

    return read_file(file_or_name, hints)


def _built_in(deck: Deck, hints: Hints) -> Reading:
    if deck.whole and hints.rows:
        raise Problem(
            f"The deck {deck.name} is playing cards, which have no rows. "
            "Give a list, such as --deck french, or leave out --rows."
        )
    if deck.whole:
        return Reading(deck)
    every = range(1, len(deck.groups) + 1)
    rows = tuple(sorted(chosen(every, hints.rows)) if hints.rows else every)
    return Reading(evolve(deck, groups=tuple(deck.groups[row - 1] for row in rows)), rows=rows)
