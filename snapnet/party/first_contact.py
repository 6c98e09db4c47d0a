"""Reaching a host for the first time."""

from collections.abc import Callable, Iterable

from snapnet.party.prober import Answer, Found, Prober
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import Ending
from snapnet.runtime.link import Link, Links
from snapnet.runtime.scheduler import Timer
from snapnet.wire.address import Address, Addresses
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye, Hello, Status

_PATIENCE_US = 4_000_000


class FirstContact(Prober):
    """Tries all the addresses at once, so that a dead one among them costs nothing."""

    def __init__(
        self,
        links: Links,
        addresses: Addresses,
        report: Callable[[Found | Stop], None],
        table_id: bytes | None = None,
    ) -> None:
        super().__init__(links, Hello(VERSION))
        self._report = report
        self._table_id = table_id
        self._other_tables: list[Address] = []
        self._endings: dict[Address, Ending | None] = dict.fromkeys(addresses)
        self._timeout = Timer(links.scheduler, self._give_up)
        self._timeout.set_in(_PATIENCE_US)

    def stop(self) -> None:
        super().stop()
        self._timeout.clear()

    def _targets(self) -> Iterable[Address]:
        return self._endings

    def _answered(self, link: Link, answer: Answer) -> bool:
        if isinstance(answer, Bye):
            self._report(answer.reason(Stop, link.address))
        elif not isinstance(answer, Status):
            self._endings[link.address] = answer
            if all(why == "malformed" for why in self._endings.values()):
                self._give_up()
        elif self._table_id not in (None, answer.table_id):
            self._other_tables.append(link.address)
            if all(address in self._other_tables for address in self._endings):
                self._give_up()
        elif answer.standing == "hosting":
            self.stop()
            self._report(Found(link, answer))
            return True
        else:
            for address in answer.host:  # a guest has answered, and says where its host is
                self._endings.setdefault(address, None)
        return False

    def _give_up(self) -> None:
        if self._other_tables:
            self._report(Stop("gone", address=self._other_tables[0]))
            return
        address, why = next(iter(self._endings.items()))
        self._report(Stop(f"unreached.{why or 'silent'}", address=address))
