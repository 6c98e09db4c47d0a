"""Judging one call on its caller's screen: true, late, false, or none of those."""

from snapnet.game.ruleset import CallKind
from snapnet.game.table import Table
from snapnet.roles.contest import Claim, Contest
from snapnet.roles.history import Chance, Penalty, Showing
from snapnet.roles.mistakes import Mistakes
from snapnet.roles.roster import Person
from snapnet.roles.stage import Stage
from snapnet.timing.referee import ANTICIPATION_US
from snapnet.wire.messages import Call, Refusal, Verdict

_HAMMERING = Refusal("hammering", "That call did not count. Rest the key and watch for a match.")
_OUT = Refusal("out", "You are out of this game. You will be dealt in at the next.")
_NO_POOLS = Refusal("kind", "This game has no pools: just call Snap.")
_NOT_AN_OWNER = Refusal("owners", "Only the owners of the matching piles may win them.")
_TIED = Refusal("tied", "The calls for that pool tied, so it stays. Wait for the next flip.")
_WRONG_KEY = {
    "snap": Refusal("kind", "That is a pool match: call Snap pool, not Snap."),
    "pool": Refusal("kind", "That match is not with a pool: call Snap, not Snap pool."),
}


class Judge:
    def __init__(self, stage: Stage, contest: Contest) -> None:
        self._stage = stage
        self._contest = contest
        self._mistakes = Mistakes()

    def hear(self, seat: int, person: Person, call: Call) -> None:
        seen = self._stage.history.showing(call.seq)
        if seen is None:
            return
        self._mistakes.pressed(seat, rested=call.rested)
        pressed_us = seen.timed_from(call.kind).at_us + max(call.reaction_us, ANTICIPATION_US)
        if refusal := self._reason_not_to_hear(seat, seen, call.kind):
            person.send(refusal)
        elif chances := self._winnable(seen, seat, call.kind):
            if any(seat not in chance.reactions_us for chance in chances):
                self._enter(Claim(seat, seen, chances, self._bounded(person, pressed_us)))
            elif seen.is_tied:
                person.send(_TIED)
        elif seen.matches:
            is_right_key = any(chance.kind == call.kind for chance in seen.matches)
            person.send(_NOT_AN_OWNER if is_right_key else _WRONG_KEY[call.kind])
        elif seen.just_gone and pressed_us <= seen.free_until_us:
            self._rule_late(seat, seen.just_gone, pressed_us)
        elif self._mistakes.is_paid_for(seat, seen.table.flips):
            person.send(_HAMMERING)
        elif not self._stage.game.is_decided(self._stage.table):
            self._rule_false(seat, call.kind, seen.table)

    def hear_bot(self, seat: int, kind: CallKind, pressed_us: int) -> None:
        seen = self._stage.history.latest
        self._enter(Claim(seat, seen, self._winnable(seen, seat, kind), pressed_us))

    def _reason_not_to_hear(self, seat: int, seen: Showing, kind: CallKind) -> Refusal | None:
        game = self._stage.game
        if seat not in game.still_in(seen.table):
            return _OUT
        if kind == "pool" and not game.rules.has_pools:
            return _NO_POOLS
        return _HAMMERING if self._mistakes.is_drum_roll(seat) else None

    def _winnable(self, seen: Showing, seat: int, kind: CallKind) -> list[Chance]:
        may_win = self._stage.game.may_win
        return [c for c, match in seen.matches.items() if c.kind == kind and may_win(match, seat)]

    def _bounded(self, person: Person, pressed_us: int) -> int:
        assert person.peer
        expected_us = self._stage.board.now_us - person.peer.sync.call_lag_us
        bounded_us = pressed_us + person.quota.disallowed_us(expected_us - pressed_us)
        return min(bounded_us, self._stage.board.now_us + ANTICIPATION_US)

    def _enter(self, claim: Claim) -> None:
        if self._contest.enter(claim):
            self._mistakes.forget(claim.seat)
        else:
            self._rule_late(claim.seat, claim.chances[0], claim.pressed_us)

    def _rule_late(self, seat: int, chance: Chance, pressed_us: int) -> None:
        if seat not in chance.reactions_us:
            self._mistakes.came_second(seat)
        self._contest.rule_late(seat, chance, pressed_us)

    def _rule_false(self, seat: int, kind: CallKind, seen: Table) -> None:
        stage = self._stage
        self._mistakes.made(seat, seen.flips)
        stage.mistakes.append(seen)
        table = stage.game.penalise(stage.table, seat, seen)
        paid = stage.table.hands[seat].size - table.hands[seat].size
        name = stage.deal.seats[seat].name
        verdict = Verdict("false", kind, (name,), cards=stage.game.newest_first(seen), moved=paid)
        if paid:
            stage.show(table, "verdict", verdict, Penalty(seat, seen))
        else:
            stage.announce(verdict)
