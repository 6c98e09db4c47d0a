"""The most that our own host and player may send must get past the other end's limits."""

from random import Random
from typing import Annotated, Literal, get_args, get_origin

import attrs
import pytest

from snapnet.game import settings as choices
from snapnet.game.cards import MAX_FACE_CHARS, MAX_GROUP_FACES, Card, Deck, Group
from snapnet.game.decks import BUILT_IN
from snapnet.game.position import Hand, Position
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import MAX_SEATS, MIN_SEATS, HeadStart, Settings
from snapnet.game.text import MAX_NAME_CHARS
from snapnet.server.seating import copy_of, dealt
from snapnet.wire import limits
from snapnet.wire.address import Address
from snapnet.wire.codec import encode
from snapnet.wire.messages import Deal, Join, Verdict
from snapnet.wire.reasons import Values
from snapnet.wire.records import Seat, Tally
from tests.wire.schema import MESSAGES, decode, is_from_host, wire_name


def long_text(chars, number=0):
    """Four bytes to a character, and different for each number."""
    return chr(0x20000 + number) * chars


def long_deck(faces_each):
    faces = [long_text(MAX_FACE_CHARS, number) for number in range(2 * limits.MAX_COPIED_FACES)]
    rows = (tuple(faces[start : start + faces_each]) for start in range(0, len(faces), faces_each))
    return Deck(faces[0], tuple(Group(row[0], row) for row in rows))


NAME = long_text(MAX_NAME_CHARS)
PACK = tuple(range(limits.MAX_PACK))
EVERY_SEAT = tuple(range(MAX_SEATS))
LARGEST = {
    bool: True,
    Values: tuple(
        (f"value_{number}", (long_text(MAX_NAME_CHARS),) * limits.MAX_MEMBERS)
        for number in range(limits.MAX_REASON_VALUES)
    ),
    int: -limits.MAX_INT,
    Address: Address("ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff", 65535),
    Card: Card(long_text(MAX_FACE_CHARS), long_text(MAX_FACE_CHARS)),
    Deck: copy_of(long_deck(faces_each=1)).deck,
    Settings: Settings(
        bots=("medium",) * choices.MAX_BOTS,
        first=NAME,
        seed=1 - 10**15,
        time_limit_ms=choices.MAX_MINUTES * 60_000,
        pace_ms=choices.PACES_MS[-1],
        head_starts=(HeadStart(NAME, choices.MAX_HEAD_START_MS),) * choices.MAX_HEAD_STARTS,
    ),
    Position: Position(
        (Hand(()),) * MAX_SEATS,
        pools=tuple((card,) for card in PACK),
        last_holders=EVERY_SEAT,
        unseen=PACK,
    ),
}


def largest(kind, number=0, size=MAX_SEATS):
    """An array that has no bound of its own has an item for each seat."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in LARGEST:
        return LARGEST[kind]
    if attrs.has(kind):
        return kind(*(largest(field.type, number) for field in attrs.fields(kind)))
    if origin is Annotated:
        inner, (_, high) = arguments
        return high if inner is int else largest(inner, number, high)
    if origin is Literal:
        return max(arguments, key=len)
    if origin is tuple:
        return tuple(largest(arguments[0], item) for item in range(size))
    if kind is str:
        return long_text(size, number)
    if kind is bytes:
        return bytes([number]) * size
    return largest(arguments[0], number)  # of a value or None, the value


def assert_arrives(message):
    assert decode(encode(message), from_host=is_from_host(type(message))) == [message]


@pytest.mark.parametrize("kind", MESSAGES, ids=wire_name)
def test_the_largest_message_of_each_type_fits(kind):
    in_practice = {Join: {"name": NAME, "code": "0" * 6}, Verdict: {"cards": PACK}}
    assert_arrives(attrs.evolve(largest(kind), **in_practice.get(kind, {})))


@pytest.mark.parametrize(
    "deck",
    [*BUILT_IN.values(), *map(long_deck, (1, 2, MAX_GROUP_FACES))],
    ids=[*BUILT_IN, "single faces", "pairs", "full groups"],
)
def test_any_deck_can_be_copied_and_dealt_in_any_game(deck):
    assert_arrives(copy_of(deck))
    for rules in RULE_SETS:
        for people in (MIN_SEATS, MAX_SEATS):
            seats = [largest(Seat, number) for number in range(people)]
            deal, _ = dealt(seats, Settings(rules), deck, 0, Random(0))
            assert_arrives(Deal(deal.settings, deal.seats, deal.pack, (largest(Tally),) * people))


def test_all_that_a_joining_player_is_sent_fits_the_unsent_buffer():
    everything = [largest(kind) for kind in MESSAGES if is_from_host(kind)]
    assert sum(len(encode(message)) for message in everything) < limits.MAX_UNSENT_BYTES
