"""The options of `snapnet class` that a teacher most needs, for one who came by the menu."""

from collections.abc import Iterator

import click

from snapnet.classroom.view import ROUND_MS, ROUNDS
from snapnet.cli.display import Display
from snapnet.cli.lesson import lesson
from snapnet.game.decks import BUILT_IN
from snapnet.ui.dialogs import Item

# Each has a label, what stands there until it is changed, and a question.
_OPTIONS = {
    "--rounds": ("Rounds", str(ROUNDS), "How many rounds?"),
    "--minutes": ("Minutes a round", str(ROUND_MS // 60_000), "How many minutes is a round?"),
    "--class": ("Class", "Name it, to go on next time where it stops.", "Which class is it?"),
    "--rows": ("Rows of the list", "All", "Which rows, such as 9-24?"),
}
_START = Item("Start", "Open the class, for pupils to join.")


def ask_lesson(display: Display, deck: str) -> Iterator[list[str]]:
    """The flags at each Start, until the teacher backs out. What they chose is kept meanwhile."""
    has_pairs = deck not in BUILT_IN or not BUILT_IN[deck].whole
    flags, dialogs = list(_OPTIONS)[: None if has_pairs else 2], display.dialogs()
    chosen: dict[str, str] = {}
    while True:
        items = [Item(_OPTIONS[flag][0], chosen.get(flag) or _OPTIONS[flag][1]) for flag in flags]
        choice = dialogs.choose("The lesson", [_START, *items])
        if choice is None:
            return
        if choice == 0:
            yield [f"{flag}={value}" for flag, value in chosen.items() if value]
            continue
        flag = flags[choice - 1]
        if (answer := dialogs.ask(_OPTIONS[flag][2])) is None:
            continue
        if (value := answer.strip()) and (mistake := _mistake_in(flag, value)):
            dialogs.tell(f"{_OPTIONS[flag][0]}: {mistake}")
        else:
            chosen[flag] = value


def _mistake_in(flag: str, value: str) -> str | None:
    option = next(option for option in lesson.params if flag in option.opts)
    try:
        option.type.convert(value, option, None)
    except click.BadParameter as error:
        return error.message
    return None
