"""The host of one table, at a party or in a class: a room of people, and game after game."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.settings import MIN_SEATS
from snapnet.game.table import filled
from snapnet.roles.allowance import Allowance
from snapnet.roles.dealer import Dealer
from snapnet.roles.roster import Person, Roster
from snapnet.roles.seating import dealt, seats_for
from snapnet.roles.switchboard import Switchboard
from snapnet.wire.limits import BURST_SECONDS
from snapnet.wire.messages import Call, Deal, Flip, Lobby, Over, Pass, Refusal, Room, Update

_COMINGS_AND_GOINGS_PER_SECOND = 20  # far below the rate at which a player hangs up on a host


class Host:
    def __init__(
        self,
        board: Switchboard,
        room: Room,
        roster: Roster,
        on_over: Callable[[Over], None],
        room_for: Callable[[Room, Person], Room] = lambda room, _person: room,
    ) -> None:
        """`on_over` tells the players, when it sees fit. `room_for` adds to the room whatever
        only one person is to be told."""
        self._board = board
        self._on_over = on_over
        self._room_for = room_for
        self._comings_and_goings = Allowance(_COMINGS_AND_GOINGS_PER_SECOND, BURST_SECONDS)
        self._is_news_held = False
        self.room = room
        self.roster = roster
        self.dealer: Dealer | None = None

    @property
    def is_playing(self) -> bool:
        return self.dealer is not None and self.dealer.over is None

    def holds_cards(self, person: Person) -> bool:
        dealer = self.dealer
        return dealer is not None and self.is_playing and dealer.stage.seat_of(person) is not None

    def arrived(self, person: Person, *, is_new: bool) -> None:
        """A newcomer watches a game in play, but is not shown one that ended before they came."""
        dealer = None if is_new and not self.is_playing else self.dealer
        if dealer is None:
            person.send(Lobby())
        self.report(person)
        if dealer:
            dealer.catch_up(person)

    def left(self, person: Person) -> None:
        if self.dealer:
            self.dealer.came_or_went(person)
        self.report(person)

    def report(self, person: Person) -> None:
        """Tell everyone that this person's part has changed. In a flood, the others must wait."""
        if self._comings_and_goings.take(self._board.now_us):
            self.change()
        else:
            self._is_news_held = True
            self._tell([person])

    def requested(self, person: Person, request: Flip | Call | Pass) -> None:
        if self.dealer:
            self.dealer.requested(person, request)

    def start(self, deck: Deck) -> Refusal | None:
        if self.is_playing:
            return Refusal("playing", "A game is already being played.")
        settings, games = self.room.settings, self.room.games
        players = [person.name for person in self.roster.players()]
        seats = seats_for(players, settings, [person.name for person in self.roster])
        if not players or len(seats) < MIN_SEATS:
            return Refusal("alone", "Snap needs two. Wait for a friend to join, or add a bot.")
        deal, table = dealt(seats, settings, deck, games, self._board.rng)
        self.change(games=games + 1, paused=False)
        dealer = self._new_dealer(deal, self.dealer.stage.seq if self.dealer else 0)
        dealer.begin(table, "deal", settings.time_limit_ms and settings.time_limit_ms * 1000)
        return None

    def inherit(self, deal: Deal, update: Update, over: Over | None, left_us: int | None) -> None:
        """Take up another host's game from a player's copy. It stands still until `play_on`."""
        dealer = self._new_dealer(deal, update.seq)
        dealer.over = over
        dealer.begin(filled(update.table, self._board.rng), "resume", left_us)
        dealer.hold()

    def pause(self, on: bool) -> None:
        self.change(paused=on)
        if on and self.dealer:
            self.dealer.hold()
        self.play_on()

    def play_on(self) -> None:
        if self.dealer and not self.room.paused:
            self.dealer.release()

    def change(self, **fields: Any) -> None:
        """Tell everyone of these new fields of the room, and of who is here."""
        self._is_news_held = False
        self._tell(self.roster, **fields)

    def refresh(self) -> None:
        """Send fresh pings. During play only a new suspect is worth a redraw."""
        if self.is_playing:
            suspects = {person.key for person in self.roster if person.is_suspect}
            has_news = suspects != {member.key for member in self.room.members if member.suspect}
        else:
            has_news = self.room.members != tuple(person.as_member() for person in self.roster)
        if has_news or self._is_news_held:
            self.change()

    def _tell(self, people: Iterable[Person], **fields: Any) -> None:
        members = tuple(person.as_member() for person in self.roster)
        self.room = evolve(self.room, members=members, **fields)
        for person in people:
            person.send(self._room_for(self.room, person))

    def _new_dealer(self, deal: Deal, last_seq: int) -> Dealer:
        epoch = self.room.epoch
        self.dealer = Dealer(self._board, self.roster, deal, epoch, last_seq, self._on_over)
        return self.dealer
