"""Finding a table by mDNS, on networks with no default route."""

import json

import pytest

from snapnet.net.interfaces import MDNS_PORT
from tests.lab import ROOT


def listed(host):
    return [json.loads(line) for line in host.snapnet("list", "--json").stdout.splitlines()]


def test_avahi_sees_the_table(lab):
    ann, bob = lab.up("ann", "bob")
    ann.host("Mr. Smith")
    with_avahi = ("unshare", "-m", ROOT / "scripts" / "with-avahi")
    browse = "for _ in 1 2 3 4 5; do avahi-browse -rpt _snapnet._tcp | grep '^=' && break; done"
    found = bob.run(*with_avahi, "sh", "-c", browse).stdout
    assert f";{ann.address};7627;" in found
    assert '"name=Mr. Smith"' in found


def test_strange_records_hide_no_table_and_add_none(lab):
    ann, bob, cat = lab.up("ann", "bob", "cat")
    cat.neighbour("strange_records", cat.address)
    ann.host("Ann")
    player = bob.join("Bob")
    player.wait_for("lobby", players=["Ann", "Bob"])
    assert [table["name"] for table in listed(bob)] == ["Ann"]
    assert player.stderr == ""


def test_a_host_with_dead_addresses_shows_the_live_one_first_and_is_joined(lab):
    ann, bob = lab.up("ann", "bob")
    ann.add_adapter("docker0", "172.17.0.1/16")
    ann.shell("ip addr flush dev eth0; ip addr add 10.77.0.200/24 dev eth0")
    ann.shell(f"ip addr add {ann.address}/24 dev eth0; ip route add default dev docker0")
    ann.firewall("ip daddr 10.77.0.200 drop")
    [listening] = ann.host("Ann").seen("listening")
    assert listening["addresses"] == ["10.77.0.200", ann.address]
    bob.join("Bob").wait_for("lobby", players=["Ann", "Bob"])


def test_a_network_that_comes_up_after_launch_is_noticed_at_both_ends(lab):
    ann, bob = hosts = lab.up("ann", "bob")
    for host in hosts:
        host.shell("ip link set eth0 down")
    player = bob.join("Bob")
    table = ann.host("Ann")
    assert table.seen("listening")[0]["addresses"] == []
    table.wait_for("lobby")
    for host in hosts:
        host.shell("ip link set eth0 up")
    player.wait_for("lobby", players=["Ann", "Bob"])
    table.wait_for("listening", addresses=[ann.address])


def test_two_windows_on_a_laptop_with_no_network_find_each_other(lab):
    [ann] = lab.up("ann")
    ann.shell("ip link set eth0 down")
    ann.add_adapter("docker0", "172.17.0.1/16")
    host = ann.host("Ann")
    ann.join("Bob").wait_for("lobby", players=["Ann", "Bob"])
    assert host.seen("listening")[0]["addresses"] == host.seen("notice") == []


def test_a_busy_mdns_port_stops_neither_hosting_nor_looking(lab):
    ann, bob, cat = lab.up("ann", "bob", "cat")
    ann.neighbour("hold_mdns_port")
    ann.host("Ann")
    bob.host("Bob")
    cat.join("Cat", ann.address).wait_for("lobby", players=["Ann", "Cat"])
    ann.join("Dan").wait_for("lobby", players=["Bob", "Dan"])


def test_a_waiting_player_asks_from_a_port_of_its_own_first_and_then_less_often(lab):
    bob, cat = lab.up("bob", "cat")
    listener = cat.neighbour("count_questions", cat.address)
    bob.join("Bob")
    asked = [listener.wait_for("question") for _ in range(5)]
    assert [each["port"] == MDNS_PORT for each in asked] == [False, False, True, False, True]
    assert asked[-1]["at"] - asked[0]["at"] > 2.5


def test_a_player_whose_question_is_answered_never_takes_the_mdns_port(lab):
    bob, zed = lab.up("bob", "zed")
    table = zed.neighbour("other_version", zed.address, "0")
    listed(bob)
    assert {each["port"] == MDNS_PORT for each in table.seen("question")} == {False}


def test_a_firewall_that_lets_in_only_the_mdns_port_still_finds_tables(lab):
    ann, bob = lab.up("ann", "bob")
    bob.firewall("udp dport != 5353 drop")
    ann.host("Ann")
    bob.join("Bob").wait_for("lobby", players=["Ann", "Bob"])


@pytest.mark.parametrize("command", ["host", "class"])
def test_a_host_is_told_when_mdns_fails_and_when_it_works_again(lab, tmp_path, command):
    ann, bob = lab.up("ann", "bob")
    holder = ann.neighbour("hold_mdns_port")
    host = ann.start(command, *["--results", tmp_path / "7b.csv"] * (command == "class"))
    assert "address" in host.wait_for("notice", code="unlisted")["message"]
    holder.kill()
    host.wait_for("notice", code="listed")
    bob.join("Bob").wait_for("joined")
    assert len(host.seen("notice")) == 2


def test_a_host_is_told_when_mdns_can_use_no_adapter(lab):
    [ann] = lab.up("ann")
    ann.shell("echo 0 >/proc/sys/net/ipv4/igmp_max_memberships")
    ann.host("Ann").wait_for("notice", code="unlisted")
