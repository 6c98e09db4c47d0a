"""A host's lock and removals, which it takes along if it gives way to a host who never heard."""

from typing import Any

from snapnet.wire.limits import MAX_REMOVALS_PASSED_ON
from snapnet.wire.messages import Room

# A host that is cut off counts a few beats that its players never hear. A successor skips past
# them, so that whichever table has had most people more lately has the higher beat.
TAKEOVER_BEATS = 8
_BEATS_TO_SPREAD = 2  # after which a laptop that missed them is behind


class Orders:
    """Only a host who has had most people gives any. Playing on alone does not earn that."""

    def __init__(self) -> None:
        self._has_had_most = False
        self._locked_at_beat: int | None = None
        self._parted_at_beat: int | None = None  # when it played on without most people

    def note_most_people(self) -> None:
        self._has_had_most |= self._parted_at_beat is None

    def note_parting(self, beat: int) -> None:
        if self._parted_at_beat is None:
            self._parted_at_beat = beat

    def note_lock(self, beat: int) -> None:
        self._locked_at_beat = beat

    def for_join(self, room: Room, beat: int) -> dict[str, Any]:
        """A lock that the others have heard of is left out, as they may have undone it since."""
        if not self._has_had_most:
            return {}
        heard_beat = beat if self._parted_at_beat is None else self._parted_at_beat
        locked_at = self._locked_at_beat
        is_news = locked_at is not None and locked_at + TAKEOVER_BEATS > heard_beat
        removed = room.removed[-MAX_REMOVALS_PASSED_ON:]
        return {"locked": room.locked if is_news else None, "removed": removed}


class OrdersToPassOn:
    """Those of a party that this laptop gave up. A host may be lost before it has told the rest."""

    def __init__(self) -> None:
        self._fields: dict[str, Any] = {}
        self._sent_at_beat: int | None = None

    def replace(self, fields: dict[str, Any]) -> None:
        """As it stops hosting. What it has told only itself is still news."""
        self._fields, self._sent_at_beat = fields or self._fields, None

    def for_host(self, its_beat: int, last_beat_heard: int) -> dict[str, Any]:
        """A lock is left out once most people have played on with it, as they may undo it."""
        sent_at, self._sent_at_beat = self._sent_at_beat, its_beat
        if sent_at is not None and last_beat_heard > sent_at + TAKEOVER_BEATS + _BEATS_TO_SPREAD:
            self._fields.pop("locked", None)
        return self._fields
