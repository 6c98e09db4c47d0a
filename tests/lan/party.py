"""A game in play on test hosts, for a fault to happen to."""

from tests.lab import wait_until

DECK_SIZE = 52


class Party:
    """The first name hosts. Cards flip by themselves, so only a call changes who holds how many."""

    def __init__(self, lab, *names, options=()):
        self.hosts = dict(zip(names, lab.up(*map(str.lower, names)), strict=True))
        first, *others = names
        options = ("--players", str(len(names)), "--pace", "0.2", "--gentle", *options)
        self.laptops = {first: self.hosts[first].host(first, *options)}
        for name in others:
            self.launch(name, self.hosts[first].address)
        self._cards = None
        self.assert_plays_on(*names)

    def __getitem__(self, name):
        return self.laptops[name]

    def launch(self, name, *arguments):
        self.laptops[name] = self.hosts[name].join(name, *arguments)
        return self[name]

    def agreed_host(self, *names):
        """Waits until just these are at one table, hosted by one of them."""

        def agreed():
            lobbies = [(self[name].seen("lobby") or [{}])[-1] for name in names]
            hosts = {lobby.get("host") for lobby in lobbies}
            are_all_here = all(set(lobby.get("players", ())) == set(names) for lobby in lobbies)
            return are_all_here and len(hosts) == 1 and hosts <= set(names) and hosts.pop()

        return wait_until(agreed, lambda: self._report(names))

    def assert_plays_on(self, *names):
        """Just these are at the table, nobody's cards have changed, and the last of them can call.

        Returns the host's name.
        """
        host = self.agreed_host(*names)
        laptops = [self[name] for name in names]
        for laptop in laptops:
            laptop.skip_to_now()
        flips = max(laptop.wait_for("table", cause="flip")["flips"] for laptop in laptops) + 1
        before = _one_table(laptops, flips=flips)
        assert self._cards in (None, before)
        laptops[-1].do("snap")
        verdicts = [laptop.wait_for("verdict", players=[names[-1]]) for laptop in laptops]
        self._cards = _one_table(laptops, cause="verdict") if verdicts[0]["cards"] else before
        return host

    def _report(self, names):
        news = {name: [e for e in self[name].events if e["event"] != "table"] for name in names}
        return "\n".join(f"{name}: {event}" for name in names for event in news[name][-6:])


def _one_table(laptops, **fields):
    """Everyone sees the same whole deck. Returns how many cards each seat holds."""
    first, *others = [laptop.wait_for("table", **fields)["players"] for laptop in laptops]
    assert all(other == first for other in others)
    cards = {seat["name"]: seat["down"] + seat["up"] for seat in first}
    assert sum(cards.values()) == DECK_SIZE
    return cards
