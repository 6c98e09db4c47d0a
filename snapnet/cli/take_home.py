"""A pupil's pairs to learn: stored as each round ends, and printed when the lesson is left."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import click

from snapnet.cli.display import Display
from snapnet.client.view import Frame, View
from snapnet.errors import Problem
from snapnet.files.my_pairs import MyPairs, save_pairs
from snapnet.ui.front import Act, Front
from snapnet.ui.lines import write_lines
from snapnet.ui.player import pairs
from snapnet.ui.player.lesson_words import pairs_to_learn
from snapnet.wire.messages import Over, Room, Update

_HOW_TO_PRACTISE = "To practise them, run snapnet and choose My pairs."


class TakingHome(Front[Frame]):
    """Any front. A round's room has no pairs to learn, so the last that were sent are kept."""

    def __init__(self, display: Display, name: str) -> None:
        self._display, self._name = display, name
        self._front = display.front()
        self._disk = ThreadPoolExecutor(1, "disk")
        self._view = View()
        self._kept: MyPairs | None = None
        self._called: frozenset[str] = frozenset()  # the faces of each match that they called
        self._trouble = ""

    def show(self, output: Frame) -> None:
        self._front.show(output)
        before, self._view, event = self._view, output.view, output.event
        if isinstance(event, Update) and before.has_called and before.deal:
            self._called |= {before.deal.pack[card].face for card in event.pair}
        if isinstance(event, Over) or (isinstance(event, Room) and event.to_learn):
            self._keep()

    def close(self) -> None:
        self._front.close()

    def run(self, act: Act) -> None:
        self._front.run(act)

    def finish(self, *, was_dismissed: bool) -> None:
        """The room that comes with a dismissal has the last word, even in mid-round."""
        update = self._view.update
        if was_dismissed and update and update.position.flips:
            self._keep()
        self._disk.shutdown()
        with suppress(OSError):  # the window may have been closed
            if self._kept and not self._display.json:
                write_lines(self._parting_words(self._kept), ascii=self._display.ascii)
            if self._trouble:
                click.echo(self._trouble, err=True)

    def _parting_words(self, kept: MyPairs) -> list[str]:
        has_just_been_said = self._view.over and not self._display.full_screen
        lines = [] if has_just_been_said else pairs_to_learn(list(kept.to_learn))
        return lines + [_HOW_TO_PRACTISE] * bool(kept.to_learn and not self._trouble)

    def _keep(self) -> None:
        view, listed = self._view, pairs.to_learn(self._view)
        if listed is None or not (view.room and view.room.lesson):
            return
        others = (group.faces for group in pairs.groups_in(view.deal.pack if view.deal else ()))
        if listed or self._called:
            self._kept = MyPairs(view.room.deck, tuple(listed), tuple(others))
            self._disk.submit(self._save, self._kept, self._called)

    def _save(self, kept: MyPairs, called: frozenset[str]) -> None:
        try:
            save_pairs(self._name, kept, called)
            self._trouble = ""
        except Problem as problem:
            self._trouble = str(problem)
