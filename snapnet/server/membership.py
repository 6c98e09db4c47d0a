"""The people of a party or a class. Each is known by the key of their seat, never by name."""

from collections.abc import Iterable, Iterator
from typing import Generic, Self, TypeVar

from attrs import Factory, define, field

from snapnet.game.cards import Card
from snapnet.game.text import folded
from snapnet.runtime.effects import Outgoing
from snapnet.server.answers import Answers
from snapnet.server.delivery import Delivery
from snapnet.server.peer import Peer
from snapnet.timing.quota import DelayQuota
from snapnet.timing.sync import ClockSync
from snapnet.wire.address import Addresses
from snapnet.wire.messages import Welcome
from snapnet.wire.records import Member, Sharing


@define(eq=False)
class Person:
    """Somebody who has joined. They outlast a link, so a rejoin does not reset the delay quota."""

    name: str
    key: bytes
    plays: bool = True
    addresses: Addresses = ()
    is_counted: bool = False  # towards "most of the people": a goodbye ends that
    has_hosted: bool = False
    queued: int = 0  # see `party/turns.py`
    has_quit: bool = False  # on purpose, and has not come back
    peer: Peer | None = None
    listens: bool = False
    sleeps: bool = False  # like a phone, which also cannot host
    expected_until_us: int = 0  # has left for now, and is dealt in meanwhile
    quota: DelayQuota = Factory(DelayQuota)
    answers: dict[str, Answers] = Factory(dict)  # by rank
    told_name: str | None = None  # on the present link
    device_key: bytes | None = None  # of the device from which they last joined
    shares: Sharing | None = None  # with the key of the screen
    sharers: tuple[Self, ...] = field(default=(), repr=False)  # all at that screen, or nobody
    beats_apart: int = 0  # for which they have been away while others at that screen were here

    @classmethod
    def from_member(cls, m: Member) -> "Person":
        return cls(
            m.name,
            m.key,
            plays=m.plays,
            addresses=m.addresses,
            is_counted=m.counted,
            has_hosted=m.hosted,
            queued=m.queued,
            has_quit=m.quit,
            shares=m.shares,
        )

    @property
    def at_screen(self) -> tuple[Self, ...]:
        """Everyone who sees the same cards as this person, who is one of them."""
        return self.sharers or (self,)

    @property
    def beside(self) -> list[Self]:
        """The others at their screen."""
        return [other for other in self.sharers if other is not self]

    def is_about(self, now_us: int) -> bool:
        """Whether their screen is here, or has lately left for now, as a phone does to lock."""
        return any(each.peer or now_us < each.expected_until_us for each in self.at_screen)

    @property
    def badge(self) -> str:
        return ""

    @property
    def is_cut_off(self) -> bool:
        """Whether their link has failed, with no word that they were leaving."""
        return self.is_counted and self.peer is None

    @property
    def sync(self) -> ClockSync | None:
        return self.peer.sync if self.peer else None

    @property
    def holds_flips(self) -> bool:
        return self.peer is not None and self.peer.holds_flips

    @property
    def is_answering(self) -> bool:
        return self.peer is not None and not self.peer.is_stalled

    @property
    def loading_until_us(self) -> int:
        return max((delivery.loading_until_us for delivery in self._deliveries), default=0)

    def lacks(self, cards: Iterable[Card]) -> bool:
        cards = list(cards)
        return any(delivery.lacks(cards) for delivery in self._deliveries)

    @property
    def _deliveries(self) -> list[Delivery]:
        """To their screen, whose pictures may come on the link of anyone who shares it."""
        return [each.peer.delivery for each in self.at_screen if each.peer and each.peer.delivery]

    def was_here_throughout(self, from_us: int, to_us: int) -> bool:
        peer = self.peer
        return peer is not None and peer.since_us <= from_us and peer.reached_us >= to_us

    @property
    def is_suspect(self) -> bool:
        return self.peer is not None and self.quota.is_suspect

    def send(self, *messages: Outgoing) -> None:
        if self.peer:
            self.peer.send(*messages)

    def note(self, answers: Answers) -> None:
        self.answers[answers.rank] = self.answers.get(answers.rank, Answers(answers.rank)) + answers

    def tell_name(self) -> None:
        if self.told_name != self.name:
            self.told_name = self.name
            self.send(Welcome(self.name))

    def as_member(self) -> Member:
        sync = self.sync
        return Member(
            name=self.name,
            key=self.key,
            present=sync is not None,
            plays=self.plays,
            addresses=self.addresses,
            ping_us=sync.round_trip_us if sync else None,
            accuracy_us=sync.accuracy_us if sync else None,
            suspect=self.is_suspect,
            counted=self.is_counted,
            hosted=self.has_hosted,
            queued=self.queued,
            quit=self.has_quit,
            badge=self.badge,
            shares=self.shares,
        )


P = TypeVar("P", bound=Person)


class Membership(Generic[P]):
    """A venue's people, in the order in which they first came, whether or not they are here."""

    def __init__(self, people: Iterable[P], removed: Iterable[P], is_locked: bool) -> None:
        self._by_key = {person.key: person for person in people}
        self.removed = {person.key: person for person in removed}
        self.moved: set[bytes] = set()  # keys whose person has gone on at another laptop
        self.is_locked = is_locked
        for person in self:
            self.seat_at_screen(person, person.shares)

    def __iter__(self) -> Iterator[P]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def with_key(self, key: bytes) -> P | None:
        return self._by_key.get(key)

    def named(self, name: str) -> P | None:
        """The person whose name a host has typed, capitals aside."""
        return next((person for person in self if folded(person.name) == folded(name)), None)

    def removed_keys(self) -> tuple[bytes, ...]:
        """The keys of the seats that have been removed and of their devices, the oldest first."""
        keys = []
        for person in self.removed.values():
            keys.append(person.key)
            if person.device_key:
                keys.append(person.device_key)
        return tuple(keys)

    def has_removed_device(self, device_key: bytes | None) -> bool:
        return device_key in self.removed_keys()

    def is_barred(self, device_key: bytes | None, shares: Sharing | None) -> bool:
        """Whether a newcomer may be somebody who was removed from this device, under a new name.

        A screen at which others are still playing is theirs, and they may be joined.
        """
        at_screen = self.at_screen(shares) if shares else []
        beside = (each for each in at_screen if each.shares != shares)
        is_in_use = any(each.peer and each.device_key == device_key for each in beside)
        return self.has_removed_device(device_key) and not is_in_use

    def at_screen(self, shares: Sharing) -> list[P]:
        return [each for each in self if each.shares and each.shares.screen == shares.screen]

    def seat_at_screen(self, person: P, shares: Sharing | None) -> None:
        """Note where this person sits. Whoever had that edge no longer shares the screen."""
        _share(person.beside)
        person.shares, person.sharers, person.beats_apart = shares, (), 0
        if shares is None:
            return
        at_screen = self.at_screen(shares)
        for other in at_screen:
            if other is not person and other.shares == shares:
                other.shares, other.sharers = None, ()
        _share([each for each in at_screen if each.shares])

    def here(self) -> list[P]:
        return [person for person in self if person.peer]

    def add(self, person: P) -> None:
        self._by_key[person.key] = person

    def change_key(self, person: P, key: bytes) -> None:
        person.key = key
        self._by_key = {each.key: each for each in self}

    def forget(self, person: P) -> None:
        self.seat_at_screen(person, None)
        del self._by_key[person.key]


def _share(people: list[P]) -> None:
    for person in people:
        person.sharers = tuple(people) if len(people) > 1 else ()
