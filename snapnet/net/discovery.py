"""Advertising a table by mDNS, and browsing for tables.

zeroconf blocks and is slow to import, so it is used, and imported, on worker threads only.
"""

import contextlib
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import trio

from snapnet.wire.limits import MAX_ADDRESSES, VERSION
from snapnet.wire.records import Address

SERVICE = "_snapnet._tcp.local."
_SCAN_SECONDS = 1.5
_LOOKUP_MS = 1000


class Sighting(NamedTuple):
    """What a record claims. Only an answer over TCP shows that the table is alive."""

    table: bytes
    addresses: tuple[Address, ...]


async def advertise(table: bytes, title: str, addresses: Sequence[Address]) -> None:
    """Until cancelled. Hosting goes on without mDNS if it cannot be had."""
    done = threading.Event()

    def hold_the_record() -> None:
        import zeroconf

        unique = f"snapnet-{secrets.token_hex(6)}"  # a title with a dot in it would hide the table
        info = zeroconf.ServiceInfo(
            SERVICE,
            f"{unique}.{SERVICE}",
            port=addresses[0].port,
            properties={"name": title, "id": table.hex(), "v": str(VERSION)},
            server=f"{unique}.local.",
            parsed_addresses=[address.host for address in addresses],
        )
        hosts = [address.host for address in addresses]
        with (
            contextlib.suppress(OSError, RuntimeError, zeroconf.Error),
            zeroconf.Zeroconf(hosts) as mdns,
        ):
            # The name is random, so there is no need to spend 1.7 s probing for a clash.
            mdns.register_service(info, cooperating_responders=True)
            done.wait()

    await _until_cancelled(hold_the_record, done)


async def browse(seen: Callable[[Sighting], None]) -> None:
    """Until cancelled. Each scan starts afresh: an old browser goes quiet and misses new links."""
    done = threading.Event()
    token = trio.lowlevel.current_trio_token()

    def report(sighting: Sighting) -> None:
        if not done.is_set():
            seen(sighting)

    def scan_repeatedly() -> None:
        import zeroconf

        def look_up(zeroconf: zeroconf.Zeroconf, name: str, **_: object) -> None:
            info = zeroconf.get_service_info(SERVICE, name, _LOOKUP_MS)
            if info and info.port:
                with contextlib.suppress(ValueError, trio.RunFinishedError):
                    table = bytes.fromhex((info.properties.get(b"id") or b"").decode())
                    hosts = info.parsed_addresses()[:MAX_ADDRESSES]
                    sighting = Sighting(table, tuple(Address(host, info.port) for host in hosts))
                    token.run_sync_soon(report, sighting)

        while not done.is_set():
            try:
                with zeroconf.Zeroconf() as mdns:
                    question = zeroconf.DNSQuestionType.QM
                    zeroconf.ServiceBrowser(mdns, SERVICE, [look_up], question_type=question)
                    done.wait(_SCAN_SECONDS)
            except (OSError, RuntimeError, zeroconf.Error):
                done.wait(_SCAN_SECONDS)

    await _until_cancelled(scan_repeatedly, done)


async def _until_cancelled(work: Callable[[], None], done: threading.Event) -> None:
    async with trio.open_nursery() as nursery:
        nursery.start_soon(trio.to_thread.run_sync, work)
        try:
            await trio.sleep_forever()
        finally:
            done.set()
