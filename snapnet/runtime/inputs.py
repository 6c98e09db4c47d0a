"""Everything that can happen to a node. A link is known by a number: see `effects.Dial`."""

from typing import Generic, Literal, NamedTuple, TypeVar

from snapnet.wire.address import Address, Addresses
from snapnet.wire.messages import Message

Action = TypeVar("Action")

Ending = Literal["refused", "closed", "unreachable", "silent", "malformed"]
"""Why a link ended. Only "refused" and "closed" prove that the other laptop was reached."""


class Accepted(NamedTuple):
    link: int
    address: Address


class Received(NamedTuple):
    link: int
    news: Message | Ending


class Listening(NamedTuple):
    """This laptop takes connections, or its addresses have changed."""

    local: Address  # where it reaches itself
    addresses: Addresses  # where others do


class Discovered(NamedTuple):
    """mDNS says that the table may be at these addresses."""

    addresses: Addresses


class Advertising(NamedTuple):
    """mDNS has failed to advertise the table that this laptop hosts, or works again."""

    is_working: bool


class Acted(NamedTuple, Generic[Action]):
    """The person at this laptop, or the program around the core, did something at `at_us`."""

    action: Action
    at_us: int


NetworkChange = Listening | Discovered | Advertising
Input = Accepted | Received | NetworkChange | Acted[Action]
