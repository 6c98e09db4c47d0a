"""The race between true calls: asking the rivals, waiting for them, and awarding the match."""

from typing import Literal, NamedTuple

from attrs import evolve

from snapnet.game.table import Table
from snapnet.roles.history import Chance, Showing
from snapnet.roles.stage import Stage
from snapnet.roles.switchboard import Alarm
from snapnet.timing.referee import Race
from snapnet.wire.limits import MAX_DURATION_US
from snapnet.wire.messages import Ask, Pass, Verdict
from snapnet.wire.records import Reaction


class Claim(NamedTuple):
    """A call that was true on its caller's screen."""

    seat: int
    seen: Showing
    chances: list[Chance]
    pressed_us: int  # corrected, on the host's clock


class Contest:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._race: Race | None = None
        self._race_number = 0
        self._claims: list[Claim] = []
        self._alarm = Alarm(stage.board, self._decide)

    @property
    def is_open(self) -> bool:
        return self._race is not None

    def enter(self, claim: Claim) -> bool:
        """Returns False, and enters nothing, if none of its matches can still be won."""
        stage = self._stage
        chances = [c for c in claim.chances if stage.history.can_be_won(c, stage.board.now_us)]
        if not chances:
            return False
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
        return True

    def rule_late(self, seat: int, chance: Chance, pressed_us: int) -> None:
        if seat not in chance.reactions_us:
            chance.reactions_us[seat] = _reaction_us(chance, pressed_us)
            self._stage.announce(self._verdict("late", chance, [seat]))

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
        claims = self._claims
        leaders = [next(c for c in claims if c.seat == seat) for seat in self._race.leaders()]
        best = leaders[0]
        rivals = [claim for claim in claims if set(claim.chances) & set(best.chances)]
        self.cancel()
        first = best.chances[0]
        for claim in rivals:
            first.reactions_us.setdefault(claim.seat, _reaction_us(first, claim.pressed_us))
        self._award(best, winners=[claim.seat for claim in leaders if claim in rivals])

        for claim in claims:  # any other match that it called for may still stand
            for chance in set(claim.chances) - set(best.chances):
                chance.reactions_us.pop(claim.seat, None)
            if not self.enter(claim) and claim not in rivals:
                self.rule_late(claim.seat, claim.chances[0], claim.pressed_us)

    def _award(self, best: Claim, winners: list[int]) -> None:
        stage = self._stage
        base = stage.history.last_intact(best.seen, best.chances)
        matches = [base.matches[chance] for chance in best.chances]
        is_tie = len(winners) > 1
        table = (
            stage.game.tie(base.table, matches)
            if is_tie
            else stage.game.win(base.table, best.seat, matches)
        )
        moved = sum(len(base.table.pile(pile)) for match in matches for pile in match.piles)
        verdict = evolve(
            self._verdict("tie" if is_tie else "won", best.chances[0], winners),
            cards=tuple(card for match in matches for card in match.cards),
            moved=0 if table == base.table else moved,
        )
        stage.history.settle(best.chances, winner=None if is_tie else best.seat)
        stage.show(self._with_later_penalties(table, base), "verdict", verdict)

    def _with_later_penalties(self, table: Table, base: Showing) -> Table:
        """Flips since `base` are taken back, but a false call since then stays paid for."""
        for later in self._stage.history.after(base):
            if later.penalty:
                table = self._stage.game.penalise(table, *later.penalty)
        never_shown = set(self._stage.table.unseen)
        return evolve(table, unseen=tuple(card for card in table.unseen if card in never_shown))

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
