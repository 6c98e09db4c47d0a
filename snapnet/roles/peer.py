"""The host's end of the link to one player who has been let in."""

from collections import deque
from typing import Protocol

from snapnet.roles.switchboard import Alarm, Ending, Link, Switchboard
from snapnet.timing.sync import ClockSync
from snapnet.wire.limits import SILENCE_US
from snapnet.wire.messages import Bye, Call, Flip, Join, Leave, Message, Pass, Ping, Pong, Standby

Request = Standby | Flip | Call | Pass

_STALLED_US = 500_000
_QUICK_TRIPS = 8  # the first pings go back to back, so that the clock is synced by the first flip


class Venue(Protocol):
    """What lies behind the door: one table, or a whole class."""

    @property
    def beat(self) -> int: ...

    @property
    def ping_us(self) -> int: ...

    def knows(self, key: bytes) -> bool: ...

    def admit(self, peer: "Peer", join: Join) -> None:
        """Send `Welcome`, or else `dismiss` the peer."""

    def requested(self, peer: "Peer", request: Request) -> None: ...

    def parted(self, peer: "Peer", *, on_purpose: bool) -> None: ...


class Peer:
    """Pings the player, keeps their clock's offset, and notices when they have gone."""

    def __init__(self, board: Switchboard, link: Link, key: bytes, venue: Venue) -> None:
        self._board = board
        self._venue = venue
        self._unanswered_us: deque[int] = deque()
        self._pings = 0
        self._standby: Standby | None = None
        self._alarm = Alarm(board, self._ping)
        self._alarm.set_in(0)
        self.link = link
        self.key = key
        self.sync = ClockSync()
        link.handler = self

    @property
    def is_stalled(self) -> bool:
        return bool(self._unanswered_us) and self._quiet_us > _STALLED_US

    def dismiss(self, code: str, text: str) -> None:
        """Send the player away for good. The venue is not told."""
        self.link.send(Bye(code, text))
        self.link.close()

    def received(self, link: Link, message: Message) -> None:
        if isinstance(message, Pong):
            self._time_the_trip(message)
        elif isinstance(message, Leave):
            link.close()
            self._venue.parted(self, on_purpose=True)
        elif isinstance(message, Standby):
            if self._standby is None:  # only the first is news for the whole table
                self._standby = message
                self._venue.requested(self, message)
        elif isinstance(message, Request):
            self._venue.requested(self, message)
        else:
            link.end("malformed")

    def ended(self, link: Link, why: Ending) -> None:
        self._venue.parted(self, on_purpose=False)

    @property
    def _quiet_us(self) -> int:
        return self._board.now_us - self.link.heard_us

    def _ping(self) -> None:
        now_us = self._board.now_us
        ignored_us = now_us - self._unanswered_us[0] if self._unanswered_us else 0
        if self._quiet_us > SILENCE_US or ignored_us > 2 * SILENCE_US:
            self.link.end("silent")
        elif self.link.is_open:
            self._unanswered_us.append(now_us)
            self._pings += 1
            self.link.send(Ping(now_us, self.sync.offset_us, self._venue.beat))
            self._alarm.set_in(self._venue.ping_us)

    def _time_the_trip(self, pong: Pong) -> None:
        if not self._unanswered_us or self._unanswered_us.popleft() != pong.sent_us:
            self.link.end("malformed")
            return
        self.sync.add(pong.sent_us, pong.clock_us, self._board.now_us)
        if self._pings < _QUICK_TRIPS and not self._unanswered_us:
            self._alarm.set_in(0)
