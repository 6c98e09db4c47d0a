"""The party that a laptop hosts: one table, who gets a place at it, and the host's commands."""

from collections import Counter
from typing import Any

from snapnet.client.view import View
from snapnet.game.cards import Deck
from snapnet.game.position import filled
from snapnet.game.settings import MAX_SEATS, MIN_SEATS
from snapnet.game.text import safe_name
from snapnet.party.actions import Change, HostCommand
from snapnet.reason import Dismissed, Refused
from snapnet.referee.events import GameEvent
from snapnet.runtime.countdown import Countdown
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.commands import Lock, Pause, Remove, Start
from snapnet.server.membership import Membership, Person
from snapnet.server.seating import copy_of, dealt, seats_for
from snapnet.server.table import Table
from snapnet.server.venue import Venue
from snapnet.wire.limits import MAX_MEMBERS, VERSION
from snapnet.wire.messages import Join, Over, Room, Status
from snapnet.wire.records import Address, Addresses, Score

_REGROUP_US = 1_200_000  # how long a successor waits for the others before play goes on


def status_of(room: Room, key: bytes, **fields: Any) -> Status:
    """What any laptop at a party says of it, whether or not it is the host."""
    people = sum(member.present and member.plays for member in room.members)
    fields |= {"rules": room.settings.rules, "people": people, "locked": room.locked, "key": key}
    return Status(VERSION, room.table_id, room.title, nonce=bytes(16), **fields)


class Party(Venue[Person]):
    kind = "party"

    def __init__(self, scheduler: Scheduler, room: Room, deck: Deck, own: Person) -> None:
        """`own` is the host's own player, who may be one of the room's members already."""
        people = {m.key: Person(m.name, m.key, m.plays, m.addresses) for m in room.members}
        self._own = people.setdefault(own.key, own)
        removed = (Person("", key) for key in room.removed)
        members = Membership(people.values(), removed, room.locked)
        super().__init__(scheduler, members, copy_of(deck))
        self._deck = deck
        self._expected: set[bytes] = set()
        self._regrouping = Timer(scheduler, self._publish)
        self.own_key = own.key
        self.table = Table(scheduler, Countdown(scheduler), room, members, self._on_event)

    @property
    def room(self) -> Room:
        return self.table.room

    def status(self) -> Status:
        room, playing = self.room, self.table.is_playing
        return status_of(room, self.own_key, standing="hosting", playing=playing, beat=self.beat)

    def inherit(self, view: View, beat: int, lost_us: int) -> None:
        """Carry on from what a player could see when the last host was lost."""
        room, table = self.room, self.table
        self.beat = beat
        self._expected = {m.key for m in room.members if m.present and m.name != room.host}
        self._regrouping.set_in(_REGROUP_US)
        table.clock.run(False)
        table.clock.set(view.left_us(lost_us))
        if view.deal and view.update:
            by_name = {person.name: person for person in self.members}  # as the wire has them
            players = [None if seat.bot else by_name.get(seat.name) for seat in view.deal.seats]
            position = filled(view.update.position, self._scheduler.rng)
            table.begin(view.deal, players, position, "resume", view.update.seq).over = view.over

    def close(self) -> None:
        """Hang up on everyone, so that they look for the table elsewhere."""
        self._heartbeat.clear()
        self._regrouping.clear()
        for person in self.members:
            self.disconnect(person)
        if self.table.dealer:
            self.table.dealer.stop()

    def moved_to(self, addresses: Addresses) -> None:
        self._own.addresses = addresses
        self._publish(addresses=addresses, host=self._own.name)

    def command(self, command: HostCommand) -> Refused | None:
        match command:
            case Start():
                return self._start()
            case Remove(name):
                person = self.members.named(name)
                if person is None or person is self._own:
                    return Refused("remove")
                self.remove(person)
                self.table.came_or_went(person)
                self._publish(removed=tuple(self.members.removed)[-MAX_MEMBERS:])
            case Pause(on) if self.table.is_playing:
                self._publish(paused=on)
            case Pause():
                return Refused("idle.party")
            case Lock(on):
                self.members.is_locked = on
                self._publish(locked=on)
            case Change(settings, deck):
                if fault := settings.fault():
                    return fault
                if deck:
                    self._deck, self._deck_copy = deck, copy_of(deck)
                    self.table.broadcast(self._deck_copy)
                self._publish(settings=settings, deck=self._deck.name)
        return None

    def table_of(self, person: Person) -> Table:
        return self.table

    def _publish(self, **fields: Any) -> None:
        is_paused = fields.get("paused", self.room.paused)
        self.table.clock.run(not (is_paused or self._regrouping.is_set))
        self.table.publish(**fields)

    def _start(self) -> Refused | None:
        if self.table.is_playing:
            return Refused("playing.party")
        settings, games = self.room.settings, self.room.games
        people = [person for person in self.members.here() if person.plays]
        seats = seats_for([p.name for p in people], settings, [p.name for p in self.members])
        if not people or len(seats) < MIN_SEATS:
            return Refused("alone.party")
        deal, position = dealt(seats, settings, self._deck, games, self._scheduler.rng)
        self._regrouping.clear()
        self._publish(games=games + 1, paused=False)
        self.table.clock.set(settings.time_limit_ms and settings.time_limit_ms * 1000)
        players = [None if seat.bot else people[n] for n, seat in enumerate(seats)]
        self.table.begin(deal, players, position, "deal")
        return None

    def _is_staying(self, person: Person) -> bool:
        return person.peer is not None or person is self._own or self.table.holds_cards(person)

    def _reason_to_refuse(self, known: Person | None, join: Join) -> Dismissed | None:
        if known and self._is_staying(known):
            return None
        plays = known.plays if known else join.plays
        is_full = sum(p.plays == plays and self._is_staying(p) for p in self.members) >= MAX_SEATS
        return Dismissed("full.party", most=MAX_SEATS) if is_full else None

    def _enrol(self, key: bytes, join: Join) -> Person:
        if len(self.members) >= MAX_MEMBERS:
            self.members.forget(next(p for p in self.members if not self._is_staying(p)))
        dealer = self.table.dealer
        seats = dealer.state.deal.seats if dealer and self.table.is_playing else ()
        taken = [*(person.name for person in self.members), *(seat.name for seat in seats)]
        return Person(safe_name(join.name, taken), key, join.plays)

    def _arrived(self, person: Person, *, is_new: bool) -> None:
        """A newcomer watches a game in play, but is not shown one that ended before they came."""
        table = self.table
        shows_game = table.is_playing or not is_new
        table.arrived(person, shows_game=shows_game)
        if shows_game and table.dealer and table.dealer.over:
            person.send(table.dealer.over)
        if self._expected == {person.key} and self._regrouping.is_set:
            self._regrouping.set_in(0)
        self._expected.discard(person.key)
        wanted = self.room.start_with
        if wanted and not self.room.games and sum(p.plays for p in self.members.here()) >= wanted:
            self._start()

    def _stood_by(self, person: Person, port: int) -> None:
        assert person.peer
        person.addresses = (Address(person.peer.link.address.host, port),)
        self.table.came_or_went(person)

    def _left(self, person: Person, *, on_purpose: bool) -> None:
        if on_purpose:
            person.addresses = ()
            if not self._is_staying(person):
                self.members.forget(person)
        self.table.came_or_went(person)

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, Over):
            self.table.broadcast(event)
            wins = Counter({score.name: score.games_won for score in self.room.scores})
            wins.update(event.winners)
            self._publish(scores=tuple(Score(*score) for score in wins.most_common(MAX_MEMBERS)))

    def _on_beat(self) -> None:
        super()._on_beat()
        self.table.refresh()
