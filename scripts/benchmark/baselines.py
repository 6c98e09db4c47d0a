"""Simpler judges, given the very reactions and delays that snapnet had in a duel.

None of them schedules the reveal, so under each a card shows as soon as it comes.
"""

from collections.abc import Callable
from functools import partial

from scripts.benchmark.duels import Duel, Trace

Judge = Callable[[Duel], str]


def _pressed_us(trace: Trace) -> int:
    return trace.card_came_us + trace.reaction_us


def _arrival_us(trace: Trace) -> int:
    uplink_us = trace.call_came_us - (trace.shown_us + trace.reaction_us)
    return _pressed_us(trace) + uplink_us


def _earliest(time_us: Callable[[Trace], int], duel: Duel) -> str:
    return min(duel.traces, key=lambda name: time_us(duel.traces[name]))


JUDGES: dict[str, Judge] = {
    "snapnet": lambda duel: duel.winner,
    "First to arrive": partial(_earliest, _arrival_us),
    "Arrival minus round trip": partial(_earliest, lambda t: _arrival_us(t) - t.round_trip_us),
    "Clock offset alone": partial(_earliest, lambda t: _pressed_us(t) - t.offset_error_us),
}
