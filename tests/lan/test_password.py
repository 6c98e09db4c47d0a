from tests.lab import wait_until

PASSWORD = "plum-crumble"


def test_the_password_never_crosses_the_network(lab):
    ann, bob = lab.up("ann", "bob")
    recorder = ann.neighbour("record_packets")
    ann.host("Ann", "--password", PASSWORD)
    bob.join("Bob", "--password", PASSWORD).wait_for("joined")

    def traffic():
        return b"".join(bytes.fromhex(packet["hex"]) for packet in recorder.seen("packet"))

    wait_until(lambda: b"welcome" in traffic())
    assert b"proof" in traffic()
    assert PASSWORD.encode() not in traffic()
