"""What is remembered from one evening to the next: a name, keys, choices and a personal best."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import platformdirs
from attrs import Factory, asdict, frozen

from snapnet.errors import Problem
from snapnet.files.atomic import write_atomically
from snapnet.game.decks import BUILT_IN
from snapnet.game.presets import PRESETS
from snapnet.game.settings import BotLevel

FORMAT_VERSION = 1

Check = Callable[[Any], bool]


@frozen
class Preferences:
    name: str | None = None
    bell: bool = False
    keys: dict[str, str] = Factory(dict)  # by move
    best_reaction_us: int | None = None
    choices: dict[str, dict[str, Any]] = Factory(dict)  # by command, then as in `CHOICES`


def _is_a(*kinds: type | None) -> Check:
    return lambda value: (None if value is None else type(value)) in kinds


def _maps(holds: Callable[[str, Any], bool]) -> Check:
    return lambda value: isinstance(value, dict) and all(holds(*item) for item in value.items())


CHOICES: dict[str, Check] = {
    "preset": lambda name: name in list(PRESETS),
    "rules": _is_a(str),
    "deck": lambda name: name in list(BUILT_IN),
    "bots": lambda bots: (
        isinstance(bots, list | tuple) and all(b in get_args(BotLevel) for b in bots)
    ),
    "flip_limit": _is_a(int, None),
    "time_limit_ms": _is_a(int, None),
    "gentle": _is_a(bool),
    "pace_ms": _is_a(int, None),
    "owners_only": _is_a(bool),
}
"""The lobby's choices that outlast an evening. Those that name a player do not."""

_is_lobby = _maps(lambda field, value: field in CHOICES and CHOICES[field](value))
_FIELDS: dict[str, Check] = {
    "name": _is_a(str, None),
    "bell": _is_a(bool),
    "keys": _maps(lambda _move, key: isinstance(key, str)),
    "best_reaction_us": lambda us: us is None or (type(us) is int and 0 <= us < 10**12),
    "choices": _maps(lambda _command, choices: _is_lobby(choices)),
}


def preferences_path() -> Path:
    return platformdirs.user_config_path("snapnet", appauthor=False) / "preferences.json"


def load_preferences() -> Preferences:
    """Raises `Problem` if there is a file that cannot be used."""
    try:
        stored = json.loads(preferences_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Preferences()
    except OSError as error:
        raise _unusable(f"cannot be read ({error.strerror})") from None
    except (ValueError, RecursionError) as error:
        raise _unusable(f"is not valid JSON ({error})") from None
    if not isinstance(stored, dict) or type(version := stored.pop("version", None)) is not int:
        raise _unusable("has no version")
    if version > FORMAT_VERSION:
        raise _unusable("is from a newer snapnet")
    for field, value in stored.items():
        if field not in _FIELDS or not _FIELDS[field](value):
            raise _unusable(f"has a mistake in {field!a}")
    return Preferences(**stored)


def update_preferences(change: Callable[[Preferences], Preferences]) -> None:
    """Read afresh, as another snapnet may have saved since. A file that cannot be used is left
    as it is, and a game is never spoilt because nothing can be saved."""
    path = preferences_path()
    with suppress(Problem, OSError):
        stored = load_preferences()
        if (changed := change(stored)) != stored:
            path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps({"version": FORMAT_VERSION, **asdict(changed)}, indent=2)
            write_atomically(path, f"{text}\n".encode())


def _unusable(why: str) -> Problem:
    return Problem(f"{preferences_path()} {why}, so nothing is remembered. Mend it or delete it.")
