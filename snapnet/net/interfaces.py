"""This laptop's own network adapters."""

import re
import socket
import sys
from ipaddress import IPv4Interface, IPv4Network, ip_address

from attrs import frozen

MDNS_GROUP = "224.0.0.251"
MDNS_PORT = 5353
# Windows's firewall asks for an administrator when a program binds a fixed port. Only a host may.
BINDING_PROMPTS = sys.platform == "win32"
_ELSEWHERE = "192.0.2.1"  # reserved for examples, so only a default route leads there

# Linux and macOS name an adapter by its kind; Windows describes it by its maker.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge\d|cni|feth|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vnic|wg|zt)"
    r"|anyconnect|docker|hamachi|hyper-v|nordlynx|pangp|tailscale|tunnel|vbox|virtualbox"
    r"|vmnet|vmware|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# Of those, the ones that lead only to this laptop's own containers and virtual machines.
_INTERNAL_NAME = re.compile(
    r"^(br-[0-9a-f]{12}$|cni|lx[cd]br|podman|virbr)|docker|vbox|virtualbox|vmnet", re.IGNORECASE
)
_POINT_TO_POINT_PREFIX = 31
# A MacBook's Wi-Fi is en0. Only a Mac with a built-in socket gives that name to its cable.
_WI_FI_NAME = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# A laptop that shares its connection takes a usual address: on Windows, and with NetworkManager.
_HOTSPOT_HOST = re.compile(r"192\.168\.137\.1|10\.42\.\d+\.1")
# A Mac's Internet Sharing. Its virtual machines have such bridges too, from 192.168.64.1 up.
_MAC_HOTSPOT_NAME = re.compile(r"bridge1\d\d")
_MAC_HOTSPOT_HOST = re.compile(r"192\.168\.[2-9]\.1")
_IPV6_ONLY_STAND_IN = IPv4Network("192.0.0.0/29")  # RFC 7335: it means nothing to any other device


@frozen
class Adapter:
    name: str
    interface: IPv4Interface

    @property
    def host(self) -> str:
        return str(self.interface.ip)

    @property
    def is_virtual(self) -> bool:
        """A VPN's, Docker's or a virtual machine's: it does not lead to the room."""
        has_no_neighbours = self.interface.network.prefixlen >= _POINT_TO_POINT_PREFIX
        has_virtual_name = bool(_VIRTUAL_NAME.search(self.name)) and not self._is_mac_hotspot
        return has_no_neighbours or has_virtual_name

    @property
    def is_self_assigned(self) -> bool:
        """Whether this laptop made the address up, since no router gave it one."""
        return self.interface.is_link_local or self.interface.ip in _IPV6_ONLY_STAND_IN

    @property
    def is_hotspot(self) -> bool:
        """Whether this laptop makes the network itself, for others to join."""
        return self._is_mac_hotspot or bool(_HOTSPOT_HOST.fullmatch(self.host))

    @property
    def is_wi_fi(self) -> bool:
        return bool(_WI_FI_NAME.search(self.name))

    @property
    def _is_mac_hotspot(self) -> bool:
        has_the_name = _MAC_HOTSPOT_NAME.fullmatch(self.name)
        return bool(has_the_name and _MAC_HOTSPOT_HOST.fullmatch(self.host))

    def is_beside(self, host: str) -> bool:
        return ip_address(host) in self.interface.network


def adapters() -> list[Adapter]:
    """All that are up and have an IPv4 address, loopback aside."""
    import ifaddr  # slow to import, and a host's first screen does not wait for it

    try:
        found = [
            Adapter(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if ip.is_IPv4
        ]
    except (OSError, ValueError):  # an adapter that came or went while it was being read
        return []
    usable = [a for a in found if not a.interface.is_loopback and _is_up(a.host)]
    return likeliest_first(usable, source_for(_ELSEWHERE))


def to_give_out(found: list[Adapter]) -> list[Adapter]:
    """The real ones. A VPN or a bridge counts only where no real adapter has found a router."""
    real = [adapter for adapter in found if not adapter.is_virtual]
    if any(not adapter.is_self_assigned for adapter in real):
        return real
    return [adapter for adapter in found if not _INTERNAL_NAME.search(adapter.name)]


def likeliest_first(found: list[Adapter], default_host: str | None) -> list[Adapter]:
    """In the order in which phones are likely to reach them.

    The way to the internet decides only among equals: it is often a cable, and phones are on Wi-Fi.
    """

    def drawbacks(adapter: Adapter) -> tuple[bool, ...]:
        return (
            adapter.interface.ip in _IPV6_ONLY_STAND_IN,
            adapter.is_self_assigned,
            adapter.is_virtual,
            not adapter.is_hotspot,
            not adapter.is_wi_fi,
            adapter.host != default_host,
        )

    return sorted(found, key=drawbacks)


def source_for(host: str) -> str | None:
    """The address from which this laptop would send to `host`. Nothing is sent."""
    try:
        with socket.socket(family_of(host), socket.SOCK_DGRAM) as sock:
            sock.connect((host, MDNS_PORT))
            return str(sock.getsockname()[0])
    except (OSError, ValueError):
        return None


def has_moved(own_host: str, peer_host: str) -> bool:
    """Whether `own_host` is gone, and another address now leads to the peer."""
    return source_for(peer_host) not in (None, own_host) and not _is_up(own_host)


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _is_up(host: str) -> bool:
    """Whether the adapter with this address is on.

    One that is off may keep its address, but Windows will not bind it, nor Linux route it.
    """
    try:
        with socket.socket(family_of(host), socket.SOCK_DGRAM) as sock:
            sock.bind((host, 0))
            if sys.platform == "linux" and sock.family == socket.AF_INET:
                sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(host))
                sock.connect((MDNS_GROUP, MDNS_PORT))
    except OSError:
        return False
    return True
