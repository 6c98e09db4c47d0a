"""From rows to groups, such that no true match ever lies across two groups.

Rows are linked when they share a face or a value, directly or through other rows, and each set of
linked rows gives one group. Rows of equal value are merged, since all their faces truly match.
Any other is left out: "avocat" is both "lawyer" and "avocado", yet those two do not match.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from snapnet.errors import Problem
from snapnet.files.decks.rows import Row, Warnings, quoted
from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_FACE_CHARS, MAX_GROUP_FACES, Group
from snapnet.game.text import folded

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")

Meaning = Fraction | str
Link = tuple[Row, str]  # a row, and in what way it clashes with another


def make_groups(rows: list[Row], warnings: Warnings) -> tuple[Group, ...]:
    for row in rows:
        _check_lengths(row)
    return tuple(_group(first, links, warnings) for first, links in _linked(rows))


def _check_lengths(row: Row) -> None:
    for face in row.faces:
        if len(face) > MAX_FACE_CHARS:
            raise Problem(
                f"Row {row.number}: {quoted(face)} has {len(face)} characters, "
                f"and a card holds {MAX_FACE_CHARS}. Shorten it."
            )


def _meanings(row: Row) -> Iterator[tuple[Meaning, str]]:
    for face in row.faces:
        meanings: list[Meaning] = [*sorted(values(face))]
        for meaning in meanings or [folded(face).translate(_STRAIGHT_QUOTES)]:
            yield meaning, face


def _linked(rows: list[Row]) -> Iterator[tuple[Row, list[Link]]]:
    """Each row that no earlier one is linked to, with the later rows that are linked to it."""
    holders: defaultdict[Meaning, list[tuple[Row, str]]] = defaultdict(list)
    for row in rows:
        for meaning, face in _meanings(row):
            holders[meaning].append((row, face))
    seen: set[int] = set()  # by identity, as lists that stood side by side share row numbers
    for first in rows:
        if id(first) in seen:
            continue
        seen.add(id(first))
        links = [(first, "")]
        for row, _ in links:  # which grows as links are found
            for meaning, face in _meanings(row):
                for other, other_face in holders.pop(meaning, []):
                    if id(other) not in seen:
                        seen.add(id(other))
                        links.append((other, _clash(other_face, face, row)))
        yield first, sorted(links[1:], key=lambda link: link[0].number)


def _clash(face: str, earlier_face: str, earlier: Row) -> str:
    if face == earlier_face or not values(face):
        return f"{quoted(face)} is also in row {earlier.number}"
    return f"{quoted(face)} has the same value as {quoted(earlier_face)} in row {earlier.number}"


def _row_values(row: Row) -> frozenset[Fraction]:
    """Where one value fits every number in the row, that settles what 1,125 means."""
    each = [found for face in row.faces if (found := values(face))]
    return frozenset.intersection(*each) or frozenset.union(*each) if each else frozenset()


def _group(first: Row, links: list[Link], warnings: Warnings) -> Group:
    faces = dict.fromkeys(first.faces)
    worth = _row_values(first)
    for row, clash in links:
        merged = faces | dict.fromkeys(row.faces)
        if merged == faces:
            outcome = "The row adds nothing, so it is left out."
        elif not worth or _row_values(row) != worth:
            outcome = "The row is left out. If they all match, put them in one row."
        elif len(merged) > MAX_GROUP_FACES:
            outcome = f"The row is left out, as a group holds {MAX_GROUP_FACES} faces."
        else:
            faces, outcome = merged, "The rows are merged, so that they match."
        warnings.add(row.number, f"{clash}. {outcome}")
    return Group(first.faces[0], tuple(faces))
