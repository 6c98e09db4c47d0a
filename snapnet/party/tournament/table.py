"""One of a tournament's tables. Its first game of the round counts, and any more are for fun."""

from collections.abc import Iterator

from snapnet.party.tournament.bracket import finishing_order
from snapnet.referee.events import GameEvent
from snapnet.server.membership import Person
from snapnet.server.round_table import RoundTable
from snapnet.wire.messages import Lobby, Over


class KnockoutTable(RoundTable[Person]):
    between_games_us = 8_000_000  # to read who goes through
    is_scored = False

    def welcome(self, person: Person, *, to_watch: bool = False) -> None:
        super().welcome(person, to_watch=to_watch)
        self.set_left(person, False)
        if self.dealer and self.dealer.over:
            person.send(self.dealer.over)

    def left(self, person: Person, *, on_purpose: bool) -> None:
        """As at a party: no bot comes into a game, and whoever quits is out of it."""
        self.came_or_went(person)
        if on_purpose:
            self.set_left(person, True)

    def finishers(self) -> Iterator[tuple[Person, int, bool]]:
        """From first to last: each player, their cards, and whether they have quit."""
        if self.dealer:
            game = self.dealer.state
            people = {game.seat_of(person): person for person in self.players}
            for seat in finishing_order(game.deal, game.position):
                if seat in people:
                    yield people[seat], game.position.hands[seat].size, seat in game.position.left

    def finish(self) -> None:
        self.close()
        if self.is_playing:
            self.broadcast(Lobby())

    def _on_game_event(self, event: GameEvent) -> None:
        super()._on_game_event(event)
        if isinstance(event, Over):
            self.broadcast(event)  # after the room, which says what it was worth
