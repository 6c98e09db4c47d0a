"""The listening socket, and the addresses at which it can be reached."""

import errno
import socket

from snapnet.errors import Problem
from snapnet.net.file_limit import raise_file_limit
from snapnet.net.interfaces import adapters, family_of, to_give_out
from snapnet.text import Text
from snapnet.wire.address import Address
from snapnet.wire.limits import DEFAULT_PORT, MAX_ADDRESSES, MAX_STRANGERS

_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # and the loopback that each includes


class Listener:
    def __init__(self, host: str | None, port: int | None) -> None:
        """By default every interface and the usual port, or a free one if that is taken."""
        raise_file_limit()
        try:
            try:
                self._socket = _bind(host or "0.0.0.0", DEFAULT_PORT if port is None else port)
            except OSError:
                if port is not None:
                    raise
                self._socket = _bind(host or "0.0.0.0", 0)
        except (OSError, UnicodeError, TypeError) as error:  # the last two for a garbled name
            raise Problem(_why_not(error, host, port)) from error
        self._socket.setblocking(False)
        self._host, self._port = self._socket.getsockname()[:2]

    @property
    def local(self) -> Address:
        """Where this same laptop connects."""
        return Address(_EVERY_INTERFACE.get(self._host, self._host), self._port)

    def addresses(self) -> tuple[Address, ...]:
        """Where other laptops connect, the likeliest first. Empty when there is no network."""
        if self._host not in _EVERY_INTERFACE:
            return (Address(self._host, self._port),)
        offered = to_give_out(adapters())[:MAX_ADDRESSES]
        return tuple(Address(adapter.host, self._port) for adapter in offered)

    def fileno(self) -> int:
        return self._socket.fileno()

    def accept(self) -> tuple[socket.socket, Address]:
        """Does not wait. Raises `OSError` if nobody is calling, or too many files are open."""
        sock, (host, port, *_) = self._socket.accept()
        return sock, Address(host.removeprefix("::ffff:"), port or 1)

    def close(self) -> None:
        self._socket.close()


def _bind(host: str, port: int) -> socket.socket:
    return socket.create_server(
        (host, port),
        family=family_of(host),
        backlog=MAX_STRANGERS,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
    )


def _why_not(error: Exception, host: str | None, port: int | None) -> Text:
    code = getattr(error, "errno", None)
    if port and code == errno.EADDRINUSE:
        return Text("Port {port} is in use. Leave out --port, or give another.", port=port)
    if port and code == errno.EACCES:
        return Text(
            "This account may not use port {port}. Leave out --port, or give one above 1024.",
            port=port,
        )
    if host:
        return Text(
            "{host} is not one of this laptop's addresses. Leave out --bind to use them all.",
            host=host,
        )
    return Text("Cannot take connections: {error}. Try: snapnet doctor", error=str(error))
