"""What `snapnet doctor` can say. The codes are public: see docs/troubleshooting.md."""

from typing import NamedTuple

from snapnet.client.view import Listed
from snapnet.net.interfaces import MDNS_PORT, Adapter
from snapnet.wire.records import Address


class Finding(NamedTuple):
    code: str
    cause: str
    remedies: tuple[str, ...]


_SAME_NETWORK = "Put both laptops on the same Wi-Fi or switch. A guest network is a separate one."
_CHECK_RUNNING = "Check that snapnet is still running on the host."
_CHECK_ADDRESS = "Compare the address, and any port after it, with the one on the host's screen."
_ISOLATION = (
    "A hotspot or guest Wi-Fi may isolate its clients from each other. "
    'Turn off its "client isolation" or "AP isolation", or use another network.'
)

NO_NETWORK = Finding(
    "no-network",
    "This laptop has no network.",
    (
        "Turn on Wi-Fi and connect to the host's network, or plug in a cable.",
        "Any router or phone hotspot will do. It needs no internet.",
    ),
)
NONE_SEEN = Finding(
    "none-seen",
    "No table is advertised here: nobody is hosting, or this network blocks multicast.",
    (
        "Start a table on one laptop: snapnet host",
        _SAME_NETWORK,
        "If there is a table, test the address on its screen: snapnet doctor ADDRESS",
    ),
)
LOCAL_NETWORK = Finding(
    "local-network",
    "macOS may be keeping this terminal off the local network.",
    (
        "Run snapnet in Apple's own Terminal, which needs no permission.",
        "Or allow this terminal in System Settings, under Privacy & Security, Local Network.",
    ),
)
MDNS_PORT_BUSY = Finding(
    "mdns-busy",
    f"The mDNS port ({MDNS_PORT}) is busy, so a table hosted on this laptop will not be listed.",
    (
        "Players can still type the address on the host's screen.",
        "Or close the program that holds the port. For Avahi, set disallow-other-stacks=no.",
    ),
)


def multicast_blocked(address: Address) -> Finding:
    return Finding(
        "multicast",
        f"The address {address} works but its table is not listed: multicast is blocked, "
        "unless the host gave --no-advertise.",
        (
            f"Join by address: snapnet join {address}",
            f"To have it listed, allow multicast on the router and UDP port {MDNS_PORT} "
            "in the host's firewall. On a Mac, host from Apple's own Terminal.",
        ),
    )


def no_page(address: Address) -> Finding:
    return Finding(
        "page",
        f"The table at {address} answers, but its page does not load: "
        "something between stops web traffic.",
        (
            "Terminals can still join. For browsers, allow this address in the web filter or the "
            "antivirus program, here and on the host.",
        ),
    )


def refused(address: Address, beside: Listed | None = None) -> Finding:
    """`beside` is a table on another port of that laptop, as after a takeover."""
    if beside:
        why = f"The laptop at {address.host} has no table on port {address.port}."
        other = f"{beside.status.title}'s {beside.kind}"
        return Finding("refused", why, (f"For {other}, type: snapnet join {beside.address}",))
    return Finding(
        "refused",
        f"The laptop at {address.host} refused port {address.port}: "
        "no table is there, or its firewall turns snapnet away.",
        (_CHECK_RUNNING, _CHECK_ADDRESS, *_firewall(address)),
    )


def dropped(address: Address) -> Finding:
    return Finding(
        "dropped",
        f"A table is advertised at {address}, "
        "but a firewall or the network silently drops the connection.",
        (*_firewall(address), _ISOLATION),
    )


def silent(address: Address) -> Finding:
    """Windows drops a connection to a port that nothing listens on, where others refuse it."""
    return Finding(
        "dropped",
        f"Nothing answers at {address}: "
        "snapnet is not running there, or a firewall or the network drops the connection.",
        (_CHECK_RUNNING, _CHECK_ADDRESS, *_firewall(address), _ISOLATION),
    )


def absent(address: Address) -> Finding:
    return Finding(
        "absent",
        f"No laptop can be reached at {address.host}: "
        "it is asleep, has another address, or is shut off from this one.",
        (_CHECK_ADDRESS, _ISOLATION, *_firewall(address)),
    )


def other_network(address: Address) -> Finding:
    return Finding(
        "other-network",
        f"{address.host} is not on this laptop's network.",
        (
            _SAME_NETWORK,
            "Try any other address on the host's screen: this one may be a VPN's or Docker's.",
        ),
    )


def in_the_way(adapter: Adapter) -> Finding:
    return Finding(
        "vpn",
        f"A VPN, Docker or virtual machine adapter may be in the way: {adapter.name}.",
        (
            "Disconnect the VPN while you play, or let it allow the local network.",
            "Stop Docker or the virtual machine if its addresses overlap the network's.",
        ),
    )


def not_a_table(address: Address) -> Finding:
    return Finding(
        "not-a-table",
        f"What answers at {address} is not a working snapnet table.",
        (_CHECK_ADDRESS, "If it is right, start snapnet again on the host."),
    )


def version_mismatch(address: Address, must_update: str) -> Finding:
    age, who = ("a newer", "You") if must_update == "you" else ("an older", "The host")
    return Finding(
        "version",
        f"The table at {address} runs {age} version of snapnet. {who} must update.",
        ("Install the same release on both laptops. To compare them: snapnet --version",),
    )


def _firewall(address: Address) -> tuple[str, ...]:
    return (
        f"On the host, let Python accept connections, or open TCP port {address.port}, "
        "in the firewall.",
        "If the host runs Windows, change this network's profile from Public to Private.",
        "A Windows firewall prompt that was cancelled, or answered by anyone but an administrator, "
        "leaves a rule that blocks Python or snapnet. An administrator must delete it from "
        "Inbound Rules (run wf.msc).",
    )
