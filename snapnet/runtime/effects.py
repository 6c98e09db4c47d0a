"""Everything that a node can ask its driver to do."""

from typing import NamedTuple

from snapnet.reason import Dismissed, Reason, Refused
from snapnet.wire.address import Address
from snapnet.wire.messages import Message

Outgoing = Message | Refused | Dismissed
"""The driver sends a reason as a `Refusal` or a `Bye`."""


class Send(NamedTuple):
    link: int
    message: Outgoing


class Dial(NamedTuple):
    """Open a link. A node numbers those that it dials from 1 up. Accepted ones are below 0."""

    link: int
    address: Address


class Close(NamedTuple):
    """Deliver what has been sent, if that is quick, and hang up."""

    link: int


class Listen(NamedTuple):
    """Accept connections on a free port of `host`, or of every interface."""

    host: str | None


class Advertise(NamedTuple):
    table_id: bytes
    title: str | None  # None withdraws the advertisement


class Browse(NamedTuple):
    """Keep looking for this table by mDNS, or with None stop looking."""

    table_id: bytes | None


class Stop(Reason):
    """The end of the program. It failed unless the code is "quit" or "ended"."""


class Output:
    """The base of whatever a node has for a screen or for the disk."""


Effect = Send | Dial | Close | Listen | Advertise | Browse | Stop | Output
