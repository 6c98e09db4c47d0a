"""Decks by name, or from a teacher's own file in which each row is a group of faces."""

from snapnet.files.decks.reading import Hints, Reading
from snapnet.game.decks import built_in

__all__ = ["Hints", "Reading", "load_deck"]

_NO_HINTS = Hints()


def load_deck(file_or_name: str, hints: Hints = _NO_HINTS) -> Reading:
    """The built-in deck of this name, or else the deck in this file. Raises `Problem`."""
    if deck := built_in(file_or_name):
        return Reading(deck)
    from snapnet.files.decks.file import read_file  # most games never need the readers

    return read_file(file_or_name, hints)
