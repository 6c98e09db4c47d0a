"""The people of one table, and the links to those who are here."""

from collections.abc import Iterable, Iterator

from attrs import Factory, define, evolve

from snapnet.roles.peer import Peer
from snapnet.timing.quota import DelayQuota
from snapnet.wire.messages import Message
from snapnet.wire.records import Addresses, Member


@define(eq=False)
class Person:
    """Outlives any one link, so that joining again refills no quota."""

    name: str
    key: bytes
    plays: bool = True
    addresses: Addresses = ()
    peer: Peer | None = None
    quota: DelayQuota = Factory(DelayQuota)

    @property
    def is_suspect(self) -> bool:
        return self.peer is not None and self.quota.is_suspect

    def connect(self, peer: Peer) -> None:
        if self.peer:
            self.peer.dismiss("replaced", "You have joined this table again somewhere else.")
        self.peer = peer

    def send(self, *messages: Message) -> None:
        if self.peer:
            self.peer.link.send(*messages)

    def as_member(self) -> Member:
        member = Member(self.name, self.key, self.peer is not None, self.plays, self.addresses)
        if self.peer is None:
            return member
        sync = self.peer.sync
        return evolve(
            member,
            ping_us=sync.round_trip_us,
            accuracy_us=sync.accuracy_us,
            suspect=self.is_suspect,
        )


class Roster:
    """In the order in which they first came."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._by_key = {person.key: person for person in people}

    def __iter__(self) -> Iterator[Person]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def add(self, person: Person) -> None:
        self._by_key[person.key] = person

    def forget(self, person: Person) -> None:
        del self._by_key[person.key]

    def with_key(self, key: bytes) -> Person | None:
        return self._by_key.get(key)

    def on(self, peer: Peer) -> Person:
        return self._by_key[peer.key]

    def named(self, name: str) -> Person | None:
        return next((person for person in self if person.name == name), None)

    def players(self) -> list[Person]:
        """Those who would be dealt in now."""
        return [person for person in self if person.peer and person.plays]

    def broadcast(self, *messages: Message) -> None:
        for message in messages:
            for person in self:
                person.send(message)
