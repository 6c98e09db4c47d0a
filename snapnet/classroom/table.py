"""One table for one round: game after game, until the class's clock runs out."""

import math
from collections.abc import Callable, Iterable
from random import Random

from attrs import evolve

from snapnet.classroom.register import Pupil
from snapnet.game.cards import Deck
from snapnet.game.settings import MIN_SEATS, BotLevel, HeadStart
from snapnet.referee.dealer import Dealer
from snapnet.referee.events import CalledTruly, GameEvent, ReadyToReseat
from snapnet.referee.game_state import GameState
from snapnet.referee.lesson_dealer import LessonDealer
from snapnet.referee.questions import Questions
from snapnet.runtime.countdown import Countdown
from snapnet.runtime.scheduler import Scheduler, Timer
from snapnet.server.seating import dealt, seats_for
from snapnet.server.table import Table
from snapnet.wire.messages import Over, Room

_COMPANION: BotLevel = "easy"  # for a pupil who is alone: slow enough to leave time for reading
_BETWEEN_GAMES_US = 2_000_000  # to see how a game ended, before the next is dealt
_ALONE_US = 10_000_000  # until the bot comes: longer than a blip in the Wi-Fi


class ClassTable(Table):
    def __init__(
        self,
        scheduler: Scheduler,
        clock: Countdown,
        room: Room,
        deck: Deck,
        think_ms: int | None,
        pupils: Iterable[Pupil],
        room_for: Callable[[Room, Pupil], Room],
        on_event: Callable[[GameEvent], None],
    ) -> None:
        self.pupils = list(pupils)
        super().__init__(scheduler, clock, room, self.pupils, self._on_game_event, room_for)
        self._deck = deck
        self._think_ms = think_ms
        seed = room.settings.seed
        rng = scheduler.rng if seed is None else Random(f"{seed}/cards/{room.games}")
        self._questions = Questions(deck, rng)
        self._tell_rounds = on_event
        self._game_number = room.games  # it picks the pairs, so it stays the same all round
        self._next_game = Timer(scheduler, self._seat)
        self._alone = Timer(scheduler, self._add_bot_if_alone)
        self._have_quit: set[Pupil] = set()
        self.matches = 0  # won by pupils
        self._seat()

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.peer]

    @property
    def flips(self) -> int:
        return self.dealer.state.position.flips if self.dealer else 0

    def welcome(self, pupil: Pupil) -> None:
        if pupil not in self.pupils:
            self.pupils.append(pupil)
        self.arrived(pupil, shows_game=True)  # but not its `Over`, which waits for the round's end
        if self.room.settings.bots or not self.holds_cards(pupil):
            self.reseat()

    def left(self, pupil: Pupil, *, on_purpose: bool) -> None:
        self.came_or_went(pupil)
        self._have_quit = self._have_quit | {pupil} if on_purpose else self._have_quit - {pupil}
        self._alone.set_in(0 if on_purpose else _ALONE_US)

    def remove(self, pupil: Pupil) -> None:
        self.pupils.remove(pupil)
        self.came_or_went(pupil)
        self.reseat()

    def reseat(self) -> None:
        """Make the game fit the pupils and their names, as soon as that can harm no call."""
        if self.dealer and self.is_playing:
            self.dealer.request_reseat()
        elif not self._next_game.is_set:
            self._seat()

    def close(self) -> Over | None:
        """Stop for good, with every call marked. Returns how the last game ended, if it did."""
        self._next_game.clear()
        self._alone.clear()
        if self.dealer:
            self.dealer.stop()
        return self.dealer.over if self.dealer else None

    def _new_dealer(self, state: GameState) -> Dealer:
        if self._think_ms is None:
            return super()._new_dealer(state)
        return LessonDealer(state, self._on_game_event, self._think_ms * 1000, self._questions)

    def _seat(self) -> None:
        """Go on with the game if there is one, and otherwise deal."""
        is_alone, left_us = len(self.present) == 1, self.clock.left_us()
        gone = self._have_quit if is_alone else ()
        pupils = [p for p in self.pupils if p.peer or (self.holds_cards(p) and p not in gone)]
        settings = evolve(
            self.room.settings,
            bots=(_COMPANION,) * is_alone,
            time_limit_ms=math.ceil(left_us / 1000) or None,
            head_starts=tuple(HeadStart(p.name, ms) for p in pupils if (ms := p.head_start_ms)),
        )
        seats = seats_for([p.name for p in pupils], settings, [p.name for p in self.pupils])
        players = [*pupils, *[None] * is_alone]
        if len(seats) < MIN_SEATS or not (left_us or self.is_playing):
            if self.is_playing:  # with nobody here
                self.close()
                self.dealer = None
                self._tell_rounds(ReadyToReseat())
            return
        for pupil in self.pupils:
            pupil.tell_name()
        self.publish(settings=settings, games=self.room.games + (not self.is_playing))
        if self.dealer and self.is_playing:
            self.dealer.reseat(settings, seats, players)
        else:
            rng, again = self._scheduler.rng, self.room.games - self._game_number - 1
            deal, position = dealt(seats, settings, self._deck, self._game_number, rng, again)
            self.begin(deal, players, position, "deal")

    def _add_bot_if_alone(self) -> None:
        if len(self.present) == 1 and not self.room.settings.bots:
            self.reseat()

    def _on_game_event(self, event: GameEvent) -> None:
        if isinstance(event, ReadyToReseat):
            self._seat()
        elif isinstance(event, CalledTruly):
            self.matches += event.has_won
        elif isinstance(event, Over) and self.clock.left_us() > 2 * _BETWEEN_GAMES_US:
            self._next_game.set_in(_BETWEEN_GAMES_US)
        self._tell_rounds(event)
