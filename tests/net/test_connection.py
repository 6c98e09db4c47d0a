import socket
import sys

import pytest
import trio
import trio.testing

from snapnet.net.connection import Connection
from snapnet.net.survey import ask
from snapnet.wire.address import Address
from snapnet.wire.codec import encode
from snapnet.wire.limits import MAX_UNSENT_BYTES
from snapnet.wire.messages import Hello
from tests.net.samples import closed_port


@pytest.fixture
async def ends(nursery):
    """A connection being carried, its peer's socket, and all that it has reported."""
    near, far = socket.socketpair()
    connection, (report, reports) = Connection(near), trio.open_memory_channel(99)

    async def carry():
        report.send_nowait(await connection.run(report.send_nowait))

    nursery.start_soon(carry)
    await trio.testing.wait_all_tasks_blocked()
    with trio.socket.from_stdlib_socket(far) as peer:
        yield connection, trio.SocketStream(peer), reports


async def test_what_came_before_a_bad_frame_is_still_delivered(ends):
    _, peer, reports = ends
    await peer.send_all(encode(Hello(1)) + b"\xff" * 4)
    assert [await reports.receive(), await reports.receive()] == [[Hello(1)], "malformed"]


async def test_a_slow_reader_gets_every_byte_in_order(ends):
    connection, peer, _ = ends
    sent = bytes(range(256)) * (MAX_UNSENT_BYTES // 512)
    connection.write(sent)
    connection.write(sent)
    received = bytearray()
    while len(received) < 2 * len(sent):
        received += await peer.receive_some()
    assert received == sent + sent


async def test_a_peer_that_never_reads_is_dropped(ends):
    connection, _, reports = ends
    for _ in range(16):
        connection.write(bytes(MAX_UNSENT_BYTES))
    assert await reports.receive() == "silent"


async def test_last_words_arrive_although_the_peer_is_still_talking(ends):
    connection, peer, _ = ends
    connection.write(b"goodbye")
    connection.close(linger=True)
    await peer.send_all(b"unread")
    assert b"".join([data async for data in peer]) == b"goodbye"


TCP_RTO_MIN_US = 45


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the option")
async def test_a_link_resends_far_sooner_than_tcp_usually_would(nursery):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname()),
    ):
        near, _ = server.accept()
        nursery.start_soon(Connection(near).run, lambda _: None)
        await trio.testing.wait_all_tasks_blocked()
        try:
            least_us = near.getsockopt(socket.IPPROTO_TCP, TCP_RTO_MIN_US)
        except OSError:
            pytest.skip("this Linux is older than 6.15")
        assert least_us <= 20_000


async def test_asking_tells_a_closed_port_from_a_mute_program():
    assert await ask(Address("127.0.0.1", closed_port()), 30) == "refused"
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert await ask(Address(*mute.getsockname()), 0.5) == "malformed"


async def test_an_address_with_a_garbled_zone_is_merely_unreachable():
    assert await ask(Address("fe80::1%" + "é" * 99), 30) == "unreachable"


async def test_a_link_ends_as_soon_as_this_laptop_has_a_new_address(monkeypatch):
    monkeypatch.setattr("snapnet.net.connection.has_moved", lambda own, peer: own == "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert await ask(Address(*mute.getsockname()), 30) == "unreachable"
