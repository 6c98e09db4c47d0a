"""Some people at one table, on one of the link profiles."""

from collections.abc import Sequence

from attrs import evolve

from scripts.simulator.links import LOOPBACK, PROFILES, Profile
from scripts.simulator.network import Machine, Network
from scripts.simulator.people import Person, SecondPlayer
from scripts.simulator.phones import Phone
from snapnet.game.cards import STANDARD, Deck
from snapnet.game.settings import Settings
from snapnet.party.actions import OpenTable
from snapnet.wire.address import Address

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


class Gathering:
    """The first person hosts, sharing a laptop `with_host`. The next device has the odd link."""

    def __init__(
        self,
        names: Sequence[str] = NAMES[:2],
        settings: Settings | None = None,
        *,
        deck: Deck = STANDARD,
        profile: str | Profile = "wired",
        password: str | None = None,
        start_with: int | None = None,
        has_docker: bool = False,
        host_plays: bool = True,
        is_tournament: bool = False,
        seed: int = 0,
        with_host: Sequence[str] = (),
    ) -> None:
        self.network = Network(seed)
        self.world = self.network.world
        self.profile = PROFILES[profile] if isinstance(profile, str) else profile
        self._has_docker = has_docker
        self.people: list[Person] = []
        host = Person(self._new_machine(), names[0], password, plays=host_plays)
        self.people += [host, *(SecondPlayer(host, name) for name in with_host)]
        self.address = Address(host.machine.host)
        host.process.listen()
        self._table = OpenTable(
            settings or Settings(), deck, True, start_with, is_tournament=is_tournament
        )
        host.process.act(self._table)
        for name in names[1:]:
            self.arrive(name, password)
        self.world.run(2)

    def arrive(
        self, name: str, password: str | None = None, *, on_phone: bool = False, waits: bool = True
    ) -> Person:
        """If it `waits`, it returns once they are seated or turned away."""
        machine = self._new_machine()
        person = Phone(machine, name) if on_phone else Person(machine, name, password)
        self.people.append(person)
        person.join(*(self.addresses() or [self.address]))
        if waits:
            self.world.run(10, until=lambda: person.view.room or person.process.stop)
        return person

    def arrive_beside(self, other: Phone, name: str) -> Phone:
        """Somebody sits down at a page that is in use."""
        phone = Phone(other.machine, name, other)
        self.people.append(phone)
        phone.join(*(self.addresses() or [self.address]))
        return phone

    def arrive_together(self, *names: str, on_phone: bool = True) -> list[Person]:
        """People who share one device. It returns once they are seated or turned away."""
        first, *others = names
        if on_phone:
            owner = self.arrive(first, on_phone=True, waits=False)
            assert isinstance(owner, Phone)
            for name in others:
                self.arrive_beside(owner, name)
        else:
            owner = Person(self._new_machine(), first)
            self.people += [owner, *(SecondPlayer(owner, name) for name in others)]
            owner.join(*(self.addresses() or [self.address]))
        self.world.run(
            10, until=lambda: all(p.view.room or p.process.stop for p in owner.at_screen)
        )
        return list(owner.at_screen)

    def resume_tournament(self) -> None:
        """The first host, whose program has died, starts it again and resumes what it stored."""
        host = self.people[0]
        for person in host.at_screen:
            person.launch()
        host.process.listen()
        host.process.act(evolve(self._table, progress=host.stored))

    def hosts(self) -> list[Person]:
        return [p for p in self.people if p.party and p is p.at_screen[0]]

    def addresses(self) -> list[Address]:
        """What mDNS would offer."""
        return [Address(p.machine.host, p.process.port) for p in self.hosts() if p.process.port]

    def _new_machine(self) -> Machine:
        number, profile = len(self.network.machines), self.profile
        # A profile is the whole way from the first host to a player, so that host adds nothing.
        path = {0: LOOPBACK, 1: profile.odd}.get(number, profile.usual)
        drift_ppm = -profile.drift_ppm if number % 2 else profile.drift_ppm
        machine = Machine(self.network, path, drift_ppm)
        machine.has_docker = self._has_docker
        return machine
