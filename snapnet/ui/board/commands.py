"""The teacher's commands as lines: JSON for programs, and words for people."""

import json

from snapnet.classroom.view import Command, GenerateNames, GiveHeadStart, HideStandings, Rename
from snapnet.roles.view import Lock, Pause, Quit, Remove, Start

_VERBS: dict[str, Command] = {
    "start": Start(),
    "pause": Pause(True),
    "resume": Pause(False),
    "lock": Lock(True),
    "unlock": Lock(False),
    "hide-standings": HideStandings(True),
    "show-standings": HideStandings(False),
    "generated-names": GenerateNames(True),
    "own-names": GenerateNames(False),
    "quit": Quit(),
}

HOW_TO_WRITE = (
    'Write one action a line, such as {"do":"start"}, {"do":"remove","name":"Bob"}, '
    '{"do":"rename","name":"Bob","to":"Rob"} or {"do":"head-start","name":"Bob","ms":300}. '
    f"The others are {', '.join(list(_VERBS)[1:])}."
)
HOW_TO_TYPE = (
    f"Type one of these and press Enter: {', '.join(_VERBS)}, "
    "remove NAME, rename NAME = NEW NAME, head-start NAME = MILLISECONDS."
)


def from_json(line: bytes) -> Command | None:
    try:
        return _command(json.loads(line))
    except (ValueError, RecursionError):
        return None


def from_words(line: str) -> Command | None:
    verb, _, rest = line.strip().partition(" ")
    name, _, value = (part.strip() for part in rest.rpartition("="))
    if verb.lower() == "remove":
        name = rest.strip()
    ms = int(value) if value.isdecimal() and len(value) < 10 else None
    return _command({"do": verb.lower(), "name": name or None, "to": value, "ms": ms})


def _command(fields: object) -> Command | None:
    match fields:
        case {"do": "remove", "name": str(name)}:
            return Remove(name)
        case {"do": "rename", "name": str(name), "to": str(to)}:
            return Rename(name, to)
        case {"do": "head-start", "name": str(name), "ms": int(ms)} if type(ms) is int:
            return GiveHeadStart(name, ms)
        case {"do": str(verb)}:
            return _VERBS.get(verb)
    return None
