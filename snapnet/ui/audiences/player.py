"""A player, at any kind of table."""

from collections.abc import Callable, Iterable

from attrs import evolve

from snapnet.client.moves import Covered, PressCall, Shown
from snapnet.client.view import Frame
from snapnet.server.commands import Interrupt, Start
from snapnet.text import Value
from snapnet.ui.audience import INTERRUPT, Audience
from snapnet.ui.audiences import narration
from snapnet.ui.commands import PLAYER_COMMANDS
from snapnet.ui.screen import Screen
from snapnet.ui.screens.player import player_screen
from snapnet.ui.states.actions import Back, MoveCursor, Open, StepChoice
from snapnet.ui.states.choices import stepped, with_cursor_moved, with_cursor_on
from snapnet.ui.states.player import PlayerState, advanced
from snapnet.wire.messages import Over, Practise, Update, Verdict

REMATCH_GUARD_US = 1_500_000  # Enter also flips, and the last flip may come just too late


class PlayerAudience(Audience[PlayerState, Frame]):
    commands = (
        *("pool", "up", "down", "left", "right", "tab", "help", "repeat", "quit"),
        *("practise", "stop-practising"),
    )

    def __init__(
        self, start: PlayerState, remember: Callable[[PlayerState], None] | None = None
    ) -> None:
        """`remember` is given the state after each game, and at the end."""
        self.start = start
        self._remember = remember

    def screen(self, state: PlayerState, now_us: int) -> Screen:
        return player_screen(state, now_us)

    def informed(self, state: PlayerState, output: Frame) -> PlayerState:
        return advanced(state, output)

    def acted(
        self, state: PlayerState, action: object, at_us: int
    ) -> tuple[PlayerState, object | None]:
        match action:
            case Open(name):
                return evolve(state, opened=(*state.opened, name)), None
            case Back():
                return evolve(state, opened=state.opened[:-1]), None
            case MoveCursor(by):
                return with_cursor_moved(state, by), None
            case StepChoice(by, None):
                return stepped(state, by)
            case StepChoice(by, label) if chosen := with_cursor_on(state, label):
                return stepped(chosen, by)
            case StepChoice():
                return state, None  # that player has just left
            case Start() if _is_stray_start(state, at_us):
                return state, None
        return state, Interrupt() if action == INTERRUPT else action

    def fixed_language(self, state: PlayerState) -> str:
        room = state.view.room
        return room.lesson.language if room and room.lesson else ""

    def due_us(self, output: Frame) -> int:
        return output.at_us

    def shown(self, state: PlayerState, output: Frame) -> object | None:
        if isinstance(output.event, Update):
            return Shown(output.event.seq)
        if isinstance(output.event, Over) and self._remember:
            self._remember(state)
        return None

    def covered(self, state: PlayerState, *, is_in_help: bool) -> object | None:
        is_covered = is_in_help or bool(state.opened)
        return Covered() if is_covered and state.view.think_ms else None

    def rings(self, output: Frame) -> bool:
        """At a deal, a verdict, a missed pair and the end. Never at a flip: no card is louder."""
        event = output.event
        if isinstance(event, Update):
            return event.cause == "deal" or bool(event.pair and not event.verdict)
        return isinstance(event, Verdict | Over)

    def narrated(self, before: PlayerState, after: PlayerState, output: Frame) -> Iterable[Value]:
        return narration.narrated(after, output.event)

    def described(self, state: PlayerState) -> Iterable[Value]:
        return narration.described(state)

    def parsed(self, line: str) -> object | None:
        """The first command has to work in a lesson too, where either call will do."""
        if line.strip().lower() == "pool":
            return PressCall("pool")
        action = PLAYER_COMMANDS.from_words(line)
        return action if isinstance(action, Practise) else None

    def is_ready_for_lines(self, state: PlayerState) -> bool:
        return state.view.room is not None

    def finished(self, state: PlayerState) -> Iterable[Value]:
        if self._remember:
            self._remember(state)
        lesson = state.view.room.lesson if state.view.room else None
        if not (lesson and lesson.round):
            return []
        from snapnet.ui.screens.pupil import standing

        return [standing(lesson)]


def _is_stray_start(state: PlayerState, at_us: int) -> bool:
    is_on_results = state.view.over is not None and not state.opened
    return is_on_results and at_us < state.changed_us + REMATCH_GUARD_US
