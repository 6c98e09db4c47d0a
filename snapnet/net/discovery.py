"""Advertising a table by mDNS, and browsing for tables, from trio.

zeroconf runs on asyncio and is slow to import, so `mdns` is run, and imported, on worker threads.
"""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

import trio

from snapnet.net.sighting import Sighting

News = TypeVar("News")


async def advertise(record: Sighting, report: Callable[[bool], None]) -> None:
    """Until cancelled. `report` is told whether it works: hosting goes on without it."""

    def work(stop: Future[None], tell: Callable[[bool], None]) -> None:
        from snapnet.net import mdns

        mdns.run(mdns.advertise(record, tell), stop)

    await _until_cancelled(work, report)


async def browse(seen: Callable[[Sighting], None]) -> None:
    """Until cancelled. A table is seen again at every scan."""

    def work(stop: Future[None], tell: Callable[[Sighting], None]) -> None:
        from snapnet.net import mdns

        mdns.run(mdns.browse(tell), stop)

    await _until_cancelled(work, seen)


async def _until_cancelled(
    work: Callable[[Future[None], Callable[[News], None]], None], report: Callable[[News], None]
) -> None:
    """What `work` has to tell, on its thread, is reported on trio's."""
    stop: Future[None] = Future()
    token = trio.lowlevel.current_trio_token()

    def pass_on(news: News) -> None:
        if not stop.done():
            report(news)

    def tell(news: News) -> None:
        token.run_sync_soon(pass_on, news)

    async with trio.open_nursery() as nursery:
        nursery.start_soon(trio.to_thread.run_sync, work, stop, tell)
        try:
            await trio.sleep_forever()
        finally:
            stop.set_result(None)
