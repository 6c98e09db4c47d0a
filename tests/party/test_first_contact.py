"""Reaching a host for the first time."""

from random import Random

from snapnet.party.first_contact import FirstContact
from snapnet.runtime.link import Links
from snapnet.runtime.scheduler import Scheduler
from snapnet.wire.address import Address


def test_a_refusal_that_is_as_slow_as_on_windows_is_not_taken_for_a_firewall():
    scheduler, reports = Scheduler(Random(1), 0), []
    links = Links(scheduler, lambda link, news: contact.handle(link, news))
    contact = FirstContact(links, (Address("10.0.0.1"),), reports.append)
    for now_us in range(0, 4_100_000, 10_000):
        scheduler.advance(now_us)
        for link in list(links.open.values()):
            if now_us >= link.opened_us + 2_300_000:
                link.receive("refused")
        scheduler.finish_step()
    assert [stop.key for stop in reports] == ["unreached.refused"]
