"""How each table's round ended, stored for a teacher who is killed before the pupils hear it.

A player ignores an `Over` that it has already had for the same position, so a resumed lesson
need not know who heard.
"""

from collections.abc import Iterable, Iterator

from attrs import evolve

from snapnet.classroom.record import Ending
from snapnet.classroom.table import ClassTable
from snapnet.wire.codec import Decoder, Malformed, encode
from snapnet.wire.messages import Message


def endings_of(tables: Iterable[ClassTable]) -> Iterator[Ending]:
    for table in tables:
        if table.dealer and table.dealer.over:
            state = table.dealer.state
            messages = (
                state.deal,
                evolve(state.update, cause="resume", verdict=None),
                table.dealer.over,
            )
            keys = tuple(pupil.key for pupil in table.present)
            yield Ending(keys, b"".join(map(encode, messages)))


def messages_in(ending: Ending) -> list[Message]:
    """Nothing, if the resume file was damaged there."""
    try:
        return list(Decoder(from_host=True).feed(ending.frames))
    except Malformed:
        return []
