"""Like classic, but ties and false calls put piles in the middle, to be won as pools."""

from snapnet.game.cards import Pack
from snapnet.game.ruleset import FalseCall, Match, RuleSet, matching_piles, matching_pools, own_pile
from snapnet.game.table import Move, Spot, Table


def _matches(table: Table, pack: Pack) -> list[Match]:
    tops = [hand.up[-1] for hand in table.hands if hand.up]
    return matching_piles(table, pack) + matching_pools(table, pack, tops)


def _start_a_pool(call: FalseCall) -> list[Move]:
    if call.table.hands[call.seat].up:
        return [Move(own_pile(call.seat), call.table.new_pool())]
    return [Move(Spot("down", call.seat), call.table.new_pool(), 1)]


POOL = RuleSet(
    name="pool",
    summary=(
        "Flip onto your own pile. Call Snap first when two top cards match.",
        "A tie or a wrong call puts piles in the middle, as a pool.",
        "When a top card matches a pool, call Snap pool to win that pool.",
    ),
    flips_onto=own_pile,
    matches=_matches,
    penalty=_start_a_pool,
    has_pools=True,
    piles_have_owners=True,
    second_pack_from_seats=7,
)
