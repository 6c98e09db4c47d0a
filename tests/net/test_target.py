import socket

import pytest
import trio

from snapnet.errors import Problem
from snapnet.net.target import Target, parse_target
from snapnet.wire.address import Address


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.20", "192.168.1.20", 7627),
        ("192.168.1.20:7700", "192.168.1.20", 7700),
        ("  192.168. 1.20 : 7700\n", "192.168.1.20", 7700),
        ("\u200e１９２．１６８．１．２０：７７００", "192.168.1.20", 7700),
        ("Anns-MacBook.local", "Anns-MacBook.local", 7627),
        ("room12:65535", "room12", 65535),
        ("::1", "::1", 7627),
        ("[::1]", "::1", 7627),
        ("[fe80::1%eth0]:7700", "fe80::1%eth0", 7700),
    ],
)
def test_what_people_type(typed, host, port):
    assert parse_target(typed) == Target(host, port)


@pytest.mark.parametrize(
    "typed",
    [
        *("", ":7627", "192.168.1", "192.168.1.256", "192.168.01.2", "192,168,1,20", "7627"),
        *("0.0.0.0", "224.0.0.251", "http://192.168.1.20", "[::1", "a b", "a..b", "x" * 64),
    ],
)
def test_what_is_no_address(typed):
    with pytest.raises(Problem, match=r"is not an address\. Type the address"):
        parse_target(typed)


@pytest.mark.parametrize("port", ["", "0", "65536", "-1", "http", "1.5", "9" * 5000])
def test_what_is_no_port(port):
    with pytest.raises(Problem, match="is not a port"):
        parse_target(f"192.168.1.20:{port}")


@pytest.mark.parametrize("address", [Address("::1"), Address("::1", 1), Address("10.0.0.1", 1)])
def test_an_address_can_be_typed_as_it_is_shown(address):
    assert trio.run(parse_target(str(address)).addresses) == (address,)


async def test_a_name_gives_each_address_once_and_ipv4_first(monkeypatch):
    rows = [(0, 0, 0, "", (host, 1)) for host in ("::1", "10.0.0.1", "10.0.0.1")]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: rows)
    assert await Target("ann", 1).addresses() == (Address("10.0.0.1", 1), Address("::1", 1))


async def test_a_name_server_that_never_answers_is_given_up_on(monkeypatch, autojump_clock):
    async def never(*_, **__):
        await trio.sleep_forever()

    monkeypatch.setattr(trio.socket, "getaddrinfo", never)
    with pytest.raises(Problem, match="No laptop called ann"):
        await Target("ann", 1).addresses()
