"""One game as its players see it: who sits where, and every table and verdict sent to them."""

from collections.abc import Callable

from attrs import evolve

from snapnet.game.play import Game
from snapnet.game.table import Table, blanked
from snapnet.roles.history import Chance, History, Penalty
from snapnet.roles.roster import Person, Roster
from snapnet.roles.switchboard import Switchboard
from snapnet.roles.tally import tallied
from snapnet.timing.sync import reveal_lead_us
from snapnet.wire.messages import Cause, Deal, Update, Verdict


class Stage:
    def __init__(
        self,
        board: Switchboard,
        roster: Roster,
        deal: Deal,
        epoch: int,
        last_seq: int,
        on_show: Callable[[], None],
    ) -> None:
        self.board = board
        self.roster = roster
        self.deal = deal
        self.game = Game(deal.settings, deal.pack)
        self.epoch = epoch
        self.seq = last_seq
        self.history = History()
        self.chances: list[Chance] = []  # every match of this game, for a class's results
        self.mistakes: list[Table] = []  # and what each false caller saw
        self.ends_at_us: int | None = None
        self.stopped_us: int | None = None  # since when play and the clock have stood still
        self.is_time_up = False
        self._on_show = on_show
        self._update: Update | None = None

    @property
    def table(self) -> Table:
        return self.history.latest.table

    @property
    def update(self) -> Update:
        assert self._update is not None
        return self._update

    def person_at(self, seat: int) -> Person | None:
        return None if self.deal.seats[seat].bot else self.roster.named(self.deal.seats[seat].name)

    def seat_of(self, person: Person) -> int | None:
        return next((s for s in range(len(self.deal.seats)) if self.person_at(s) is person), None)

    def people_here(self) -> dict[int, Person]:
        """By seat."""
        people = {seat: self.person_at(seat) for seat in range(len(self.deal.seats))}
        return {seat: person for seat, person in people.items() if person and person.peer}

    def show(
        self,
        table: Table,
        cause: Cause,
        verdict: Verdict | None = None,
        penalty: Penalty | None = None,
    ) -> None:
        """Schedule `table` on every screen, for one instant that the slowest link can make."""
        syncs = (person.peer.sync for person in self.people_here().values() if person.peer)
        at_us = self.board.now_us + reveal_lead_us(syncs)
        if self._update:
            at_us = max(at_us, self._update.reveal_us)
        self.seq += 1
        still_in = self.game.still_in(table)
        for chance in self.history.add(self.seq, at_us, table, self.game.matches(table), penalty):
            match = self.history.latest.matches[chance]
            chance.open_to = tuple(seat for seat in still_in if self.game.may_win(match, seat))
            self.chances.append(chance)
        self._update = Update(
            self.epoch,
            self.seq,
            at_us,
            cause,
            blanked(table),
            turn=None if self.is_time_up else self.game.turn(table),
            out=tuple(seat for seat in range(len(table.hands)) if seat not in still_in),
            snap_since=self.history.latest.timed_from("snap").seq,
            pool_since=self.history.latest.timed_from("pool").seq,
            left_us=self._left_us(at_us),
            verdict=verdict,
        )
        if verdict:
            self._record(verdict)
        self.roster.broadcast(self._update)
        self._on_show()

    def announce(self, verdict: Verdict) -> None:
        """Give a verdict that moves no card."""
        self._record(verdict)
        self.roster.broadcast(verdict)

    def catch_up(self, person: Person) -> None:
        now_us = max(self.board.now_us, self.update.reveal_us)
        left_us = self._left_us(now_us)
        update = evolve(
            self.update, reveal_us=now_us, cause="resume", left_us=left_us, verdict=None
        )
        person.send(self.deal, update)

    def _left_us(self, at_us: int) -> int | None:
        at_us = at_us if self.stopped_us is None else self.stopped_us
        return None if self.ends_at_us is None else max(self.ends_at_us - at_us, 0)

    def _record(self, verdict: Verdict) -> None:
        self.deal = tallied(self.deal, verdict)
