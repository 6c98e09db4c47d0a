"""Finding a list of one's own from the menu."""

import os
from contextlib import suppress
from pathlib import Path

from snapnet.errors import Problem
from snapnet.files.atomic import why_failed
from snapnet.files.folders import dragged_path, is_folder, lists_and_folders, usual_folders
from snapnet.files.my_lists import load_lists
from snapnet.game.text import printable
from snapnet.ui.dialogs import Dialogs, Item

_RECENT = 5
_PROMPT = "Or drag a file here, or type:"


def pick_file(dialogs: Dialogs) -> Path | None:
    """None if the person backs out of every folder that they opened."""
    opened: list[Path] = []
    mistake = ""
    while True:
        try:
            title, paths, items = _inside(opened[-1]) if opened else _start()
        except OSError as error:
            mistake = f"Cannot open {printable(str(opened.pop()))}: {why_failed(error)}."
            continue
        answer, mistake = dialogs.pick(title, items, _PROMPT, mistake), ""
        if answer is None and not opened:
            return None
        if answer is None:
            opened.pop()
            continue
        here = opened[-1] if opened else Path()
        path = paths[answer] if isinstance(answer, int) else dragged_path(answer, here)
        if is_folder(path):
            opened.append(path.resolve())
        elif os.path.exists(path):  # noqa: PTH110 (it never raises)
            return path.absolute()
        else:
            mistake = f'There is no file called "{printable(str(path))}". Choose one, or try again.'


def _start() -> tuple[str, list[Path], list[Item]]:
    recent: list[Path] = []
    with suppress(Problem):  # which is told when a list is opened
        recent = [Path(each.path) for each in load_lists() if os.path.exists(each.path)]  # noqa: PTH110
    paths = [*recent[:_RECENT], *usual_folders()]
    items = [Item(_label(path), printable(str(path.parent))) for path in paths]
    return "Where is your list? It may be .xlsx, CSV or text", paths, items


def _inside(folder: Path) -> tuple[str, list[Path], list[Item]]:
    paths = lists_and_folders(folder)
    items = [Item(_label(path), "folder" if is_folder(path) else "list") for path in paths]
    up = Item("..", "the folder above")
    return f"Lists in {_label(folder)}", [*paths, folder.parent], [*items, up]


def _label(path: Path) -> str:
    return printable(path.name + os.sep * is_folder(path) if path.name else str(path))
