"""Measuring and cutting text in a terminal's columns, and spelling it in ASCII."""

import unicodedata
from functools import lru_cache

from wcwidth import wcwidth

from snapnet.game.text import unjoined

_LOOKALIKES = dict(
    zip(
        "╭╮╰╯┏┓┗┛─━│┃█╸░▒♣♦♥♠·…±×÷▶◀←→↑↓★•–—‘’“”øØłŁđı",
        "++++####-=|##-/:cdhs-~~x/><<>^v**--''\"\"oOlLdi",
        strict=True,
    )
)
_LIGATURES = {"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE", "ß": "ss", "…": "...", "±": "+/-"}


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One string for each column. A wide character is followed by an empty one."""
    columns: list[str] = []
    for char in unjoined(text):
        size = wcwidth(char)
        if size > 0:
            columns += (char, "")[:size]
        elif size == 0 and columns:
            columns[-1 if columns[-1] else -2] += char
    return tuple(columns)


def width(text: str) -> int:
    return len(cells(text))


def head(text: str, columns: int) -> str:
    """As much of the start of `text` as fits."""
    kept = cells(text)
    splits_a_character = 0 < columns < len(kept) and not kept[columns]
    return "".join(kept[: max(columns - splits_a_character, 0)])


def clipped(text: str, columns: int) -> str:
    return text if width(text) <= columns else head(text, columns - 1) + "…"


def wrapped(text: str, columns: int) -> list[str]:
    """Lines that break between words where they can."""
    lines: list[str] = []
    for word in text.split():
        if lines and width(lines[-1]) + 1 + width(word) <= columns:
            lines[-1] += f" {word}"
            continue
        while width(word) > columns and (part := head(word, columns)):
            lines.append(part)
            word = word[len(part) :]
        lines.append(word)
    return lines


@lru_cache(maxsize=4096)
def ascii_cells(text: str) -> tuple[str, ...]:
    """Column for column, so that a layout is the same in ASCII."""
    return tuple((_lookalike(cell[0]) or "?")[0] if cell else "?" for cell in cells(text))


def spelt_in_ascii(text: str) -> str:
    """For text that must be told apart: a letter with no look-alike becomes its code point."""
    return "".join(_LIGATURES.get(c) or _lookalike(c) or f"<{ord(c):X}>" for c in unjoined(text))


def _lookalike(char: str) -> str | None:
    bare = "".join(c for c in unicodedata.normalize("NFKD", char) if not unicodedata.combining(c))
    bare = bare.replace("\N{FRACTION SLASH}", "/")
    return _LOOKALIKES.get(char) or (bare if bare.isascii() else _LIGATURES.get(char))
