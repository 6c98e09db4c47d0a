import contextlib
import itertools
import tracemalloc

import msgpack
import msgpack.fallback
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from snapnet.wire import codec, limits
from snapnet.wire.codec import Decoder, Malformed, encode
from snapnet.wire.messages import FromHost, Hello, Lobby
from tests.wire.schema import MESSAGES, decode, framed, is_from_host, wire_name
from tests.wire.strategies import values_of
from tests.wire.vectors import VALID

SAMPLES = [(bytes.fromhex(v["hex"])[4:], v["from"] == "host") for v in VALID]
EXTREMES = [-(2**63), -1, 0, 2**64 - 1, True, None, 0.5, "", "?" * 300, b"", [], [[]], {}]


def tried(times):
    return settings(
        max_examples=times, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )


def read_or_refuse(data, from_host):
    """Whatever is let in must be fit to send on, since a player may become the host."""
    try:
        messages = decode(data, from_host=from_host)
    except Malformed:
        return
    for message in messages:
        assert is_from_host(type(message)) == from_host
        if from_host:
            assert decode(encode(message), from_host=True) == [message]


def mutants_of(value):
    """`value` with one part, at any depth, replaced or left out."""
    yield from EXTREMES
    if isinstance(value, dict):
        for name, part in value.items():
            yield {other: value[other] for other in value if other != name}
            yield from (value | {name: mutant} for mutant in mutants_of(part))
    elif isinstance(value, list) and value:
        yield value[1:]
        yield value * 2
        yield from ([mutant, *value[1:]] for mutant in mutants_of(value[0]))


@pytest.mark.parametrize("kind", MESSAGES, ids=wire_name)
@tried(20)
@given(st.data())
def test_a_message_arrives_as_it_was_sent(kind, data):
    message = data.draw(values_of(kind))
    assert decode(encode(message), from_host=is_from_host(kind)) == [message]


@tried(40)
@given(st.lists(values_of(FromHost), max_size=4), st.lists(st.integers(1, 70), min_size=1))
def test_it_makes_no_difference_how_the_stream_is_cut_up(messages, sizes):
    stream, decoder, received = b"".join(map(encode, messages)), Decoder(from_host=True), []
    for size in itertools.cycle(sizes):
        chunk, stream = stream[:size], stream[size:]
        received += decoder.feed(chunk)
        if not stream:
            break
    assert received == messages


@tried(300)
@given(st.binary(), st.booleans())
def test_any_bytes_are_messages_or_malformed(data, from_host):
    read_or_refuse(data, from_host)
    read_or_refuse(framed(data), from_host)


@tried(500)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_message_with_some_bytes_changed_is_a_message_or_malformed(sample, data):
    body, from_host = sample
    start = data.draw(st.integers(0, len(body)))
    end = start + data.draw(st.integers(0, 3))
    read_or_refuse(framed(body[:start] + data.draw(st.binary(max_size=3)) + body[end:]), from_host)


def test_a_message_with_any_one_value_changed_is_a_message_or_malformed():
    for body, from_host in SAMPLES:
        for mutant in mutants_of(msgpack.unpackb(body)):
            read_or_refuse(framed(msgpack.packb(mutant)), from_host)


def test_the_messages_before_a_malformed_one_are_delivered():
    messages = Decoder(from_host=False).feed(encode(Hello(1)) + framed(b"\xc1"))
    assert next(messages) == Hello(1)
    with pytest.raises(Malformed):
        next(messages)


def test_a_message_may_hold_so_many_values_and_no_more():
    def lobby_with(values):
        rows, rest = divmod(values - 3, 1001)  # the map, its type and the array make three
        return framed(msgpack.packb({"type": "lobby", "x": [[0] * 1000] * rows + [0] * rest}))

    assert decode(lobby_with(limits.MAX_VALUES), from_host=True) == [Lobby()]
    with pytest.raises(Malformed):
        decode(lobby_with(limits.MAX_VALUES + 1), from_host=True)


@pytest.mark.parametrize("library", [msgpack, msgpack.fallback], ids=["compiled", "pure Python"])
def test_bottomless_nesting_is_malformed(monkeypatch, library):
    monkeypatch.setattr(codec.msgpack, "Unpacker", library.Unpacker)
    with pytest.raises(Malformed):
        decode(framed(b"\x91" * 100_000 + b"\0"), from_host=True)


def test_arrays_that_claim_more_than_they_hold_are_not_allocated():
    lying_arrays = framed(b"\xdc\x04\x00" * 340)  # each claims 1,024 items: 2.8 MB in all
    with contextlib.ExitStack() as stack:
        tracemalloc.start()
        stack.callback(tracemalloc.stop)
        with pytest.raises(Malformed):
            decode(lying_arrays, from_host=False)
        assert tracemalloc.get_traced_memory()[1] < 500_000
