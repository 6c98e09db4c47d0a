"""Making other people's text safe to print, and names distinct."""

import re
import unicodedata
from collections.abc import Iterable

MAX_NAME_CHARS = 20
_MAX_STACKED_MARKS = 4  # real scripts need no more; a taller stack spills into other rows

# Controls, direction overrides, zero-width characters, lone surrogates and line breaks.
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Blank letters, variation selectors and skin tones, whose width terminals disagree on.
_UNSAFE_CHARS = re.compile(
    "[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0100-\U000e01ef]"
)


def printable(text: str) -> str:
    """`text` without anything that could move the cursor, hide or reorder what follows."""
    if text.isascii() and text.isprintable():
        return text
    kept = []
    marks = 0
    for char in _UNSAFE_CHARS.sub("", text):
        category = unicodedata.category(char)
        if char.isspace():
            char = " "
        elif category in _UNSAFE_CATEGORIES:
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(char)
    return "".join(kept)


def tidy(text: str) -> str:
    """Composed, with single spaces between words, and such that no reader's `printable` changes it.

    Composing can split one mark into two, and a character that this Python does not know may be
    a control to a newer one.
    """
    if not text.isascii():
        known = "".join(char for char in text if unicodedata.category(char) != "Cn")
        # Persian parts its words with a non-joiner, for which a space is the usual stand-in.
        text = unicodedata.normalize("NFC", printable(known.replace("\u200c", " ")))
    return " ".join(printable(text).split())


def folded(text: str) -> str:
    """The form under which two texts count as the same: case and letter width aside."""
    return unicodedata.normalize("NFKC", text).casefold()


def safe_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The nearest name to `wanted` that is printable, short and unlike every name `taken`."""
    stem = tidy(wanted)
    while stem and unicodedata.category(stem[0]).startswith("M"):
        stem = stem[1:].lstrip()  # a leading accent would land on the text before the name
    name = stem = stem[:MAX_NAME_CHARS].rstrip() or "Player"
    in_use = {folded(other) for other in taken}
    number = 1
    while folded(name) in in_use:
        number += 1
        suffix = f" {number}"
        name = stem[: MAX_NAME_CHARS - len(suffix)].rstrip() + suffix
    return name
