"""When a split network heals, one table may have two hosts. This decides which gives way."""

from collections.abc import Callable
from typing import NamedTuple

from snapnet.party.party import Party
from snapnet.party.prober import Answer, Prober
from snapnet.runtime.link import Link, Links
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Hello, Status
from snapnet.wire.records import Address


class Outranked(NamedTuple):
    by: Address


class RivalWatch(Prober):
    """A host keeps asking the laptops that are away whether they host this table too."""

    def __init__(self, links: Links, party: Party, report: Callable[[Outranked], None]) -> None:
        super().__init__(links, Hello(VERSION, key=party.own_key))
        self._party = party
        self._report = report

    def _targets(self) -> list[Address]:
        leads, self._leads = self._leads, []
        away = (person for person in self._party.members if not person.peer)
        return [*leads, *(address for person in away for address in person.addresses)]

    def _answered(self, link: Link, answer: Answer) -> bool:
        own = self._party.status()
        if isinstance(answer, Status) and answer.table_id == own.table_id and answer.key != own.key:
            if answer.standing != "hosting":
                self.suggest(answer.host)
            elif _rank(answer) > _rank(own):
                self._report(Outranked(link.address))
        return False


def _rank(host: Status) -> tuple[int, int, bytes]:
    """The table with more people stays. Between equals the one that has run longer does: that
    is the first host's if only the network failed, and the successor's if the first host slept."""
    return host.people, host.beat, host.key or b""
