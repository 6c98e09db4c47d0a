"""From a room's people and settings to a dealt game."""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from snapnet.game import play
from snapnet.game.cards import Deck
from snapnet.game.settings import MAX_SEATS, Settings
from snapnet.game.table import Table
from snapnet.game.text import folded, safe_name
from snapnet.wire.limits import MAX_COPIED_FACES
from snapnet.wire.messages import Deal, DeckCopy
from snapnet.wire.records import Seat, Tally


def seats_for(players: Sequence[str], settings: Settings, taken: Sequence[str]) -> list[Seat]:
    """People first. Bots take what seats are left, under names that are not `taken`."""
    seats = [Seat(name, None, settings.head_start_ms(name)) for name in players[:MAX_SEATS]]
    for level in settings.bots[: MAX_SEATS - len(seats)]:
        name = safe_name(f"{level.title()} bot", [*taken, *(seat.name for seat in seats)])
        seats.append(Seat(name, level))
    return seats


def dealt(
    seats: Sequence[Seat], settings: Settings, deck: Deck, game_number: int, rng: Random
) -> tuple[Deal, Table]:
    if settings.seed is not None:
        rng = Random(f"{settings.seed}/{game_number}")
    game, table = play.deal(settings, deck, len(seats), game_number, rng)
    for number, seat in enumerate(seats):
        if folded(seat.name) == folded(settings.first or ""):
            table = evolve(table, next_seat=number)
    return Deal(settings, tuple(seats), game.pack, (Tally(),) * len(seats)), table


def copy_of(deck: Deck) -> DeckCopy:
    groups, faces = [], 0
    for group in deck.groups:
        faces += len(group.faces)
        if faces > MAX_COPIED_FACES:
            break
        groups.append(group)
    return DeckCopy(evolve(deck, groups=tuple(groups)))
