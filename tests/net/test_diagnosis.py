import platform

import pytest
from attrs import evolve

from snapnet.net import findings
from snapnet.net.diagnosis import Evidence, diagnose
from snapnet.net.examination import needs_permission
from snapnet.net.listing import Heard
from snapnet.wire.address import Address
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye
from tests.net.samples import ANN, TABLE, adapter

WIFI = adapter("wlan0", "10.0.0.9/24")
VPN = adapter("tun0", "10.8.0.2/24")
HOME = Evidence(adapters=(WIFI,), routes={ANN.host: WIFI})
ELSEWHERE = Address("172.17.0.1")


def heard(answer, address=ANN):
    return Heard(address, "Ann", answer)


def codes(evidence=HOME, **changes):
    return [finding.code for finding in diagnose(evolve(evidence, **changes))]


def test_a_table_that_is_listed_and_answers_needs_no_remedy():
    assert codes(advertised=(heard(TABLE),)) == []
    assert codes(advertised=(heard(TABLE),), asked=heard(TABLE)) == []


def test_an_address_that_works_unlisted_means_blocked_multicast():
    another_table = heard(evolve(TABLE, table_id=b"b" * 16))
    assert codes(asked=heard(TABLE), advertised=(another_table,)) == ["multicast"]


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("refused", "refused"),
        ("silent", "dropped"),
        ("unreachable", "absent"),
        ("closed", "not-a-table"),
        ("malformed", "not-a-table"),
        (Bye("strange"), "not-a-table"),
        (Bye("version", version=VERSION + 1), "version"),
    ],
)
def test_what_a_neighbour_answers_names_the_cause(answer, code):
    assert codes(asked=heard(answer)) == [code]
    assert codes(advertised=(heard(answer),)) == [code]


def test_a_dropped_port_names_the_firewall_the_public_profile_and_isolation():
    [finding] = diagnose(evolve(HOME, asked=heard("silent")))
    words = ("firewall", "Public", "administrator", "isolation")
    assert all(word in " ".join(map(str, finding.remedies)) for word in words)


def test_silence_blames_a_firewall_first_only_if_the_table_is_known_to_be_running():
    silent = heard("silent")
    assert diagnose(evolve(HOME, asked=silent)) == [findings.silent(ANN)]
    assert diagnose(evolve(HOME, asked=silent, advertised=(silent,))) == [findings.dropped(ANN)]


def test_a_mac_that_needs_permission_is_told_so_when_it_sees_or_reaches_nothing():
    mac = evolve(HOME, needs_permission=True)
    assert codes(mac, asked=heard("unreachable")) == ["local-network", "absent"]
    assert codes(mac) == ["none-seen", "local-network"]
    assert codes(mac, asked=heard("silent")) == ["dropped"]
    assert codes(mac, asked=heard("unreachable", ELSEWHERE)) == ["other-network"]


@pytest.mark.parametrize(
    ("macos", "terminal", "is_needed"),
    [
        ("15.1", "iTerm.app", True),
        ("26.0", "vscode", True),
        ("15.1", "Apple_Terminal", False),
        ("14.7", "iTerm.app", False),
        ("", "vscode", False),
    ],
)
def test_only_other_terminals_on_a_new_mac_need_permission(monkeypatch, macos, terminal, is_needed):
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, (), ""))
    monkeypatch.setenv("TERM_PROGRAM", terminal)
    assert needs_permission() == is_needed


@pytest.mark.parametrize(("version", "who"), [(VERSION + 1, "you"), (VERSION - 1, "host")])
def test_whoever_is_older_must_update(version, who):
    [finding] = diagnose(evolve(HOME, asked=heard(Bye("version", version=version))))
    assert finding == findings.version_mismatch(ANN, who)


def test_no_adapter_is_no_network():
    assert codes(Evidence()) == ["no-network"]
    assert codes(Evidence(), asked=heard("unreachable")) == ["no-network"]


def test_a_virtual_adapter_alone_is_no_network_either():
    assert codes(adapters=(VPN,)) == ["no-network", "vpn"]


def test_silence_on_a_network_may_be_multicast_or_a_vpn():
    assert codes() == ["none-seen"]
    assert codes(adapters=(WIFI, VPN)) == ["none-seen", "vpn"]


def test_a_vpn_is_blamed_only_when_the_way_to_the_host_leads_through_it():
    both = evolve(HOME, adapters=(WIFI, VPN), asked=heard("silent"))
    assert codes(both) == ["dropped"]
    assert codes(both, routes={ANN.host: VPN}) == ["vpn", "dropped"]


def test_an_address_on_another_network_is_blamed_only_if_it_was_not_reached():
    assert codes(asked=heard("unreachable", ELSEWHERE)) == ["other-network"]
    assert codes(asked=heard("silent", ELSEWHERE)) == ["other-network", "dropped"]
    assert codes(asked=heard("refused", ELSEWHERE)) == ["refused"]


def test_a_table_is_judged_by_its_best_address():
    dead = heard("unreachable", ELSEWHERE)
    assert codes(advertised=(dead, heard(TABLE))) == []
    assert codes(advertised=(dead, heard("silent"))) == ["dropped"]


def test_a_busy_mdns_port_is_named_beside_any_other_cause():
    assert codes(is_mdns_port_busy=True) == ["none-seen", "mdns-busy"]
    assert codes(is_mdns_port_busy=True, asked=heard("refused")) == ["refused", "mdns-busy"]


def test_loopback_needs_no_network_and_no_multicast():
    here = Address("127.0.0.1")
    assert codes(Evidence(), asked=heard(TABLE, here)) == []
    assert codes(Evidence(), asked=heard("refused", here)) == ["refused"]


def test_a_table_on_another_port_of_that_laptop_is_offered_and_no_firewall_is_blamed():
    moved = heard(TABLE, Address(ANN.host, 43503))
    [finding] = diagnose(evolve(HOME, asked=heard("refused"), advertised=(moved,)))
    [remedy] = finding.remedies
    assert dict(remedy.values) == {"name": "Ann", "address": f"{ANN.host}:43503"}
