"""A clock that the teacher can stop."""

from collections.abc import Callable

from snapnet.roles.switchboard import Alarm, Switchboard


class Countdown:
    def __init__(self, board: Switchboard, ring: Callable[[], None]) -> None:
        self._board = board
        self._alarm = Alarm(board, ring)
        self._ends_at_us = board.now_us
        self._stopped_us: int | None = None

    @property
    def is_paused(self) -> bool:
        return self._stopped_us is not None

    @property
    def left_us(self) -> int:
        return max(self._ends_at_us - self._reading_us, 0)

    def set(self, left_us: int) -> None:
        self._ends_at_us = self._reading_us + left_us
        if not self.is_paused:
            self._alarm.set(self._ends_at_us)

    def pause(self, on: bool) -> None:
        left_us = self.left_us
        self._stopped_us = self._board.now_us if on else None
        self._alarm.clear()
        self.set(left_us)

    @property
    def _reading_us(self) -> int:
        return self._board.now_us if self._stopped_us is None else self._stopped_us
