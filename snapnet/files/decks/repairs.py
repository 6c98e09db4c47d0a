"""Taking out of a list whatever is not a face: notes, errors, totals and false dates."""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

from snapnet.files.decks.dates import mend_dates
from snapnet.files.decks.headers import is_aside
from snapnet.files.decks.rows import Row, Warnings, quoted
from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_GROUP_FACES, MIN_GROUPS

_FORMULA_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|[A-Z]{3,6}!|#{2,})")
_BLANK = re.compile(r"[-–—?/✓✔]+|n/a", re.IGNORECASE)
_TOTAL = re.compile(
    r"(grand |sub-?)?(total[esi]?|totaal|sum|summe|summa|somme|suma|gesamt|razem|итого|合計|合计"
    r"|count|anzahl|average)( words| cards| pairs)? ?:?",
    re.IGNORECASE,
)
_ROUNDING = Fraction(1, 100)  # so that 2/3 may be written as 0.66 or 67%


def repair(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    rows = _without_asides(_without_blanks(rows), header, warnings)
    _tell_numbering(rows, warnings)
    rows = [_without_errors(row, warnings) for row in rows]
    rows = mend_dates(_without_strays(rows, header, warnings), warnings)
    _tell_slips(rows, warnings)
    return rows


def _without_blanks(rows: list[Row]) -> list[Row]:
    """A dash or a tick that recurs beside whole pairs is no face."""
    spare = Counter(face for row in rows for face in row.faces[2:] if _BLANK.fullmatch(face))
    blanks = {face for face, times in spare.items() if times > 1}
    return [row.without(faces=blanks) if len(row.cells) > 2 else row for row in rows]


def _without_asides(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    """Drops columns of notes and labels, so long as two are left to match."""
    columns = sorted({column for row in rows for column in row.cells})
    headings = header.cells if header else {}
    dropped: set[int] = set()
    for column in reversed(columns[: 2 * MAX_GROUP_FACES]):  # bounds the work on a scattered sheet
        if len(columns) - len(dropped) > 2 and (
            is_aside(headings.get(column, ""))
            or _holds_labels(rows, column, is_first=column == columns[0])
            or (header and column not in headings and _counts_up(rows, column))
        ):
            dropped.add(column)
            first = next(row for row in rows if column in row.cells)
            warnings.add(
                first.number,
                f"column {column + 1} ({quoted(headings.get(column, first.cells[column]))}) "
                "looks like notes or labels, so it is left out of every row.",
            )
    return [row.without(columns=dropped) for row in rows]


def _holds_labels(rows: list[Row], column: int, *, is_first: bool) -> bool:
    """Whether a few words recur down the column, or stand in the margin beside several rows."""
    wide = {tuple(row.cells.items()): row for row in rows if len(row.cells) > 2}.values()
    labels = [row.cells[column] for row in wide if column in row.cells]
    answers = any(
        values(row.cells.get(column, "")) & values(face)
        for row in wide
        for other, face in row.cells.items()
        if other != column
    )
    recur = len(labels) >= MIN_GROUPS and len(set(labels)) <= len(labels) / 2
    unlabelled = sum(len(row.cells) > 1 and column not in row.cells for row in rows)
    return not answers and (recur or (is_first and 0 < len(labels) <= unlabelled))


def _counts_up(rows: list[Row], column: int) -> bool:
    faces = [row.cells.get(column, "").rstrip(".)") for row in rows if len(row.cells) > 2]
    if len(faces) < MIN_GROUPS or not all(re.fullmatch(r"\d{1,6}", face) for face in faces):
        return False
    return all(int(after) in (int(before) + 1, 1) for before, after in pairwise(faces))


def _tell_numbering(rows: list[Row], warnings: Warnings) -> None:
    """1, 2, 3 down the side may be the lesson, so it stays."""
    wide = [row for row in rows if len(row.cells) > 2]
    if not wide or any(values(face) for row in wide for face in row.faces[1:]):
        return
    if _counts_up(wide, min(wide[0].cells)):
        first = ", ".join(row.faces[0] for row in wide[:3])
        warnings.add(
            wide[0].number,
            f"{first} and so on are played as cards. If they only number the rows, delete them.",
        )


def _tell_slips(rows: list[Row], warnings: Warnings) -> None:
    """Where most rows hold equal numbers, one that does not is likely a slip, as 7x8 and 54 is."""
    sums = [(row, faces) for row in rows if len(faces := list(filter(values, row.faces))) > 1]
    slips = [
        (row, first, wrong[0])
        for row, (first, *others) in sums
        if (wrong := [other for other in others if not _are_equal(first, other)])
    ]
    if len(slips) < len(sums) / 2:
        for row, first, other in slips:
            warnings.add(
                row.number, f"{quoted(first)} does not equal {quoted(other)}, yet they will match."
            )


def _are_equal(one: str, other: str) -> bool:
    return any(abs(a - b) < _ROUNDING for a, b in product(values(one), values(other)))


def _without_errors(row: Row, warnings: Warnings) -> Row:
    errors = [face for face in row.faces if _FORMULA_ERROR.fullmatch(face)]
    if errors:
        warnings.add(row.number, f"the spreadsheet error {quoted(errors[0])} is left out.")
    return row.without(faces=errors)


def _without_strays(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    """Drops repeated headings, totals and lone cells. Lone cells only are a deck of copies."""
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
        elif _TOTAL.fullmatch(row.faces[0]) and all(face[0].isdigit() for face in row.faces[1:]):
            warnings.add(row.number, f"{row} is taken as a total and left out.")
        else:
            kept.append(row)
    return kept
