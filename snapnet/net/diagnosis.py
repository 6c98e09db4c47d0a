"""Why laptops cannot see or reach each other. Pure: evidence in, findings out."""

from collections.abc import Iterator, Mapping

from attrs import Factory, frozen

from snapnet.client.view import Listed
from snapnet.net import findings
from snapnet.net.findings import Finding
from snapnet.net.interfaces import Adapter
from snapnet.net.listing import Heard, live_tables
from snapnet.wire.address import Address
from snapnet.wire.messages import Bye, Status


@frozen
class Evidence:
    adapters: tuple[Adapter, ...] = ()
    routes: Mapping[str, Adapter] = Factory(dict)  # the way out to each host, where there is one
    needs_permission: bool = False  # from macOS, to reach the local network
    is_mdns_port_busy: bool = False
    advertised: tuple[Heard, ...] = ()
    asked: Heard | None = None  # at the address that the user gave
    pages: Mapping[Address, bool] = Factory(dict)  # whether each that a table offers would load

    @property
    def tables(self) -> list[Listed]:
        heard = (*self.advertised, self.asked) if self.asked else self.advertised
        return live_tables(heard)


def diagnose(evidence: Evidence) -> list[Finding]:
    """The likeliest cause first, and nothing if all is well."""
    if evidence.asked:
        found = [*_about(evidence.asked, evidence), *_why_unlisted(evidence.asked, evidence)]
    elif evidence.advertised:
        found = [each for heard in _one_a_table(evidence) for each in _about(heard, evidence)]
    else:
        found = _why_none_is_seen(evidence)
    found += (findings.no_page(at) for at, loads in evidence.pages.items() if not loads)
    if evidence.is_mdns_port_busy:
        found.append(findings.MDNS_PORT_BUSY)
    return list(dict.fromkeys(found))


def obstacle(heard: Heard, evidence: Evidence) -> Finding | None:
    """What on this laptop may be why an address could not be joined."""
    address = heard.address
    route = evidence.routes.get(address.host)
    if address.is_loopback or ":" in address.host:  # only IPv4 adapters are known
        return None
    if route and route.is_virtual:
        return findings.in_the_way(route)
    if not evidence.adapters:
        return findings.NO_NETWORK
    if not any(adapter.is_beside(address.host) for adapter in evidence.adapters):
        return findings.other_network(address)
    if evidence.needs_permission and heard.answer == "unreachable":  # denied, it is EHOSTUNREACH
        return findings.LOCAL_NETWORK
    return None


def _about(heard: Heard, evidence: Evidence) -> Iterator[Finding]:
    address, _, answer = heard
    if isinstance(answer, Status):
        return
    if isinstance(answer, Bye) and (who := answer.must_update):
        yield findings.version_mismatch(address, who)
        return
    local = obstacle(heard, evidence)
    was_reached = answer not in ("silent", "unreachable")
    if local and (local.code == "vpn" or not was_reached):
        yield local
    if answer == "refused":
        beside = [table for table in evidence.tables if table.address.host == address.host]
        yield findings.wrong_port(address, beside[0]) if beside else findings.refused(address)
    elif was_reached:
        yield findings.not_a_table(address)
    elif answer == "silent":
        is_advertised = any(each.address == address for each in evidence.advertised)
        yield findings.dropped(address) if is_advertised else findings.silent(address)
    elif local in (None, findings.LOCAL_NETWORK):
        yield findings.absent(address)


def _why_unlisted(asked: Heard, evidence: Evidence) -> Iterator[Finding]:
    if isinstance(asked.answer, Status) and not asked.address.is_loopback:
        listed = {row.status.table_id for row in live_tables(evidence.advertised)}
        if asked.answer.table_id not in listed:
            yield findings.multicast_blocked(asked.address)


def _one_a_table(evidence: Evidence) -> list[Heard]:
    """Each table's best address: a dead one beside one that works is no fault."""

    def merit(heard: Heard) -> tuple[bool, bool]:
        has_answered = isinstance(heard.answer, Status | Bye)
        return has_answered, obstacle(heard, evidence) is None

    best: dict[tuple[str, int], Heard] = {}
    for heard in sorted(evidence.advertised, key=merit, reverse=True):
        best.setdefault((heard.title, heard.address.port), heard)
    return list(best.values())


def _why_none_is_seen(evidence: Evidence) -> list[Finding]:
    virtual = [adapter for adapter in evidence.adapters if adapter.is_virtual]
    if len(virtual) == len(evidence.adapters):
        found = [findings.NO_NETWORK]
    elif evidence.needs_permission:
        found = [findings.NONE_SEEN, findings.LOCAL_NETWORK]
    else:
        found = [findings.NONE_SEEN]
    if virtual:
        found.append(findings.in_the_way(virtual[0]))
    return found
