"""From what each advertised address has answered to one row a table."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from snapnet.client.view import Listed
from snapnet.game.text import folded, safe_name, tidy
from snapnet.party.prober import Answer
from snapnet.wire.address import Address
from snapnet.wire.messages import Bye, Status


class Heard(NamedTuple):
    address: Address
    title: str  # as advertised
    answer: Answer


def live_tables(heard: Iterable[Heard]) -> list[Listed]:
    """In the order of their titles, each at the first of its addresses that answers."""
    rows: dict[object, Listed] = {}
    for address, title, answer in heard:
        if isinstance(answer, Status) and answer.standing == "hosting":
            status = evolve(answer, title=safe_name(answer.title), rules=tidy(answer.rules))
            rows.setdefault(status.table_id, Listed(status, address))
        elif isinstance(answer, Bye) and (who := answer.must_update):
            status = Status(answer.version or 0, bytes(16), title, "hosting", bytes(16))
            row = Listed(status, address, who, page=address.origin if answer.page else None)
            rows.setdefault((title, address.port, answer.version), row)
    return sorted(rows.values(), key=lambda row: (folded(row.status.title), str(row.address)))
