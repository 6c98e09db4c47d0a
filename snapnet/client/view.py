"""What the core hands to a player's screen."""

from typing import Literal, NamedTuple

from attrs import field, frozen

from snapnet.game.media import Media
from snapnet.game.settings import MAX_SEATS
from snapnet.reason import Notice, Refused
from snapnet.runtime.effects import Output
from snapnet.runtime.inputs import Listening
from snapnet.wire.address import Address
from snapnet.wire.invitation import Invitation
from snapnet.wire.messages import Deal, Over, Room, Status, Update, Verdict, Welcome
from snapnet.wire.records import Member


@frozen
class View:
    """All that one player's screen is drawn from."""

    me: str | None = None  # the name as seated
    link: Literal["joining", "seated", "lost"] = "joining"
    hosting: bool = False
    practice: bool = False  # no network: nobody else can join
    invitation: Invitation | None = None  # while this laptop hosts the page
    room: Room | None = None
    deal: Deal | None = None  # its tallies are kept up to date
    update: Update | None = None  # set together with `deal`; None in the first lobby
    verdict: Verdict | None = None  # the latest in this game
    over: Over | None = None
    ends_at_us: int | None = None  # of a timed game, on this laptop's clock
    missing: tuple[str, ...] = ()  # play is held for these
    may_play_on: bool = False  # this player may choose to go on without them
    has_called: bool = False  # on the card that is up, in a lesson
    correction: tuple[str, ...] = ()  # of their false call on that card: see `correction_of`
    points_lost: int = 0  # by that false call
    room_us: int = 0  # when the room came, from which `lesson.next_in_ms` counts
    media: Media = field(factory=dict, eq=False, repr=False)  # all that this laptop has. It grows

    @property
    def think_ms(self) -> int | None:
        """A lesson's thinking time, if its cards flip by themselves and wait for every answer."""
        return self.room.lesson.think_ms if self.room and self.room.lesson else None

    @property
    def speaks_unasked(self) -> bool:
        """Whether a lesson has this device say its pairs to study, and its corrections."""
        lesson = self.room.lesson if self.room else None
        return bool(lesson and lesson.speech and lesson.speech.unasked)

    @property
    def is_practising(self) -> bool:
        """Whether this pupil is playing against a class's bot, for no points."""
        return bool(self.room and self.room.lesson and self.room.lesson.practice == "playing")

    @property
    def sharers(self) -> dict[int, Member]:
        """All who play at this screen, by their edges, or nobody if this player is alone at it."""
        return self.room.sharers(self.me) if self.room else {}

    @property
    def playing(self) -> bool:
        return self.update is not None and self.over is None

    @property
    def has_results(self) -> bool:
        """Whether there is a finished game to show, or a tournament's standings."""
        tournament = self.room and self.room.tournament
        return not self.playing and bool(self.over or (tournament and tournament.round))

    def left_us(self, now_us: int) -> int | None:
        """What a timed game's clock reads."""
        if self.update is None or self.ends_at_us is None:
            return None
        is_stopped = self.room is not None and (self.room.paused or self.room.missing)
        return self.update.left_us if is_stopped else max(self.ends_at_us - now_us, 0)

    @property
    def seat(self) -> int | None:
        """The number of this player's seat, or None if they are watching."""
        for number, seat in enumerate(self.deal.seats if self.deal else ()):
            if seat.name == self.me and not seat.bot:
                return number
        return None

    def reason_not_to_play(self) -> Refused | None:
        if self.link != "seated":
            return Refused("away")
        if not (self.playing and self.room):
            return Refused("idle.no-game")
        if self.room.paused:
            return Refused("paused")
        if self.seat is None:
            return self.why_watching()
        return Refused("held.move") if self.missing else None

    def why_watching(self) -> Refused:
        assert self.room and self.deal
        room, seated = self.room, {seat.name for seat in self.deal.seats}
        if room.lesson or (room.tournament and room.tournament.table_of(self.me)):
            return Refused("watching.round")
        if room.tournament:
            return Refused("watching.tournament")
        waiting = sum(m.plays and m.present and m.name not in seated for m in room.members)
        return Refused("watching.queue") if waiting > MAX_SEATS else Refused("watching.game")

    def reason_not_to_flip(self, update: Update) -> Refused | None:
        assert self.deal
        if update.turn is None:
            return Refused("turn.none-left")
        name = self.deal.seats[update.turn].name
        return None if update.turn == self.seat else Refused("turn.whose", name=name)


Event = Listening | Welcome | Room | Update | Verdict | Over | Refused | Notice


@frozen
class Frame(Output):
    """A view to show. Frames are shown in order, none before `at_us` on this laptop's clock."""

    view: View
    event: Event  # what has changed
    at_us: int
    edge: int | None = None  # set if it is for somebody who sits beside the laptop's own player


@frozen
class BigScreenFrame(Output):
    """A frame for the big screen alone. Outside a tournament it has the host's own frames."""

    frame: Frame


class Listed(NamedTuple):
    """A table that could be joined."""

    status: Status  # of a table of another version, only the version and the title are known
    address: Address
    must_update: Literal["host", "you"] | None = None  # set if the versions do not agree
    page: str | None = None  # then, where a browser may be able to join instead
