"""The table outlives its host."""

import signal

from tests.lan.party import Party


def test_the_host_quits_its_successor_is_killed_and_the_first_comes_back_to_play(lab):
    party = Party(lab, "Ann", "Bob", "Cat", "Dan")

    party["Ann"].do("quit")
    assert party["Ann"].exit_status() == 0
    second = party.assert_plays_on("Bob", "Cat", "Dan")

    party[second].kill()
    left = [name for name in ("Bob", "Cat", "Dan") if name != second]
    third = party.assert_plays_on(*left)

    party.launch("Ann").wait_for("joined", name="Ann")  # by mDNS, so the successor advertises
    assert party.assert_plays_on(*left, "Ann") == third


def test_the_host_vanishes_and_returns_as_a_player(lab):
    party = Party(lab, "Ann", "Bob", "Cat")
    party.hosts["Ann"].cut()
    successor = party.assert_plays_on("Bob", "Cat")
    party.hosts["Ann"].mend()
    assert party.assert_plays_on("Bob", "Cat", "Ann") == successor


def test_the_host_sleeps_and_wakes_as_a_player(lab):
    party = Party(lab, "Ann", "Bob")
    party["Ann"].process.send_signal(signal.SIGSTOP)
    party.assert_plays_on("Bob")
    party["Ann"].process.send_signal(signal.SIGCONT)
    assert party.assert_plays_on("Bob", "Ann") == "Bob"


def test_a_successor_that_cannot_be_reached_is_skipped(lab):
    party = Party(lab, "Ann", "Bob", "Cat", "Dan")
    for name in ("Bob", "Dan"):
        party.hosts[name].firewall("tcp flags == syn drop")
    party["Ann"].kill()
    assert party.assert_plays_on("Bob", "Cat", "Dan") == "Cat"


def test_one_table_remains_when_a_split_network_heals(lab):
    party = Party(lab, "Ann", "Bob", "Cat", "Dan")
    far_side = ", ".join(party.hosts[name].address for name in ("Cat", "Dan"))
    near_side = ", ".join(party.hosts[name].address for name in ("Ann", "Bob"))
    for name, host in party.hosts.items():
        host.firewall(f"ip saddr {{ {far_side if name in ('Ann', 'Bob') else near_side} }} drop")
    party.agreed_host("Ann", "Bob")
    party.agreed_host("Cat", "Dan")
    for host in party.hosts.values():
        host.firewall()
    party.assert_plays_on("Ann", "Bob", "Cat", "Dan")


def test_bots_settings_and_the_password_outlive_the_host(lab):
    ann, bob, cat = lab.up("ann", "bob", "cat")
    options = ("--rules", "pool", "--bots", "hard", "--deck", "animals", "--pace", "0.3")
    host = ann.host("Ann", "--players", "2", "--password", "plum", *options)
    player = bob.join("Bob", ann.address, "--password", "plum")
    before = player.wait_for("table", flips=1)
    host.kill()

    player.wait_for("lobby", host="Bob", rules="pool", bots=["hard"], deck="animals")
    after = player.wait_for("table", cause="flip")
    assert [seat["name"] for seat in after["players"]] == [s["name"] for s in before["players"]]
    assert after["flips"] > before["flips"]
    stranger = cat.join("Cat", "--password", "pear")
    assert stranger.exit_status() == 1
    assert "Wrong password" in stranger.stderr
