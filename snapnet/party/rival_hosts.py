"""When a split network heals, one table may have two hosts. This decides which gives way."""

from collections.abc import Callable
from typing import NamedTuple

from snapnet.party.host import Host
from snapnet.party.prober import Answer, Prober
from snapnet.party.takeover import is_behind
from snapnet.runtime.link import Link, Links
from snapnet.wire.address import Address
from snapnet.wire.messages import Hello, Status

_UNREACHABLE_US = 3_000_000  # a rival that should give way, and has not by then, cannot get through


class Outranked(NamedTuple):
    """This host must step down for another."""

    by: Address


class RivalWatch(Prober):
    """Keeps asking the laptops that are away from a host whether they have a better claim."""

    def __init__(
        self, links: Links, hello: Hello, party: Host, report: Callable[[Outranked], None]
    ) -> None:
        super().__init__(links, hello)
        self._party = party
        self._report = report
        self._rival_since_us: int | None = None

    def _targets(self) -> list[Address]:
        leads, self._leads = self._leads, []
        away = (person for person in self._party.members if not person.peer)
        return [*leads, *(address for person in away for address in person.addresses)]

    def _answered(self, link: Link, answer: Answer) -> bool:
        own = self._party.status()
        if isinstance(answer, Status) and answer.table_id == own.table_id and answer.key != own.key:
            self.suggest(answer.host)
            if self._gives_way(own, answer):
                self._report(Outranked(link.address))
        return False

    def _gives_way(self, own: Status, other: Status) -> bool:
        """Whether this host must step down for the laptop whose status is `other`."""
        members, now_us = self._party.members, self._scheduler.now_us
        if other.key in members.removed and other.people <= 1:
            return False
        if other.standing != "hosting":
            return other.standing == "seeking" and own.held and is_behind(own, other.beat)
        if rival := members.with_key(other.key or b""):
            rival.has_hosted = True
        if self._rival_since_us is None or self._party.guests():
            self._rival_since_us = now_us
        return _rank(other) > _rank(own) or now_us > self._rival_since_us + _UNREACHABLE_US


def _rank(host: Status) -> tuple[bool, int, int, bytes]:
    """A sort key: the host with the higher one keeps the table.

    One that can play beats one that is held. Of two that can play, the one with more people wins.
    Of two that are held, the one that played last does.
    """
    if host.held:
        return False, host.beat, host.people, host.key or b""
    return True, host.people, host.beat, host.key or b""
