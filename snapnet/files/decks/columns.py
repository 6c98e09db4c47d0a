"""Which columns are faces: those that `--columns` names, or else a guess."""

import re
from itertools import pairwise

from snapnet.errors import Problem
from snapnet.files.decks.headers import is_aside, meaning_of
from snapnet.files.decks.rows import Row, Warnings, columns_of, quoted
from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_FACE_CHARS, MIN_GROUPS
from snapnet.game.text import folded

_SAMPLE_CELLS = 10_000  # more would not change a guess
_LINK = re.compile(r"(?i).*://|www\.|.*\.(jpe?g|png|gif|svg|webp|mp[34]|m4a|ogg|wav|html?)\b")
_CODE = re.compile(r"(?=.*[\d#$%&*@^_|~])(?=.*[a-zA-Z])[!-~]{8,}$")
_COUNT = re.compile(r"-?[\d.,]+$")
_SERIAL = re.compile(r"[a-zA-Z#_-]{0,8}(\d{1,9})[.)]?$")
_SENTENCE = re.compile(rf".{{{MAX_FACE_CHARS}}}.|(\S+ \S+ .+[.!?؟।]|.{{4,}}[。！？])\W?$")
_NUMBER_AND_NAME = re.compile(r"(?i)2 (two|deux|zwei|dos|due|dois|twee)$|12 twelve|20 twenty")
# If too few columns are left, the earlier kinds are played after all.
_KINDS = ("sentences", "notes", "numbers", "labels", "ids", "links or file names")


def named(names: tuple[str, ...], header: Row | None, rows: list[Row]) -> list[int]:
    """By heading or by number. Lists that stand side by side have a heading more than once."""
    columns, headings = columns_of(rows), header.cells if header else {}
    found: list[int] = []
    for name in names:
        numbered = [column for column in columns if str(column + 1) == name]
        headed = [column for column in columns if folded(headings.get(column, "")) == folded(name)]
        if not (numbered or headed):
            listed = ", ".join(_label(column, header, rows) for column in columns)
            raise Problem(f"It has no column {quoted(name)}. Give --columns some of: {listed}.")
        found += numbered or headed
    return list(dict.fromkeys(found))


def left_out(rows: list[Row], header: Row | None, warnings: Warnings) -> list[int]:
    """The columns that are not faces, so long as two are left to match."""
    columns = columns_of(rows)
    sample = rows[:: len(rows) * len(columns) // _SAMPLE_CELLS + 1]
    kinds = {n: kind for n in columns if (kind := _kind(sample, n, header, columns[0]))}
    if {kinds.get(n) for n in columns} == {"sentences"}:  # a phrase book
        kinds.clear()
    dropped = sorted(kinds, key=lambda n: (-_KINDS.index(kinds[n]), -n))[: max(len(columns) - 2, 0)]
    for n in (n for n in kinds if n in dropped or kinds[n] == _KINDS[-1]):
        fate = "so it is left out" if n in dropped else "yet it is played"
        looks = f"Column {_label(n, header, rows)} looks like {kinds[n]}"
        warnings.add_general(f"{looks}, {fate}. To choose, use --columns.")
    played = [n for n in columns if n not in dropped]
    if len(played) > 2 and not all(values(row.cells.get(n, "0")) for row in sample for n in played):
        labels = ", ".join(_label(n, header, rows) for n in played)
        warnings.add_general(f"Columns {labels} are all played. To choose, use --columns.")
    return dropped


def _label(column: int, header: Row | None, rows: list[Row]) -> str:
    first = next(row for row in (header, *rows) if row and column in row.cells)
    return f"{column + 1} ({quoted(first.cells[column])})"


def _kind(rows: list[Row], column: int, header: Row | None, first: int) -> str | None:
    """One of `_KINDS`, or None for faces."""
    heading = header.cells.get(column, "") if header else ""
    holders = [row for row in rows if column in row.cells]
    distinct = dict.fromkeys((row.cells[column], *row.without([column]).faces) for row in holders)
    cells = [own for own, *others in distinct if len(others) > 1] or [own for own, *_ in distinct]
    pairs = [(own, other) for own, *others in distinct for other in others if other != own]

    def most(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.match(cell)) for cell in cells) > len(cells) / 2

    if most(_LINK) or is_aside(heading):
        return "links or file names" if most(_LINK) else "notes"
    if any(values(own) and values(own) & values(other) for own, other in pairs):
        return None  # answers, which recur in a times table
    unlabelled = sum(len(row.cells) > 1 and column not in row.cells for row in rows)
    is_margin = column == first and 0 < len(cells) <= unlabelled
    if is_margin or len(cells) >= max(2 * len(set(cells)), MIN_GROUPS):
        return "labels"
    if len(cells) >= MIN_GROUPS and most(_CODE) and len(set(map(len, cells))) <= 2:
        return "ids"
    if not meaning_of(heading.split(" ")[-1]) and (_rises(cells) or (header and most(_COUNT))):
        is_taught = any(_NUMBER_AND_NAME.match(f"{own} {other}") for own, other in pairs)
        return None if is_taught or all(values(other) for _, other in pairs) else "numbers"
    return "sentences" if most(_SENTENCE) else None


def _rises(cells: list[str]) -> bool:
    """As row numbers do: by small steps, since these are a sample, or from 1 again."""
    numbers = [int(found[1]) for cell in cells if (found := _SERIAL.match(cell))]
    steps = (b == 1 or 0 < b - a <= 1 + len(cells) // 20 for a, b in pairwise(numbers))
    return MIN_GROUPS <= len(numbers) == len(cells) and all(steps)
