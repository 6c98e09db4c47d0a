"""A bot: it calls every match that it may win, after a human sort of delay."""

from snapnet.game.settings import BotLevel
from snapnet.roles.history import Chance
from snapnet.roles.judge import Judge
from snapnet.roles.stage import Stage
from snapnet.roles.switchboard import Alarm

MEDIAN_REACTION_US: dict[BotLevel, int] = {"easy": 1_600_000, "medium": 1_000_000, "hard": 600_000}
_SPREAD = 0.15  # the sigma of a lognormal: nineteen calls in twenty are within a third


class Bot:
    def __init__(self, stage: Stage, judge: Judge, seat: int, level: BotLevel) -> None:
        self._stage = stage
        self._judge = judge
        self._seat = seat
        self._level = level
        self._alarm = Alarm(stage.board, self._call)
        self._pressed_us = 0
        self.target: Chance | None = None  # the match that it is about to call

    def look(self) -> None:
        stage = self._stage
        seen = stage.history.latest
        chances = [
            chance
            for chance in seen.open_chances()
            if stage.game.may_win(seen.matches[chance], self._seat)
            and self._seat not in chance.reactions_us
        ]
        if not chances or self._seat in stage.update.out:
            self.rest()
        elif self.target not in chances:
            self.target = chances[0]
            spread = stage.board.rng.lognormvariate(0, _SPREAD)
            self._pressed_us = seen.at_us + round(MEDIAN_REACTION_US[self._level] * spread)
            self._alarm.set(self._pressed_us)

    def rest(self) -> None:
        self.target = None
        self._alarm.clear()

    def _call(self) -> None:
        assert self.target
        self._judge.hear_bot(self._seat, self.target.kind, self._pressed_us)
