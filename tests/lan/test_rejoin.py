"""A player who drops out comes back to the same seat, and the others play on meanwhile."""

import signal

from tests.lan.party import Party


def test_a_cut_link_a_sleep_and_a_new_address(lab):
    party = Party(lab, "Ann", "Bob", "Cat")
    bob = party.hosts["Bob"]

    bob.cut()
    party["Cat"].wait_for("lobby", away=["Bob"])
    party["Bob"].wait_for("notice", code="lost")
    party.assert_plays_on("Ann", "Cat")
    bob.mend()
    assert party.assert_plays_on("Ann", "Cat", "Bob") == "Ann"

    party["Bob"].process.send_signal(signal.SIGSTOP)
    party["Cat"].wait_for("lobby", away=["Bob"])
    party["Bob"].process.send_signal(signal.SIGCONT)
    party["Bob"].wait_for("joined", name="Bob")
    assert party.assert_plays_on("Ann", "Cat", "Bob") == "Ann"

    bob.move_to("10.77.0.99")
    party["Bob"].wait_for("joined", name="Bob")
    assert party.assert_plays_on("Ann", "Cat", "Bob") == "Ann"

    # One player's dead Wi-Fi starts no second table.
    assert party["Bob"].seen("listening") == []


def test_a_killed_player_gets_the_seat_back_and_a_namesake_does_not(lab):
    party = Party(lab, "Ann", "Bob")
    party["Bob"].kill()
    party["Ann"].wait_for("lobby", away=["Bob"])

    [elsewhere] = lab.up("other")
    namesake = elsewhere.join("Bob", party.hosts["Ann"].address)
    assert namesake.wait_for("joined")["name"] == "Bob 2"
    namesake.wait_for("table")
    namesake.do("snap")
    namesake.wait_for("error", code="watching")
    namesake.do("quit")

    party.launch("Bob").wait_for("joined", name="Bob")
    party.assert_plays_on("Ann", "Bob")


def test_the_players_follow_a_host_to_its_new_address(lab):
    party = Party(lab, "Ann", "Bob", "Cat")
    party.hosts["Ann"].move_to("10.77.0.99")
    party["Bob"].wait_for("joined")
    party["Cat"].wait_for("joined")
    party.assert_plays_on("Ann", "Bob", "Cat")
