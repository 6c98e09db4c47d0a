"""A room's settings in words, and the news when a room changes."""

from collections.abc import Callable
from typing import Any

from snapnet.client.view import View
from snapnet.game.presets import preset_of
from snapnet.wire.messages import Room
from snapnet.words import PRESETS

_OWN_RULES = "House rules", "Choose a set of rules here, or change them one by one below."


def _yes_or_no(is_on: bool) -> str:
    return "yes" if is_on else "no"


# By field of `Settings`: its label, how to say its value, and its help.
WORDING: dict[str, tuple[str, Callable[[Any], str], str]] = {
    "rules": ("Game", str, "Which of the games to play."),
    "flip_limit": (
        "Flip limit",
        lambda flips: str(flips or "none"),
        "After this many flips, the most cards wins.",
    ),
    "time_limit_ms": (
        "Minutes",
        lambda ms: f"{ms / 60_000:.3g}" if ms else "no limit",
        "When the time is up, the most cards wins.",
    ),
    "gentle": (
        "Gentle",
        _yes_or_no,
        "Nobody is ever out, and a false call costs one card at most.",
    ),
    "pace_ms": (
        "Pace",
        lambda ms: f"every {ms / 1000:g} s" if ms else "by hand",
        "Cards can flip by themselves.",
    ),
    "owners_only": (
        "Owners only",
        _yes_or_no,
        "Only the owners of the matching piles may win them.",
    ),
    "first": (
        "First flip",
        lambda name: name or "in turn",
        "Who flips first: the youngest, say.",
    ),
}


def about_preset(room: Room) -> tuple[str, str]:
    """Its name, and what it is."""
    return PRESETS.get(preset_of(room.settings) or "", _OWN_RULES)


def next_game(room: Room) -> str:
    return f"{about_preset(room)[0]}, {room.settings.rules}, {room.deck}"


def changed_game(before: Room, view: View) -> str | None:
    """For a guest."""
    room = view.room
    if room is None or view.hosting:
        return None
    known = _settings(before, view.me)
    changes = [setting for setting in _settings(room, view.me) if setting not in known]
    if len(changes) > 2:
        changes = [next_game(room)]
    return f"The next game has changed. {'. '.join(changes)}." if changes else None


def latecomer(before: Room, view: View) -> str | None:
    """For a host who may not be looking at the lobby."""
    if not (view.room and view.hosting and view.update):
        return None
    known = {member.key for member in before.members}
    names = (m.name for m in view.room.members if m.plays and m.key not in known)
    if (name := next(names, None)) is None:
        return None
    if view.playing and view.room.kind == "party":
        return f"{name} has joined, and is watching. R deals again."
    return f"{name} has joined."


def _settings(room: Room, me: str | None) -> list[str]:
    settings = room.settings
    return [
        *(f"{label}: {say(getattr(settings, name))}" for name, (label, say, _) in WORDING.items()),
        f"Deck: {room.deck}",
        f"Bots: {', '.join(settings.bots) or 'none'}",
        f"Your head start: {settings.head_start_ms(me or '')} ms",
    ]
