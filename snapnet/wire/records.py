"""The values that messages are made of."""

from typing import Annotated, Literal

from attrs import evolve, field, frozen

from snapnet.game.settings import MAX_HEAD_START_MS, MAX_SEATS, BotLevel
from snapnet.wire import limits
from snapnet.wire.address import Addresses
from snapnet.wire.limits import Badge, Between, Count, Digest, Duration, Id, Name, Word

MAX_REACTIONS_KEPT = 200

Phase = Literal["lobby", "round", "break", "ended"]
PracticeState = Literal["closed", "paused", "open", "unwatched", "playing"]
Languages = Annotated[tuple[Word, ...], Between(0, limits.MAX_LANGUAGES)]
Part = Literal["played", "late", "absent", "quit"]
TieBreak = Literal["lasted", "snaps", "fastest", "lot"]
NextUp = Literal["title", "final", "places", "watch", "beside"]
HeadStartMs = Annotated[int, Between(0, MAX_HEAD_START_MS)]


@frozen
class Sharing:
    """Where a player sits at a screen that others may share."""

    screen: Id  # the same for all who sit there
    edge: Annotated[int, Between(0, limits.MAX_SHARERS - 1)]  # which gives their colour


@frozen
class Member:
    """A person at the table, whether or not they hold cards in this game."""

    name: Name
    key: Digest  # the hash of their token
    present: bool = True
    plays: bool = True  # false for a host who only referees
    addresses: Addresses = ()  # where their laptop answers, should it have to take over
    ping_us: Duration | None = None
    accuracy_us: Duration | None = None
    suspect: bool = False  # keeps using up the delay quota
    counted: bool = True  # towards "most of the people"
    hosted: bool = False  # has hosted this table
    queued: Count = 0  # the lowest get the seats, when there are too few
    quit: bool = False  # left on purpose, and is not merely away
    shares: Sharing | None = None  # with the key of their screen, in place of its id
    badge: Badge = ""  # in a lesson for children: the picture beside their name


@frozen
class Pictured:
    """A name that a child can choose by its badge."""

    name: Name
    badge: Badge
    is_new: bool = False  # it is not on the register, but is the name of a picture that is free


@frozen
class Seat:
    name: Name
    bot: BotLevel | None = None
    head_start_ms: HeadStartMs = 0


@frozen
class Tally:
    """One seat's calls in one game."""

    won: Count = 0
    second: Count = 0  # true calls that were beaten, tied or late
    false: Count = 0
    reactions_us: Annotated[tuple[Duration, ...], Between(0, MAX_REACTIONS_KEPT)] = ()


@frozen
class Reaction:
    name: Name
    us: Duration  # as measured: the head start is not taken off
    head_start_ms: HeadStartMs = 0
    out: bool = False  # of a player who is out, so it is only shown

    @property
    def counted_ms(self) -> float:
        """The reaction less the head start, which is what a race compares."""
        return self.us / 1000 - self.head_start_ms


@frozen
class Score:
    name: Name
    games_won: Count
    points: Count = 0  # for places: 1 for the last in a game, and 1 more for each place above


@frozen
class RoundMarks:
    """One pupil's calls in one round."""

    name: Name
    won: Count
    second: Count
    false: Count
    points: int  # by how much the score changed
    missed: Count = 0


@frozen
class Speech:
    """A pupil's device may say the faces of a pair, when it is tapped."""

    unasked: bool  # and also by itself, while pairs are studied and when one is corrected
    languages: Languages = ()  # for which it needs voices


@frozen
class Lesson:
    """Where one pupil stands in a class."""

    round: Count  # 0 before the first
    rounds: Count  # 0 in a class that is open for practice alone
    score: Count
    place: Count | None = None  # None while the teacher hides the standings
    think_ms: Count | None = None  # set where cards flip by themselves and verdicts wait this long
    next_in_ms: Count | None = None  # until the next round, while a break's clock runs
    review: bool = False  # round `round` is of the pairs that went worst
    matches: Count = 0  # shown to this pupil in the whole lesson
    right: Count = 0  # how many of those they called
    wrong: Count = 0  # their false calls
    # After a round, of those who ended it at this pupil's table. With no standings, only their own.
    round_marks: Annotated[tuple[RoundMarks, ...], Between(0, MAX_SEATS)] = ()
    unfinished: bool = False  # a restart cut round `round` short, and it has yet to go on
    practice: PracticeState = "closed"  # "unwatched" is open, after it has stopped by itself
    practised: Count = 0  # this pupil's right calls in practice, in the whole lesson
    extra_ms: Count = 0  # that this pupil has for each card, beyond `think_ms`
    wrong_costs: Count = 0  # the points that a false call would now take from this pupil
    for_children: bool = False  # who cannot read. `score` then only counts their right calls
    speech: Speech | None = field(default=None, metadata={"sparse": True})
    language: Word = ""  # that the teacher has fixed for every pupil, as in HTML's `lang`

    @property
    def has_answered(self) -> bool:
        return self.right + self.wrong > 0


@frozen
class Entrant:
    name: Name
    place: Count  # in the whole tournament, so far
    still_in: bool  # after the final, only the champion is
    late: bool = False  # has had no game for the title, as when they came after the first deal
    next: NextUp | None = None  # what they do in the next round, once that is known


@frozen
class Standing:
    """One player's line at a table of a tournament."""

    name: Name
    cards: Count | None = None  # None before the deal, and in a void game
    part: Part = "played"  # "late" and "absent" rank below the rest, whatever their cards
    through: bool = False  # goes through, or would if the game ended now
    ahead_by: TieBreak | None = None  # what puts them above the next, who has as many cards


@frozen
class TournamentTable:
    players: Annotated[tuple[Standing, ...], Between(0, MAX_SEATS)]  # the best first
    through: Count = 0  # how many go through: 1 in the final, and 0 if it is for the lower places
    finished: bool = False  # its game that counts is over
    void: bool = False  # that game had no race, so it gave no places
    plays_again: bool = False  # for fun, until the other tables finish

    @property
    def is_for_title(self) -> bool:
        return self.through > 0

    def without(self, name: str) -> "TournamentTable":
        return evolve(self, players=tuple(p for p in self.players if p.name != name))


TournamentTables = Annotated[tuple[TournamentTable, ...], Between(0, limits.MAX_MEMBERS)]


def table_number(name: str | None, among: TournamentTables) -> int | None:
    """The number of the table that has this player, from 1."""
    for number, table in enumerate(among, 1):
        if any(player.name == name for player in table.players):
            return number
    return None


@frozen
class Tournament:
    phase: Phase = "lobby"
    round: Count = 0
    rounds: Count = 1  # the last is the final
    entrants: Annotated[tuple[Entrant, ...], Between(0, limits.MAX_MEMBERS)] = ()  # the best first
    next_in_ms: Count | None = None  # until the next round, while a break's clock runs
    tables: TournamentTables = ()  # of the latest round
    draw: TournamentTables = ()  # in a break: the tables of the next round
    featured: Count | None = None  # the table that watchers are shown, from 1

    def table_of(self, name: str | None) -> int | None:
        """The number of their table in the latest round, or None if they had no seat."""
        return table_number(name, self.tables)

    @property
    def podium(self) -> tuple[Entrant, ...]:
        """The first three places, of which the third may be shared."""
        if self.phase != "ended":
            return ()
        return tuple(e for e in self.entrants if e.place <= 3 and not e.late)
