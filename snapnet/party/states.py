"""The states of a player's laptop, and the events that change them in `Laptop._advance`.

    Joining ──Admitted──▶ Seated ──HostLost──▶ Seeking ──Elected──▶ Hosting
                            ▲                   │   ▲                  │
                            └─────Admitted──────┘   └────Outranked─────┘

A laptop starts as `Idle`. `JoinTable` leads to Joining, `OpenTable` to Hosting, and a `Stop`
from any state back to `Idle`. `PlayOn` is a person's way from Seeking to Hosting.
"""

from typing import NamedTuple

from snapnet.party.first_contact import FirstContact
from snapnet.party.host import Host
from snapnet.party.prober import Found
from snapnet.party.rival_hosts import Outranked, RivalWatch
from snapnet.party.takeover import Elected, Missing, Search
from snapnet.reason import Notice
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import Ending
from snapnet.server.commands import PlayOn
from snapnet.wire.address import Address


class Idle(NamedTuple):
    probers: tuple[()] = ()


class Joining(NamedTuple):
    probers: tuple[FirstContact]


class Seated(NamedTuple):
    """At a table that another laptop hosts."""

    probers: tuple[()] = ()


class Seeking(NamedTuple):
    """The host is lost."""

    probers: tuple[Search]


class Hosting(NamedTuple):
    """The host's own player connects over loopback, and is treated like any other."""

    party: Host
    probers: tuple[RivalWatch, FirstContact]


class Admitted:
    """A host has sent its room."""


class HostLost(NamedTuple):
    address: Address
    why: Ending


State = Idle | Joining | Seated | Seeking | Hosting
Event = Found | Admitted | HostLost | Missing | Notice | Elected | PlayOn | Outranked | Stop
