"""What the board says of the marks between rounds. Only `notes_on_pupils` is private."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snapnet.classroom import assessment
from snapnet.classroom.record import (
    PairRecord,
    Record,
    most_confused,
    most_missed,
)
from snapnet.classroom.view import ClassView
from snapnet.ui.board.words import pair_of

_MOST_HARDEST = 5


class Listing(NamedTuple):
    title: str
    entries: Sequence[tuple[str, str]]  # each with a note, which may be empty
    if_empty: str = "None"


def listings(view: ClassView) -> list[Listing]:
    """The most useful first."""
    record, confused = view.record, Listing("Most confused", _confusions(view.pairs))
    if not (record and record.listed and assessment.known_by_class(record)):
        return [confused, Listing("Most missed", _misses(view.pairs))]
    weak = [(pair_of(pair.faces), f"{share:.0%}") for pair, share in assessment.to_reteach(record)]
    labels = {pair.rank: pair_of(pair.faces) for pair in record.pairs}
    pairs = [(labels[gain.name], _rise(gain)) for gain in assessment.improved_pairs(record)]
    shown_as = {pupil.own_name: pupil.name for pupil in record.pupils if not pupil.is_removed}
    gains = () if view.hides_standings else assessment.improved_pupils(record)
    names = sorted(shown_as[gain.name] for gain in gains if gain.name in shown_as)
    others = [
        Listing("Pairs that improved", pairs),
        Listing("Pupils who improved", [(name, "") for name in names]),
        confused,
    ]
    reteach = Listing("To reteach, with the share who know it", weak, "Nothing so far")
    return [reteach, *(listing for listing in others if listing.entries)]


def untested(view: ClassView) -> list[str]:
    count = len(assessment.not_tested(view.record)) if view.record else 0
    return [f"Not tested in this lesson: {count} of {view.listed} pairs."] * bool(count)


def has_notes(view: ClassView) -> bool:
    """Whether the list of pupils has a habit to point out."""
    pupils = view.record.pupils if view.record else ()
    return any(assessment.habit_of(pupil) for pupil in pupils if not pupil.is_removed)


def notes_on_pupils(record: Record | None, view: ClassView) -> dict[str, str]:
    """For the teacher's own list, by the name on the board. A share is a standing of a kind."""
    if not (record and record.listed):
        return {}
    improved = {gain.name for gain in assessment.improved_pupils(record)}
    notes = {}
    for pupil in (pupil for pupil in record.pupils if not pupil.is_removed):
        share = assessment.share_known(pupil)
        parts: list[str | None] = [assessment.habit_of(pupil)]
        if share is not None and not view.hides_standings:
            parts += ["improved" * (pupil.own_name in improved), f"knows {share:.0%}"]
        notes[pupil.name] = ", ".join(filter(None, parts))
    return notes


def _rise(gain: assessment.Gain) -> str:
    return f"{gain.before:.0%} to {gain.now:.0%}"


def _confusions(pairs: Iterable[PairRecord]) -> list[tuple[str, str]]:
    def note(pair: PairRecord) -> str:
        other = pair.mistaken_for
        return f"{pair.marks.false} false" + (f", taken for {other}" if other else "")

    return [(pair_of(pair.faces), note(pair)) for pair in most_confused(pairs)[:_MOST_HARDEST]]


def _misses(pairs: Iterable[PairRecord]) -> list[tuple[str, str]]:
    return [
        (pair_of(pair.faces), f"missed {pair.marks.missed} of {pair.marks.chances}")
        for pair in most_missed(pairs)[:_MOST_HARDEST]
    ]
