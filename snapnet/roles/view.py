"""What the core hands to a screen, and what a screen hands back."""

from typing import Literal

from attrs import frozen

from snapnet.game.cards import Deck
from snapnet.game.ruleset import CallKind
from snapnet.game.settings import Settings
from snapnet.wire.messages import Deal, Over, Refusal, Room, Update, Verdict, Welcome
from snapnet.wire.records import Address


@frozen
class View:
    """All that one player's screen is drawn from."""

    me: str | None = None  # the name as seated
    link: Literal["joining", "seated", "lost"] = "joining"
    hosting: bool = False
    practice: bool = False  # no network: nobody else can join
    room: Room | None = None
    deal: Deal | None = None  # its tallies are kept up to date
    update: Update | None = None  # set together with `deal`; None in the first lobby
    verdict: Verdict | None = None  # the latest in this game
    over: Over | None = None
    ends_at_us: int | None = None  # of a timed game, on this laptop's clock

    @property
    def playing(self) -> bool:
        return self.update is not None and self.over is None

    def left_us(self, now_us: int) -> int | None:
        """What a timed game's clock reads."""
        if self.update is None or self.ends_at_us is None:
            return None
        is_stopped = self.room is not None and self.room.paused
        return self.update.left_us if is_stopped else max(self.ends_at_us - now_us, 0)

    @property
    def seat(self) -> int | None:
        """This player's, unless they are watching."""
        seats = self.deal.seats if self.deal else ()
        return next((n for n, s in enumerate(seats) if s.name == self.me and not s.bot), None)


@frozen
class Listening:
    """This laptop has begun to host, or hosts at new addresses."""

    port: int
    addresses: tuple[Address, ...]


@frozen
class Notice:
    """News that is no error, such as a lost link or a new host."""

    code: str
    text: str


Event = Listening | Welcome | Room | Update | Verdict | Over | Refusal | Notice


@frozen
class Frame:
    """Frames are shown in order, and none before `at_us` on this laptop's clock."""

    view: View
    event: Event  # what has changed
    at_us: int


# Actions. Each reaches the core together with the instant at which it happened.


@frozen
class Shown:
    """The frame whose event was update `seq` has been flushed to the screen."""

    seq: int


@frozen
class PressFlip:
    pass


@frozen
class PressCall:
    kind: CallKind


@frozen
class Quit:
    pass


@frozen
class Start:
    pass


@frozen
class Pause:
    on: bool


@frozen
class Lock:
    on: bool


@frozen
class Remove:
    name: str


@frozen
class Change:
    """New settings, and perhaps a new deck, for the next game."""

    settings: Settings
    deck: Deck | None = None


Command = Start | Pause | Lock | Remove | Change
"""For the host alone. No message carries one, so no other laptop can give one."""

Action = Shown | PressFlip | PressCall | Quit | Command
