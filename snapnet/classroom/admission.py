"""The class as a venue: who gets in, and whose table hears them."""

from collections.abc import Callable

from snapnet.classroom.register import MAX_PUPILS, Pupil, Register
from snapnet.classroom.rounds import Rounds
from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.roles.peer import Peer, Request
from snapnet.roles.seating import copy_of
from snapnet.roles.switchboard import Switchboard
from snapnet.wire.limits import PING_US
from snapnet.wire.messages import Join, Standby, Welcome

_PING_US_PER_PUPIL = 1000  # pings are most of a host's work, so a large class shares them out
_SLOWEST_PING_US = 400_000  # or a link would seem stalled between two pings
_REMOVED = "removed", "Your teacher has removed you from this lesson."


class Admission:
    def __init__(
        self,
        board: Switchboard,
        settings: Settings,
        deck: Deck,
        register: Register,
        rounds: Rounds,
        on_change: Callable[[], None],
    ) -> None:
        self._board = board
        self._settings = settings
        self._deck_copy = copy_of(deck)
        self._register = register
        self._rounds = rounds
        self._on_change = on_change
        self.here: set[Pupil] = set()
        self.is_locked = False
        self.beat = 0

    @property
    def ping_us(self) -> int:
        return min(max(len(self.here) * _PING_US_PER_PUPIL, PING_US), _SLOWEST_PING_US)

    def knows(self, key: bytes) -> bool:
        return key in self._register

    def admit(self, peer: Peer, join: Join) -> None:
        if refusal := self._reason_to_refuse(peer.key, join):
            peer.dismiss(*refusal)
            return
        pupil = self._register[peer.key] if self.knows(peer.key) else self._enrol(peer.key, join)
        pupil.connect(peer)
        pupil.here_since_us = self._board.now_us
        pupil.send(Welcome(pupil.name), self._deck_copy)
        self.here.add(pupil)
        self._rounds.arrived(pupil)
        self._on_change()

    def requested(self, peer: Peer, request: Request) -> None:
        pupil = self._register[peer.key]
        if (table := self._rounds.table_of(pupil)) and not isinstance(request, Standby):
            table.host.requested(pupil, request)

    def parted(self, peer: Peer, *, on_purpose: bool) -> None:
        pupil = self._register[peer.key]
        self._see_off(pupil)
        if table := self._rounds.table_of(pupil):
            table.left(pupil, on_purpose=on_purpose)
        elif on_purpose and not (pupil.has_played or self.is_locked):
            self._register.forget(pupil)
        self._on_change()

    def remove(self, pupil: Pupil) -> None:
        self.dismiss(pupil, *_REMOVED)
        self._rounds.drop(pupil)
        self._register.remove(pupil)

    def dismiss(self, pupil: Pupil, code: str, text: str) -> None:
        if pupil.peer:
            pupil.peer.dismiss(code, text)
        self._see_off(pupil)

    def _see_off(self, pupil: Pupil) -> None:
        pupil.peer = None
        self.here.discard(pupil)

    def _reason_to_refuse(self, key: bytes, join: Join) -> tuple[str, str] | None:
        if self._register.is_removed(key):
            return _REMOVED
        if self.knows(key):
            return None
        if not join.plays:
            return "watching", "Everyone in a class plays. Join again as a player."
        if self.is_locked:
            return "locked", "This class is locked. Ask your teacher to unlock it."
        if len(self._register) >= MAX_PUPILS and self._absentee() is None:
            return "full", f"Sorry, this class is full: it takes {MAX_PUPILS}. Tell your teacher."
        return None

    def _absentee(self) -> Pupil | None:
        """Somebody whose place can be given away with nothing lost."""
        spare = (p for p in self._register if not (p.peer or self._rounds.table_of(p)))
        return next((pupil for pupil in spare if not pupil.has_played), None)

    def _enrol(self, key: bytes, join: Join) -> Pupil:
        if len(self._register) >= MAX_PUPILS and (absentee := self._absentee()):
            self._register.forget(absentee)
        pupil = self._register.enrol(key, join.name)
        pupil.head_start_ms = self._settings.head_start_ms(pupil.own_name)
        return pupil
