"""What each key does, on each page."""

from attrs import evolve

from snapnet.client.moves import PressCall, PressFlip
from snapnet.client.stopwatch import KEY_REPEAT_US
from snapnet.party.actions import Action
from snapnet.server.commands import (
    End,
    Lock,
    OpenScreen,
    Pause,
    PlayOn,
    Quit,
    Remove,
    Restart,
    Start,
)
from snapnet.ui.command_list import opens_help, stepped
from snapnet.ui.front import Act
from snapnet.ui.player.captions import key_works
from snapnet.ui.player.choices import choices, chosen_by, selected
from snapnet.ui.player.keys import PLAY_ON_KEY, SCREEN_KEY
from snapnet.ui.player.pages.help import commands
from snapnet.ui.player.pairs import to_study
from snapnet.ui.player.scene import Page, Scene
from snapnet.words import LESSON, TOURNAMENT

Outcome = tuple[Scene, Action | None]

REMATCH_GUARD_US = 1_500_000  # Enter also flips, and the last flip may come just too late
_ACTIONS: dict[str, Action] = {
    "snap": PressCall("snap"),
    "pool": PressCall("pool"),
    "flip": PressFlip(),
}
_SCROLL = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
_QUIT_AGAIN = "Press Q again to leave this game."
_OTHER_LAYOUT = "That letter does nothing. Press ? or F1 for keys that work on any layout."


class Keypad:
    """Passes on what each key asks for. Only the last key to go down can be repeating."""

    def __init__(self, act: Act) -> None:
        self._act = act
        self._last = "", 0

    def press(self, scene: Scene, key: str, at_us: int, *, may_be_held: bool = True) -> Scene:
        (last_key, last_us), self._last = self._last, (key, at_us)
        is_held = may_be_held and key == last_key and at_us - last_us < KEY_REPEAT_US
        if not is_held or _works_when_held(scene, key):
            scene, action = pressed(scene, key, at_us)
            if action:
                self._act(action, at_us)
        return scene


def pressed(scene: Scene, key: str, at_us: int) -> Outcome:
    key, page = key.lower(), scene.page
    if key == PLAY_ON_KEY and scene.view.may_play_on and not scene.keys.move_for(key):
        return scene, PlayOn()
    if page == "table" and (move := scene.keys.move_for(key)):
        return _moving(scene, move, at_us)
    if is_picking(scene, key):
        return _picking(scene, key, at_us)
    if key == "q" and _is_under_way(scene) and not _is_asked_to_quit(scene, at_us):
        again = TOURNAMENT["quit"] if scene.view.hosting and scene.room.tournament else _QUIT_AGAIN
        return evolve(scene, opened=(), asking=None).saying(again, at_us, "quit"), None
    if key in ("q", "c-c"):
        return scene, Quit(to_menu=key == "q" and scene.view.practice)
    if scene.asking and opens_help(key) and page != "help":
        return _opening(scene, "help"), None
    if scene.asking:
        action = scene.asking if key == "y" else None
        return evolve(uncovered(scene), asking=None), action
    if page == "warnings" and key in _SCROLL:
        scroll = min(max(scene.scroll + _SCROLL[key], 0), len(scene.warnings) - 1)
        return evolve(scene, scroll=scroll), None
    if page in ("help", "warnings") or (key == "escape" and scene.opened):
        return evolve(scene, opened=scene.opened[:-1]), None
    if page == "table" and key.isalpha() and not key.isascii():  # help would cover the cards
        return scene.saying(_OTHER_LAYOUT, at_us), None
    if opens_help(key) and not scene.keys.move_for(key):
        return _opening(scene, "help"), None
    if page == "joining":
        return scene, Quit() if key == "escape" else None
    if key == "tab" or (key == "escape" and page == "end"):
        return evolve(scene, opened=()) if page == "lobby" else _opening(scene, "lobby"), None
    if scene.view.hosting and (outcome := _as_host(scene, key, at_us)):
        return outcome
    if page == "lobby" and (move := scene.keys.move_for(key)):
        if scene.view.playing:
            return evolve(scene, opened=()), None
        if scene.view.think_ms and move == "flip":
            return scene, None
        return scene.saying(key_works("snap" if scene.view.think_ms else move), at_us), None
    return scene, None


def is_picking(scene: Scene, key: str) -> bool:
    """Whether this key works the list of commands in help."""
    return scene.page == "help" and (
        key in ("up", "down") or (key == "enter" and scene.picked != "")
    )


def uncovered(scene: Scene) -> Scene:
    """With the pages that are only read closed."""
    return evolve(scene, opened=tuple(page for page in scene.opened if page == "lobby"))


def _moving(scene: Scene, move: str, at_us: int) -> Outcome:
    """With a thinking time either call key will do, though only one is offered."""
    if not (scene.view.think_ms and move != "flip"):
        return scene, _ACTIONS[move] if move in scene.moves else None
    if to_study(scene.view):
        return scene.saying(LESSON["study.key"], at_us, "study"), None
    return scene, _ACTIONS["snap"]


def _picking(scene: Scene, key: str, at_us: int) -> Outcome:
    if key != "enter":
        return evolve(scene, picked=stepped(commands(scene), scene.picked, key)), None
    if scene.picked == "Q":  # no slip of the hand, so it need not be done twice
        return scene, Quit(to_menu=scene.view.practice)
    if scene.picked.lower() == PLAY_ON_KEY:  # even if that key has been given to a move
        return uncovered(scene), PlayOn() if scene.view.may_play_on else None
    scene, action = pressed(uncovered(scene), scene.picked, at_us)
    return _opening(scene, "help") if scene.asking else scene, action


def _works_when_held(scene: Scene, key: str) -> bool:
    """The arrows run on. So does a call, as the core must know whether its key has rested."""
    is_call = scene.page == "table" and scene.keys.move_for(key) in ("snap", "pool")
    return is_call or key in (*_SCROLL, "left", "right")


def _is_under_way(scene: Scene) -> bool:
    """A game, or a tournament between its games."""
    state = scene.view.room and scene.room.tournament
    return scene.view.playing or bool(state and state.phase in ("round", "break"))


def _is_asked_to_quit(scene: Scene, at_us: int) -> bool:
    news = scene.news_at(at_us)
    return news is not None and news.code == "quit"


def _opening(scene: Scene, page: Page) -> Scene:
    return evolve(scene, opened=(*scene.opened, page), picked="")


def _as_host(scene: Scene, key: str, at_us: int) -> Outcome | None:
    if key == "enter" and not scene.view.playing:
        is_stray = scene.page == "end" and at_us < scene.changed_us + REMATCH_GUARD_US
        return scene, None if is_stray else Start()
    if key == "b" and _is_under_way(scene):
        return scene, Pause(not scene.room.paused)
    if key in ("e", "r") and scene.view.playing:
        return evolve(scene, asking=End() if key == "e" else Restart()), None
    if key == "l" and not scene.view.practice:
        return scene, Lock(not scene.room.locked)
    if key == SCREEN_KEY and not scene.keys.move_for(key):
        return scene, OpenScreen()
    return _in_lobby(scene, key) if scene.page == "lobby" else None


def _in_lobby(scene: Scene, key: str) -> Outcome | None:
    choice = selected(scene)
    if key in ("up", "down"):
        count = len(choices(scene))
        cursor = (min(scene.cursor, count - 1) + _SCROLL[key]) % count
        return evolve(scene, cursor=cursor, news=None), None
    if key in ("left", "right") and choice.step:
        change = choice.step(1 if key == "right" else -1)
        # Shown at once, so that the next press steps on from here and not from the old value.
        deck = change.deck.name if change.deck else scene.room.deck
        view = evolve(scene.view, room=evolve(scene.room, settings=change.settings, deck=deck))
        chosen = scene.chosen | chosen_by(choice, change)
        return evolve(scene, view=view, chosen=chosen, news=None), change
    if key in ("x", "delete") and choice.member and choice.member.name != scene.view.me:
        return evolve(scene, asking=Remove(choice.member.name)), None
    if key == "w" and scene.warnings:
        return _opening(scene, "warnings"), None
    return None
