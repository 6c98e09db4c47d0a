"""What the results say, whatever the kind of file. Text is `str`, and a number is `int`."""

from collections.abc import Sequence
from typing import NamedTuple

from snapnet.classroom.record import Marks, PairRecord, PupilRecord, Record, places

FORMAT_VERSION = 1

Cell = str | int | None

_MARKS = ("Won", "Correct but second", "False", "Missed", "Median reaction (ms)")


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def sheets_for(record: Record) -> list[Sheet]:
    return [_pupils(record), _pairs(record), _lesson(record)]


def _marks(marks: Marks) -> tuple[Cell, ...]:
    return marks.won, marks.second, marks.false, marks.missed, marks.median_ms


def _pupils(record: Record) -> Sheet:
    place_of = places([p.marks.score for p in record.pupils if not p.is_removed])

    def row(pupil: PupilRecord) -> tuple[Cell, ...]:
        score = pupil.marks.score
        return (
            pupil.own_name,
            *_marks(pupil.marks),
            score,
            "removed" if pupil.is_removed else place_of[score],
            pupil.head_start_ms or None,
            None if pupil.name == pupil.own_name else pupil.name,
        )

    pupils = [p for p in record.pupils if not p.is_removed or p.marks != Marks()]
    pupils.sort(key=lambda pupil: pupil.own_name.casefold())  # as a register is
    headings = ("Pupil", *_MARKS, "Score", "Place", "Head start (ms)", "Played as")
    return Sheet("Pupils", headings, [row(pupil) for pupil in pupils])


def _pairs(record: Record) -> Sheet:
    def row(pair: PairRecord) -> tuple[Cell, ...]:
        first, *others = pair.faces
        return first, ", ".join(others) or None, *_marks(pair.marks), pair.mistaken_for

    pairs = sorted(record.pairs, key=lambda pair: (-pair.marks.false, -pair.marks.missed))
    return Sheet("Pairs", ("Pair", "Matches", *_MARKS, "Mistaken for"), [row(p) for p in pairs])


def _lesson(record: Record) -> Sheet:
    finished = record.round - bool(record.left_ms)
    headings = ("Deck", "Rounds finished", "Rounds planned", "Format version")
    return Sheet("Lesson", headings, [(record.deck, finished, record.rounds, FORMAT_VERSION)])
