"""Advertising a table by mDNS, and browsing for tables, from trio.

zeroconf runs on asyncio and is slow to import, so `mdns` is run, and imported, on worker threads.
"""

from collections.abc import Callable
from concurrent.futures import Future

import trio

from snapnet.net.sighting import Sighting
from snapnet.wire.records import Addresses


async def advertise(table_id: bytes, title: str, addresses: Addresses) -> None:
    """Until cancelled. Hosting goes on without mDNS if it cannot be had."""

    def work(stop: Future[None]) -> None:
        from snapnet.net import mdns

        mdns.run(mdns.advertise(Sighting(table_id, title, addresses)), stop)

    await _until_cancelled(work)


async def browse(seen: Callable[[Sighting], None]) -> None:
    """Until cancelled. A table is seen again at every scan."""
    token = trio.lowlevel.current_trio_token()

    def work(stop: Future[None]) -> None:
        from snapnet.net import mdns

        def report(sighting: Sighting) -> None:
            if not stop.done():
                seen(sighting)

        mdns.run(mdns.browse(lambda sighting: token.run_sync_soon(report, sighting)), stop)

    await _until_cancelled(work)


async def _until_cancelled(work: Callable[[Future[None]], None]) -> None:
    stop: Future[None] = Future()
    async with trio.open_nursery() as nursery:
        nursery.start_soon(trio.to_thread.run_sync, work, stop)
        try:
            await trio.sleep_forever()
        finally:
            stop.set_result(None)
