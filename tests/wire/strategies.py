"""Messages for Hypothesis to try, made from the annotations so that no field is left out."""

import functools
from random import Random
from typing import Annotated, Literal, get_args, get_origin

import attrs
from hypothesis import strategies as st

from snapnet.game.cards import MAX_FACE_CHARS, MIN_GROUPS, Card, Deck, Group
from snapnet.game.decks import BUILT_IN
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import (
    FLIP_LIMITS,
    MAX_BOTS,
    MAX_HEAD_START_MS,
    MAX_SEATS,
    MIN_SEATS,
    BotLevel,
    HeadStart,
    Settings,
)
from snapnet.server.seating import dealt
from snapnet.wire.address import Address
from snapnet.wire.limits import MAX_INT, Name
from snapnet.wire.messages import Deal
from snapnet.wire.reasons import Values
from snapnet.wire.records import Member, Seat

_FEW = 4  # items in an array; the longest are in test_limits.py
_LETTERS = "az09 é♣猫🂡"  # one to four bytes each


def _sized(kind, low, high):
    if kind is int:
        return st.integers(low, high)
    if kind is str:
        return st.text(_LETTERS, min_size=low, max_size=min(high, low + 40))
    if kind is bytes:
        return st.binary(min_size=low, max_size=high)
    item = get_args(kind)[0]
    distinct = (lambda member: member.name, lambda member: member.key) if item is Member else None
    high = min(high, low + _FEW)
    return st.lists(values_of(item), min_size=low, max_size=high, unique_by=distinct).map(tuple)


@st.composite
def _deals(draw):
    names = draw(st.lists(values_of(Name), min_size=MIN_SEATS, max_size=MAX_SEATS, unique=True))
    seats = [attrs.evolve(draw(values_of(Seat)), name=name) for name in names]
    deck = draw(st.sampled_from(list(BUILT_IN.values())))
    return dealt(seats, draw(values_of(Settings)), deck, 0, Random(0))[0]


def _with_rules_of_their_own():
    face = _sized(str, 1, MAX_FACE_CHARS)
    group = st.builds(Group, face, st.lists(face, min_size=1, max_size=_FEW).map(tuple))
    groups = st.lists(group, min_size=MIN_GROUPS, max_size=9, unique_by=lambda group: group.rank)
    head_start = st.builds(HeadStart, _sized(str, 1, 20), st.integers(0, MAX_HEAD_START_MS))
    text = _sized(str, 0, 250)
    value = st.integers(-MAX_INT, MAX_INT) | text | st.lists(text, max_size=_FEW).map(tuple)
    return {
        Values: st.dictionaries(face, value, max_size=_FEW).map(lambda d: tuple(d.items())),
        Address: st.builds(Address, st.ip_addresses().map(str), st.integers(1, 65535)),
        Group: group,
        Card: st.builds(Card, face, face),
        Deck: st.builds(Deck, face, groups.map(tuple)),
        Deal: _deals(),
        Settings: st.builds(
            Settings,
            rules=st.sampled_from(list(RULE_SETS)),
            bots=st.lists(st.sampled_from(get_args(BotLevel)), max_size=MAX_BOTS).map(tuple),
            flip_limit=st.sampled_from(FLIP_LIMITS),
            seed=st.none() | st.integers(-(10**14), 10**14),
            gentle=st.booleans(),
            head_starts=st.lists(head_start, max_size=_FEW).map(tuple),
        ),
    }


_BY_HAND = _with_rules_of_their_own()


@functools.cache
def values_of(kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _BY_HAND:
        return _BY_HAND[kind]
    if attrs.has(kind):
        return st.builds(kind, **{f.name: values_of(f.type) for f in attrs.fields(kind)})
    if origin is Annotated:
        return _sized(arguments[0], *arguments[1])
    if origin is Literal:
        return st.sampled_from(arguments)
    if kind is int:
        return st.integers(-MAX_INT, MAX_INT)
    if kind is str or origin is tuple:
        return _sized(kind, 0, 100)
    if arguments:
        return st.one_of(*map(values_of, arguments))
    return st.from_type(kind)
