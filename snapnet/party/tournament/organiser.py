"""The tournament that a laptop hosts. No other laptop can take it over."""

from snapnet.game.cards import Deck
from snapnet.game.settings import MIN_SEATS
from snapnet.party.actions import HostCommand
from snapnet.party.host import Host
from snapnet.party.tournament.knockout import Knockout
from snapnet.reason import Dismissed, Refused
from snapnet.runtime.countdown import Countdown
from snapnet.runtime.scheduler import Scheduler
from snapnet.server.commands import End, Pause, Restart, Start
from snapnet.server.membership import Person
from snapnet.server.table import Table
from snapnet.wire.messages import Join, Room


class Organiser(Host):
    def __init__(self, scheduler: Scheduler, room: Room, deck: Deck, own: Person) -> None:
        super().__init__(scheduler, room, deck, own)
        self.table = Table(
            scheduler, Countdown(scheduler), room, self.members, lambda _: None, self._room_for
        )
        self.knockout = Knockout(scheduler, self.table, self.members, self._publish, self._start)

    @property
    def is_playing(self) -> bool:
        return self.knockout.phase in ("round", "break")

    def say_goodbye(self) -> None:
        """With the podium, since each screen closes."""
        state = self._room_for(self.room, self._own).tournament
        assert state
        names = tuple(entrant.name for entrant in state.podium)
        goodbye = Dismissed("ended.podium", names=names) if names else Dismissed("ended.tournament")
        for person in self.members:
            if person is not self._own:
                self.disconnect(person, goodbye)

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
                if self.room.missing:
                    self._play_on()
                knockout.end_round()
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
        self.knockout.drop(person)
        self._publish()

    def _start(self) -> Refused | None:
        """The next round, or else a new tournament."""
        if not self.is_playing:
            players = [person for person in self.members if person.plays and self._is_about(person)]
            if len(players) < MIN_SEATS:
                return Refused("alone.tournament")
            self.knockout.enter(players)
        self.knockout.start(self._deck, lambda person: person.is_counted or self._is_about(person))
        self.quorum.begin_game()
        self._publish(games=self.room.games + 1)
        return None

    def _has_a_stake(self, person: Person) -> bool:
        return person in self.knockout.entries

    def _hold_or_release(self) -> None:
        """If most people vanish at once, it is the host's own Wi-Fi that has failed."""
        is_held = self.is_playing and not self.quorum.is_met
        self._note_missing(self.quorum.absent() if is_held else ())
        if is_held != self.knockout.is_held:
            self.knockout.hold(is_held)

    def _arrived(self, person: Person, join: Join, *, is_new: bool) -> None:
        self.quorum.count_arrivals()
        self.table.came_or_went(person)
        self.knockout.arrived(person)
        if self.room.missing:
            self._publish()
        self._start_if_enough_are_here()

    def _left(self, person: Person, *, on_purpose: bool) -> None:
        super()._left(person, on_purpose=on_purpose)
        if table := self.knockout.table_of(person):
            table.left(person, on_purpose=on_purpose)

    def _room_for(self, room: Room, person: Person) -> Room:
        return self.knockout.room_for(room, person)

    def _on_beat(self) -> None:
        super()._on_beat()
        if self.knockout.phase == "break":
            self.table.publish()  # which moves the big screen's countdown on
        else:
            self.table.refresh(is_playing=self.is_playing)
