"""Everyone flips onto one centre pile."""

from snapnet.game.cards import Pack
from snapnet.game.ruleset import FalseCall, Match, RuleSet, matching_pools
from snapnet.game.table import CENTRE, Move, Spot, Table


def _matches(table: Table, pack: Pack) -> list[Match]:
    matches = matching_pools(table, pack, table.centre[-1:], also_won=(CENTRE,))
    pair = table.centre[-2:]
    if len(pair) == 2 and pack[pair[0]].rank == pack[pair[1]].rank:
        matches.append(Match("snap", pack[pair[0]].rank, pair, (CENTRE,)))
    return matches


def _pay_the_flipper(call: FalseCall) -> list[Move]:
    payees = [seat for seat in call.seen.flippers if seat != call.seat]
    if not call.seen.centre or not payees:
        return []
    return [Move(Spot("down", call.seat), Spot("down", payees[0]), 1)]


SINGLE = RuleSet(
    name="single",
    summary=(
        "Take turns to flip a card onto the one pile in the centre.",
        "Call Snap when its top two match, or Snap pool when it matches a pool.",
        "A tie makes a pool. A wrong call costs a card. No cards and you are out.",
    ),
    flips_onto=lambda _seat: CENTRE,
    matches=_matches,
    penalty=_pay_the_flipper,
    has_pools=True,
    piles_have_owners=False,
)
