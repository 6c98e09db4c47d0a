"""Who is in the class, under what name, and how they are doing."""

from random import Random

from attrs import define, field

from snapnet.classroom.names import generated_names
from snapnet.classroom.record import Marks, PupilRecord, Record, places
from snapnet.game.names import person_name
from snapnet.game.text import folded
from snapnet.server.membership import Membership, Person

MAX_PUPILS = 500  # the benchmark shows one laptop keeping up with nearly so many


@define(eq=False, kw_only=True)
class Pupil(Person):
    own_name: str
    marks: Marks = field(factory=Marks)
    head_start_ms: int = 0
    place: int | None = None  # after the last round

    def as_record(self, *, is_removed: bool = False) -> PupilRecord:
        return PupilRecord(
            self.key, self.name, self.own_name, self.marks, self.head_start_ms, is_removed
        )

    def was_here(self, from_us: int, until_us: int) -> bool:
        """A sleeping laptop leaves its link open for a while, so ask when it was last heard."""
        peer = self.peer
        return peer is not None and peer.since_us <= from_us and until_us <= peer.link.heard_us

    @property
    def has_played(self) -> bool:
        return self.marks != Marks()


def _pupil(p: PupilRecord) -> Pupil:
    return Pupil(p.name, p.key, own_name=p.own_name, marks=p.marks, head_start_ms=p.head_start_ms)


class Register(Membership[Pupil]):
    """A removed pupil cannot come back, but what they did stays in the results."""

    def __init__(self, record: Record, rng: Random) -> None:
        removed = [_pupil(p) for p in record.pupils if p.is_removed]
        pupils = [_pupil(p) for p in record.pupils if not p.is_removed]
        super().__init__(pupils, removed, record.is_locked)
        self._generated = generated_names(rng)
        self.generates_names = record.generates_names

    def records(self) -> tuple[PupilRecord, ...]:
        removed = (pupil.as_record(is_removed=True) for pupil in self.removed.values())
        return (*(pupil.as_record() for pupil in self), *removed)

    def new_pupil(self, key: bytes, wanted: str) -> Pupil:
        own_name = person_name(wanted, (pupil.own_name for pupil in self))
        name = self._unused_generated_name() if self.generates_names else own_name
        return Pupil(name, key, own_name=own_name)

    def rename(self, pupil: Pupil, wanted: str) -> None:
        pupil.name = person_name(wanted, (other.name for other in self if other is not pupil))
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
