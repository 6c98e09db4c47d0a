"""Making other people's text safe to print, and names distinct."""

import re
import unicodedata
from collections.abc import Iterable

MAX_NAME_CHARS = 20
_MAX_STACKED_MARKS = 4  # real scripts need no more; a taller stack spills into other rows

# Controls, direction overrides, zero-width characters, lone surrogates and line breaks.
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_BLANK_LETTERS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0]")
# Joiners, variation selectors, skin tones and the tags of a flag. They are part of a spelling or
# of an emoji, but terminals disagree on their width.
_JOINER = re.compile(
    "[\u180e\u200c\u200d\ufe00-\ufe0f\U0001f3fb-\U0001f3ff"
    "\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# Where one joins nothing, it came with a copy from a web page. The exception is a keycap emoji.
_STRAY_JOINERS = re.compile(f"(?<![^ -~]){_JOINER.pattern}++(?!(?<=[#*0-9].)\u20e3)")
_ODD = re.compile(rf"{_BLANK_LETTERS.pattern}|{_JOINER.pattern}|\W{{{_MAX_STACKED_MARKS}}}")


def printable(text: str) -> str:
    """`text` without anything that could move the cursor, hide or reorder what follows."""
    if text.isascii() and text.isprintable():
        return text
    kept = []
    marks = 0
    for char in _BLANK_LETTERS.sub("", text):
        category = unicodedata.category(char)
        if char.isspace():
            char = " "
        elif category in _UNSAFE_CATEGORIES:
            kept += _JOINER.findall(char)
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
    is_plain = text.isascii() or (unicodedata.is_normalized("NFC", text) and not _ODD.search(text))
    if not (is_plain and text.isprintable()):
        known = "".join(char for char in text if unicodedata.category(char) != "Cn")
        text = printable(unicodedata.normalize("NFC", _STRAY_JOINERS.sub("", printable(known))))
    return " ".join(text.split())


def unjoined(text: str) -> str:
    """As a terminal draws it. A space is the usual stand-in for Persian's non-joiner."""
    return text if text.isascii() else _JOINER.sub("", text.replace("\u200c", " "))


def folded(text: str) -> str:
    """The form under which two texts count as the same: case, letter width and joiners aside."""
    return unicodedata.normalize("NFKC", unjoined(text)).casefold()


def safe_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The nearest name to `wanted` that is printable, short and unlike every name `taken`.
    It has no joiners, since a released player drops them and must still know each name."""
    stem = tidy(unjoined(wanted))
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
