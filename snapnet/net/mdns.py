"""All use of zeroconf. This runs on asyncio: it is called from trio through `discovery`."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Coroutine
from concurrent.futures import Future

import zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from snapnet.net.interfaces import adapters, to_give_out
from snapnet.net.sighting import SERVICE, Sighting, read_record

_SCAN_SECONDS = 1.5  # a responder that has just spoken waits up to 1.2 s before it speaks again
_RETRY_SECONDS = 3
_MAX_LOOKUPS = 32  # in one scan, for records that did not come whole
_UNAVAILABLE = (OSError, RuntimeError, zeroconf.Error)  # a busy port, or an adapter that has gone


def run(work: Coroutine[None, None, None], stop: Future[None]) -> None:
    async def until_stopped() -> None:
        # asyncio would print a traceback over the table for any packet that upsets zeroconf.
        asyncio.get_running_loop().set_exception_handler(lambda *_: None)
        task = asyncio.create_task(work)
        await asyncio.wait([task, asyncio.wrap_future(stop)], return_when=asyncio.FIRST_COMPLETED)
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task

    asyncio.run(until_stopped())


async def advertise(record: Sighting, report: Callable[[bool], None]) -> None:
    """Keeps trying, and reports whether each attempt has worked."""
    unique = f"snapnet-{secrets.token_hex(6)}"  # a title with a dot in it would hide the table
    hosts = [address.host for address in record.addresses]
    info = AsyncServiceInfo(
        SERVICE,
        f"{unique}.{SERVICE}",
        port=record.addresses[0].port,
        properties=record.as_text(),
        server=f"{unique}.local.",
        parsed_addresses=hosts,
    )
    while True:
        with contextlib.suppress(*_UNAVAILABLE):
            async with AsyncZeroconf(hosts) as responder:
                # The name is random, so there is no need to spend 1.7 s probing for a clash.
                await responder.async_register_service(info, cooperating_responders=True)
                if responder.zeroconf.engine.senders:  # it skips an adapter that it cannot use
                    report(True)
                    await asyncio.Event().wait()
        report(False)
        await asyncio.sleep(_RETRY_SECONDS)


async def browse(seen: Callable[[Sighting], None]) -> None:
    """Each scan starts afresh: an old browser goes quiet, and misses new adapters.

    It asks in two ways. A question from a port of its own is answered at once, and needs no share
    of the mDNS port. One from the mDNS port gets through firewalls that drop such answers.
    """
    while True:
        await asyncio.gather(
            _scan(seen, unicast=True), _scan(seen, unicast=False), asyncio.sleep(_SCAN_SECONDS)
        )


async def _scan(seen: Callable[[Sighting], None], *, unicast: bool) -> None:
    has_network = bool(to_give_out(adapters()))
    lookups: dict[str, asyncio.Task[None]] = {}

    def report(info: AsyncServiceInfo) -> None:
        hosts = info.parsed_addresses()
        seen(read_record(info.properties, hosts, info.port or 0, has_network=has_network))

    async def look_up(info: AsyncServiceInfo) -> None:
        if await info.async_request(asker.zeroconf, _SCAN_SECONDS * 1000):
            report(info)

    def changed(name: str, **_: object) -> None:
        with contextlib.suppress(zeroconf.BadTypeInNameException):
            info = AsyncServiceInfo(SERVICE, name)
            if info.load_from_cache(asker.zeroconf):
                report(info)
            elif name not in lookups and len(lookups) < _MAX_LOOKUPS:
                lookups[name] = asyncio.create_task(look_up(info))

    question = zeroconf.DNSQuestionType.QU if unicast else zeroconf.DNSQuestionType.QM
    with contextlib.suppress(*_UNAVAILABLE):
        async with (
            AsyncZeroconf(unicast=unicast) as asker,
            AsyncServiceBrowser(asker.zeroconf, SERVICE, [changed], question_type=question),
        ):
            try:
                await asyncio.sleep(_SCAN_SECONDS)
            finally:
                for lookup in lookups.values():
                    lookup.cancel()
