"""What a teacher's laptop hands to the board and the disk, and what they hand back."""

from typing import Literal

from attrs import Factory, field, frozen

from snapnet.classroom.handouts import MakeHandout
from snapnet.classroom.limits import SpokenOn
from snapnet.classroom.names import GivenNames
from snapnet.classroom.screens import LetScreenIn, ScreenAsks, ScreenView, ShutScreensOut
from snapnet.classroom.speech import ScreenSound, SpeakOn, SpeechView
from snapnet.game.cards import Group
from snapnet.game.media import Media
from snapnet.game.settings import Settings
from snapnet.markbook.facts import Fact
from snapnet.markbook.record import Record
from snapnet.reason import Notice, Refused
from snapnet.runtime.effects import Output
from snapnet.runtime.inputs import Listening
from snapnet.server.commands import (
    Interrupt,
    Lock,
    NextAddress,
    OpenScreen,
    Pause,
    PlayOn,
    Quit,
    Remove,
    Start,
)
from snapnet.wire.address import Addresses
from snapnet.wire.invitation import Invitation
from snapnet.wire.records import Phase


@frozen
class Plan:
    """What the teacher chose. `settings.time_limit_ms` is the length of a round."""

    title: str
    settings: Settings
    break_ms: int
    start_with: int | None = None  # begin unasked once so many pupils are here
    password: str | None = field(default=None, repr=False)  # kept out of the debug log
    advertised: bool = False
    leaves_at_end: bool = False  # once the last results are saved
    think_ms: int | None = None  # None plays an ordinary race, as with playing cards
    ends_with_review: bool = False  # the last round is of what went wrong
    has_page: bool = False
    spoken_on: SpokenOn = "off"  # at the start
    board_has_sound: bool = False  # as on the desk, so that it can speak in place of a big screen
    language: str = ""  # the code of every pupil's, or empty where each has their own
    names: GivenNames = field(factory=GivenNames.in_language, repr=False)


@frozen
class PupilView:
    name: str
    is_here: bool
    score: int
    head_start_ms: int = 0
    extra_ms: int = 0  # of thinking time, from the teacher
    longer_ms: int | None = None  # their thinking time, if snapnet has made it longer by itself
    namesake: str | None = None  # who this pupil may really be
    is_removed: bool = False
    is_missing: bool = False  # on the register, and has not come. `name` is their own
    is_new: bool = False  # to a class that had a register
    own_name: str | None = None  # while `name` is a generated one
    is_practising: bool = False
    device: int | None = None  # from 1, and the same for pupils who share one
    is_on_page: bool = False
    lacks_voices: tuple[str, ...] = ()  # the lesson's languages that their page cannot speak
    badge: str = ""


@frozen
class TableView:
    pupils: tuple[PupilView, ...]
    has_bot: bool
    flips: int  # in the game being played
    matches: int  # won by pupils in this round


@frozen(kw_only=True)
class ClassView:
    """All that the board is drawn from."""

    plan: Plan
    deck: str
    phase: Phase
    round: int
    rounds: int  # 0 in a class that is open for practice alone
    left_seconds: int  # of the round or the break
    addresses: Addresses = ()
    pupils: tuple[PupilView, ...] = ()
    tables: tuple[TableView, ...] = ()
    results: str = ""  # where they are, or will be
    is_paused: bool = False
    is_locked: bool = False
    hides_standings: bool = False
    generates_names: bool = False
    is_held: bool = False  # the clock waits, because the pupils have all gone
    has_time_for_practice: bool = False  # pupils may practise now, unless it `is_paused`
    removed: tuple[PupilView, ...] = ()  # each under a name that nobody else has
    missing: tuple[PupilView, ...] = ()
    is_unsaved: bool = False  # the latest attempt to save the results failed
    record: Record | None = None  # after a round or some practice, until a round begins
    reach: tuple[int, int] | None = None  # the fewest and most pairs that the class will have met
    listed: int = 0  # pairs in the whole list
    round_pairs: tuple[Group, ...] = ()  # of every table, in the round being played or the last
    common_pairs: tuple[Group, ...] = ()  # those of them that all the tables have
    is_studying: bool = False  # the round has just opened, and its pairs are on pupils' screens
    study_left_ms: int = 0  # until the first card at any table
    is_review: bool = False  # the round being played, or else the last, is of what went wrong
    media: Media = field(factory=dict, eq=False, repr=False)  # the deck's
    class_name: str = ""
    table_id: bytes = b""
    invitation: Invitation | None = None
    screens: tuple[ScreenView, ...] = ()  # big screens on other devices
    speech: SpeechView = Factory(SpeechView)
    for_children: bool = False

    @property
    def screens_asking(self) -> tuple[int, ...]:
        """The numbers of the screens that ask to be let in, the longest waiting first."""
        return tuple(screen.number for screen in self.screens if screen.standing == "asking")

    @property
    def screens_let_in(self) -> tuple[int, ...]:
        return tuple(screen.number for screen in self.screens if screen.standing == "let-in")

    @property
    def practising(self) -> tuple[PupilView, ...]:
        return tuple(pupil for pupil in self.pupils if pupil.is_practising)

    @property
    def can_review(self) -> bool:
        return self.phase != "round" and bool(self.round_pairs)


@frozen
class RoundBegan:
    pass


@frozen
class RoundOver:
    """A round has ended, and its results have been written or have failed to be."""

    record: Record


Event = Listening | RoundBegan | RoundOver | Refused | Notice


@frozen
class Bulletin(Output):
    view: ClassView
    event: Event | None  # None when only the view has changed
    at_us: int = 0


@frozen
class Store(Output):
    """Add these facts to the stored markbook, all or none."""

    facts: tuple[Fact, ...]


SaveCause = Literal["round", "command", "quit", "late"]
"""Why results are saved. "late" is for answers that came after the latest round's end."""


@frozen
class SaveResults(Output):
    """Write the results, and answer with `ResultsSaved`. Their facts have had a `Store`."""

    record: Record
    cause: SaveCause
    place: str = ""  # a new file or folder for them, as the teacher typed it


@frozen
class ResultsSaved:
    request: SaveResults
    results: str  # where they are, or should have been
    news: Notice | Refused | None = None

    @property
    def has_failed(self) -> bool:
        return self.news is not None and self.news.code in ("unsaved", "save")


@frozen
class OpenClass:
    results: str  # where they will be
    notices: tuple[Notice, ...] = ()


@frozen
class Rename:
    name: str
    to: str


@frozen
class GiveHeadStart:
    name: str
    ms: int


@frozen
class GiveExtraTime:
    """Add so much to this pupil's thinking time, in every lesson. 0 takes it away."""

    name: str
    ms: int


@frozen
class GivePlace:
    """The pupil `name` is the absent pupil `of`, on another laptop or under another name."""

    name: str
    of: str


@frozen
class KeepApart:
    """The pupil `name` is not their namesake."""

    name: str


@frozen
class MoveMarks:
    """This lesson's marks under `name` belong to `to`. If both are here, they change places."""

    name: str
    to: str


@frozen
class Merge:
    """The two are one pupil in every lesson, who is called `into`."""

    name: str
    into: str


@frozen
class AddPupil:
    """Put a name on the register."""

    name: str


@frozen
class Restore:
    """Undo a removal."""

    name: str


@frozen
class GenerateNames:
    on: bool


@frozen
class HideStandings:
    on: bool


@frozen
class Save:
    """Save the results now, and from now on in `place` if one is given."""

    place: str = ""


@frozen
class QuitAnyway:
    """End the lesson even if its results cannot be saved."""


@frozen
class Review:
    """Play a round of the pairs that went worst."""


ForPupil = (
    Remove | Rename | GiveHeadStart | GiveExtraTime | GivePlace | KeepApart | MoveMarks | Merge
)
ForClass = Start | Review | Pause | PlayOn | Lock | GenerateNames | HideStandings | SpeakOn
ForDevices = OpenScreen | LetScreenIn | ShutScreensOut | NextAddress
ForFiles = Save | MakeHandout
Command = (
    ForClass | ForPupil | ForDevices | ForFiles | Restore | AddPupil | Quit | QuitAnyway | Interrupt
)
Action = Command | OpenClass | ResultsSaved | ScreenAsks | ScreenSound | Notice | Refused
