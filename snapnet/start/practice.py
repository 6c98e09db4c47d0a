"""Starting practice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import evolve

from snapnet.errors import Problem
from snapnet.files.decks import Reading
from snapnet.files.my_pairs import load_pairs, practice_deck
from snapnet.start.display import BackedOut, Display
from snapnet.start.lobby import prepared
from snapnet.start.requests import PracticeRequest
from snapnet.start.session import Connect, run_beside
from snapnet.start.sitting import sitting
from snapnet.text import Text

if TYPE_CHECKING:
    from snapnet.runtime.effects import Stop

_MY_PAIRS_MS = 3 * 60_000  # so that the end, with what is still to learn, comes soon


def start_practice(request: PracticeRequest, display: Display) -> None:
    """Play bots, or those who share the laptop, with no network, until the player quits.

    Raises `Problem` and `BackedOut`.
    """
    people = sitting(request.name, request.beside, display)
    if len(people) > 1 and request.rules.bots is None:
        others = tuple(person.name for person in people.values())[1:]
        request = evolve(request, beside=others, rules=evolve(request.rules, bots=()))
    settings, reading = prepared(request, "play", display)
    name = display.memory.name(request.name)
    if request.my_pairs:
        reading = _my_pairs(name)
        settings = evolve(settings, time_limit_ms=settings.time_limit_ms or _MY_PAIRS_MS)
    front = display.player_front("play", reading, edges=tuple(people))

    def drive(connect: Connect) -> Stop:
        from snapnet.start.offline import drive_offline

        return drive_offline(connect, display, front, settings, reading.deck, people)

    if run_beside(display, front, drive).key == "quit.to-menu":
        raise BackedOut


def _my_pairs(name: str) -> Reading:
    deck = practice_deck(load_pairs(name))
    if deck is None:
        raise Problem(
            Text(
                "{name} has no pairs to practise. They come from a lesson on this laptop. "
                "If you joined it under another name, add --name NAME.",
                name=name,
            )
        )
    return Reading(deck)
