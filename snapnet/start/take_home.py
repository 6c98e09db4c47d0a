"""A pupil's pairs to learn: stored as a round or practice ends, and shown when they leave."""

from concurrent.futures import ThreadPoolExecutor

from attrs import evolve

from snapnet.client.view import Frame, View
from snapnet.errors import Problem
from snapnet.files.my_pairs import MyPairs, save_pairs
from snapnet.start.display import Display
from snapnet.text import Text
from snapnet.ui.faces import equation
from snapnet.ui.front import Act, Front
from snapnet.ui.screens.to_learn import NONE_TO_LEARN, TO_LEARN
from snapnet.ui.states import pairs
from snapnet.wire.messages import Deal, Over, Room, Update


class PairKeeper(Front[Frame]):
    """Wraps a player's front, and saves their pairs to learn whenever a lesson sends them.

    It keeps the latest list itself, because the host sends none while a round is being played.
    """

    def __init__(
        self, display: Display, name: str, front: Front[Frame], edge: int | None = None
    ) -> None:
        """`edge` is that of a player who sits beside the laptop's own."""
        self._display = display
        self._name = name
        self._front = front
        self._edge = edge
        self._disk = ThreadPoolExecutor(1, "disk")
        self._view = View()
        self._deal: Deal | None = None  # the latest, which the view forgets when practice stops
        self._kept: MyPairs | None = None
        self._called: frozenset[str] = frozenset()  # the faces of each match that they called
        self._trouble: Text | None = None  # why the latest save failed

    def show(self, output: Frame) -> None:
        self._front.show(output)
        if output.edge != self._edge:
            return
        before, event = self._view, output.event
        self._view = output.view
        self._deal = self._view.deal or self._deal
        if isinstance(event, Update) and before.has_called and before.deal:
            self._called |= {before.deal.pack[card].face for card in event.pair}
        has_stopped = before.is_practising and not (self._view.is_practising or self._view.deal)
        has_pairs = isinstance(event, Room) and event.to_learn
        if isinstance(event, Over) or has_pairs or has_stopped:
            self._keep()

    def prepare(self) -> None:
        self._front.prepare()

    def close(self) -> None:
        self._front.close()

    def run(self, act: Act) -> None:
        self._front.run(act)

    def finish(self, *, was_dismissed: bool, is_alone: bool = True) -> None:
        """Wait for the last save, and show a pupil who `is_alone` at the laptop their pairs.

        A teacher who ends the lesson sends a final list, even in mid-round, so that is saved too.
        """
        update = self._view.update
        if was_dismissed and update and update.position.flips:
            self._keep()
        self._disk.shutdown()
        if self._kept and is_alone:
            self._display.leave_with(self._parting_lines(self._kept))
        if self._trouble:
            self._display.tell(self._trouble)

    def _parting_lines(self, kept: MyPairs) -> list[Text | str]:
        lines: list[Text | str] = []
        has_just_read_them = self._view.over and self._display.reads_lines
        if not has_just_read_them:
            lines.append(TO_LEARN if kept.to_learn else NONE_TO_LEARN)
            lines += (Text("  {pair}", pair=equation(faces)) for faces in kept.to_learn)
        if kept.to_learn and not self._trouble:
            lines.append(Text("To practise them, run snapnet and choose My pairs."))
        return lines

    def _keep(self) -> None:
        view = evolve(self._view, deal=self._deal)
        to_learn = pairs.to_learn(view)
        if not (view.room and view.room.lesson):
            return
        if to_learn or (self._called and pairs.has_played_pairs(view)):
            others = tuple(pairs.groups_in(view.deal.pack)) if view.deal else ()
            self._kept = MyPairs(view.room.deck, tuple(to_learn), others, dict(view.media))
            self._disk.submit(self._save, self._kept, self._called)

    def _save(self, kept: MyPairs, called: frozenset[str]) -> None:
        try:
            save_pairs(self._name, kept, called)
        except Problem as problem:
            self._trouble = problem.text
        else:
            self._trouble = None
