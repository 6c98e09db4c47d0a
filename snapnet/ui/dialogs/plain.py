"""Questions in plain lines, each answered by typing a line."""

import getpass
import sys
from collections.abc import Callable, Sequence

from snapnet.client.view import Listed
from snapnet.ui.dialogs import NOTHING_FOUND, PATIENCE_US, SETTLE_US, Item, described
from snapnet.ui.dialogs.search import Search
from snapnet.ui.lines import key_named, number_in, read_line, write_lines
from snapnet.ui.terminal.support import has_keyboard


class PlainDialogs:
    def __init__(self, *, ascii: bool) -> None:
        self._ascii = ascii

    def choose(self, title: str, items: Sequence[Item], start: int = 0) -> int | None:
        self._say(title, *_numbered(items))
        while True:
            answer = self.ask("Type a number, or Q or 0 to quit.", str(start + 1))
            if answer is None or _is_quit(answer):
                sys.exit(0)
            if (number := _number(answer, len(items))) is not None:
                return number

    def ask(self, question: str, usual: str = "", *, secret: bool = False) -> str | None:
        try:
            if secret and has_keyboard():
                return getpass.getpass(f"{question} ")
            self._say(f"{question} Enter alone means {usual}." if usual else question)
            line = read_line()
        except (KeyboardInterrupt, EOFError):
            sys.exit(0)
        return None if line is None else line or usual

    def ask_key(self, question: str) -> str | None:
        line = self.ask(f"{question} Then press Enter.")
        return None if line is None else key_named(line)

    def tell(self, trouble: str) -> None:
        self._say(trouble)

    def pick_table(
        self, tables: Callable[[], Sequence[Listed]], mistake: str = "", last: Listed | None = None
    ) -> Listed | str | None:
        if mistake:
            self._say(mistake)
        search = Search(tables)
        while True:
            self._say("Looking for tables.")
            search.wait(PATIENCE_US, SETTLE_US)
            if not mistake and (only := search.the_only()):
                return only
            found = search.found
            self._say(*(_numbered([described(table) for table in found]) or NOTHING_FOUND))
            wanted = "a number or an address" if found else "an address"
            answer = self.ask(f"Type {wanted}. Enter alone looks again, and Q or 0 quits.")
            if answer is None or _is_quit(answer):
                return None
            if (number := _number(answer, len(found))) is not None:
                search.look()  # another table may have its address by now
                if table := search.answering(found[number]):
                    return table
                self._say(mistake := f"{described(found[number]).label} has stopped answering.")
            elif answer.strip():
                return answer.strip()

    def _say(self, *lines: str) -> None:
        write_lines(lines, ascii=self._ascii)


def _numbered(items: Sequence[Item]) -> list[str]:
    return [f"{n}. {label}: {detail}" for n, (label, detail) in enumerate(items, 1)]


def _number(answer: str, count: int) -> int | None:
    number = number_in(answer)
    return number - 1 if number and number <= count else None


def _is_quit(answer: str) -> bool:
    return answer.strip().lower() == "q" or number_in(answer) == 0
