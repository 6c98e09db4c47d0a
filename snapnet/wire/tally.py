"""Counting verdicts. Host and players count alike, so a successor has the same figures."""

from attrs import evolve

from snapnet.wire.messages import Deal, Verdict
from snapnet.wire.records import MAX_REACTIONS_KEPT, Tally


def tallied(deal: Deal, verdict: Verdict) -> Deal:
    pairs = zip(deal.seats, deal.tallies, strict=True)
    return evolve(deal, tallies=tuple(_counted(tally, seat.name, verdict) for seat, tally in pairs))


def _counted(tally: Tally, name: str, verdict: Verdict) -> Tally:
    falls_on_me = name in verdict.players
    if verdict.result == "false":
        return evolve(tally, false=tally.false + falls_on_me)
    mine = [r.us for r in verdict.reactions if r.name == name and not r.out]
    # A late verdict repeats the earlier reactions, which have been counted already.
    if not mine or (verdict.result == "late" and not falls_on_me):
        return tally
    has_won = verdict.result == "won" and falls_on_me
    return evolve(
        tally,
        won=tally.won + has_won,
        second=tally.second + (not has_won),
        reactions_us=(*tally.reactions_us, mine[0])[-MAX_REACTIONS_KEPT:],
    )
