"""Running one game: whose flip it is, when cards flip by themselves, and when it is over."""

from collections.abc import Callable

from snapnet.game.play import DRY_FLIPS_TO_END, DRY_FLIPS_TO_RESHUFFLE
from snapnet.game.table import Table
from snapnet.roles.bot import Bot
from snapnet.roles.contest import Contest
from snapnet.roles.judge import Judge
from snapnet.roles.roster import Person, Roster
from snapnet.roles.stage import Stage
from snapnet.roles.switchboard import Alarm, Switchboard
from snapnet.wire.messages import Call, Cause, Deal, Flip, Over, Pass, Refusal

# How long a table shows before the next card flips by itself.
BOT_FLIP_US = 900_000
AWAY_FLIP_US = 1_500_000
IDLE_FLIP_US = 8_000_000
STILL_IDLE_FLIP_US = 2_500_000  # once a player has let one turn pass
READING_US = 1_200_000  # added after a deal or a verdict

LAST_MATCH_US = 3_000_000  # to call a match that is showing at the limit
_STALL_RETRY_US = 50_000


class Dealer:
    def __init__(
        self,
        board: Switchboard,
        roster: Roster,
        deal: Deal,
        epoch: int,
        last_seq: int,
        on_over: Callable[[Over], None],
    ) -> None:
        self._board = board
        self._on_over = on_over
        self.stage = Stage(board, roster, deal, epoch, last_seq, self._plan)
        self.over: Over | None = None
        self._contest = Contest(self.stage)
        self._judge = Judge(self.stage, self._contest)
        self._bots = [
            Bot(self.stage, self._judge, number, seat.bot)
            for number, seat in enumerate(deal.seats)
            if seat.bot
        ]
        self._idle_seats: set[int] = set()
        self._next = Alarm(board, self._move_on)
        self._time_up = Alarm(board, self._call_time)

    def begin(self, table: Table, cause: Cause, left_us: int | None) -> None:
        if left_us is not None:
            self.stage.ends_at_us = self._board.now_us + left_us
            self.stage.is_time_up = left_us == 0
        self.stage.roster.broadcast(self.stage.deal)
        self.stage.show(table, cause)

    def requested(self, person: Person, request: Flip | Call | Pass) -> None:
        seat = self.stage.seat_of(person)
        if seat is None or request.epoch != self.stage.epoch or not self._is_running:
            return
        if isinstance(request, Pass):
            self._contest.hear_pass(seat, request)
            return
        self._idle_seats.discard(seat)
        if isinstance(request, Call):
            self._judge.hear(seat, person, request)
        elif request.seq == self.stage.seq and seat == self.stage.update.turn:
            self._next.set(self.stage.update.reveal_us)
        elif request.seq == self.stage.seq:
            person.send(Refusal("turn", "It is not your turn."))

    def catch_up(self, person: Person) -> None:
        self.stage.catch_up(person)
        if self.over:
            person.send(self.over)
        self.came_or_went(person)

    def came_or_went(self, person: Person) -> None:
        seat = self.stage.seat_of(person)
        if seat is not None:
            self._contest.excuse(seat)
            if seat == self.stage.update.turn:
                self._plan()

    def hold(self) -> None:
        """Stop play and the clock. An open call is cancelled, at no cost."""
        if self._is_running:
            self._stand_still()
            self.stage.stopped_us = self._board.now_us
            self.stage.show(self.stage.table, "time")

    def release(self) -> None:
        stage = self.stage
        if stage.stopped_us is None:
            return
        if stage.ends_at_us is not None:
            stage.ends_at_us += self._board.now_us - stage.stopped_us
        stage.stopped_us = None
        stage.history.restart_matches(self._board.now_us)
        stage.show(stage.table, "resume")

    @property
    def _is_running(self) -> bool:
        return self.over is None and self.stage.stopped_us is None

    def _stand_still(self) -> None:
        self._contest.cancel()
        self._next.clear()
        self._time_up.clear()
        for bot in self._bots:
            bot.rest()

    def _plan(self) -> None:
        """Decide what happens next if nobody does anything."""
        if not self._is_running:
            return
        stage, update = self.stage, self.stage.update
        for bot in self._bots:
            bot.look()
        if stage.ends_at_us is not None and not stage.is_time_up:
            self._time_up.set(stage.ends_at_us)
        if update.turn is not None:
            reading_us = 0 if update.cause == "flip" else READING_US
            self._next.set(update.reveal_us + reading_us + self._patience_us(update.turn))
        elif stage.history.latest.open_chances() and not stage.game.is_decided(stage.table):
            self._next.set(update.reveal_us + LAST_MATCH_US)
        else:
            last_call_us = stage.history.callable_until_us(self._board.now_us)
            self._next.set(max(update.reveal_us, last_call_us))

    def _patience_us(self, seat: int) -> int:
        stage = self.stage
        if stage.game.settings.pace_ms is not None:
            return stage.game.settings.pace_ms * 1000
        # While a tied match shows, people go on calling it and nobody thinks to flip.
        if stage.deal.seats[seat].bot or stage.history.latest.is_tied:
            return BOT_FLIP_US
        if seat not in stage.people_here():
            return AWAY_FLIP_US
        return STILL_IDLE_FLIP_US if seat in self._idle_seats else IDLE_FLIP_US

    def _move_on(self) -> None:
        """Flip, or end the game. A verdict that is due will plan afresh, so it just waits."""
        stage, turn = self.stage, self.stage.update.turn
        if self._contest.is_open:
            return
        if turn is None:
            self._finish()
        elif any(bot.target for bot in self._bots):
            return
        elif any(p.peer and p.peer.is_stalled for p in stage.people_here().values()):
            self._next.set_in(_STALL_RETRY_US)
        else:
            if self._board.now_us >= stage.update.reveal_us + IDLE_FLIP_US:
                self._idle_seats.add(turn)
            table = stage.game.flip(stage.table, self._board.rng)
            stage.show(table, "reshuffle" if table.dry_flips == DRY_FLIPS_TO_RESHUFFLE else "flip")

    def _call_time(self) -> None:
        self.stage.is_time_up = True
        self.stage.show(self.stage.table, "time")

    def _finish(self) -> None:
        stage, table = self.stage, self.stage.table
        winners = tuple(stage.deal.seats[seat].name for seat in stage.game.winners(table))
        if stage.game.is_decided(table) or not table.holders():
            self.over = Over(winners, "last")
        elif stage.is_time_up:
            self.over = Over(winners, "time")
        else:
            self.over = Over(winners, "dry" if table.dry_flips >= DRY_FLIPS_TO_END else "flips")
        self._stand_still()
        self._on_over(self.over)
