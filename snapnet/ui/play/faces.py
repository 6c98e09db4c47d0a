"""Fitting every face of a pack onto a card, so that no two look the same."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from os.path import commonprefix

from snapnet.ui.terminal.text import clipped, head, spelt_in_ascii, width, wrapped

Lines = tuple[str, ...]


@lru_cache(maxsize=32)
def fitted(faces: tuple[str, ...], columns: int, rows: int, *, ascii: bool) -> dict[str, Lines]:
    """Whole if it fits; else its start, and where it differs; and failing that, numbered."""
    texts = {face: spelt_in_ascii(face) if ascii else face for face in faces}
    looks = {face: _cut(text, columns, rows) for face, text in texts.items()}
    for alike in _lookalikes(looks):
        shared = len(commonprefix([texts[face] for face in alike]))  # noqa: RUF071
        for face in alike:
            if len(wrapped(texts[face], columns)) > rows:
                looks[face] = (*looks[face][:-1], _around(texts[face], shared, columns))
    number = 0
    while groups := _lookalikes(looks):
        for face in groups[0]:
            number += 1
            looks[face] = _tagged(looks[face], f"#{number}", columns)
    return looks


def _cut(text: str, columns: int, rows: int) -> Lines:
    lines = wrapped(text, columns) or [""]
    if len(lines) > rows:
        lines[rows - 1] = clipped(" ".join(lines[rows - 1 :]) + "…", columns)
    return tuple(lines[:rows])


def _around(text: str, index: int, columns: int) -> str:
    """One line of `text` in which the character at `index` shows."""
    start = max(index - columns // 4, 0)
    while start and width(text[start - 1 :]) < columns:
        start -= 1
    return clipped("…" + text[start:], columns)


def _tagged(lines: Lines, tag: str, columns: int) -> Lines:
    return (*lines[:-1], head(lines[-1], columns - len(tag)) + tag)


def _lookalikes(looks: dict[str, Lines]) -> Sequence[list[str]]:
    repeated = [look for look, count in Counter(looks.values()).items() if count > 1]
    return [[face for face in looks if looks[face] == look] for look in repeated]
