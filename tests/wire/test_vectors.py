import msgpack
import pytest

from snapnet.wire import proofs
from snapnet.wire.codec import Malformed, encode
from tests.wire.schema import MESSAGES, decode, is_from_host, wire_name
from tests.wire.vectors import INVALID, PROOFS, VALID


def each(vectors):
    return pytest.mark.parametrize("vector", vectors, ids=[vector["name"] for vector in vectors])


def read(vector):
    return decode(bytes.fromhex(vector["hex"]), from_host=vector["from"] == "host")


def only_what_is_in(expected, found):
    """A vector says nothing of the fields that it leaves out, or that were added after it."""
    if isinstance(expected, dict):
        return {name: only_what_is_in(expected[name], found[name]) for name in expected}
    if isinstance(expected, list):
        return [only_what_is_in(*pair) for pair in zip(expected, found, strict=True)]
    return found


@each(VALID)
def test_a_valid_vector_reads_as_its_message(vector):
    [message] = read(vector)
    written = msgpack.unpackb(encode(message)[4:])
    assert only_what_is_in(vector["message"], written) == vector["message"]


@each(INVALID)
def test_an_invalid_vector_is_malformed(vector):
    with pytest.raises(Malformed):
        read(vector)


def test_every_type_of_message_has_a_valid_vector():
    covered = {(vector["message"]["type"], vector["from"] == "host") for vector in VALID}
    assert covered == {(wire_name(kind), is_from_host(kind)) for kind in MESSAGES}


@pytest.mark.parametrize("kind", MESSAGES, ids=wire_name)
def test_every_type_of_message_has_an_invalid_vector(kind):
    label = (msgpack.packb("type") + msgpack.packb(wire_name(kind))).hex()
    assert any(label in vector["hex"] for vector in INVALID)


@pytest.mark.parametrize("vector", PROOFS)
def test_tokens_and_proofs_are_as_published(vector):
    secret, table, nonce = (bytes.fromhex(vector[name]) for name in ("secret", "table", "nonce"))
    token = proofs.seat_token(secret, table)
    password_key = proofs.password_key(vector["password"], table)
    assert token.hex() == vector["token"]
    assert proofs.seat_key(token).hex() == vector["key"]
    assert password_key.hex() == vector["password_key"]
    assert proofs.password_proof(password_key, nonce).hex() == vector["proof"]
