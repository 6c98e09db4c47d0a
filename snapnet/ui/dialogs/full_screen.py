"""Questions on a full screen."""

import sys
from collections.abc import Callable, Sequence

from attrs import evolve

from snapnet.client.view import Listed
from snapnet.clock import now_us
from snapnet.ui.dialogs import NOTHING_FOUND, PATIENCE_US, SETTLE_US, Item, described, the_only
from snapnet.ui.dialogs.pages import NOTE_COLUMNS, Question, draw_question, edited
from snapnet.ui.player.pages.help import draw_help
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas
from snapnet.ui.terminal.keyboard import INTERRUPT
from snapnet.ui.terminal.screen import Screen
from snapnet.ui.terminal.text import wrapped

_BACK = ("Esc", "Back")
_MISTAKE_ROWS = 3  # which leaves room for the tables


class ScreenDialogs:
    def __init__(self, scene: Scene, *, ascii: bool) -> None:
        """`scene` is what the help is drawn from."""
        self._scene = scene
        self._ascii = ascii

    def choose(self, title: str, items: Sequence[Item], start: int = 0) -> int | None:
        hints = (("↑↓", "Choose"), ("Enter", "Go"), ("?", "Help"), _BACK, ("Q", "Quit"))
        numbers = [str(number + 1) for number in range(len(items))]
        question = Question(title, hints, tuple(items), start)
        while answered := self._put(question, _ended_by("enter", "?", "q", "Q", *numbers)):
            if answered.last_key in numbers:
                return numbers.index(answered.last_key)
            if answered.last_key == "enter":
                return answered.cursor
            if answered.last_key != "?":
                sys.exit(0)
            question = answered
            self._put(question, _any_key, draw=lambda _, canvas: draw_help(self._scene, canvas))
        return None

    def ask(self, question: str, usual: str = "", *, secret: bool = False) -> str | None:
        hints = (("Enter", "Done"), _BACK)
        line = Question("", hints, prompt=question, usual=usual, is_secret=secret)
        answered = self._put(line, _ended_by("enter"))
        return (answered.typed.text or usual) if answered else None

    def ask_key(self, question: str) -> str | None:
        answered = self._put(Question("", (_BACK,), notes=(question,)), _any_key)
        return answered.last_key if answered else None

    def pick_table(
        self, tables: Callable[[], Sequence[Listed]], mistake: str = ""
    ) -> Listed | str | None:
        def is_picked(question: Question) -> bool:
            has_answer = question.typed.text.strip() or question.items
            return question.last_key == "enter" and bool(has_answer)

        hints = (("↑↓", "Choose"), ("Enter", "Join"), _BACK)
        question = Question("Tables on this network", hints, prompt="Or type an address:")
        search = _Search(tables, tuple(wrapped(mistake, NOTE_COLUMNS))[:_MISTAKE_ROWS])
        answered = self._put(question, is_picked, search.polled)
        return (answered.typed.text.strip() or search.found[answered.cursor]) if answered else None

    def _put(
        self,
        question: Question,
        is_answered: Callable[[Question], bool],
        poll: Callable[[Question], Question] = lambda question: question,
        draw: Callable[[Question, Canvas], None] = draw_question,
    ) -> Question | None:
        """Show `question` until a key answers it. None if that key is Esc."""

        def settled(question: Question) -> Question:
            if question.last_key in (INTERRUPT, "escape") or is_answered(question):
                screen.close()
                return question
            return evolve(question, last_key=None) if question.last_key else question

        screen = Screen(
            evolve(question, last_key=None),
            draw,
            lambda question, key, _at_us: settled(edited(question, key)),
            poll=lambda question: settled(poll(question)),
            ascii=self._ascii,
        )
        answered = screen.run()
        if answered.last_key == INTERRUPT:
            sys.exit(0)
        return None if answered.last_key == "escape" else answered


def _ended_by(*keys: str) -> Callable[[Question], bool]:
    return lambda question: question.last_key in keys


def _any_key(question: Question) -> bool:
    return question.last_key is not None


class _Search:
    """Keeps a question's list in step with the tables that are found."""

    def __init__(self, tables: Callable[[], Sequence[Listed]], notes: tuple[str, ...]) -> None:
        self._tables = tables
        self._notes = notes
        self._changed_us = now_us()
        self.found: list[Listed] = []

    def polled(self, question: Question) -> Question:
        was = list(map(_identity, self.found))
        self.found = list(self._tables())
        ids = list(map(_identity, self.found))
        if ids != was:
            self._changed_us = now_us()
        steady_us = now_us() - self._changed_us
        # The cursor stays on its table while others come and go.
        cursor = ids.index(was[question.cursor]) if was and was[question.cursor] in ids else 0
        notes = () if ids else NOTHING_FOUND if steady_us > PATIENCE_US else ("Looking...",)
        updated = evolve(
            question,
            items=tuple(map(described, self.found)),
            cursor=cursor,
            notes=self._notes or notes,
        )
        if (only := the_only(self.found)) and steady_us >= SETTLE_US and not question.typed.text:
            return evolve(updated, cursor=self.found.index(only), last_key="enter")
        return question if updated == question else updated


def _identity(table: Listed) -> object:
    """Of a table of another version, little but the address is known."""
    return table.address if table.must_update else table.status.table_id
