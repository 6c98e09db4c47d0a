"""The rows that every kind of file is first read into, and the warnings about them."""

from collections.abc import Container, Iterable, Mapping
from itertools import islice

from attrs import Factory, define, evolve, frozen

from snapnet.errors import Problem
from snapnet.files.decks.reading import MAX_ROWS
from snapnet.game.cards import MAX_GROUP_FACES
from snapnet.game.text import tidy

MAX_TITLE_ROWS = 10  # above the header; further down, a row is part of the list
_QUOTED_CHARS = 40  # enough to find the row by


@frozen
class Row:
    number: int  # as a spreadsheet shows it
    cells: Mapping[int, str]  # by column, from 0; tidy and never empty
    bold: bool = False

    @property
    def faces(self) -> list[str]:
        return list(self.cells.values())

    def without(self, *, columns: Container[int] = (), faces: Container[str] = ()) -> "Row":
        kept = {n: face for n, face in self.cells.items() if n not in columns and face not in faces}
        return evolve(self, cells=kept)

    def __str__(self) -> str:
        return quoted(", ".join(self.faces))


@define
class Warnings:
    _found: list[tuple[int, str]] = Factory(list)

    def add(self, row_number: int, text: str) -> None:
        self._found.append((row_number, f"Row {row_number}: {text}"))

    def add_general(self, text: str) -> None:
        self._found.append((0, text))

    def in_row_order(self) -> tuple[str, ...]:
        return tuple(text for _, text in sorted(self._found, key=lambda found: found[0]))


def make_row(number: int, cells: Iterable[tuple[int, str]], *, bold: bool = False) -> Row:
    return Row(number, {column: face for column, text in cells if (face := tidy(text))}, bold)


def filled(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, read no further than shows that there are too many."""
    kept = []
    for row in islice((row for row in rows if row.cells), MAX_TITLE_ROWS + MAX_ROWS + 2):
        if len(row.cells) > MAX_GROUP_FACES:
            raise Problem(
                f"Row {row.number} has more than {MAX_GROUP_FACES} faces. "
                "Give each group a row of its own, and keep to that many."
            )
        kept.append(row)
    return kept


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _QUOTED_CHARS else f'"{text[:_QUOTED_CHARS]}..."'
