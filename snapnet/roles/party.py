"""A party table: who gets in, and what its owner may command."""

from collections import Counter

from snapnet.game.cards import Deck
from snapnet.game.settings import MAX_SEATS
from snapnet.game.text import safe_name
from snapnet.roles.host import Host
from snapnet.roles.peer import Peer, Request
from snapnet.roles.roster import Person, Roster
from snapnet.roles.seating import copy_of
from snapnet.roles.switchboard import Alarm, Switchboard
from snapnet.roles.view import Change, Command, Lock, Pause, Remove, Start, View
from snapnet.wire.limits import BEAT_US, MAX_MEMBERS, PING_US
from snapnet.wire.messages import Join, Over, Refusal, Room, Standby, Welcome
from snapnet.wire.records import Address, Addresses, Score

_REGROUP_US = 1_200_000  # how long a successor waits for the others before play goes on
_REMOVED = "removed", "The host has removed you from this table."


class Party:
    ping_us = PING_US

    def __init__(self, board: Switchboard, room: Room, deck: Deck, own_key: bytes) -> None:
        self._deck = deck
        self._own_key = own_key
        self._roster = Roster(Person(m.name, m.key, m.plays, m.addresses) for m in room.members)
        self._expected: set[bytes] = set()
        self.host = Host(board, room, self._roster, self._score)
        self.beat = 0
        self._regrouped = Alarm(board, self.host.play_on)
        self._pulse = Alarm(board, self._on_beat)
        self._pulse.set_in(BEAT_US)

    @property
    def room(self) -> Room:
        return self.host.room

    def inherit(self, view: View, beat: int, lost_us: int) -> None:
        """Carry on from what a player could see when the last host was lost."""
        self.beat = beat
        if view.deal and view.update:
            self.host.inherit(view.deal, view.update, view.over, view.left_us(lost_us))
        room = self.room
        self._expected = {m.key for m in room.members if m.present and m.name != room.host}
        self._regrouped.set_in(_REGROUP_US)

    def close(self) -> None:
        """Hang up on everyone, so that they look for the table elsewhere."""
        self._pulse.clear()
        self._regrouped.clear()
        for person in self._roster:
            if person.peer:
                person.peer.link.close()
        if self.host.dealer:
            self.host.dealer.hold()

    def moved_to(self, addresses: Addresses) -> None:
        if own := self._roster.with_key(self._own_key):
            own.addresses = addresses
        self.host.change(addresses=addresses, host=own.name if own else None)

    def command(self, command: Command) -> Refusal | None:
        match command:
            case Start():
                return self.host.start(self._deck)
            case Remove(name):
                return self._remove(name)
            case Pause(on) if self.host.is_playing:
                self.host.pause(on)
            case Pause():
                return Refusal("idle", "There is no game to pause.")
            case Lock(on):
                self.host.change(locked=on)
            case Change(settings, deck):
                if fault := settings.fault():
                    return Refusal("settings", fault)
                if deck:
                    self._deck = deck
                    self._roster.broadcast(copy_of(deck))
                self.host.change(settings=settings, deck=self._deck.name)
        return None

    def knows(self, key: bytes) -> bool:
        return self._roster.with_key(key) is not None

    def is_here(self, key: bytes) -> bool:
        return any(person.key == key and person.peer for person in self._roster)

    def admit(self, peer: Peer, join: Join) -> None:
        known = self._roster.with_key(peer.key)
        if refusal := self._reason_to_refuse(peer.key, known, join):
            peer.dismiss(*refusal)
            return
        person = known or self._enrol(peer.key, join)
        person.connect(peer)
        person.send(Welcome(person.name), copy_of(self._deck))
        self.host.arrived(person, is_new=known is None)
        if self._expected == {peer.key}:
            self._regrouped.set_in(0)
        self._expected.discard(peer.key)
        wanted = self.room.start_with
        if wanted and not self.room.games and len(self._roster.players()) >= wanted:
            self.host.start(self._deck)

    def requested(self, peer: Peer, request: Request) -> None:
        person = self._roster.on(peer)
        if isinstance(request, Standby):
            person.addresses = (Address(peer.link.address.host, request.port),)
            self.host.report(person)
        else:
            self.host.requested(person, request)

    def parted(self, peer: Peer, *, on_purpose: bool) -> None:
        person = self._roster.on(peer)
        person.peer = None
        if on_purpose:
            person.addresses = ()
            if not self.host.holds_cards(person):
                self._roster.forget(person)
        self.host.left(person)

    def _is_staying(self, person: Person) -> bool:
        return person.peer is not None or self.host.holds_cards(person)

    def _reason_to_refuse(
        self, key: bytes, known: Person | None, join: Join
    ) -> tuple[str, str] | None:
        if key in self.room.removed:
            return _REMOVED
        if key == self._own_key or (known and self._is_staying(known)):
            return None
        if self.room.locked and known is None:
            return "locked", "This table is locked. Ask the host to unlock it."
        plays = known.plays if known else join.plays
        if sum(p.plays == plays and self._is_staying(p) for p in self._roster) >= MAX_SEATS:
            return "full", f"This table is full: it seats {MAX_SEATS}. Host another one."
        return None

    def _enrol(self, key: bytes, join: Join) -> Person:
        if len(self._roster) >= MAX_MEMBERS:
            self._roster.forget(next(p for p in self._roster if not self._is_staying(p)))
        dealer = self.host.dealer
        seats = dealer.stage.deal.seats if dealer and self.host.is_playing else ()
        taken = [*(person.name for person in self._roster), *(seat.name for seat in seats)]
        person = Person(safe_name(join.name, taken), key, join.plays)
        self._roster.add(person)
        if key == self._own_key:
            self.moved_to(self.room.addresses)
        return person

    def _remove(self, name: str) -> Refusal | None:
        person = self._roster.named(name)
        if person is None or person.key == self._own_key:
            return Refusal("remove", "Choose another player to remove.")
        if person.peer:
            person.peer.dismiss(*_REMOVED)
            self.parted(person.peer, on_purpose=False)
        self._roster.forget(person)
        self.host.change(removed=(*self.room.removed, person.key)[-MAX_MEMBERS:])
        return None

    def _score(self, over: Over) -> None:
        self._roster.broadcast(over)
        wins = Counter({score.name: score.games_won for score in self.room.scores})
        wins.update(over.winners)
        self.host.change(scores=tuple(Score(*score) for score in wins.most_common(MAX_MEMBERS)))

    def _on_beat(self) -> None:
        self.beat += 1
        self._pulse.set_in(BEAT_US)
        self.host.refresh()
