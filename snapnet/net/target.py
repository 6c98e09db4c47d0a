"""HOST[:PORT], as a person types it."""

import contextlib
import re
import socket
import unicodedata
from ipaddress import ip_address
from typing import NamedTuple

import trio

from snapnet.errors import Problem
from snapnet.game.text import tidy
from snapnet.text import Text
from snapnet.wire.address import Address, Addresses
from snapnet.wire.limits import DEFAULT_PORT, MAX_ADDRESSES

_FORM = re.compile(r"(?:\[(?P<bracketed>[^]]*)\]|(?P<host>[^:]*))(?::(?P<port>[^:/]*))?")
_NAME = re.compile(r"(?=.*[^\d.])([\w-]{1,63}\.)*[\w-]{1,63}\.?")
_LOOKUP_SECONDS = 5  # with no internet, a name server may take far longer to fail
_ADVICE = Text("Type the address on the host's screen, such as 192.168.1.20 or 192.168.1.20:7700.")


class Target(NamedTuple):
    host: str  # a number or a name
    port: int

    async def addresses(self) -> Addresses:
        """IPv4 first, since that is where a host listens unless told otherwise."""
        if _is_numeric(self.host):
            return (Address(self.host, self.port),)
        found = []
        with trio.move_on_after(_LOOKUP_SECONDS), contextlib.suppress(OSError, UnicodeError):
            found = await trio.socket.getaddrinfo(self.host, self.port, type=socket.SOCK_STREAM)
        hosts = sorted(dict.fromkeys(str(row[4][0]) for row in found), key=lambda h: ":" in h)
        if not hosts:
            raise Problem(
                Text(
                    "No laptop called {name} can be found. {advice}", name=self.host, advice=_ADVICE
                )
            )
        return tuple(Address(host, self.port) for host in hosts[:MAX_ADDRESSES])


def parse_target(typed: str) -> Target:
    """Raises `Problem` if it is no address. Full-width forms and stray spaces are forgiven."""
    text = re.sub(r" ?([.:]) ?", r"\1", tidy(unicodedata.normalize("NFKC", typed)))
    host, port = _host_and_port(text)
    if not _could_be_a_laptop(host):
        raise Problem(
            Text('"{typed}" is not an address. {advice}', typed=text[:60], advice=_ADVICE)
        )
    if port is None:
        return Target(host, DEFAULT_PORT)
    if not (re.fullmatch(r"[0-9]{1,5}", port) and 1 <= int(port) <= 65535):
        raise Problem(
            Text(
                '"{typed}" is not a port: that is a number from 1 to 65535. {advice}',
                typed=port[:20],
                advice=_ADVICE,
            )
        )
    return Target(host, int(port))


def _host_and_port(text: str) -> tuple[str, str | None]:
    form = _FORM.fullmatch(text)
    if form is None or _is_numeric(text):  # the colons of an IPv6 address mark no port
        return text, None
    return form["bracketed"] or form["host"] or "", form["port"]


def _is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _could_be_a_laptop(host: str) -> bool:
    if not _is_numeric(host):
        return bool(_NAME.fullmatch(host))
    address = ip_address(host)
    return not (address.is_multicast or address.is_unspecified)
