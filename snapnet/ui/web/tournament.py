"""A tournament between its games, for a player's page and for the big screen."""

from collections.abc import Iterator

from snapnet.client.view import View
from snapnet.ui.player import tournament
from snapnet.ui.web import blocks
from snapnet.ui.web.blocks import Json
from snapnet.wire.records import Entrant, Tournament
from snapnet.words import TOURNAMENT

_MOST_TABLES_ON_A_TV = 4  # more are too small to read across a room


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
    if me is None and len(groups) > _MOST_TABLES_ON_A_TV:
        through = filter(tournament.is_through, state.entrants)
        yield blocks.names("Through", ((entrant.name, "strong") for entrant in through))
        return
    groups.sort(key=lambda group: all(entrant.name != me for entrant in group.entrants))
    yield blocks.columns(*([blocks.listing(title, map(_row, rows))] for title, rows in groups))


def _row(entrant: Entrant) -> tuple[str, str]:
    return entrant.name, "Through · " * tournament.is_through(entrant) + tournament.note(entrant)
