"""Whatever a connection sends to a real host, it costs that connection alone."""

import contextlib
import socket
from random import Random

import pytest

from snapnet.wire import limits
from snapnet.wire.codec import encode
from snapnet.wire.messages import Flip, Hello, Join, Pong
from tests.lab import PATIENCE_SECONDS, Machine

HELLO = encode(Hello(limits.VERSION))
JOIN = HELLO + encode(Join("Eve", bytes(32)))


def framed(body):
    return len(body).to_bytes(4, "big") + body


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """The host's address, and a player in a game there."""
    machine = Machine(tmp_path_factory.mktemp("home"))
    try:
        port = machine.host("Ann", "--players", "2", "--pace", "0.2").port
        player = machine.join("Bob", f"127.0.0.1:{port}")
        player.wait_for("table")
        yield ("127.0.0.1", port), player
    finally:
        machine.stop()


def connect(address, data):
    sock = socket.create_connection(address, PATIENCE_SECONDS)
    with contextlib.suppress(ConnectionError):
        sock.sendall(data)
    return sock


def assert_is_hung_up_on(sock):
    """A host that stays silent fails this by timing out."""
    with sock, contextlib.suppress(ConnectionError):
        assert any(not sock.recv(65536) for _ in range(1000))


def assert_plays_on(player):
    player.skip_to_now()
    player.wait_for("table", cause="flip")
    assert len(player.seen("joined")) == 1


BAD_INPUT = {
    "a web browser": b"GET / HTTP/1.1\r\nHost: x\r\n\r\n",
    "noise": Random(1).randbytes(100_000),
    "an empty frame": framed(b""),
    "an oversized frame": framed(bytes(limits.MAX_PLAYER_FRAME_BYTES + 1)),
    "a frame of 4 GB": b"\xff\xff\xff\xff",
    "deep nesting": framed(b"\x91" * 1000 + b"\x00"),
    "arrays that claim to be huge": framed(b"\xdc\xff\xff" * 300),
    "a move before joining": HELLO + encode(Flip(0, 0)),
    "a flood of greetings": HELLO * 50_000,
    "a flood of moves": JOIN + encode(Flip(0, 0)) * 50_000,
    "an answer to no ping": JOIN + encode(Pong(1, 1)),
}


@pytest.mark.parametrize("kind", BAD_INPUT)
def test_bad_input(table, kind):
    address, player = table
    assert_is_hung_up_on(connect(address, BAD_INPUT[kind]))
    assert_plays_on(player)


def test_sockets_that_never_speak_stop_halfway_or_never_read(table, loopback):
    address, player = table
    player.skip_to_now()
    stuck = [connect(address, data) for data in (JOIN, HELLO, HELLO[:2], HELLO[:-1], *[b""] * 150)]
    player.wait_for("lobby", players=["Ann", "Bob", "Eve"])
    loopback.join("Cat", f"127.0.0.1:{address[1]}").wait_for("joined")
    player.wait_for("lobby", lambda lobby: "Eve" not in lobby["players"])
    for sock in stuck:
        assert_is_hung_up_on(sock)
    assert_plays_on(player)
