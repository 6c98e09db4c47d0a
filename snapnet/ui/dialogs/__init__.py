"""Questions that are asked before a game, on a full screen or in plain lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from snapnet.wire.messages import Status
from snapnet.wire.records import Address

SETTLE_US = 300_000  # long enough for a second table to answer as well
PATIENCE_US = 3_000_000
NOTHING_FOUND = (
    "No table yet. Has the host started snapnet, and on this same network?",
    "Type the address from the host's screen, or quit and run: snapnet doctor",
)


class Item(NamedTuple):
    label: str
    detail: str = ""


class Listed(Protocol):
    @property
    def status(self) -> Status: ...

    @property
    def address(self) -> Address: ...


class Dialogs(Protocol):
    """Each answer is None if the person backs out. Ctrl-C ends the program."""

    def choose(self, title: str, items: Sequence[Item], start: int = 0) -> int | None: ...

    def ask(self, question: str, usual: str = "", *, secret: bool = False) -> str | None: ...

    def ask_key(self, question: str) -> str | None: ...

    def pick_table(self, tables: Callable[[], Sequence[Listed]]) -> Listed | str | None:
        """A table, or an address as it was typed. The only table there is picks itself."""


def described(table: Listed) -> Item:
    status = table.status
    notes = {
        status.rules: bool(status.rules),
        f"{status.people} here": True,
        "playing": status.playing,
        "locked": status.locked,
        "password": status.password,
        str(table.address): True,
    }
    label = f"{status.title}'s {'class' if status.kind == 'class' else 'table'}"
    return Item(label, ", ".join(note for note, applies in notes.items() if applies))
