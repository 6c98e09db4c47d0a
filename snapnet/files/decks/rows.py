"""The rows that every kind of file is first read into, and the warnings about them."""

from collections.abc import Container, Iterable, Mapping
from itertools import islice

from attrs import Factory, define, frozen

from snapnet.errors import Problem
from snapnet.files.decks.reading import MAX_COLUMNS, MAX_ROWS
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

    def without(self, columns: Container[int] = (), faces: Container[str] = ()) -> "Row":
        if not (columns or faces):
            return self
        kept = {n: face for n, face in self.cells.items() if n not in columns and face not in faces}
        return Row(self.number, kept, self.bold)

    def __str__(self) -> str:
        return quoted(", ".join(self.faces))


@define
class Warnings:
    found: list[tuple[int, str]] = Factory(list)

    def add(self, row_number: int, text: str) -> None:
        self.found.append((row_number, f"Row {row_number}: {text}"))

    def add_general(self, text: str) -> None:
        self.found.append((0, text))

    def in_row_order(self) -> tuple[str, ...]:
        return tuple(text for _, text in sorted(self.found, key=lambda found: found[0]))


def make_row(number: int, cells: Iterable[tuple[int, str]], *, bold: bool = False) -> Row:
    faces = ((n, tidy(text.replace("_x000D_", " "))) for n, text in cells)  # Excel's line break
    return Row(number, {column: face for column, face in faces if face}, bold)


def filled(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, read no further than shows that there are too many."""
    kept, columns = [], set[int]()
    for row in islice((row for row in rows if row.cells), MAX_TITLE_ROWS + MAX_ROWS + 2):
        columns.update(row.cells)
        if len(columns) > MAX_COLUMNS:
            advice = "Give each group a row of its own, with its faces side by side."
            raise Problem(f"By row {row.number} it has more than {MAX_COLUMNS} columns. {advice}")
        kept.append(row)
    return kept


def columns_of(rows: list[Row]) -> list[int]:
    return sorted(set[int]().union(*(row.cells for row in rows)))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _QUOTED_CHARS else f'"{text[:_QUOTED_CHARS]}..."'
