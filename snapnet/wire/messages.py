"""Every message. `protocol/README.md` says when each is sent."""

from collections.abc import Sequence
from typing import Annotated, Literal

from attrs import field, frozen

from snapnet.game.cards import MAX_FACE_CHARS, MIN_GROUPS, Card, Deck, Group, playable_together
from snapnet.game.media import MAX_MEDIUM_BYTES, names_of
from snapnet.game.position import Position
from snapnet.game.ruleset import CallKind
from snapnet.game.settings import MAX_SEATS, MIN_SEATS, Settings
from snapnet.reason import Dismissed, Refused
from snapnet.wire import limits
from snapnet.wire.address import Address, Addresses
from snapnet.wire.keys import stored_as
from snapnet.wire.limits import (
    Between,
    Count,
    Digest,
    Duration,
    Id,
    Medium,
    Name,
    Port,
    Sentence,
    Word,
)
from snapnet.wire.reasons import (
    GOODBYES,
    NO_VALUES,
    REFUSALS,
    R,
    Values,
    mismatch,
    received,
    values_to_send,
)
from snapnet.wire.records import (
    Languages,
    Lesson,
    Member,
    Pictured,
    Reaction,
    Score,
    Seat,
    Sharing,
    Tally,
    Tournament,
)

SeatNumber = Annotated[int, Between(0, MAX_SEATS - 1)]
_Part = Annotated[bytes, Between(1, limits.MAX_STRING_BYTES)]
Cause = Literal["deal", "flip", "reshuffle", "verdict", "resume", "time"]
MemberNames = Annotated[tuple[Name, ...], Between(0, limits.MAX_MEMBERS)]
VenueKind = Literal["party", "tournament", "class"]
Names = Annotated[tuple[Name, ...], Between(1, MAX_SEATS)]
Claim = Literal["stated", "unsure", "typed", "chosen", "other"]
"""How a name was come by: from a program, or from a person who has not been asked for it, has
typed it, has chosen it from a `Who`, or has said that they are nobody whom a `Who` offered."""


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(what)


def _require_distinct(values: Sequence[object], what: str) -> None:
    _require(len(set(values)) == len(values), f"{what} that are not distinct")


def _require_playable(settings: Settings) -> None:
    _require(settings.fault() is None, f"unplayable settings: {settings.fault()}")


def _require_faces(faces: list[str]) -> None:
    _require(
        all(0 < len(name) <= MAX_FACE_CHARS for name in names_of(faces)), "a face of a bad length"
    )


# From a player


@frozen
class Hello:
    version: Count
    lost: Id | None = None  # the table whose host the sender has lost
    key: Digest | None = None  # the sender's own: with `lost` it is a seeker, or else a host
    port: Port | None = None  # where that laptop can be asked in return


@frozen
class Join:
    name: Sentence
    token: Digest
    proof: Digest | None = None
    plays: bool = True
    # From a host that has given way: what it had ordered, so that none of it is undone.
    locked: bool | None = None
    removed: Annotated[tuple[Digest, ...], Between(0, limits.MAX_REMOVALS_PASSED_ON)] = ()
    code: Sentence = ""  # in place of `proof`, from a browser
    sleeps: bool = False  # like a phone, so nothing waits for it once it is silent
    listens: bool = False  # the game is read out line by line, so bots flip more slowly
    device: Digest | None = None  # the same under every name that one device gives at this table
    claim: Claim = "stated"
    shares: Sharing | None = None
    loads: bool = False  # takes `Load`, and is waited for while it loads a game's pictures


@frozen
class Standby:
    """The sender can take over as host, on this port."""

    port: Port


@frozen
class Pong:
    sent_us: int
    clock_us: int
    draw_us: Duration = 0


@frozen
class Flip:
    epoch: Count
    seq: Count


@frozen
class Call:
    epoch: Count
    seq: Count  # the update on the caller's screen
    kind: CallKind
    reaction_us: Duration
    rested: bool  # the keys had been left alone before this press


@frozen
class Nudge:
    """Follows a call and means nothing: once it has arrived, TCP knows if the call was lost."""


@frozen
class Pass:
    """The answer to an `Ask`: any call that beat it has already been sent."""

    epoch: Count
    race: Count


@frozen
class Seen:
    """In a lesson: a card was on the sender's screen for its whole thinking time."""

    reveal_us: int  # of its update. Unlike an epoch and a seq, a restarted host does not repeat it
    reaction_us: Duration | None = None  # as in the first `Call` on it, if there was one
    rested: bool = True


@frozen
class Fetch:
    """Asks for the next `Piece` of something that a `Load` has listed."""

    id: Medium
    offset: Count = 0


@frozen
class Loaded:
    """Something that a `Load` has listed is ready to be shown or played, or else has failed."""

    id: Medium
    ok: bool = True


@frozen
class Practise:
    """In a class: begin to play against a bot, or stop."""

    on: bool


@frozen
class Voiceless:
    """In a class: the sender has no voice for these of the lesson's languages."""

    languages: Languages


@frozen
class Leave:
    for_now: bool = False  # its screen is hidden, and it will be back


@frozen
class Take:
    """A button on the page, other than a move. The page's presenter says what it means."""

    key: Word
    text: Sentence = ""  # what was typed, if the offer has a prompt


# From a host


@frozen
class Status:
    """The answer to `Hello`, from a host or from any laptop that might become one."""

    version: Count
    table_id: Id = field(metadata=stored_as("table"))
    title: Name
    standing: Literal["hosting", "seated", "seeking"]
    nonce: Id
    kind: VenueKind = "party"
    rules: Sentence = ""
    people: Count = 0
    playing: bool = False
    locked: bool = False
    password: bool = False
    key: Digest | None = None  # whose laptop this is
    beat: Count = 0  # for how many half seconds the table has had most of its people
    seq: Count = 0  # the last update that this laptop has
    host: Addresses = ()  # seated: where its host is
    held: bool = False  # hosting: without most of its people
    page: bool = False  # browsers can join on this port
    register: bool = False  # the join code gets a class's names, in a `Who`
    class_id: Id | None = None  # the same in every lesson of a named class
    for_children: bool = False  # a `Who` has pictures to choose from


@frozen
class Queued:
    """The `Join` is waiting for its turn to have its password checked."""


@frozen
class Who:
    """A class asks a person who they are, and hangs up. They answer with another `Join`."""

    # Nobody has been named yet, the name is like others, or somebody has it already.
    about: Literal["anyone", "alike", "taken"]
    names: Annotated[tuple[Name, ...], Between(0, limits.MAX_ARRAY)] = ()  # to choose from
    has_register: bool = False  # whose names a join code would get
    pictured: Annotated[tuple[Pictured, ...], Between(0, limits.MAX_ARRAY)] = ()


@frozen
class Welcome:
    name: Name


@frozen
class Bye:
    """The last message on a connection. The player must not come back by itself."""

    code: Word
    detail: Word = ""
    values: Values = NO_VALUES
    # Only with the code "version". These never change, since any version must read them.
    version: Count | None = None  # the host's
    page: bool = True  # false if the host is known to serve no page
    text: Sentence = ""  # what to do, in English

    @classmethod
    def of(cls, reason: Dismissed) -> "Bye":
        return cls(reason.code, reason.detail, values_to_send(reason, GOODBYES))

    @property
    def must_update(self) -> Literal["host", "you"] | None:
        """Who has the older snapnet, if that is why the host says goodbye."""
        if self.code != "version":
            return None
        return "you" if (self.version or 0) > limits.VERSION else "host"

    def reason(self, kind: type[R], host: Address | None = None) -> R:
        """Why the host says goodbye, as a `kind`. `host` is the address that was dialled."""
        if self.must_update is None:
            return received(kind, GOODBYES, self.code, self.detail, self.values)
        if self.version == limits.VERSION:  # a host words this for a page that another served
            return kind("version.page")
        return mismatch(kind, self.must_update, host.origin if host and self.page else None)


@frozen
class Ping:
    sent_us: int
    offset_us: int | None
    beat: Count


@frozen
class Room:
    """All about a table that is not cards."""

    table_id: Id = field(metadata=stored_as("table"))
    title: Name
    settings: Settings
    deck: Sentence
    host: Name | None = None  # the member whose laptop hosts
    addresses: Addresses = ()
    members: Annotated[tuple[Member, ...], Between(0, limits.MAX_MEMBERS)] = ()
    scores: Annotated[tuple[Score, ...], Between(0, limits.MAX_MEMBERS)] = ()
    removed: Annotated[tuple[Digest, ...], Between(0, limits.MAX_REMOVED_KEYS)] = ()
    epoch: Count = 0
    games: Count = 0  # dealt so far
    locked: bool = False
    paused: bool = False
    advertised: bool = False
    start_with: Count | None = None  # the first game starts by itself with so many seated
    lesson: Lesson | None = None  # set in a class, where no pupil ever takes over
    missing: MemberNames = ()  # play is held for them
    to_learn: Annotated[tuple[Group, ...], Between(0, limits.MAX_TO_LEARN)] = ()  # this player's
    page: bool = False  # its hosts serve the page
    tournament: Tournament | None = None  # set in one, where nobody ever takes over

    def __attrs_post_init__(self) -> None:
        _require_playable(self.settings)
        _require_faces([text for group in self.to_learn for text in (group.rank, *group.faces)])
        _require(all(group.faces for group in self.to_learn), "a group with no face")
        _require_distinct([member.name for member in self.members], "members' names")
        _require_distinct([member.key for member in self.members], "members' keys")

    @property
    def kind(self) -> VenueKind:
        if self.lesson:
            return "class"
        return "tournament" if self.tournament else "party"

    def sharers(self, name: str | None) -> dict[int, Member]:
        """All at this player's screen, by their edges in order, or nobody if it is not shared."""
        own = next((member.shares for member in self.members if member.name == name), None)
        at_screen = {
            member.shares.edge: member
            for member in self.members
            if own and member.shares and member.shares.screen == own.screen
        }
        return dict(sorted(at_screen.items())) if len(at_screen) > 1 else {}


@frozen
class Lobby:
    """There is no game to show: forget any earlier one. A `Room` always follows."""


@frozen
class DeckCopy:
    """The deck, or the start of a long one, so that a successor can deal again."""

    deck: Deck

    def __attrs_post_init__(self) -> None:
        groups = self.deck.groups
        faces = [face for group in groups for face in group.faces]
        _require(len(playable_together(groups)) >= MIN_GROUPS, "too few families")
        _require(all(group.faces for group in groups), "a group with no face")
        most = limits.MAX_PACK // 2 if self.deck.whole else limits.MAX_COPIED_FACES
        fewest = MAX_SEATS if self.deck.whole else 0
        _require(fewest <= len(faces) <= most, "too few or too many faces")
        _require_faces([self.deck.name, *faces, *(group.rank for group in groups)])


@frozen
class Deal:
    """What stays the same for one game. An `Update` always follows."""

    settings: Settings
    seats: Annotated[tuple[Seat, ...], Between(MIN_SEATS, MAX_SEATS)]
    pack: Annotated[tuple[Card, ...], Between(1, limits.MAX_PACK)]
    tallies: tuple[Tally, ...]  # so far, seat by seat
    dealer: Name | None = None

    def __attrs_post_init__(self) -> None:
        _require_playable(self.settings)
        _require_faces([text for card in self.pack for text in (card.face, card.rank)])
        _require_distinct([seat.name for seat in self.seats], "seats' names")
        _require(len(self.tallies) == len(self.seats), "not one tally for each seat")


@frozen
class Load:
    """The pictures and recordings that the device is to have, the most urgent first."""

    ids: Annotated[tuple[Medium, ...], Between(0, limits.MAX_TO_LOAD)]


@frozen
class Piece:
    """The answer to a `Fetch`."""

    id: Medium
    size: Annotated[int, Between(0, MAX_MEDIUM_BYTES)]  # of the whole, or 0 if the host has none
    parts: Annotated[tuple[_Part, ...], Between(0, limits.PIECE_PARTS)] = ()

    @classmethod
    def of(cls, fetch: Fetch, whole: bytes) -> "Piece":
        starts = range(fetch.offset, len(whole), limits.MAX_STRING_BYTES)[: limits.PIECE_PARTS]
        parts = tuple(whole[start : start + limits.MAX_STRING_BYTES] for start in starts)
        return cls(fetch.id, len(whole), parts)

    @property
    def content(self) -> bytes:
        return b"".join(self.parts)


@frozen
class Verdict:
    result: Literal["won", "tie", "false", "late", "waited"]
    kind: CallKind
    players: Names  # who won, tied, or called falsely or late
    reactions: Annotated[tuple[Reaction, ...], Between(0, MAX_SEATS)] = ()  # fastest first
    cards: tuple[Count, ...] = ()  # the match; for a false call the tops, the newest first
    moved: Count = 0  # how many cards were won, pooled or paid


@frozen
class Update:
    """The position that every screen is to show from `reveal_us`, on the host's clock."""

    epoch: Count
    seq: Count
    reveal_us: int
    cause: Cause
    position: Position = field(metadata=stored_as("table"))
    turn: SeatNumber | None
    out: tuple[SeatNumber, ...]
    snap_since: Count  # the update from whose showing a call of Snap is timed
    pool_since: Count
    left_us: Duration | None = None
    verdict: Verdict | None = None
    pair: tuple[Count, ...] = ()  # in a lesson: the match just answered, to be shown large
    countdown_us: Duration = 0  # from the reveal until the first card may be flipped
    think_us: Duration = 0  # in a lesson: the card just flipped is to be answered in this time
    study: bool = False  # in a lesson: a latecomer is to read the rules and the pairs for now


@frozen
class Ask:
    """Somebody has called. Answer once update `seq` has been showing for `wait_us`."""

    epoch: Count
    race: Count
    seq: Count
    wait_us: Duration


@frozen
class Refusal:
    """A move that wins nothing and costs nothing."""

    code: Word
    detail: Word = ""
    values: Values = NO_VALUES

    @classmethod
    def of(cls, reason: Refused) -> "Refusal":
        return cls(reason.code, reason.detail, values_to_send(reason, REFUSALS))

    def reason(self) -> Refused:
        return received(Refused, REFUSALS, self.code, self.detail, self.values)


@frozen
class Over:
    winners: Names
    reason: Literal["last", "flips", "time", "dry", "cut-short"]


FromPlayer = (
    Hello
    | Join
    | Standby
    | Pong
    | Flip
    | Call
    | Nudge
    | Pass
    | Seen
    | Fetch
    | Loaded
    | Practise
    | Voiceless
    | Leave
)
FromHost = (
    Status
    | Queued
    | Who
    | Welcome
    | Bye
    | Ping
    | Room
    | Lobby
    | DeckCopy
    | Deal
    | Load
    | Piece
    | Verdict
    | Update
    | Ask
    | Refusal
    | Over
)
Message = FromPlayer | FromHost
