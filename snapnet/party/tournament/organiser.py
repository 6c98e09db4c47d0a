"""The tournament that a laptop hosts. No other laptop can take it over.

Its host stores its progress instead, and goes on from the last finished round if started again.
"""

from typing import Any

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.names import person_name
from snapnet.game.settings import MIN_SEATS
from snapnet.party.actions import HostCommand
from snapnet.party.big_screen import BigScreen
from snapnet.party.host import Host
from snapnet.party.tournament.knockout import Knockout
from snapnet.party.tournament.progress import Attendee, Progress, StoreProgress
from snapnet.reason import Dismissed, Refused
from snapnet.runtime.countdown import CountdownClock
from snapnet.runtime.inputs import Listening
from snapnet.runtime.link import Link
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.commands import End, Pause, Restart, Start
from snapnet.server.membership import Person
from snapnet.server.table import Table
from snapnet.wire.address import Address
from snapnet.wire.invitation import Invitation
from snapnet.wire.limits import AWAY_US, MAX_REMOVED_KEYS
from snapnet.wire.messages import Join, Room
from snapnet.wire.proofs import device_key
from snapnet.wire.records import Sharing, TournamentTable

# Phones lock themselves in a lobby, often with no goodbye, and whoever misses the first draw cannot
# win. So it takes everyone who has been here this lately, unless they quit.
FIRST_DRAW_US = 10 * 60 * 10**6
_STORE_AGAIN_US = 60 * 10**6


class Organiser(Host):
    def __init__(self, scheduler: Scheduler, room: Room, deck: Deck, own: Person) -> None:
        super().__init__(scheduler, room, deck, own)
        self.big_screen = BigScreen(scheduler)
        self.table = Table(
            scheduler,
            CountdownClock(scheduler),
            room,
            people=self.members,
            on_event=lambda _: None,  # this table is the hall: it has everyone, and no game
            room_for=self._room_for,
        )
        self.table.watchers.append(self.big_screen)
        self.knockout = Knockout(
            scheduler,
            self.table,
            self.members,
            publish=self._publish,
            next_round=self._start,
            first_draw=self._first_draw,
        )
        self._standings_sent: tuple[TournamentTable, ...] = ()
        self._left_at_us: dict[Person, int] = {}
        self._page_addresses: dict[Person, Address | None] = {}  # see `Attendee.page_address`
        self._changed_deck: Deck | None = None
        self._is_closed = False
        self._stored: Progress | None = None
        self._store_again_us = 0
        self._storing = Timer(scheduler, self._store)

    @property
    def is_playing(self) -> bool:
        return self.knockout.phase in ("round", "break")

    @property
    def is_held(self) -> bool:
        return self.knockout.is_held

    def show_invitation(self, listening: Listening | None, invitation: Invitation | None) -> None:
        viewer = self.big_screen.viewer
        viewer.view = evolve(viewer.view, media=self.courier.media)
        viewer.begin_hosting(listening, invitation)

    def resume(self, progress: Progress) -> None:
        """Go on from `progress`, whose people must be in the room already.

        With no round finished that is the lobby. If the first round had begun, it begins again
        once its players are back.
        """
        if progress.changed_deck:
            self._change_deck(progress.changed_deck)
        expected = {person.key for person in progress.people if person.is_expected}
        on_pages = {person.key for person in progress.people if person.uses_page}
        page_addresses = {person.key: person.page_address for person in progress.people}
        for person in self.members:
            person.sleeps = person.key in on_pages
            self._page_addresses[person] = page_addresses.get(person.key)
            if person.key in expected:
                self._left_at_us[person] = self._scheduler.now_us
                person.expected_until_us = self._scheduler.now_us + AWAY_US
        start_with, bracket = self.room.start_with, progress.bracket
        if bracket.round:
            self.knockout.resume(bracket)
        elif bracket.entries:
            start_with = max(sum(keyed.key in expected for keyed in bracket.entries), MIN_SEATS)
        self._publish(deck=self._deck.name, start_with=start_with, removed=())

    def admit(self, link: Link, key: bytes, join: Join, *, has_code: bool) -> None:
        if stranded := self._stranded_namesake(key, join):
            self.members.change_key(stranded, key)
        super().admit(link, key, join, has_code=has_code)

    def _stranded_namesake(self, key: bytes, join: Join) -> Person | None:
        """The player whose seat a new page may take by giving their name.

        A browser keeps a seat's secret for one address. Once this laptop has lost that address,
        the name is all that the player can bring to the new one.
        """
        device = device_key(join.device) if join.device else None
        is_new = not (self.members.with_key(key) or key in self.members.removed)
        if not (join.sleeps and is_new) or self.members.has_removed_device(device):
            return None
        person = self.members.named(person_name(join.name))
        if person is None or person.peer:
            return None
        address = self._page_addresses.get(person)
        return person if address and address not in self._own.addresses else None

    def say_goodbye(self) -> None:
        """End the tournament for good. The goodbye has the podium, since each screen closes."""
        self._is_closed = True
        self._store()
        names = tuple(entrant.name for entrant in self.knockout.state().podium)
        goodbye = Dismissed("ended.podium", names=names) if names else Dismissed("ended.tournament")
        self._dismiss_guests(goodbye)

    def command(self, command: HostCommand) -> Refused | None:
        knockout, is_round = self.knockout, self.knockout.phase == "round"
        match command:
            case Start() if is_round:
                return Refused("playing.round")
            case Start() | Restart():
                if is_round:
                    knockout.undo_round()
                return self._start()
            case End() if is_round:
                knockout.end_round()
                self._publish()
            case Pause(on) if self.is_playing:
                knockout.pause(on)
                self._publish()
            case End() | Pause():
                return Refused("idle.tournament")
            case _:
                return super().command(command)
        return None

    def table_of(self, person: Person) -> Table | None:
        return self.knockout.table_of(person)

    def remove(self, person: Person) -> None:
        super().remove(person)
        self._left_at_us.pop(person, None)
        self._page_addresses.pop(person, None)
        self.knockout.drop(person)
        self._publish()

    def _start(self) -> Refused | None:
        """Start the next round, or else a new tournament."""
        if not self.is_playing:
            players = self._first_draw()
            if len(players) < MIN_SEATS:
                return Refused("alone.tournament")
            self.knockout.enter(players)
        self.knockout.start(self._deck)
        self._publish(games=self.room.games + 1)
        return None

    def _first_draw(self) -> list[Person]:
        return [person for person in self.members if person.plays and self._is_expected(person)]

    def _is_expected(self, person: Person) -> bool:
        """Whether they are here, or were lately and have not quit."""
        if any(each.peer for each in person.at_screen):
            return True
        left_at_us = self._left_at_us.get(person)
        if left_at_us is None or person.has_quit:
            return False
        return self._scheduler.now_us < left_at_us + FIRST_DRAW_US

    def _change_deck(self, deck: Deck) -> None:
        super()._change_deck(deck)
        self._changed_deck = deck

    def _publish(self, **fields: Any) -> None:
        super()._publish(**fields)
        self._storing.set_in(0)  # once the other changes of this instant are made

    def _store(self) -> None:
        progress, now_us = self._progress(), self._scheduler.now_us
        if progress != self._stored or now_us >= self._store_again_us:
            self._stored, self._store_again_us = progress, now_us + _STORE_AGAIN_US
            self._scheduler.emit(StoreProgress(progress))

    def _progress(self) -> Progress | None:
        """None if there is nothing to resume: it is over, or no guest has come yet."""
        bracket = self.knockout.bracket()
        if self._is_closed or bracket is None or len(self.members) == 1:
            return None
        people = tuple(
            Attendee(
                person.name,
                person.key,
                plays=person.plays,
                has_quit=person.has_quit,
                is_expected=self._is_expected(person),
                uses_page=person.sleeps,
                page_address=self._page_addresses.get(person),
                shares=person.shares,
            )
            for person in self.members
        )
        return Progress(
            self.room.table_id,
            self.room.settings,
            changed_deck=self._changed_deck,
            people=people,
            bracket=bracket,
            removed=self.members.removed_keys()[-MAX_REMOVED_KEYS:],
            is_locked=self.members.is_locked,
        )

    def _must_stay_apart(self, person: Person, shares: Sharing) -> bool:
        own = self.table_of(person)
        shown = {self.table_of(each) for each in self.members.at_screen(shares) if each.peer}
        return own is not None and bool(shown - {own, None})

    def _play_on(self) -> None:
        self.knockout.play_on()
        self._publish()

    def _has_a_stake(self, person: Person) -> bool:
        return person in self.knockout.entries

    def _missing(self) -> tuple[str, ...]:
        return tuple(sorted(person.name for person in self.knockout.awaited()))

    def _hold_or_release(self) -> None:
        missing = self._missing()
        self._note_missing(missing)
        if bool(missing) != self.knockout.is_held:
            self.knockout.hold(bool(missing))

    def _arrived(self, person: Person, join: Join, *, is_new: bool) -> None:
        person.is_counted = person.plays
        given_out = next(iter(self._own.addresses), None)
        self._page_addresses[person] = given_out if join.sleeps else None
        self.table.came_or_went(person)
        self.knockout.arrived(person)
        if self.room.missing:
            self._publish()
        self._start_if_enough_are_here()

    def _left(self, person: Person, *, on_purpose: bool) -> None:
        self._left_at_us[person] = self._scheduler.now_us
        if table := self.knockout.table_of(person):
            table.left(person, on_purpose=on_purpose)
        super()._left(person, on_purpose=on_purpose)

    def _room_for(self, room: Room, person: Person) -> Room:
        return self.knockout.room_for(room, person)

    def _on_beat(self) -> None:
        super()._on_beat()
        self._store()
        self.knockout.end_games_with_no_race()
        self.knockout.feature_a_live_game()
        # A break's countdown moves on, and in a round somebody's last rival may have gone out.
        if self.knockout.phase == "break" or self._missing() != self.room.missing:
            self._publish()
        else:
            self.table.refresh(is_playing=self.is_playing)
            self._send_standings()

    def _send_standings(self) -> None:
        """Send changed standings to all but those in a race, whom a redraw could slow."""
        standings = self.knockout.standings()
        if standings == self._standings_sent:
            return
        self._standings_sent = standings
        room = self._room_for(self.room, self.big_screen)
        for person in [self.big_screen, *self.members.here()]:
            if not any(map(self._is_in_a_race, person.at_screen)):
                person.send(room)

    def _is_in_a_race(self, person: Person) -> bool:
        table = self.table_of(person)
        return table is not None and table.holds_cards(person)
