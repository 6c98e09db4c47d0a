"""The survey in virtual time, with mDNS and the sockets replaced."""

import itertools

import pytest
import trio

from snapnet.net import discovery
from snapnet.net import survey as module
from snapnet.net.sighting import Sighting
from snapnet.net.survey import MAX_WATCHED, Survey
from snapnet.wire.address import Address
from tests.net.samples import ANN, TABLE


class Network:
    def __init__(self):
        self.records = list  # called at each scan, for the addresses advertised
        self.answers = {}
        self.dials = 0

    async def browse(self, seen):
        while True:
            for address in self.records():
                seen(Sighting(b"", "Ann", (address,)))
            await trio.sleep(1.5)

    async def ask(self, address, _patience_seconds):
        self.dials += 1
        return self.answers.get(address, "refused")


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(discovery, "browse", network.browse)
    monkeypatch.setattr(module, "ask", network.ask)
    return network


async def test_a_table_is_listed_for_just_as_long_as_it_answers(network, nursery, autojump_clock):
    survey = Survey()
    network.records, network.answers = lambda: [ANN], {ANN: TABLE}
    nursery.start_soon(survey.run)
    await trio.sleep(1)
    network.records = list
    await trio.sleep(60)
    assert [row.address for row in survey.tables()] == [ANN]
    network.answers.clear()
    await trio.sleep(3)
    assert survey.heard() == []


async def test_a_flood_of_records_makes_only_so_many_dials(network, nursery, autojump_clock):
    survey, ports = Survey(), itertools.count(1)
    network.records = lambda: [Address(ANN.host, next(ports)) for _ in range(2000)]
    nursery.start_soon(survey.run)
    await trio.sleep(9.5)
    assert len(survey.heard()) == MAX_WATCHED
    assert network.dials <= 11 * MAX_WATCHED
