"""This laptop's own network adapters."""

import ifaddr


def own_hosts() -> list[str]:
    """The IPv4 addresses by which another laptop might reach this one."""
    addresses = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [host for host in addresses if isinstance(host, str) and not host.startswith("127.")]
