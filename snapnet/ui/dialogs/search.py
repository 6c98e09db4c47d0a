"""Looking for a table to join, without ever taking one for another as they come and go."""

import time
from collections.abc import Callable, Sequence

from snapnet.client.view import Listed
from snapnet.clock import now_us

_POLL_SECONDS = 0.02


class Search:
    """Remembers each table that has answered: one that drops out for a moment may be the one."""

    def __init__(self, tables: Callable[[], Sequence[Listed]]) -> None:
        self._tables = tables
        self._seen: dict[object, Listed] = {}
        self.found: list[Listed] = []  # at the last look

    def look(self) -> None:
        self.found = list(self._tables())
        self._seen |= {identity(table): table for table in self.found}

    def wait(self, patience_us: int, settle_us: int) -> None:
        """For a first table, and then a little for any others."""
        until_us = now_us() + patience_us
        self.look()
        while not self.found and now_us() < until_us:
            self._look_again()
        until_us = now_us() + settle_us
        while self._seen and now_us() < until_us:
            self._look_again()

    def candidates(self) -> list[Listed]:
        """All that have been seen, less those of another version unless there is nothing else."""
        seen = list(self._seen.values())
        return [table for table in seen if not table.must_update] or seen

    def the_only(self) -> Listed | None:
        """The table that can be joined now, if there has never been another."""
        match self.candidates():
            case [table] if not table.must_update:
                return self.answering(table)
        return None

    def answering(self, table: Listed) -> Listed | None:
        """That same table, as it was at the last look."""
        return next((other for other in self.found if identity(other) == identity(table)), None)

    def _look_again(self) -> None:
        time.sleep(_POLL_SECONDS)
        self.look()


def identity(table: Listed) -> object:
    """Of a table of another version, little but the address is known."""
    return table.address if table.must_update else table.status.table_id
