"""What `snapnet doctor` can say. The codes are public: see docs/troubleshooting.md."""

from typing import NamedTuple

from snapnet.client.view import Listed
from snapnet.net.interfaces import MDNS_PORT, Adapter
from snapnet.text import Text
from snapnet.wire.address import Address


class Finding(NamedTuple):
    code: str
    cause: Text
    remedies: tuple[Text, ...]


_SAME_NETWORK = Text(
    "Put both laptops on the same Wi-Fi or switch. A guest network is a separate one."
)
_CHECK_RUNNING = Text("Check that snapnet is still running on the host.")
_CHECK_ADDRESS = Text(
    "Compare the address, and any port after it, with the one on the host's screen."
)
_ISOLATION = Text(
    "A hotspot or guest Wi-Fi may isolate its clients from each other. Turn off its "
    '"client isolation" or "AP isolation", or use another network.'
)

NO_NETWORK = Finding(
    "no-network",
    Text("This laptop has no network."),
    (
        Text("Turn on Wi-Fi and connect to the host's network, or plug in a cable."),
        Text("Any router will do, with no internet. A hotspot on a phone takes 5 to 10 devices."),
    ),
)
NONE_SEEN = Finding(
    "none-seen",
    Text("No table is advertised here: nobody is hosting, or this network blocks multicast."),
    (
        Text("Start a table on one laptop: snapnet host"),
        _SAME_NETWORK,
        Text("If there is a table, test the address on its screen: snapnet doctor ADDRESS"),
    ),
)
LOCAL_NETWORK = Finding(
    "local-network",
    Text("macOS may be keeping this terminal off the local network."),
    (
        Text("Run snapnet in Apple's own Terminal, which needs no permission."),
        Text("Or allow this terminal in System Settings, under Privacy & Security, Local Network."),
    ),
)
MDNS_PORT_BUSY = Finding(
    "mdns-busy",
    Text(
        "The mDNS port ({port}) is busy, so a table hosted on this laptop will not be listed.",
        port=MDNS_PORT,
    ),
    (
        Text("Players can still type the address on the host's screen."),
        Text("Or close the program that holds the port. For Avahi, set disallow-other-stacks=no."),
    ),
)


def multicast_blocked(address: Address) -> Finding:
    return Finding(
        "multicast",
        Text(
            "The address {address} works but its table is not listed: multicast is blocked, "
            "unless the host gave --no-advertise.",
            address=str(address),
        ),
        (
            Text("Join by address: snapnet join {address}", address=str(address)),
            Text(
                "To have it listed, allow multicast on the router and UDP port {port} in the "
                "host's firewall. On a Mac, host from Apple's own Terminal.",
                port=MDNS_PORT,
            ),
        ),
    )


def no_page(address: Address) -> Finding:
    return Finding(
        "page",
        Text(
            "The table at {address} answers, but its page does not load: something between "
            "stops web traffic.",
            address=str(address),
        ),
        (
            Text(
                "Terminals can still join. For browsers, allow this address in the web filter or "
                "the antivirus program, here and on the host."
            ),
        ),
    )


def refused(address: Address) -> Finding:
    return Finding(
        "refused",
        Text(
            "The laptop at {host} refused port {port}: no table is there, or its firewall "
            "turns snapnet away.",
            host=address.host,
            port=address.port,
        ),
        (_CHECK_RUNNING, _CHECK_ADDRESS, *_firewall(address)),
    )


def wrong_port(address: Address, table: Listed) -> Finding:
    """That laptop has a table on another port, as after a takeover."""
    cause = Text(
        "The laptop at {host} has no table on port {port}.", host=address.host, port=address.port
    )
    remedy = Text(
        "To play with {name}, type: snapnet join {address}",
        name=table.status.title,
        address=str(table.address),
    )
    return Finding("refused", cause, (remedy,))


def dropped(address: Address) -> Finding:
    return Finding(
        "dropped",
        Text(
            "A table is advertised at {address}, but a firewall or the network silently drops "
            "the connection.",
            address=str(address),
        ),
        (*_firewall(address), _ISOLATION),
    )


def silent(address: Address) -> Finding:
    """Windows drops a connection to a port that nothing listens on, where others refuse it."""
    return Finding(
        "dropped",
        Text(
            "Nothing answers at {address}: snapnet is not running there, or a firewall or the "
            "network drops the connection.",
            address=str(address),
        ),
        (_CHECK_RUNNING, _CHECK_ADDRESS, *_firewall(address), _ISOLATION),
    )


def absent(address: Address) -> Finding:
    return Finding(
        "absent",
        Text(
            "No laptop can be reached at {host}: it is asleep, has another address, or is "
            "shut off from this one.",
            host=address.host,
        ),
        (_CHECK_ADDRESS, _ISOLATION, *_firewall(address)),
    )


def other_network(address: Address) -> Finding:
    return Finding(
        "other-network",
        Text("{host} is not on this laptop's network.", host=address.host),
        (
            _SAME_NETWORK,
            Text(
                "Try any other address on the host's screen: this one may be a VPN's or Docker's."
            ),
        ),
    )


def in_the_way(adapter: Adapter) -> Finding:
    return Finding(
        "vpn",
        Text(
            "A VPN, Docker or virtual machine adapter may be in the way: {adapter}.",
            adapter=adapter.name,
        ),
        (
            Text("Disconnect the VPN while you play, or let it allow the local network."),
            Text("Stop Docker or the virtual machine if its addresses overlap the network's."),
        ),
    )


def not_a_table(address: Address) -> Finding:
    return Finding(
        "not-a-table",
        Text("What answers at {address} is not a working snapnet table.", address=str(address)),
        (_CHECK_ADDRESS, Text("If it is right, start snapnet again on the host.")),
    )


def version_mismatch(address: Address, must_update: str) -> Finding:
    if must_update == "you":
        cause = Text(
            "The table at {address} runs a newer version of snapnet. You must update.",
            address=str(address),
        )
    else:
        cause = Text(
            "The table at {address} runs an older version of snapnet. The host must update.",
            address=str(address),
        )
    return Finding(
        "version",
        cause,
        (Text("Install the same release on both laptops. To compare them: snapnet --version"),),
    )


def _firewall(address: Address) -> tuple[Text, ...]:
    return (
        Text(
            "On the host, let Python accept connections, or open TCP port {port}, in the firewall.",
            port=address.port,
        ),
        Text("If the host runs Windows, change this network's profile from Public to Private."),
        Text(
            "A Windows firewall prompt that was cancelled, or answered by anyone but an "
            "administrator, leaves a rule that blocks Python or snapnet. An administrator "
            "must delete it from Inbound Rules (run wf.msc)."
        ),
    )
