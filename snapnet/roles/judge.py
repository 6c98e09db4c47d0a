"""Judging calls: true, late or false on the caller's screen, and who was first."""

from typing import Literal, NamedTuple

from attrs import define, evolve

from snapnet.game.ruleset import CallKind
from snapnet.game.table import Table
from snapnet.roles.history import Chance, Penalty, Showing
from snapnet.roles.roster import Person
from snapnet.roles.stage import Stage
from snapnet.roles.switchboard import Alarm
from snapnet.timing.referee import ANTICIPATION_US, Race
from snapnet.wire.limits import MAX_DURATION_US
from snapnet.wire.messages import Ask, Call, Pass, Refusal, Verdict
from snapnet.wire.records import Reaction

_OUT = Refusal("out", "You are out of this game. You will be dealt in at the next.")
_NO_POOLS = Refusal("kind", "This game has no pools: just call Snap.")
_NOT_AN_OWNER = Refusal("owners", "Only the owners of the matching piles may win them.")
_WRONG_KEY = {
    "snap": Refusal("kind", "That is a pool match: call Snap pool, not Snap."),
    "pool": Refusal("kind", "That match is not with a pool: call Snap, not Snap pool."),
}


class _Claim(NamedTuple):
    """A call that was true on its caller's screen."""

    seat: int
    seen: Showing
    chances: list[Chance]
    pressed_us: int  # corrected, on the host's clock


@define
class _Mistake:
    """A false call that has been paid for. A held or hammered key is this one mistake."""

    flips: int
    has_rested: bool = False
    presses_since: int = 0


class Judge:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._race: Race | None = None
        self._race_number = 0
        self._claims: list[_Claim] = []
        self._mistakes: dict[int, _Mistake] = {}
        self._alarm = Alarm(stage.board, self._decide)

    @property
    def is_deciding(self) -> bool:
        return self._race is not None

    def hear(self, seat: int, person: Person, call: Call) -> None:
        stage = self._stage
        seen = stage.history.showing(call.seq)
        if seen is None or self._is_hammering(seat, call):
            return
        if seat not in stage.game.still_in(seen.table):
            person.send(_OUT)
            return
        if call.kind == "pool" and not stage.game.rules.has_pools:
            person.send(_NO_POOLS)
            return
        pressed_us = seen.timed_from(call.kind).at_us + max(call.reaction_us, ANTICIPATION_US)
        if chances := self.winnable(seen, seat, call.kind):
            if any(seat not in chance.reactions_us for chance in chances):
                self._enter(_Claim(seat, seen, chances, self._bounded(person, pressed_us)))
        elif seen.matches:
            is_right_key = any(chance.kind == call.kind for chance in seen.matches)
            person.send(_NOT_AN_OWNER if is_right_key else _WRONG_KEY[call.kind])
        elif seen.just_gone and pressed_us <= seen.free_until_us:
            self._rule_late(seat, seen.just_gone, pressed_us)
        else:
            self._rule_false(seat, call.kind, seen.table)

    def hear_bot(self, seat: int, kind: CallKind, pressed_us: int) -> None:
        seen = self._stage.history.latest
        self._enter(_Claim(seat, seen, self.winnable(seen, seat, kind), pressed_us))

    def hear_pass(self, seat: int, answer: Pass) -> None:
        if answer.race == self._race_number:
            self.excuse(seat)

    def excuse(self, seat: int) -> None:
        """Wait no longer for this seat."""
        if self._race:
            self._race.awaited.discard(seat)
            self._set_alarm(self._race)

    def cancel(self) -> None:
        self._race, self._claims = None, []
        self._alarm.clear()

    def winnable(self, seen: Showing, seat: int, kind: CallKind) -> list[Chance]:
        may_win = self._stage.game.may_win
        return [c for c, match in seen.matches.items() if c.kind == kind and may_win(match, seat)]

    def _is_hammering(self, seat: int, call: Call) -> bool:
        """After a false call, one more quick press may be meant. Beyond that it is a drum roll,
        which must not win what it cannot lose."""
        mistake = self._mistakes.get(seat)
        if mistake is None:
            return False
        mistake.has_rested = mistake.has_rested or call.rested
        mistake.presses_since = 0 if call.rested else mistake.presses_since + 1
        return mistake.presses_since > 1

    def _bounded(self, person: Person, pressed_us: int) -> int:
        assert person.peer
        expected_us = self._stage.board.now_us - person.peer.sync.call_lag_us
        bounded_us = pressed_us + person.quota.disallowed_us(expected_us - pressed_us)
        return min(bounded_us, self._stage.board.now_us + ANTICIPATION_US)

    def _enter(self, claim: _Claim) -> None:
        stage = self._stage
        chances = [c for c in claim.chances if stage.history.can_be_won(c, stage.board.now_us)]
        if not chances:
            self._rule_late(claim.seat, claim.chances[0], claim.pressed_us)
            return
        self._mistakes.pop(claim.seat, None)
        for chance in chances:
            chance.reactions_us.setdefault(claim.seat, _reaction_us(chance, claim.pressed_us))
        is_first = self._race is None
        race = self._race = self._race or self._open_race()
        if all(earlier.seat != claim.seat for earlier in self._claims):
            race.enter(claim.seat, claim.pressed_us)
        self._claims.append(claim._replace(chances=chances))
        if is_first:
            self._ask_the_others(race, chances[0])
        self._set_alarm(race)

    def _open_race(self) -> Race:
        stage = self._stage
        self._race_number += 1
        head_starts_us = {n: seat.head_start_ms * 1000 for n, seat in enumerate(stage.deal.seats)}
        tie_us = stage.game.settings.tie_ms * 1000 if stage.game.rules.has_pools else None
        return Race(stage.people_here(), head_starts_us, tie_us, stage.board.now_us)

    def _ask_the_others(self, race: Race, chance: Chance) -> None:
        stage = self._stage
        may_call = {
            s for table in stage.history.tables_since(chance) for s in stage.game.still_in(table)
        }
        race.awaited &= may_call
        for seat, person in stage.people_here().items():
            if seat in race.awaited:
                wait_us = _reaction_us(chance, race.last_chance_us(seat))
                person.send(Ask(stage.epoch, self._race_number, chance.seq, wait_us))

    def _set_alarm(self, race: Race) -> None:
        """Bots give no answer: their time is waited out."""
        bots = [n for n, seat in enumerate(self._stage.deal.seats) if seat.bot]
        bots_done_us = max(map(race.last_chance_us, bots), default=self._stage.board.now_us)
        self._alarm.set(race.give_up_us if race.awaited else bots_done_us)

    def _decide(self) -> None:
        assert self._race
        stage, claims = self._stage, self._claims
        leaders = [next(c for c in claims if c.seat == seat) for seat in self._race.leaders()]
        best = leaders[0]
        rivals = [claim for claim in claims if set(claim.chances) & set(best.chances)]
        winners = [claim.seat for claim in leaders if claim in rivals]
        self.cancel()

        base = stage.history.last_intact(best.seen, best.chances)
        matches = [base.matches[chance] for chance in best.chances]
        is_tie = len(winners) > 1
        table = (
            stage.game.tie(base.table, matches)
            if is_tie
            else stage.game.win(base.table, best.seat, matches)
        )
        moved = sum(len(base.table.pile(pile)) for match in matches for pile in match.piles)
        first = best.chances[0]
        for claim in rivals:
            first.reactions_us.setdefault(claim.seat, _reaction_us(first, claim.pressed_us))
        verdict = self._verdict("tie" if is_tie else "won", first, winners)
        cards = tuple(card for match in matches for card in match.cards)
        verdict = evolve(verdict, cards=cards, moved=0 if table == base.table else moved)

        for chance in best.chances:
            chance.is_settled, chance.winner = True, None if is_tie else best.seat
        table = self._with_later_penalties(table, base)
        stage.history.seal()
        stage.show(table, "verdict", verdict)
        for claim in claims:
            if claim not in rivals:  # a call for some other match, which may still stand
                for chance in claim.chances:
                    chance.reactions_us.pop(claim.seat, None)
                self._enter(claim)

    def _with_later_penalties(self, table: Table, base: Showing) -> Table:
        """Flips since `base` are taken back, but a false call since then stays paid for."""
        for later in self._stage.history.after(base):
            if later.penalty:
                table = self._stage.game.penalise(table, *later.penalty)
        never_shown = set(self._stage.table.unseen)
        return evolve(table, unseen=tuple(card for card in table.unseen if card in never_shown))

    def _rule_late(self, seat: int, chance: Chance, pressed_us: int) -> None:
        if seat not in chance.reactions_us:
            chance.reactions_us[seat] = _reaction_us(chance, pressed_us)
            self._stage.announce(self._verdict("late", chance, [seat]))

    def _rule_false(self, seat: int, kind: CallKind, seen: Table) -> None:
        stage = self._stage
        mistake = self._mistakes.get(seat)
        if mistake and not (mistake.has_rested and seen.flips > mistake.flips):
            return
        if stage.game.is_decided(stage.table):
            return
        self._mistakes[seat] = _Mistake(seen.flips)
        stage.mistakes.append(seen)
        table = stage.game.penalise(stage.table, seat, seen)
        paid = stage.table.hands[seat].size - table.hands[seat].size
        name = stage.deal.seats[seat].name
        verdict = Verdict("false", kind, (name,), cards=stage.game.newest_first(seen), moved=paid)
        if paid:
            stage.show(table, "verdict", verdict, Penalty(seat, seen))
        else:
            stage.announce(verdict)

    def _verdict(
        self, result: Literal["won", "tie", "late"], chance: Chance, players: list[int]
    ) -> Verdict:
        seats = self._stage.deal.seats
        reactions = [
            Reaction(seats[seat].name, us, seats[seat].head_start_ms)
            for seat, us in chance.reactions_us.items()
        ]
        reactions.sort(key=lambda reaction: reaction.counted_ms)
        names = tuple(seats[seat].name for seat in players)
        return Verdict(result, chance.kind, names, tuple(reactions), chance.cards)


def _reaction_us(chance: Chance, pressed_us: int) -> int:
    return min(max(pressed_us - chance.at_us, 0), MAX_DURATION_US)
