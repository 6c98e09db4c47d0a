"""Whatever a connection sends to a real host, it costs that connection alone."""

from random import Random

import pytest

from snapnet.wire import limits
from snapnet.wire.codec import encode
from snapnet.wire.messages import Flip, Hello, Join, Pong
from tests.net.peers import assert_is_hung_up_on, assert_plays_on, connect

HELLO = encode(Hello(limits.VERSION))
JOIN = HELLO + encode(Join("Eve", bytes(32)))


def framed(body):
    return len(body).to_bytes(4, "big") + body


BAD_INPUT = {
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
    stuck = [
        connect(address, data)
        for data in (JOIN, HELLO, HELLO[:2], HELLO[:-1], b"GET / HT", *[b""] * 150)
    ]
    player.wait_for("lobby", players=["Ann", "Bob", "Eve"])
    loopback.join("Cat", f"127.0.0.1:{address[1]}").wait_for("joined")
    player.wait_for("lobby", lambda lobby: "Eve" not in lobby["players"])
    for sock in stuck:
        assert_is_hung_up_on(sock)
    assert_plays_on(player)
