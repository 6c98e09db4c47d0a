"""Gathering the evidence for a diagnosis."""

import contextlib
import os
import platform
import socket
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import trio
from attrs import evolve

from snapnet.net.diagnosis import Evidence
from snapnet.net.interfaces import BINDING_PROMPTS, MDNS_PORT, adapters, source_for
from snapnet.net.listing import Heard
from snapnet.net.survey import ask, surveying
from snapnet.wire.address import Address, Addresses
from snapnet.wire.messages import Bye, Status

_ANSWER_SECONDS = 4.0  # Windows takes 2 s to report a refusal, and Linux 3 s an absent neighbour
_LISTEN_SECONDS = 3.0  # two scans
_FIRST_MACOS_TO_ASK = 15
_PAGE_BYTES = 1024  # as far as its title


def examine(addresses: Addresses) -> Evidence:
    """`addresses` are one laptop's, or none. Loopback ones are examined on loopback alone."""
    if addresses and all(address.is_loopback for address in addresses):
        return _with_pages(Evidence(asked=trio.run(_ask_all, addresses)))
    with surveying() as survey:
        listen_until = time.monotonic() + _LISTEN_SECONDS
        asked = trio.run(_ask_all, addresses) if addresses else None
        time.sleep(max(listen_until - time.monotonic(), 0))
        evidence = look_around(survey.heard(), asked)
    return _with_pages(evolve(evidence, is_mdns_port_busy=_is_mdns_port_busy()))


def _with_pages(evidence: Evidence) -> Evidence:
    with_page = [row.address for row in evidence.tables if row.status.page]
    with ThreadPoolExecutor() as threads:
        pages = dict(zip(with_page, threads.map(_serves_the_page, with_page), strict=True))
    return evolve(evidence, pages=pages)


def _serves_the_page(address: Address) -> bool:
    """Whether the page loads. A web filter may stop HTTP and let the game's messages through."""
    from http.client import HTTPConnection, HTTPException  # slow to import, and `join` needs none

    connection = HTTPConnection(address.host, address.port, timeout=_ANSWER_SECONDS)
    with contextlib.closing(connection), contextlib.suppress(OSError, HTTPException):
        connection.request("GET", "/")
        return b"<title>snapnet" in connection.getresponse().read(_PAGE_BYTES)
    return False


def look_around(advertised: Sequence[Heard] = (), asked: Heard | None = None) -> Evidence:
    """Add what this laptop knows without sending anything."""
    own = {adapter.host: adapter for adapter in adapters()}
    hosts = [heard.address.host for heard in (*advertised, asked) if heard]
    routes = {host: own[source] for host in hosts if (source := source_for(host)) in own}
    return Evidence(
        tuple(own.values()), routes, needs_permission(), advertised=tuple(advertised), asked=asked
    )


def needs_permission() -> bool:
    """Whether macOS must allow this terminal on the local network. Apple's own is exempt."""
    macos = int(platform.mac_ver()[0].partition(".")[0] or 0)
    return macos >= _FIRST_MACOS_TO_ASK and os.environ.get("TERM_PROGRAM") != "Apple_Terminal"


async def _ask_all(addresses: Addresses) -> Heard:
    """The first table to answer, or else what became of the first address."""
    heard: dict[Address, Heard] = {}

    async def ask_one(address: Address) -> None:
        heard[address] = Heard(address, "", await ask(address, _ANSWER_SECONDS))

    async with trio.open_nursery() as nursery:
        for address in addresses:
            nursery.start_soon(ask_one, address)
    tables = (each for each in heard.values() if isinstance(each.answer, Status | Bye))
    return next(tables, heard[addresses[0]])


def _is_mdns_port_busy() -> bool:
    """Whether another program has bound the mDNS port without allowing it to be shared."""
    if BINDING_PROMPTS:
        return False
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        try:
            sock.bind(("", MDNS_PORT))
        except OSError:
            return True
    return False
