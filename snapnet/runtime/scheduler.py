"""The core's time, randomness, timers and outgoing effects. It never reads a real clock."""

import heapq
import itertools
from collections.abc import Callable
from random import Random

from snapnet.runtime.effects import Effect
from snapnet.wire.limits import SILENCE_US

# Every table of a class may be due a card at once. Dealt in one step, the last would be sent late.
_EFFECTS_IN_A_STEP = 16


class Scheduler:
    def __init__(self, rng: Random, now_us: int) -> None:
        self.rng = rng
        self.now_us = now_us
        self.slept_us = 0  # in all, on a system whose clock runs on while it sleeps
        self._effects: list[Effect] = []
        self._timers: list[tuple[int, int, Timer]] = []
        self._serials = itertools.count()

    @property
    def deadline_us(self) -> int | None:
        """When the next timer is due. Entries of timers that were reset are dropped here."""
        while self._timers:
            at_us, serial, timer = self._timers[0]
            if timer.serial == serial:
                return at_us
            heapq.heappop(self._timers)
        return None

    def advance(self, now_us: int) -> None:
        """Move the time on. If every link must have died meanwhile, this laptop was asleep."""
        late_us = now_us - max(self.deadline_us or now_us, self.now_us)
        if late_us > SILENCE_US:
            self.slept_us += late_us
        self.now_us = now_us

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def add(self, timer: "Timer", at_us: int) -> None:
        timer.serial = next(self._serials)
        heapq.heappush(self._timers, (at_us, timer.serial, timer))

    def finish_step(self) -> list[Effect]:
        """Run the timers that are due, and return every effect since the last call.

        Once there are many effects, any other timers stay due for the next step.
        """
        most_effects = len(self._effects) + _EFFECTS_IN_A_STEP
        while (deadline_us := self.deadline_us) is not None and deadline_us <= self.now_us:
            _, _, timer = heapq.heappop(self._timers)
            timer.clear()
            timer.callback()
            if len(self._effects) >= most_effects:
                break
        effects, self._effects = self._effects, []
        return effects


class Timer:
    """Calls back once, at the time that it was last set to."""

    def __init__(self, scheduler: Scheduler, callback: Callable[[], object]) -> None:
        self._scheduler = scheduler
        self.callback = callback
        self.serial: int | None = None

    @property
    def is_set(self) -> bool:
        return self.serial is not None

    def set(self, at_us: int) -> None:
        self._scheduler.add(self, at_us)

    def set_in(self, delay_us: int) -> None:
        self.set(self._scheduler.now_us + delay_us)

    def clear(self) -> None:
        self.serial = None
