"""Questions in plain lines, each answered by typing a line."""

import getpass
import sys
from collections.abc import Callable, Sequence

from snapnet.client.view import Listed
from snapnet.ui.dialogs import NOTHING_FOUND, PATIENCE_US, SETTLE_US, Boxes, Item, Ticked, described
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

    def pick(
        self, title: str, items: Sequence[Item], prompt: str, mistake: str
    ) -> int | str | None:
        self._say(*filter(None, (mistake, title)), *_numbered(items))
        answer = (self.ask(f"Type a number. Enter alone goes back. {prompt}") or "").strip()
        number = _number(answer, len(items))
        return (answer or None) if number is None else number

    def tick(self, boxes: Callable[[Ticked], Boxes], ticked: Ticked, trouble: str) -> Ticked | None:
        while True:
            title, items, cards, its_trouble = boxes(ticked)
            marked = [
                Item(f"{label}, {'ticked' if box in ticked else 'not ticked'}", detail)
                for box, (label, detail) in enumerate(items)
            ]
            self._say(
                title, *_numbered(marked), *(f"A match: {' = '.join(faces)}" for faces in cards)
            )
            self._say(*filter(None, [its_trouble or trouble]))
            answer = self.ask(
                "Type the numbers to tick or untick. Enter alone plays, and Q or 0 goes back."
            )
            if answer is None or _is_quit(answer):
                return None
            numbers = [_number(word, len(items)) for word in answer.replace(",", " ").split()]
            if not numbers:
                return ticked
            trouble = f"Type numbers from 1 to {len(items)}." * (None in numbers)
            ticked ^= {number for number in numbers if number is not None and not trouble}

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
