"""Everyone flips onto a pile of their own, and the faster call always wins."""

from snapnet.game.position import Move, Spot
from snapnet.game.ruleset import FalseCall, RuleSet, matching_piles, own_pile


def _pay_everyone(call: FalseCall) -> list[Move]:
    hand = call.position.hands[call.seat]
    purse = [Spot("down", call.seat)] * len(hand.down) + [own_pile(call.seat)] * len(hand.up)
    return [
        Move(source, Spot("down", payee), 1)
        for source, payee in zip(purse, call.others, strict=False)
    ]


CLASSIC = RuleSet(
    name="classic",
    flips_onto=own_pile,
    matches=matching_piles,
    penalty=_pay_everyone,
    has_pools=False,
    piles_have_owners=True,
    needs_flip_limit=True,
)
