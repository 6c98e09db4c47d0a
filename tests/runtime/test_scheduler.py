from functools import partial
from random import Random

from snapnet.runtime.effects import Close
from snapnet.runtime.scheduler import Scheduler, Timer

HOUR_US = 3600 * 10**6


def with_timers_due_together(count):
    scheduler = Scheduler(Random(0), 0)
    for number in range(count):
        Timer(scheduler, partial(scheduler.emit, Close(number))).set(1000)
    return scheduler


def steps_from(scheduler, now_us):
    steps = []
    while scheduler.deadline_us is not None:
        scheduler.advance(now_us + len(steps))
        steps.append(scheduler.finish_step())
    return steps


def test_a_rush_of_timers_is_spread_over_steps_in_order():
    steps = steps_from(with_timers_due_together(100), 1000)
    assert [effect for step in steps for effect in step] == [Close(n) for n in range(100)]
    assert max(map(len, steps)) <= 20


def test_a_sleep_counts_once_though_its_timers_take_several_steps():
    scheduler = with_timers_due_together(100)
    steps_from(scheduler, 1000 + HOUR_US)
    assert scheduler.slept_us == HOUR_US
