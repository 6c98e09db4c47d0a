"""From a file's rows to its deck, through each step in turn."""

from pathlib import Path
from typing import NamedTuple

from snapnet.errors import Problem
from snapnet.files.decks.columns import left_out, named
from snapnet.files.decks.groups import Made, make_groups
from snapnet.files.decks.headers import split_header
from snapnet.files.decks.layouts import side_by_side, unstacked, with_whole_sums
from snapnet.files.decks.reading import MAX_ROWS, Hints, Reading
from snapnet.files.decks.repairs import repair, without_blanks
from snapnet.files.decks.rows import Row, Warnings, columns_of
from snapnet.files.decks.selection import chosen
from snapnet.game.cards import MAX_GROUP_FACES, MIN_GROUPS, Deck, playable_together
from snapnet.game.text import tidy

_MAX_NAME_CHARS = 40
_WARNINGS_IN_A_REFUSAL = 5  # enough to show why, without burying the refusal


class Arranged(NamedTuple):
    header: Row | None
    cells: list[Row]  # the rows below it, as they stand in the file
    played: list[int]  # which of their columns
    faces: list[Row]  # a row for each group


class Sheet(NamedTuple):
    """A file's rows, before any choice of headings, columns or rows."""

    path: Path
    rows: list[Row]
    warnings: Warnings
    separator: str | None = None
    encoding: str | None = None
    title: str | None = None
    from_anki: bool = False  # which writes no headings

    def arranged(self, hints: Hints, warnings: Warnings) -> Arranged:
        has_header = False if self.from_anki and hints.header is None else hints.header
        header, cells = split_header(self.rows, has_header, hints.columns or (), warnings)
        played = named(hints.columns, header, cells) if hints.columns else columns_of(cells)
        lists = side_by_side(cells, played, header, warnings)
        rows = with_whole_sums(without_blanks(unstacked(cells, lists)), warnings)
        dropped = () if hints.columns else left_out(rows, header, warnings)
        played = [own[n] for own in lists for n, like in enumerate(lists[0]) if like not in dropped]
        return Arranged(header, cells, played, [row.without(dropped) for row in rows])

    def read(self, hints: Hints) -> Reading:
        warnings = Warnings([*self.warnings.found])
        header, _, played, rows = self.arranged(hints, warnings)
        made = _groups(rows, header, hints, warnings)
        name = tidy(self.path.stem.replace("_", " "))[:_MAX_NAME_CHARS].rstrip()
        deck = Deck(name or "own list", tuple(group for _, group in made))
        top, numbers = tuple(header.faces) if header else (), tuple(row.number for row, _ in made)
        how = self.separator, self.encoding, top, self.title, numbers, tuple(n + 1 for n in played)
        return Reading(deck, warnings.in_row_order(), *how)


def _groups(rows: list[Row], header: Row | None, hints: Hints, warnings: Warnings) -> Made:
    if len(rows) > MAX_ROWS:
        raise Problem(f"It has more than {MAX_ROWS:,} rows. Split it into shorter lists.")
    if wide := next((row for row in rows if len(row.cells) > MAX_GROUP_FACES), None):
        advice = "Give each group a row of its own, or choose some with --columns."
        raise Problem(f"Row {wide.number} has more than {MAX_GROUP_FACES} faces. {advice}")
    rows = repair(rows, None if len(hints.columns or ()) == 1 else header, warnings)
    if hints.rows and rows:
        wanted = chosen([row.number for row in rows], hints.rows)
        rows = [row for row in rows if row.number in wanted]
    made = make_groups(rows, warnings)
    if (count := len(playable_together(group for _, group in made))) < MIN_GROUPS:
        has = f"{count or 'none'}{' with no face in common' * (count < len(made))}"
        advice = 'Give each group a row of faces that match, such as "chat, cat".'
        refusal = f"A game needs at least {MIN_GROUPS} groups, and it has {has}. {advice}"
        raise Problem("\n".join([refusal, *warnings.in_row_order()[:_WARNINGS_IN_A_REFUSAL]]))
    return made
