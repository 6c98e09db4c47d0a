"""The one real clock. Every stamp in the program is read here."""

from time import perf_counter_ns


def now_us() -> int:
    """Microseconds since an arbitrary moment.

    `time.monotonic` will not do: on Windows before Python 3.13 it ticks every 15.6 ms.
    """
    return perf_counter_ns() // 1000
