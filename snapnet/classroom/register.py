"""Who is in the class, under what name, and how they are doing."""

from collections.abc import Iterator
from random import Random

from attrs import define, field

from snapnet.classroom.names import generated_names
from snapnet.classroom.record import Marks, PupilRecord, Record, places
from snapnet.game.text import folded, safe_name
from snapnet.roles.roster import Person

MAX_PUPILS = 500  # the benchmark shows one laptop keeping up with nearly so many


@define(eq=False, kw_only=True)
class Pupil(Person):
    own_name: str
    marks: Marks = field(factory=Marks)
    head_start_ms: int = 0
    place: int | None = None  # after the last round
    here_since_us: int = 0

    def as_record(self, *, is_removed: bool = False) -> PupilRecord:
        return PupilRecord(
            self.key, self.name, self.own_name, self.marks, self.head_start_ms, is_removed
        )

    def was_here(self, from_us: int, until_us: int) -> bool:
        """A lid that has just been shut leaves the link open, so ask when it was last heard."""
        peer = self.peer
        return peer is not None and self.here_since_us <= from_us and until_us <= peer.link.heard_us

    @property
    def has_played(self) -> bool:
        return self.marks != Marks()


class Register:
    """In the order in which they first came."""

    def __init__(self, record: Record, rng: Random) -> None:
        self._pupils = {
            p.key: Pupil(
                p.name, p.key, own_name=p.own_name, marks=p.marks, head_start_ms=p.head_start_ms
            )
            for p in record.pupils
            if not p.is_removed
        }
        self._removed = {p.key: p for p in record.pupils if p.is_removed}
        self._generated = generated_names(rng)
        self.generates_names = record.generates_names

    def __iter__(self) -> Iterator[Pupil]:
        return iter(self._pupils.values())

    def __len__(self) -> int:
        return len(self._pupils)

    def __getitem__(self, key: bytes) -> Pupil:
        return self._pupils[key]

    def __contains__(self, key: bytes) -> bool:
        return key in self._pupils

    def named(self, name: str) -> Pupil | None:
        return next((pupil for pupil in self if folded(pupil.name) == folded(name)), None)

    def is_removed(self, key: bytes) -> bool:
        return key in self._removed

    def records(self) -> tuple[PupilRecord, ...]:
        return (*(pupil.as_record() for pupil in self), *self._removed.values())

    def enrol(self, key: bytes, wanted: str) -> Pupil:
        own_name = safe_name(wanted, (pupil.own_name for pupil in self))
        name = self._unused_generated_name() if self.generates_names else own_name
        pupil = self._pupils[key] = Pupil(name, key, own_name=own_name)
        return pupil

    def forget(self, pupil: Pupil) -> None:
        del self._pupils[pupil.key]

    def remove(self, pupil: Pupil) -> None:
        """They cannot come back, but what they did stays in the results."""
        self.forget(pupil)
        self._removed[pupil.key] = pupil.as_record(is_removed=True)

    def rename(self, pupil: Pupil, wanted: str) -> None:
        pupil.name = safe_name(wanted, (other.name for other in self if other is not pupil))
        if not self.generates_names:
            pupil.own_name = pupil.name

    def generate_names(self, on: bool) -> None:
        self.generates_names = on
        for pupil in self:
            pupil.name = pupil.own_name
        if on:
            taken: set[str] = set()
            for pupil in self:
                pupil.name = next(name for name in self._generated if name not in taken)
                taken.add(pupil.name)

    def rank(self) -> None:
        place_of = places([pupil.marks.score for pupil in self])
        for pupil in self:
            pupil.place = place_of[pupil.marks.score]

    def _unused_generated_name(self) -> str:
        taken = {folded(pupil.name) for pupil in self}
        return next(name for name in self._generated if folded(name) not in taken)
