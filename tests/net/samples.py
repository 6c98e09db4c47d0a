import socket
from ipaddress import IPv4Interface

from snapnet.net.interfaces import Adapter
from snapnet.wire.address import Address
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Status

ANN, BOB = Address("10.0.0.1"), Address("10.0.0.2")
TABLE = Status(VERSION, b"a" * 16, "Ann", "hosting", bytes(16), rules="classic", people=2)


def adapter(name, address):
    return Adapter(name, IPv4Interface(address))


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]
