"""All use of zeroconf. This runs on asyncio: it is called from trio through `discovery`."""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import Future

import zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from snapnet.net.interfaces import BINDING_PROMPTS, Adapter, adapters, source_for, to_give_out
from snapnet.net.sighting import SERVICE, Sighting, read_record

_QUERY, _POINTER, _INTERNET = 0, 12, 1  # DNS's numbers for a packet's flags, a type and a class
_LOOKUP_MS = 1500  # a responder that has just spoken waits up to 1.2 s before it speaks again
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
    """Scans less and less often, and starts again when this laptop's adapters change.

    A question from a port of its own is answered at once, and needs no share of the mDNS port.
    Some firewalls drop such answers, so if no other laptop has given one, the next scan asks from
    the mDNS port too. That also hears a new table announce itself.
    """
    has_heard_another = False

    def note(sighting: Sighting) -> None:
        nonlocal has_heard_another
        has_heard_another |= any(source_for(a.host) != a.host for a in sighting.addresses)
        seen(sighting)

    while True:
        own, uses_mdns_port = adapters(), False
        for seconds in scan_lengths():
            async with contextlib.AsyncExitStack() as scans:
                for unicast in (True, False) if uses_mdns_port else (True,):
                    with contextlib.suppress(*_UNAVAILABLE):
                        await scans.enter_async_context(_scanning(note, own, unicast=unicast))
                if await _change_within(seconds, own):
                    break
            uses_mdns_port |= not (has_heard_another or BINDING_PROMPTS)
            has_heard_another = False


def scan_lengths() -> Iterator[int]:
    """In seconds, doubling as RFC 6762 asks in 5.2, but not up to its hour: somebody is waiting."""
    return itertools.chain((1, 2, 4), itertools.repeat(8))


async def _change_within(seconds: int, own: list[Adapter]) -> bool:
    for _ in range(seconds):
        await asyncio.sleep(1)
        if adapters() != own:
            return True
    return False


@contextlib.asynccontextmanager
async def _scanning(
    seen: Callable[[Sighting], None], own: list[Adapter], *, unicast: bool
) -> AsyncIterator[None]:
    """One question, with nothing remembered, so that every table answers again."""
    async with AsyncZeroconf(unicast=unicast) as asker:
        await asker.zeroconf.async_wait_for_start()
        answers = _Answers(asker.zeroconf, seen, has_network=bool(to_give_out(own)))
        asker.zeroconf.async_add_listener(answers, None)
        question = zeroconf.DNSQuestion(SERVICE, _POINTER, _INTERNET)
        question.unicast = unicast
        packet = zeroconf.DNSOutgoing(_QUERY)
        packet.add_question(question)
        asker.zeroconf.async_send(packet)
        try:
            yield
        finally:
            for lookup in answers.lookups.values():
                lookup.cancel()


class _Answers(zeroconf.RecordUpdateListener):
    """In place of zeroconf's browser, which asks on a schedule of its own."""

    def __init__(
        self, asker: zeroconf.Zeroconf, seen: Callable[[Sighting], None], *, has_network: bool
    ) -> None:
        self._asker, self._seen, self._has_network = asker, seen, has_network
        self.lookups: dict[str, asyncio.Task[None]] = {}

    def async_update_records(
        self, zc: zeroconf.Zeroconf, now: float, records: list[zeroconf.RecordUpdate]
    ) -> None:
        for update in records:
            record = update.new
            if isinstance(record, zeroconf.DNSPointer) and record.key == SERVICE and record.ttl:
                # Soon, because the packet's records are not in the cache yet.
                asyncio.get_running_loop().call_soon(self._read, record.alias)

    def _read(self, name: str) -> None:
        with contextlib.suppress(zeroconf.BadTypeInNameException):
            info = AsyncServiceInfo(SERVICE, name)
            if info.load_from_cache(self._asker):
                self._report(info)
            elif name not in self.lookups and len(self.lookups) < _MAX_LOOKUPS:
                self.lookups[name] = asyncio.create_task(self._look_up(info))

    async def _look_up(self, info: AsyncServiceInfo) -> None:
        if await info.async_request(self._asker, _LOOKUP_MS):
            self._report(info)

    def _report(self, info: AsyncServiceInfo) -> None:
        hosts, port = info.parsed_addresses(), info.port or 0
        self._seen(read_record(info.properties, hosts, port, has_network=self._has_network))
