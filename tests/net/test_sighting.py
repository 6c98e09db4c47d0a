from snapnet.net.sighting import Sighting, read_record
from snapnet.wire.limits import MAX_ADDRESSES
from tests.net.samples import ANN


def hosts_kept(*hosts, port=7627, has_network=True):
    return [a.host for a in read_record({}, hosts, port, has_network=has_network).addresses]


def test_a_record_reads_as_it_was_written():
    record = Sighting(b"a" * 16, "Mr. Smith", (ANN,))
    text = {key.encode(): value.encode() for key, value in record.as_text().items()}
    assert read_record(text, [ANN.host], ANN.port, has_network=True) == record


def test_strange_text_is_made_safe():
    text = {b"id": b"\xff", b"name": b"\x1b[2J" + b"x" * 200, b"v": None}
    assert read_record(text, [], 1, has_network=True) == (b"", "[2J" + "x" * 17, ())


def test_only_another_laptop_is_dialled():
    strange = ("0.0.0.0", "127.0.0.1", "224.0.0.1", "255.255.255.255", "::1", "::ffff:127.0.0.1")
    assert hosts_kept(*strange, "fe80::1", "10.0.0.1", "fd00::1") == ["10.0.0.1", "fd00::1"]
    assert hosts_kept("10.0.0.1", port=0) == []


def test_with_no_network_a_record_can_only_be_this_laptops_own():
    assert hosts_kept("127.0.0.1", has_network=False) == ["127.0.0.1"]


def test_one_record_names_only_a_few_addresses():
    assert len(hosts_kept(*(f"10.0.0.{n}" for n in range(1, 200)))) == MAX_ADDRESSES
