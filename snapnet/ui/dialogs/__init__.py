"""Questions that are asked before a game, on a full screen or in plain lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from snapnet.client.view import Listed

SETTLE_US = 300_000  # long enough for a second table to answer as well
PATIENCE_US = 3_000_000
NOTHING_FOUND = (
    "No table yet. Has the host started snapnet, and on this same network?",
    "Type the address from the host's screen, or quit and run: snapnet doctor",
)


class Item(NamedTuple):
    label: str
    detail: str = ""


class Boxes(NamedTuple):
    """Boxes to tick, and the cards that those which are ticked would give."""

    title: str
    items: tuple[Item, ...]
    cards: tuple[tuple[str, ...], ...]  # a few groups of faces
    trouble: str = ""


Ticked = frozenset[int]


class Dialogs(Protocol):
    """Each answer is None if the person backs out. Ctrl-C ends the program."""

    def choose(self, title: str, items: Sequence[Item], start: int = 0) -> int | None: ...

    def pick(
        self, title: str, items: Sequence[Item], prompt: str, mistake: str
    ) -> int | str | None:
        """One of the `items`, or what was typed in place of one."""

    def tick(self, boxes: Callable[[Ticked], Boxes], ticked: Ticked, trouble: str) -> Ticked | None:
        """`trouble` is what was wrong with the last answer."""

    def ask(self, question: str, usual: str = "", *, secret: bool = False) -> str | None: ...

    def ask_key(self, question: str) -> str | None: ...

    def tell(self, trouble: str) -> None:
        """Returns once it can have been read."""

    def pick_table(
        self, tables: Callable[[], Sequence[Listed]], mistake: str = "", last: Listed | None = None
    ) -> Listed | str | None:
        """A table, or an address as it was typed. The only one to join picks itself, unless there
        is a `mistake`: what was wrong with the `last` table, or with an address."""


def described(table: Listed) -> Item:
    label = f"{table.status.title}'s {table.kind}"
    return Item(label, f"{state_of(table)}, at {table.address}")


def state_of(table: Listed) -> str:
    status = table.status
    if table.must_update:
        return f"another version: {'you' if table.must_update == 'you' else 'the host'} must update"
    words = (
        status.rules,
        f"{status.people} {'player' if status.people == 1 else 'players'}",
        "playing" if status.playing else "waiting",
        "locked" if status.locked else "",
        "password" if status.password else "",
    )
    return ", ".join(filter(None, words))
