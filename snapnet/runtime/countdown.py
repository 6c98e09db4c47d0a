"""The pausable clock of a game or a lesson. Cards move only while it runs."""

from collections.abc import Callable

from snapnet.runtime.scheduler import Scheduler, Timer


class Countdown:
    def __init__(self, scheduler: Scheduler, on_zero: Callable[[], None] = lambda: None) -> None:
        self._scheduler = scheduler
        self._timer = Timer(scheduler, on_zero)
        self._stopped_us: int | None = None
        self.ends_at_us: int | None = None  # None if there is no time limit

    @property
    def is_running(self) -> bool:
        return self._stopped_us is None

    def left_us(self, at_us: int | None = None) -> int:
        """What it reads now, or will read at `at_us`. With no time limit that is 0."""
        at_us = self._stopped_us or at_us or self._scheduler.now_us
        return max((self.ends_at_us or 0) - at_us, 0)

    def set(self, left_us: int | None) -> None:
        from_us = self._stopped_us or self._scheduler.now_us
        self.ends_at_us = None if left_us is None else from_us + left_us
        if self.is_running and self.ends_at_us is not None:
            self._timer.set(self.ends_at_us)
        else:
            self._timer.clear()

    def run(self, on: bool) -> None:
        if on != self.is_running:
            left_us = None if self.ends_at_us is None else self.left_us()
            self._stopped_us = None if on else self._scheduler.now_us
            self.set(left_us)
