"""Taking out of a list whatever is not a face: notes, errors, subheadings and false dates."""

import re

from attrs import evolve

from snapnet.files.decks.dates import mend_dates
from snapnet.files.decks.headers import is_aside
from snapnet.files.decks.rows import Row, Warnings, quoted
from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_GROUP_FACES, MIN_GROUPS

_FORMULA_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|[A-Z]{3,6}!|#{2,})")


def repair(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    rows = _without_asides(rows, header, warnings)
    _tell_numbering(rows, warnings)
    rows = [_without_errors(row, warnings) for row in rows]
    return mend_dates(_without_strays(rows, header, warnings), warnings)


def _without_asides(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    """Drops columns of notes and labels, so long as two are left to match."""
    columns = sorted({column for row in rows for column in row.cells})
    headings = header.cells if header else {}
    dropped: set[int] = set()
    for column in reversed(columns[: 2 * MAX_GROUP_FACES]):  # bounds the work on a scattered sheet
        if len(columns) - len(dropped) > 2 and (
            is_aside(headings.get(column, "")) or _holds_labels(rows, column)
        ):
            dropped.add(column)
            first = next(row for row in rows if column in row.cells)
            warnings.add(
                first.number,
                f"column {column + 1} ({quoted(headings.get(column, first.cells[column]))}) "
                "looks like notes or labels, so it is left out of every row.",
            )
    return [
        evolve(row, cells={n: face for n, face in row.cells.items() if n not in dropped})
        for row in rows
    ]


def _holds_labels(rows: list[Row], column: int) -> bool:
    """Whether a few words recur down the column, as "noun" and "verb" would."""
    wide = {tuple(row.cells.items()): row for row in rows if len(row.cells) > 2}.values()
    labels = [row.cells[column] for row in wide if column in row.cells]
    answers = any(
        values(row.cells.get(column, "")) & values(face)
        for row in wide
        for other, face in row.cells.items()
        if other != column
    )
    return not answers and len(labels) >= MIN_GROUPS and len(set(labels)) <= len(labels) / 2


def _tell_numbering(rows: list[Row], warnings: Warnings) -> None:
    """1, 2, 3 down the side may be the lesson, so it stays."""
    wide = [row for row in rows if len(row.cells) > 2]
    if len(wide) >= MIN_GROUPS and all(
        row.faces[0].rstrip(".)") == str(place) and not any(map(values, row.faces[1:]))
        for place, row in enumerate(wide, 1)
    ):
        warnings.add(
            wide[0].number,
            "1, 2, 3 and so on are played as cards. If they only number the rows, delete them.",
        )


def _without_errors(row: Row, warnings: Warnings) -> Row:
    errors = [face for face in row.faces if _FORMULA_ERROR.fullmatch(face)]
    if errors:
        warnings.add(row.number, f"the spreadsheet error {quoted(errors[0])} is left out.")
    return evolve(row, cells={n: face for n, face in row.cells.items() if face not in errors})


def _without_strays(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    """Drops repeated headings and lone cells. A list of lone cells only is a deck of copies."""
    rows = [row for row in rows if row.cells]
    if rows and all(len(row.cells) == 1 for row in rows) and not (header and len(header.cells) > 1):
        warnings.add_general(
            "Every row has one face, so a card matches only its own copies. "
            "If the rows should be divided, use --separator."
        )
        return rows
    kept = []
    for row in rows:
        if len(row.cells) == 1:
            warnings.add(row.number, f"{row} has nothing to match, so it is left out.")
        elif header and row.cells.items() <= header.cells.items():
            warnings.add(row.number, f"{row} repeats the headings, so it is left out.")
        else:
            kept.append(row)
    return kept
