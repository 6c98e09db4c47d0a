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


def test_a_firewalled_guest_waits_for_a_host_who_sleeps(lab):
    party = Party(lab, "Ann", "Bob")
    party.hosts["Bob"].firewall("tcp flags == syn drop")
    party["Ann"].process.send_signal(signal.SIGSTOP)
    party["Bob"].wait_for("notice", code="held", missing=["Ann"])
    party["Ann"].process.send_signal(signal.SIGCONT)
    party["Bob"].wait_for("joined")
    assert party.assert_plays_on("Ann", "Bob") == "Ann"


def test_a_guest_whose_host_has_vanished_can_play_on(lab):
    party = Party(lab, "Ann", "Bob")
    party.hosts["Ann"].cut()
    party["Bob"].wait_for("notice", code="play-on")
    party["Bob"].do("play-on")
    party.assert_plays_on("Bob")
    party.hosts["Ann"].mend()
    assert party.assert_plays_on("Bob", "Ann") == "Bob"


def test_nobody_plays_or_takes_over_while_the_router_restarts(lab):
    party = Party(lab, "Ann", "Bob", "Cat")
    for host in party.hosts.values():
        host.add_adapter("docker0", "172.17.0.1/16")
        host.cut()
    party["Ann"].wait_for("notice", code="held", missing=["Bob", "Cat"])
    party["Ann"].do("snap")
    party["Ann"].wait_for("error", code="held")
    party["Bob"].wait_for("notice", code="play-on")
    for host in party.hosts.values():
        host.mend()
    party["Bob"].wait_for("joined")
    assert party.assert_plays_on("Ann", "Bob", "Cat") == "Ann"
    assert party["Bob"].seen("listening") == party["Cat"].seen("listening") == []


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
    party["Ann"].wait_for("notice", code="held", missing=["Cat", "Dan"])
    party["Cat"].wait_for("notice", code="held", missing=["Ann", "Bob"])
    for host in party.hosts.values():
        host.firewall()
    party.assert_plays_on("Ann", "Bob", "Cat", "Dan")


def test_bots_settings_and_the_password_outlive_the_host(lab):
    ann, bob, cat = lab.up("ann", "bob", "cat")
    options = ("--rules", "pool", "--bots", "hard", "--deck", "animals", "--pace", "0.3")
    host = ann.host("Ann", "--players", "2", "--password", "plum", *options)
    player = bob.join("Bob", ann.address, "--password", "plum")
    before = player.wait_for("table", flips=1)
    host.do("quit")

    player.wait_for("lobby", host="Bob", rules="pool", bots=["hard"], deck="animals")
    after = player.wait_for("table", cause="flip")
    assert [seat["name"] for seat in after["players"]] == [s["name"] for s in before["players"]]
    assert after["flips"] > before["flips"]
    stranger = cat.join("Cat", "--password", "pear")
    assert stranger.exit_status() == 1
    assert "Wrong password" in stranger.stderr
