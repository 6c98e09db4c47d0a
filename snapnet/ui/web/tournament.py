"""A tournament between its games, for a player's page and for the big screen."""

from collections.abc import Iterator

from snapnet.client.view import View
from snapnet.ui.player import tournament
from snapnet.ui.web import blocks
from snapnet.ui.web.blocks import Json
from snapnet.wire.records import Tournament
from snapnet.words import TOURNAMENT

_MOST_ACROSS = 4


def standings(view: View) -> Iterator[Json]:
    state = tournament.state_of(view)
    yield blocks.text(tournament.banner(view), "banner")
    if news := tournament.own_news(view):
        yield blocks.text(news, "strong")
    yield from _podium(state) if state.podium else _tables(state, view.me)
    yield from (blocks.text(line, "quiet") for line in tournament.about_a_tie(state))


def _podium(state: Tournament) -> Iterator[Json]:
    yield blocks.podium([(e.place, e.name, tournament.note(e)) for e in state.podium])
    if lower := tournament.lower_places(state):
        yield blocks.names(TOURNAMENT["lower"], ((text, "") for text in lower))


def _tables(state: Tournament, me: str | None) -> Iterator[Json]:
    """A player's own comes first."""
    groups = tournament.tables(state)
    groups.sort(key=lambda group: all(entrant.name != me for entrant in group.entrants))
    listings = [
        blocks.listing(
            title,
            (("▶ " * tournament.is_through(e) + e.name, tournament.note(e)) for e in entrants),
        )
        for title, entrants in groups
    ]
    for first in range(0, len(listings), _MOST_ACROSS):
        yield blocks.columns(*([listing] for listing in listings[first : first + _MOST_ACROSS]))
