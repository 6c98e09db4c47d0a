"""Choosing the port that a host listens on."""

from contextlib import suppress

from snapnet.errors import Problem
from snapnet.net.listener import Listener
from snapnet.start.requests import Network


def listener_for(network: Network, earlier_port: int | None) -> Listener:
    """A listener on `earlier_port`, or else the last game's, unless that is taken or another was
    asked for."""
    if (port := earlier_port or network.earlier_port) and not network.port:
        with suppress(Problem):
            return Listener(network.bind, port)
    return Listener(network.bind, network.port)
