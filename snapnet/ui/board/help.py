"""The board's help: a list of its commands, which lies over whatever page is open."""

from attrs import evolve

from snapnet.classroom.view import Command
from snapnet.ui import command_list
from snapnet.ui.board import controls, pages, rescue
from snapnet.ui.board.controls import BoardState
from snapnet.ui.player.keys import SCREEN_KEY
from snapnet.ui.terminal.canvas import Canvas
from snapnet.ui.terminal.keyboard import INTERRUPT
from snapnet.ui.terminal.widgets import Hint, frame
from snapnet.words import INVITATION

_FOR_A_PUPIL = [
    ("R", "Rename {name}."),
    ("X", "Remove {name}."),
    ("+", "Give {name} more of a head start."),
    ("-", "Give {name} less of a head start."),
]
_RESTORE = ("Enter", "Let {name} back in.")
_GIVE_PLACE = ("Enter", "Give {name} the place of {of}, who is away.")
_START = ("Enter", "Start a round, or play on while the clock is held.")
_REVIEW = ("R", "Start a round of what went wrong.")
_SAVE = (rescue.KEY.title(), "Try again to save the results, or choose another place.")
_FOR_THE_CLASS = [
    ("Space", "Pause, or go on."),
    ("Tab", "List the pupils, to see their marks or change one, or go back."),
    ("N", "Give everyone a generated name, or their own back."),
    ("S", "Hide or show the scores."),
    ("L", "Lock the class against newcomers, or unlock it."),
    ("J", "Show how to join."),
    (SCREEN_KEY.upper(), INVITATION["screen"]),
    ("W", "Read the warnings about the deck."),
    ("Q", "Save the results and end the lesson."),
]
_YES = {  # to each question that one key answers
    "remove": "Yes, remove {name} from the lesson.",
    "place": "Yes, make {name} and {of} one pupil, for good.",
    "quit": "Yes, save the results and end the lesson for everyone.",
}


def commands(state: BoardState) -> list[Hint]:
    if state.question in _YES:
        return _naming(command_list.answers(_YES[state.question]), state.chosen, state.namesake)
    save = [_SAVE] * bool(state.unsaved)
    if state.page != "pupils" or not state.roll:
        review = [_REVIEW] * bool(state.view and state.view.can_review)
        return [*save, _START, *review, *_FOR_THE_CLASS]
    pupil = state.roll[state.cursor]
    rows = [_RESTORE] if pupil.is_removed else _FOR_A_PUPIL + [_GIVE_PLACE] * bool(pupil.namesake)
    return [*save, *_naming(rows, pupil.name, pupil.namesake), *_FOR_THE_CLASS]


def _naming(rows: list[Hint], name: str, namesake: str | None) -> list[Hint]:
    return [(key, does.format(name=name, of=namesake or "their namesake")) for key, does in rows]


def pressed(state: BoardState, key: str) -> tuple[BoardState, Command | None]:
    """In help, a command's own key works too."""
    if state.picked is None:
        is_typing = state.rescuing or (state.question and state.question not in _YES)
        if command_list.opens_help(key) and not is_typing:
            if not state.question:  # like any key, it fixes which pupil is chosen
                state, _ = controls.pressed(state, key)
            return evolve(state, picked=""), None
        return controls.pressed(state, key)
    keys = [key for key, _ in commands(state)]
    if key in ("up", "down"):
        return evolve(state, picked=command_list.stepped(keys, state.picked, key)), None
    key, state = state.picked.lower() if key == "enter" else key, evolve(state, picked=None)
    if key.title() not in keys and key != INTERRUPT:
        return evolve(state, question=None), None
    state, command = controls.pressed(state, key)
    return evolve(state, picked="" if state.question in _YES else None), command


def draw(state: BoardState, canvas: Canvas) -> None:
    if state.picked is None:
        pages.draw(state, canvas)
        return
    rows = commands(state)
    area = frame(canvas, "Help", "", command_list.HINTS).inset(1).centred(84, len(rows) + 2)
    command_list.draw_list(canvas, area, command_list.HOW_TO_PICK, rows, state.picked)
