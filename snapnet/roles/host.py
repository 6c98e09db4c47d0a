"""The host of one table: who is in the room, and game after game."""

from collections import Counter

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.settings import MAX_SEATS, MIN_SEATS
from snapnet.game.table import filled
from snapnet.game.text import safe_name
from snapnet.roles.dealer import Dealer
from snapnet.roles.peer import Peer, Request
from snapnet.roles.roster import Person, Roster
from snapnet.roles.seating import copy_of, dealt, seats_for
from snapnet.roles.switchboard import Alarm, Switchboard
from snapnet.roles.view import Change, Command, Lock, Pause, Remove, Start
from snapnet.wire.limits import BEAT_US, MAX_MEMBERS, PING_US
from snapnet.wire.messages import Deal, Join, Lobby, Over, Refusal, Room, Standby, Update, Welcome
from snapnet.wire.records import Address, Addresses, Score

_REGROUP_US = 1_200_000  # how long a successor waits for the others before play goes on


class Host:
    ping_us = PING_US

    def __init__(
        self, board: Switchboard, room: Room, deck: Deck, own_key: bytes, start_with: int | None
    ) -> None:
        """The first game starts by itself once `start_with` people are seated."""
        self._board = board
        self._deck = deck
        self._own_key = own_key
        self._start_with = start_with
        self._dealer: Dealer | None = None
        self._expected: set[bytes] = set()
        self._regrouped = Alarm(board, self._play_on)
        self._pulse = Alarm(board, self._on_beat)
        self._pulse.set_in(BEAT_US)
        self.beat = 0
        self.room = room
        self.roster = Roster(Person(m.name, m.key, m.plays, m.addresses) for m in room.members)

    def resume(self, deal: Deal, update: Update, over: Over | None, left_us: int | None) -> None:
        """Carry on another host's game from a player's copy of it."""
        dealer = self._new_dealer(deal, update.seq)
        dealer.over = over
        dealer.begin(filled(update.table, self._board.rng), "resume", left_us)
        dealer.hold()
        room = self.room
        self._expected = {m.key for m in room.members if m.present and m.name != room.host}
        self._regrouped.set_in(_REGROUP_US)

    def close(self) -> None:
        """Hang up on everyone, so that they look for the table elsewhere."""
        self._pulse.clear()
        self._regrouped.clear()
        for person in self.roster:
            if person.peer:
                person.peer.link.close()
        if self._dealer:
            self._dealer.hold()

    @property
    def is_playing(self) -> bool:
        return self._dealer is not None and self._dealer.over is None

    def moved_to(self, addresses: Addresses) -> None:
        self.room = evolve(self.room, addresses=addresses)
        self._publish()

    def command(self, command: Command) -> Refusal | None:
        match command:
            case Start():
                return self._start()
            case Remove(name):
                return self._remove(name)
            case Pause(on) if self.is_playing:
                self._change(evolve(self.room, paused=on))
                self._play_on()
            case Pause():
                return Refusal("idle", "There is no game to pause.")
            case Lock(on):
                self._change(evolve(self.room, locked=on))
            case Change(settings, deck):
                if fault := settings.fault():
                    return Refusal("settings", fault)
                if deck:
                    self._deck = deck
                    self.roster.broadcast(copy_of(deck))
                self._change(evolve(self.room, settings=settings, deck=self._deck.name))
        return None

    # The door's side

    def knows(self, key: bytes) -> bool:
        return self.roster.with_key(key) is not None

    def admit(self, peer: Peer, join: Join) -> None:
        person = self.roster.with_key(peer.key)
        if refusal := self._reason_to_refuse(peer.key, person, join):
            peer.dismiss(*refusal)
            return
        # A newcomer watches a game in play, but is not shown one that ended before they came.
        dealer = self._dealer if person or self.is_playing else None
        person = person or self._enrol(peer.key, join)
        if person.peer:
            person.peer.dismiss("replaced", "You have joined this table again somewhere else.")
        person.peer = peer
        person.send(Welcome(person.name), copy_of(self._deck))
        if dealer is None:
            person.send(Lobby())
        self._publish(force=True)
        if dealer:
            dealer.catch_up(person)
        if self._expected:
            self._expected.discard(peer.key)
            if not self._expected:
                self._play_on()
        if self._start_with and not self.room.games and self._people >= self._start_with:
            self._start()

    def requested(self, peer: Peer, request: Request) -> None:
        person = self._person(peer)
        if isinstance(request, Standby):
            person.addresses = (Address(peer.link.address.host, request.port),)
            self._publish()
        elif self._dealer:
            self._dealer.requested(person, request)

    def parted(self, peer: Peer, *, on_purpose: bool) -> None:
        person = self._person(peer)
        person.peer = None
        if self._dealer:
            self._dealer.came_or_went(person)
        if on_purpose:
            person.addresses = ()
            if not self._holds_cards(person):
                self.roster.forget(person)
        self._publish()

    def _person(self, peer: Peer) -> Person:
        person = self.roster.with_key(peer.key)
        assert person
        return person

    @property
    def _people(self) -> int:
        return len(self.roster.players())

    def _holds_cards(self, person: Person) -> bool:
        dealer = self._dealer
        return dealer is not None and self.is_playing and dealer.stage.seat_of(person) is not None

    def _reason_to_refuse(
        self, key: bytes, person: Person | None, join: Join
    ) -> tuple[str, str] | None:
        if key in self.room.removed:
            return "removed", "The host has removed you from this table."
        if key == self._own_key or (person and (person.peer or self._holds_cards(person))):
            return None
        if self.room.locked and person is None:
            return "locked", "This table is locked. Ask the host to unlock it."
        staying = [p for p in self.roster if p.peer or self._holds_cards(p)]
        if sum(p.plays == join.plays for p in staying) >= MAX_SEATS:
            return "full", f"This table is full: it seats {MAX_SEATS}. Host another one."
        return None

    def _enrol(self, key: bytes, join: Join) -> Person:
        if len(self.roster) >= MAX_MEMBERS:
            self.roster.forget(next(p for p in self.roster if not (p.peer or self._holds_cards(p))))
        seats = self._dealer.stage.deal.seats if self._dealer and self.is_playing else ()
        taken = [*(person.name for person in self.roster), *(seat.name for seat in seats)]
        person = Person(safe_name(join.name, taken), key, join.plays)
        self.roster.add(person)
        return person

    def _remove(self, name: str) -> Refusal | None:
        person = self.roster.named(name)
        if person is None or person.key == self._own_key:
            return Refusal("remove", "Choose another player to remove.")
        self.room = evolve(self.room, removed=(*self.room.removed, person.key)[-MAX_MEMBERS:])
        if person.peer:
            person.peer.dismiss("removed", "The host has removed you from this table.")
            self.parted(person.peer, on_purpose=False)
        self.roster.forget(person)
        self._publish(force=True)
        return None

    # Games

    def _start(self) -> Refusal | None:
        if self.is_playing:
            return Refusal("playing", "A game is already being played.")
        players = [person.name for person in self.roster.players()]
        settings = self.room.settings
        seats = seats_for(players, settings, [person.name for person in self.roster])
        if not players or len(seats) < MIN_SEATS:
            return Refusal("alone", "Snap needs two. Wait for a friend to join, or add a bot.")
        deal, table = dealt(seats, settings, self._deck, self.room.games, self._board.rng)
        self._change(evolve(self.room, games=self.room.games + 1, paused=False))
        dealer = self._new_dealer(deal, self._dealer.stage.seq if self._dealer else 0)
        dealer.begin(table, "deal", settings.time_limit_ms and settings.time_limit_ms * 1000)
        return None

    def _new_dealer(self, deal: Deal, last_seq: int) -> Dealer:
        epoch = self.room.epoch
        self._dealer = Dealer(self._board, self.roster, deal, epoch, last_seq, self._score)
        return self._dealer

    def _play_on(self) -> None:
        self._expected.clear()
        if self._dealer and self.room.paused:
            self._dealer.hold()
        elif self._dealer:
            self._dealer.release()

    def _score(self) -> None:
        assert self._dealer and self._dealer.over
        wins = Counter({score.name: score.games_won for score in self.room.scores})
        wins.update(self._dealer.over.winners)
        scores = tuple(Score(name, won) for name, won in wins.most_common(MAX_MEMBERS))
        self._change(evolve(self.room, scores=scores))

    # Telling everyone

    def _on_beat(self) -> None:
        self.beat += 1
        self._pulse.set_in(BEAT_US)
        suspects = {member.key for member in self.room.members if member.suspect}
        has_news = suspects != {p.key for p in self.roster if p.peer and p.quota.is_suspect}
        if has_news or not self.is_playing:  # fresh pings are not worth a redraw during play
            self._publish()

    def _change(self, room: Room) -> None:
        self.room = room
        self._publish(force=True)

    def _publish(self, *, force: bool = False) -> None:
        own = self.roster.with_key(self._own_key)
        if own:
            own.addresses = self.room.addresses
        members = tuple(person.as_member() for person in self.roster)
        if force or members != self.room.members:
            self.room = evolve(self.room, members=members, host=own.name if own else None)
            self.roster.broadcast(self.room)
