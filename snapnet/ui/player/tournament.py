"""What is said of a tournament, on every front."""

import math
from typing import NamedTuple

from snapnet.client.view import View
from snapnet.party.tournament.bracket import going_through
from snapnet.ui.player.words import counted, listed, next_round_us
from snapnet.wire.records import Entrant, Tournament
from snapnet.words import TOURNAMENT


class Group(NamedTuple):
    title: str
    entrants: list[Entrant]  # the best first


def state_of(view: View) -> Tournament:
    assert view.room and view.room.tournament
    return view.room.tournament


def own_entry(view: View) -> Entrant | None:
    return next((entrant for entrant in state_of(view).entrants if entrant.name == view.me), None)


def tables(state: Tournament) -> list[Group]:
    """Of the latest round."""
    numbers = sorted({entrant.table for entrant in state.entrants if entrant.table})
    return [Group(f"Table {n}", [e for e in state.entrants if e.table == n]) for n in numbers]


def title(state: Tournament) -> str:
    if state.phase in ("lobby", "ended"):
        return TOURNAMENT[state.phase]
    return "The final" if state.round >= state.rounds else f"Round {state.round} of {state.rounds}"


def stakes(view: View) -> str:
    """What the game in play is worth to this player, in any round but the final."""
    state, own = state_of(view), own_entry(view)
    has_flips = view.playing and view.update and view.update.turn is not None  # or a result is due
    if not (own and own.table and has_flips and state.round < state.rounds):
        return ""
    if own.cards is not None:
        return TOURNAMENT["stakes.none"]
    if not own.still_in:
        return TOURNAMENT["stakes.places"]
    count = going_through(sum(entrant.table == own.table for entrant in state.entrants))
    return TOURNAMENT["stakes.one" if count == 1 else "stakes.some"].format(count=count)


def banner(view: View) -> str:
    state, own = state_of(view), own_entry(view)
    if state.podium:
        return "Champion!" if own == state.podium[0] else f"{state.podium[0].name} wins!"
    if own is None:
        return "Results"
    return "Through!" if own.still_in else "Well played"


def own_news(view: View) -> str:
    """How this player stands, and what they do next."""
    state, own = state_of(view), own_entry(view)
    if state.phase == "ended":
        return TOURNAMENT["place"].format(place=own.place, of=len(state.entrants)) if own else ""
    if not (view.room and any(m.name == view.me and m.plays for m in view.room.members)):
        return ""
    key = "through" if own and own.still_in else "out"
    return TOURNAMENT[f"{key}.final" if state.round + 1 >= state.rounds else key]


def is_through(entrant: Entrant) -> bool:
    return entrant.still_in and entrant.cards is not None


def note(entrant: Entrant) -> str:
    return "" if entrant.cards is None else counted(entrant.cards, "card")


def about_a_tie(state: Tournament) -> list[str]:
    """Why one player is ahead of another at their table who has as many cards."""
    held = [(e.table, e.cards) for e in state.entrants if e.cards]
    return [TOURNAMENT["order"]] * (len(set(held)) < len(held))


def lower_places(state: Tournament) -> list[str]:
    return [f"{entrant.place}. {entrant.name}" for entrant in state.entrants[len(state.podium) :]]


def what_next(view: View, now_us: int) -> str:
    state = state_of(view)
    assert view.room
    if state.phase == "round":
        return TOURNAMENT["others"]
    if state.phase != "break":
        key = "again" if state.phase == "ended" else "start"
        return TOURNAMENT[f"{key}.host" if view.hosting else key].format(host=view.room.title)
    if (starts_us := next_round_us(view)) is None:
        return TOURNAMENT["paused"]
    what = "The final" if state.round + 1 >= state.rounds else f"Round {state.round + 1}"
    return f"{what} starts in {counted(max(math.ceil((starts_us - now_us) / 1e6), 1), 'second')}."


def at_the_deal(view: View) -> list[str]:
    assert view.deal
    seated = f"At the table: {listed([seat.name for seat in view.deal.seats])}"
    return [". ".join(filter(None, (title(state_of(view)), stakes(view), seated))) + "."]


def in_lines(view: View, now_us: int) -> list[str]:
    """All that the page between games shows."""
    state, lines = state_of(view), []
    if state.podium:
        lines = [f"{state.podium[0].name} wins the tournament!"]
        lines += (f"{entrant.place}. {entrant.name}" for entrant in state.entrants)
    elif state.phase == "break":
        through = [entrant.name for entrant in state.entrants if entrant.still_in]
        lines = [f"{title(state)} is over. Through: {listed(through) or 'nobody'}."]
    return list(
        filter(
            None,
            [*lines, *about_a_tie(state) * bool(lines), own_news(view), what_next(view, now_us)],
        )
    )


def changes(before: View, view: View) -> list[str]:
    """A countdown is told when it starts or stops, and a new round only with its deal."""
    old, new = state_of(before), state_of(view)
    if new.phase == "round" != old.phase:
        return []
    if new.phase != old.phase or not before.has_results:
        return in_lines(view, view.room_us)
    return [what_next(view, view.room_us)] * ((old.next_in_ms is None) != (new.next_in_ms is None))
