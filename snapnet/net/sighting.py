"""What a table's mDNS record says. Anyone on the network can publish one."""

from collections.abc import Iterable, Mapping
from ipaddress import ip_address
from typing import NamedTuple

from snapnet.game.text import safe_name
from snapnet.wire.address import Address, Addresses
from snapnet.wire.limits import MAX_ADDRESSES, VERSION

SERVICE = "_snapnet._tcp.local."


class Sighting(NamedTuple):
    """What a record claims. Only an answer over TCP shows that the table is alive."""

    table_id: bytes  # empty if the record does not say
    title: str
    addresses: Addresses

    def as_text(self) -> dict[str, str]:
        """The record's TXT part."""
        return {"name": self.title, "id": self.table_id.hex(), "v": str(VERSION)}


def read_record(
    text: Mapping[bytes, bytes | None], hosts: Iterable[str], port: int, *, has_network: bool
) -> Sighting:
    """What a record says, less any address that is this laptop's loopback or a whole group."""

    def is_a_laptop(host: str) -> bool:
        ip = ip_address(host)
        ip = getattr(ip, "ipv4_mapped", None) or ip
        if ip.is_loopback:
            return not has_network
        needs_a_zone = ip.version == 6 and ip.is_link_local
        return not (ip.is_multicast or ip.is_unspecified or ip.is_reserved or needs_a_zone)

    def field(key: bytes) -> str:
        return (text.get(key) or b"").decode(errors="replace")

    try:
        table_id = bytes.fromhex(field(b"id"))
    except ValueError:
        table_id = b""
    addresses = tuple(Address(host, port) for host in hosts if port and is_a_laptop(host))
    return Sighting(table_id, safe_name(field(b"name")), addresses[:MAX_ADDRESSES])
