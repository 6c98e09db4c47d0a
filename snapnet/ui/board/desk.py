"""What the full-screen board remembers, and what each key does to it."""

from typing import Literal

from attrs import evolve, frozen

from snapnet.classroom import view as commands
from snapnet.classroom.view import Bulletin, ClassView, Command, PupilView, RoundOver
from snapnet.game.settings import MAX_HEAD_START_MS
from snapnet.game.text import MAX_NAME_CHARS, folded
from snapnet.roles.view import Lock, Notice, Pause, Quit, Remove, Start
from snapnet.ui.terminal.keyboard import INTERRUPT
from snapnet.wire.messages import Refusal

Page = Literal["lesson", "pupils", "join", "warnings"]
Question = Literal["rename", "remove", "quit"]

_HEAD_START_STEP_MS = 100
_NEWS_US = 8_000_000
_PAGES: dict[str, Page] = {"tab": "pupils", "j": "join", "w": "warnings"}
_STEPS = {"up": -1, "down": 1, "left": -10, "right": 10, "pageup": -10, "pagedown": 10}


@frozen
class Desk:
    view: ClassView | None = None
    page: Page = "lesson"
    chosen: str = ""  # by name, so that an arrival never moves the choice to somebody else
    question: Question | None = None
    typed: str = ""
    news: str = ""
    news_until_us: int = 0
    unsaved: str = ""  # stays until a save works
    warnings: tuple[str, ...] = ()

    @property
    def roll(self) -> list[PupilView]:
        return sorted(self.view.pupils, key=lambda p: folded(p.name)) if self.view else []

    @property
    def cursor(self) -> int:
        """At the chosen pupil, or where they were."""
        roll = self.roll
        return min(sum(folded(p.name) < folded(self.chosen) for p in roll), len(roll) - 1)


def informed(desk: Desk, bulletin: Bulletin, at_us: int) -> Desk:
    desk = evolve(desk, view=bulletin.view)
    match bulletin.event:
        case Notice("deck", text):
            return evolve(desk, warnings=(*desk.warnings, text))
        case Notice("unsaved", text):
            return evolve(desk, unsaved=text)
        case Notice(_, text) | Refusal(_, text):
            return evolve(desk, news=text, news_until_us=at_us + _NEWS_US)
        case RoundOver():
            return evolve(desk, unsaved="")
        case commands.RoundBegan() if desk.page != "pupils":
            return evolve(desk, page="lesson")
    return desk


def pressed(desk: Desk, key: str) -> tuple[Desk, Command | None]:
    view = desk.view
    if key == INTERRUPT:
        return desk, commands.Interrupt()
    if view is None:
        return desk, None
    if desk.question:
        return _answered(desk, key)
    key = key.lower()
    if key == "q":
        has_more = view.phase != "ended" and view.pupils
        return (evolve(desk, question="quit"), None) if has_more else (desk, Quit())
    if key == "escape" or key in _PAGES:
        page = _PAGES.get(key, "lesson")
        return evolve(desk, page="lesson" if page == desk.page else page), None
    switches: dict[str, Command] = {
        "space": Pause(not view.is_paused),
        "l": Lock(not view.is_locked),
        "s": commands.HideStandings(not view.hides_standings),
        "n": commands.GenerateNames(not view.generates_names),
    }
    if key in switches or not view.pupils or desk.page != "pupils":
        return desk, Start() if key == "enter" else switches.get(key)
    return _on_the_roll(desk, key)


def _on_the_roll(desk: Desk, key: str) -> tuple[Desk, Command | None]:
    roll = desk.roll
    pupil = roll[min(max(desk.cursor + _STEPS.get(key, 0), 0), len(roll) - 1)]
    desk = evolve(desk, chosen=pupil.name)
    match key:
        case "r":
            return evolve(desk, question="rename", typed=""), None
        case "x" | "delete":
            return evolve(desk, question="remove"), None
        case "+" | "=" | "-":
            ms = pupil.head_start_ms + (-1 if key == "-" else 1) * _HEAD_START_STEP_MS
            return desk, commands.GiveHeadStart(pupil.name, min(max(ms, 0), MAX_HEAD_START_MS))
    return desk, None


def _answered(desk: Desk, key: str) -> tuple[Desk, Command | None]:
    done = evolve(desk, question=None)
    if desk.question != "rename":
        command = Quit() if desk.question == "quit" else Remove(desk.chosen)
        return done, command if key.lower() == "y" else None
    match key:
        case "enter" if desk.typed.strip():
            return evolve(done, chosen=desk.typed.strip()), commands.Rename(desk.chosen, desk.typed)
        case "enter" | "escape":
            return done, None
        case "backspace":
            return evolve(desk, typed=desk.typed[:-1]), None
    char = " " if key == "space" else key
    is_letter = len(char) == 1 and char.isprintable()
    return evolve(desk, typed=(desk.typed + char * is_letter)[:MAX_NAME_CHARS]), None
