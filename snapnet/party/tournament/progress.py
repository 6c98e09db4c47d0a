"""What a host stores of a tournament, so that it can go on after the host's program has died."""

from typing import Annotated

from attrs import evolve, frozen

from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.party.tournament.bracket import Entry
from snapnet.runtime.effects import Output
from snapnet.wire.address import Address
from snapnet.wire.limits import MAX_MEMBERS, Between, Count, Digest, Id, Name
from snapnet.wire.messages import Room
from snapnet.wire.records import Member, Sharing, TournamentTables


@frozen
class Attendee:
    """One of a tournament's people, the host included."""

    name: Name
    key: Digest
    plays: bool = True
    has_quit: bool = False
    is_expected: bool = True  # was here, or had been lately
    uses_page: bool = False
    page_address: Address | None = None  # which the host was giving out when their page last joined
    shares: Sharing | None = None


@frozen
class KeyedEntry:
    key: Digest  # of an `Attendee`
    entry: Entry


@frozen
class Bracket:
    """A knockout as it stood after its last finished round."""

    round: Count = 0  # how many are finished
    entries: tuple[KeyedEntry, ...] = ()  # in the order of the next draw. Empty in the lobby
    results: TournamentTables = ()  # of that round


@frozen
class Progress:
    table_id: Id  # from which every seat's key and the join code are derived
    settings: Settings
    changed_deck: Deck | None = None  # if the host has chosen another since the command
    people: Annotated[tuple[Attendee, ...], Between(0, MAX_MEMBERS)] = ()
    bracket: Bracket = Bracket()
    removed: tuple[Digest, ...] = ()
    is_locked: bool = False

    def __attrs_post_init__(self) -> None:
        names, keys = {p.name for p in self.people}, {p.key for p in self.people}
        if len(names) != len(self.people) or len(keys) != len(self.people):
            raise ValueError("people who are not distinct")
        if fault := self.settings.fault():
            raise ValueError(f"unplayable settings: {fault}")

    def restored(self, room: Room, host_key: bytes, *, host_plays: bool) -> Room:
        """`room` with these people, all of them away. A host who has changed between playing and
        only refereeing comes as somebody new."""
        members = tuple(
            Member(
                person.name,
                person.key,
                present=False,
                plays=person.plays,
                counted=person.plays and person.is_expected,
                quit=person.has_quit,
                shares=person.shares,
            )
            for person in self.people
            if person.key != host_key or person.plays == host_plays
        )
        return evolve(
            room,
            settings=self.settings,
            members=members,
            removed=self.removed,
            locked=self.is_locked,
            games=self.bracket.round,
        )


@frozen
class StoreProgress(Output):
    """For the disk. It is repeated now and then, so that a file's age is the time since its host
    was last running."""

    progress: Progress | None  # None once there is nothing to resume
