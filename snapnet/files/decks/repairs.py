"""Taking out of a list whatever is not a face: blanks, errors, totals and false dates."""

import re
from collections import Counter
from fractions import Fraction

from snapnet.files.decks.dates import mend_dates
from snapnet.files.decks.rows import Row, Warnings, quoted
from snapnet.files.decks.values import values

_FORMULA_ERROR = re.compile(r"#(N/A|DIV/0!|NAME\?|[A-Z]{3,6}!|#{2,})")
_BLANK = re.compile(r"[-–—?/✓✔]+|n/a", re.IGNORECASE)
_TOTAL = re.compile(
    r"(grand |sub-?)?(total[esi]?|totaal|sum|summe|summa|somme|suma|gesamt|razem|итого|合計|合计"
    r"|count|anzahl|average)( words| cards| pairs)? ?:?",
    re.IGNORECASE,
)
_ROUNDING = Fraction(1, 100)  # so that 2/3 may be written as 0.66 or 67%


def repair(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    rows = [_without_errors(row, warnings) for row in rows]
    rows = mend_dates(_without_strays(rows, header, warnings), warnings)
    _tell_slips(rows, warnings)
    return rows


def without_blanks(rows: list[Row]) -> list[Row]:
    """A dash or a tick that recurs beside whole pairs is no face."""
    spare = Counter(face for row in rows for face in row.faces[2:] if _BLANK.fullmatch(face))
    blanks = {face for face, times in spare.items() if times > 1}
    return [row.without(faces=blanks) if len(row.cells) > 2 else row for row in rows]


def _tell_slips(rows: list[Row], warnings: Warnings) -> None:
    """Where most rows hold equal numbers, one that does not is likely a slip, as 7x8 and 54 is."""
    sums = [(row, faces) for row in rows if len(faces := list(filter(values, row.faces))) > 1]
    slips = [(row, faces[0], wrong) for row, faces in sums if (wrong := _first_unequal(*faces))]
    for row, first, wrong in slips if len(slips) < len(sums) / 2 else ():
        slip = f"{quoted(first)} does not equal {quoted(wrong)}"
        warnings.add(row.number, f"{slip}, yet they will match.")


def _first_unequal(first: str, *others: str) -> str | None:
    own = values(first)
    for other in (other for other in others if own.isdisjoint(values(other))):
        if all(abs(Fraction(*a) - Fraction(*b)) >= _ROUNDING for a in own for b in values(other)):
            return other
    return None


def _without_errors(row: Row, warnings: Warnings) -> Row:
    if errors := [face for face in row.faces if _FORMULA_ERROR.fullmatch(face)]:
        warnings.add(row.number, f"the spreadsheet error {quoted(errors[0])} is left out.")
    return row.without(faces=errors)


def _without_strays(rows: list[Row], header: Row | None, warnings: Warnings) -> list[Row]:
    """Drops repeated headings, totals and lone cells. Lone cells only are a deck of copies."""
    rows = [row for row in rows if row.cells]
    if rows and all(len(row.cells) == 1 for row in rows) and not (header and len(header.cells) > 1):
        copies = "Every row has one face, so a card matches only its own copies."
        warnings.add_general(f"{copies} If the rows should be divided, use --separator.")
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
