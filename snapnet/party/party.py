"""The party that a laptop hosts: one table, game after game, and taking it over."""

from attrs import evolve

from snapnet.client.view import View
from snapnet.game.cards import Deck
from snapnet.game.position import filled
from snapnet.game.settings import MIN_SEATS
from snapnet.party.actions import HostCommand
from snapnet.party.host import Host
from snapnet.party.orders import TAKEOVER_BEATS, OrderLog
from snapnet.party.quorum import Quorum
from snapnet.party.scores import with_game
from snapnet.party.turns import go_to_the_back, next_to_play
from snapnet.reason import Dismissed, Refused
from snapnet.referee.events import CalledFalsely, GameEvent, MatchEnded
from snapnet.runtime.countdown import CountdownClock
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.answers import Answers, to_learn
from snapnet.server.commands import End, Lock, Pause, PlayOn, Restart, Start
from snapnet.server.membership import Person
from snapnet.server.seating import copy_of, dealt, seats_for
from snapnet.server.table import Table
from snapnet.wire.address import Address
from snapnet.wire.limits import MAX_REMOVED_KEYS, with_room_to_count
from snapnet.wire.messages import Join, Over, Room
from snapnet.wire.places import places_by_name

_REGROUP_US = 1_200_000  # how long a successor waits for the others before play goes on


class Party(Host):
    def __init__(self, scheduler: Scheduler, room: Room, deck: Deck, own: Person) -> None:
        super().__init__(scheduler, room, deck, own)
        self._deck_copy = copy_of(deck)
        self._expected: set[bytes] = set()  # keys of those who are yet to follow a takeover
        self._regrouping = Timer(scheduler, self._publish)
        self._beats_to_skip = 0
        self.orders = OrderLog()
        self.quorum = Quorum(self.members, awaits_leavers=not self._is_unattended)
        self.table = Table(
            scheduler,
            CountdownClock(scheduler),
            room,
            people=self.members,
            on_event=self._on_event,
            room_for=self._room_for,
            contact=self.quorum,
        )

    @property
    def is_playing(self) -> bool:
        return self.table.is_playing

    @property
    def is_held(self) -> bool:
        return not self.quorum.is_met

    @property
    def is_deserted(self) -> bool:
        others = (person for person in self.members if person is not self._own)
        is_alone = not self.guests() and any(person.addresses for person in others)
        return is_alone or (len(self.members) > 1 and not self.quorum.is_met)

    def inherit(self, view: View, beat: int, lost_us: int) -> None:
        """Carry on from what a player could see when the last host was lost."""
        room, table = self.room, self.table
        self.beat = with_room_to_count(beat)
        self._beats_to_skip = TAKEOVER_BEATS
        lost = {room.host, *(member.name for member in room.sharers(room.host).values())}
        self._expected = {m.key for m in room.members if m.present and m.name not in lost}
        self._regrouping.set_in(_REGROUP_US)
        table.clock.run(False)
        if (deal := view.deal) and (update := view.update):
            # The last host may have announced the end of a game that has no flips left.
            is_open = update.turn is not None
            table.clock.set(view.left_us(lost_us) if is_open else update.left_us)
            by_name = {person.name: person for person in self.members}  # as the wire has them
            players = [None if seat.bot else by_name.get(seat.name) for seat in deal.seats]
            position = filled(update.position, self._scheduler.rng)
            dealer = table.begin(deal, players, position, "resume", with_room_to_count(update.seq))
            dealer.over = view.over
            dealer.state.attendance.has_had_a_race = position.flips > 0
            dealer.takes_calls = is_open or dealer.state.update.turn is not None

    def say_goodbye(self) -> None:
        """Leave the party to the other laptops, who must not wait for this one. A page cannot
        host, so with only pages here the party is over."""
        if all(guest.sleeps for guest in self.guests()):
            self._dismiss_guests(Dismissed("ended.party"))
            return
        self._own.addresses = ()
        self.table.clock.run(False)
        for person in self._own.at_screen:
            person.has_quit, person.is_counted = True, False
            self.table.set_left(person, True)
        self.table.publish()

    def close(self) -> None:
        """Hang up on everyone, so that they look for the table elsewhere."""
        self._heartbeat.clear()
        self._regrouping.clear()
        self._hold_limit.clear()
        for person in self.members:
            self.disconnect(person)
        if self.table.dealer:
            self.table.dealer.stop()

    def command(self, command: HostCommand) -> Refused | None:
        match command:
            case Start() if self.table.is_playing:
                return Refused("playing.party")
            case Start() | Restart():
                return self._start()
            case End():
                return self._end()
            case PlayOn() if self._regrouping.is_set:
                self._play_on()
            case Pause(on) if self.table.is_playing:
                self._publish(paused=on)
            case Pause():
                return Refused("idle.party")
            case Lock():
                self.orders.note_lock(self.beat)
                return super().command(command)
            case _:
                return super().command(command)
        return None

    def table_of(self, person: Person) -> Table:
        return self.table

    def remove(self, person: Person) -> None:
        self.quorum.note_removal(person)
        super().remove(person)
        self.table.set_left(person, True)
        self._publish(removed=self.members.removed_keys()[-MAX_REMOVED_KEYS:])
        self.table.came_or_went(person)

    def _play_on(self) -> None:
        if not self.quorum.is_met:
            self.orders.note_playing_on(self.beat)
        self.quorum.play_on()
        self._own.is_counted = self._own.plays  # though its player may not have joined yet
        self._publish()

    def _change_deck(self, deck: Deck) -> None:
        super()._change_deck(deck)
        self._deck_copy = copy_of(deck)
        self.table.broadcast(self._deck_copy)

    def _hold_or_release(self) -> None:
        self.quorum.forget_the_removed()
        is_met, missing = self.quorum.is_met, self._missing()
        if is_met:
            self.orders.note_quorum()
            self.beat += self._beats_to_skip
            self._beats_to_skip = 0
        self._note_missing(missing)
        is_waiting = bool(missing) or self.room.paused or self._regrouping.is_set
        self.table.clock.run(is_met and not is_waiting)

    def _missing(self) -> tuple[str, ...]:
        dealer = self.table.dealer
        if dealer is None or dealer.over or self._regrouping.is_set:
            return ()
        return self.quorum.awaited(dealer.state)

    def _start(self) -> Refused | None:
        settings, games = self.room.settings, self.room.games
        about = [p for p in self.members if p.plays and self._is_about(p)]
        # A table that is restarted keeps its players, who have not had their turn yet.
        people = next_to_play(about, keeping=[p for p in about if self.table.holds_cards(p)])
        seats = seats_for([p.name for p in people], settings, [p.name for p in self.members])
        if not people or len(seats) < MIN_SEATS:
            return Refused("alone.party")
        deal, position = dealt(seats, settings, self._deck, games, self._scheduler.rng)
        go_to_the_back(people, self.members)
        self._regrouping.clear()
        self.quorum.begin_game()
        for person in self.members:
            person.answers.clear()
        self._publish(games=games + 1, paused=False)
        if settings.time_limit_ms is None:
            self.table.clock.set(None)
        else:
            self.table.clock.set((settings.time_limit_ms + settings.countdown_ms) * 1000)
        players = [None if seat.bot else people[n] for n, seat in enumerate(seats)]
        self.table.begin(deal, players, position, "deal")
        return None

    def _end(self) -> Refused | None:
        if not (self.table.dealer and self.table.is_playing):
            return Refused("idle.end")
        self.table.dealer.end()
        self._publish(paused=False)
        if self.room.missing:
            self._play_on()
        return None

    def _has_a_stake(self, person: Person) -> bool:
        return self.table.holds_cards(person)

    def _arrived(self, person: Person, join: Join, *, is_new: bool) -> None:
        """Show them the table. A newcomer is not shown a game that ended before they came."""
        table = self.table
        shows_game = table.is_playing or not is_new
        self.quorum.count_arrivals()
        self._hold_or_release()
        table.arrived(person, shows_game=shows_game)
        table.set_left(person, False)
        if shows_game and table.dealer and table.dealer.over:
            person.send(table.dealer.over)
        if self._expected == {person.key} and self._regrouping.is_set:
            self._regrouping.set_in(0)
        self._expected.discard(person.key)
        if person.has_hosted:
            self._carry_out_orders(join)
        self._start_if_enough_are_here()

    def _carry_out_orders(self, join: Join) -> None:
        if join.locked is not None:
            self.command(Lock(join.locked))
        for key in join.removed:
            if key not in self.members.removed:
                person = self.members.with_key(key) or Person("", key)
                self.members.add(person)
                self.remove(person)

    def _stood_by(self, person: Person, port: int) -> None:
        assert person.peer
        person.addresses = (Address(person.peer.link.address.host, port),)
        self.table.came_or_went(person)

    def _left(self, person: Person, *, on_purpose: bool) -> None:
        if on_purpose:
            self.table.set_left(person, True)
        super()._left(person, on_purpose=on_purpose)

    def _room_for(self, room: Room, person: Person) -> Room:
        pairs = () if self.table.is_playing else to_learn(person.answers.values(), self._deck)
        return room if pairs == room.to_learn else evolve(room, to_learn=pairs)

    def _on_event(self, event: GameEvent) -> None:
        """Keep each person's answers, and at the end of a game the evening's scores."""
        if isinstance(event, MatchEnded):
            for person in self.members:
                if person in event.reactions_us or person in event.silent:
                    is_right = person in event.reactions_us
                    person.note(Answers(event.rank, right=is_right, missed=not is_right))
        elif isinstance(event, CalledFalsely) and event.newest and isinstance(event.player, Person):
            event.player.note(Answers(event.newest, false=1))
        elif isinstance(event, Over):
            self._publish()  # with each person's pairs to learn
            self.table.broadcast(event)
            assert self.table.dealer
            game = self.table.dealer.state
            if game.attendance.has_had_a_race:
                places = places_by_name(game.deal, game.position)
                self._publish(scores=with_game(self.room.scores, places))

    def _on_beat(self) -> None:
        super()._on_beat()
        if self.quorum.is_answering():
            self.beat += 1
        if self._missing() != self.room.missing:  # the last rival here may have gone out
            self._publish()
        self.table.refresh(is_playing=self.is_playing)
