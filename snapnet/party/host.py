"""A venue on a player's own laptop: who gets in, and the commands that need no game."""

from abc import abstractmethod
from typing import Any, Literal

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.names import person_name
from snapnet.party.actions import Change, HostCommand
from snapnet.reason import Dismissed, Refused
from snapnet.runtime.inputs import Listening
from snapnet.runtime.link import Link, News
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.commands import Lock, PlayOn, Remove
from snapnet.server.membership import Membership, Person
from snapnet.server.table import Table
from snapnet.server.venue import Venue
from snapnet.wire.address import Addresses
from snapnet.wire.invitation import Invitation
from snapnet.wire.limits import AWAY_US, MAX_MEMBERS, VERSION
from snapnet.wire.messages import Call, Flip, Join, Room, Status

_UNATTENDED_HOLD_US = 15 * 60 * 10**6  # then a host that may be a script plays on by itself


def status_of(room: Room, key: bytes, standing: Literal["hosting", "seeking"]) -> Status:
    """What any laptop at a party says of it, whether or not it is the host."""
    return Status(
        VERSION,
        room.table_id,
        room.title,
        standing=standing,
        nonce=bytes(16),  # the handshake puts in a fresh one
        kind=room.kind,
        rules=room.settings.rules,
        people=sum(member.present and member.plays for member in room.members),
        locked=room.locked,
        key=key,
        page=room.page,
    )


class Host(Venue[Person]):
    kind = "party"
    table: Table  # has every member

    def __init__(self, scheduler: Scheduler, room: Room, deck: Deck, own: Person) -> None:
        """`own` is the host's own player, who may be one of the room's members already."""
        people = {member.key: Person.from_member(member) for member in room.members}
        self._own = people.setdefault(own.key, own)
        self._own.is_counted = self._own.plays
        for person in people.values():
            if person is self._own or person.name == room.host:
                person.has_hosted = True
        removed = (Person("", key) for key in room.removed)
        members = Membership(people.values(), removed, room.locked)
        super().__init__(scheduler, members, None)
        self._deck = deck
        self.courier.media.update(deck.media)
        self._is_unattended = not own.plays and room.start_with is not None
        self._hold_limit = Timer(scheduler, self._play_on)

    @property
    def room(self) -> Room:
        return self.table.room

    @property
    def has_page(self) -> bool:
        return self.room.page

    @property
    def is_deserted(self) -> bool:
        """Whether so many are missing that they may be playing under another host."""
        return False

    def guests(self) -> list[Person]:
        """Those who are here, on other devices than the host's."""
        return [person for person in self.members.here() if person not in self._own.at_screen]

    def status(self) -> Status:
        status = status_of(self.room, self._own.key, "hosting")
        return evolve(status, playing=self.is_playing, beat=self.beat, held=self.is_held)

    def moved_to(self, addresses: Addresses) -> None:
        self._own.addresses = addresses
        self._publish(addresses=addresses, host=self._own.name)

    def show_invitation(self, listening: Listening | None, invitation: Invitation | None) -> None:
        """Put the way to join on the big screen, if that does not follow the host's own player."""

    def command(self, command: HostCommand) -> Refused | None:
        match command:
            case Remove(name):
                person = self.members.named(name)
                if person is None or person is self._own:
                    return Refused("remove")
                self.remove(person)
            case PlayOn():
                if not self.room.missing:
                    return Refused("idle.not-held")
                self._play_on()
            case Lock(on):
                self.members.is_locked = on
                self._publish(locked=on)
            case Change(settings, deck):
                if fault := settings.fault():
                    return fault
                if deck:
                    self._change_deck(deck)
                self._publish(settings=settings, deck=self._deck.name)
        return None

    def handle(self, link: Link, news: News) -> None:
        if self.room.missing and isinstance(news, Flip | Call):
            link.send(Refused("held.move"))  # not every client reads `missing`
        else:
            super().handle(link, news)

    def _dismiss_guests(self, goodbye: Dismissed) -> None:
        for person in self.guests():
            self.disconnect(person, goodbye)

    def _note_missing(self, missing: tuple[str, ...]) -> None:
        self.table.room = evolve(self.room, missing=missing)
        if not missing:
            self._hold_limit.clear()
        elif self._is_unattended and not self._hold_limit.is_set:
            self._hold_limit.set_in(_UNATTENDED_HOLD_US)

    def _change_deck(self, deck: Deck) -> None:
        self._deck = deck
        self.courier.media.update(deck.media)

    def _publish(self, **fields: Any) -> None:
        self.table.room = evolve(self.room, **fields)
        self._hold_or_release()
        self.table.publish()

    def _start_if_enough_are_here(self) -> None:
        wanted = self.room.start_with
        players = sum(person.plays for person in self.members.here())
        if wanted and players >= wanted and not self.room.games:
            self._start()

    def _is_about(self, person: Person) -> bool:
        return person.is_about(self._scheduler.now_us)

    def _is_staying(self, person: Person) -> bool:
        """Whether their place among the members must be kept."""
        return self._is_about(person) or person is self._own or self._has_a_stake(person)

    def _reason_to_refuse(self, known: Person | None, join: Join) -> Dismissed | None:
        is_full = known is None and sum(map(self._is_staying, self.members)) >= MAX_MEMBERS
        return Dismissed("full.party", most=MAX_MEMBERS) if is_full else None

    def _enrol(self, key: bytes, join: Join) -> Person:
        if len(self.members) >= MAX_MEMBERS:
            self.members.forget(next(p for p in self.members if not self._is_staying(p)))
        dealer = self.table.dealer
        seats = dealer.state.deal.seats if dealer and self.table.is_playing else ()
        taken = [*(person.name for person in self.members), *(seat.name for seat in seats)]
        return Person(person_name(join.name, taken), key, join.plays)

    def _left(self, person: Person, *, on_purpose: bool) -> None:
        if on_purpose:
            person.addresses = ()
            if not self._is_staying(person):
                self.members.forget(person)
        self._hold_or_release()
        self.table.came_or_went(person)

    def _left_for_now(self, person: Person) -> None:
        """Expect them back. The quorum leaves them out, since they are playing nowhere else."""
        person.is_counted = False
        person.expected_until_us = self._scheduler.now_us + AWAY_US
        super()._left_for_now(person)

    @property
    @abstractmethod
    def is_playing(self) -> bool: ...

    @property
    @abstractmethod
    def is_held(self) -> bool:
        """Whether too many people are missing for play to go on."""

    @abstractmethod
    def say_goodbye(self) -> None:
        """Tell the guests that the host is quitting."""

    @abstractmethod
    def _play_on(self) -> None:
        """Go on without those who are missing."""

    @abstractmethod
    def _start(self) -> Refused | None: ...

    @abstractmethod
    def _has_a_stake(self, person: Person) -> bool:
        """Whether something is kept for them while they are away."""

    @abstractmethod
    def _hold_or_release(self) -> None:
        """Set the clock going or stop it. The game follows it once the room has been sent."""
