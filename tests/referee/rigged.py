"""A simulated table that starts from a written position."""

from attrs import evolve

from scripts.simulator.gathering import Gathering
from snapnet.client.moves import PressCall, PressFlip
from snapnet.game.settings import Settings
from snapnet.reason import Refused
from snapnet.runtime.inputs import Received
from snapnet.server.seating import seats_for
from snapnet.wire.messages import Deal, Update, Verdict
from snapnet.wire.records import Tally
from tests.game.positions import Setup


class Rigged(Gathering):
    """The first hand's player hosts, and the second has the profile's odd link."""

    def __init__(self, settings=None, *, profile="wired", centre="", pools=(), flips=0, **hands):
        settings = settings or Settings()
        names = list(hands)[: len(hands) - len(settings.bots)]
        super().__init__(names, settings, profile=profile)
        self.world.run(7)  # a full window of pings
        self._setup = Setup(settings, centre=centre, pools=pools, **hands)
        seats = tuple(seats_for(names, settings, []))
        deal = Deal(settings, seats, self._setup.game.pack, (Tally(),) * len(seats))
        party = self.people[0].party
        players = [None if seat.bot else party.members.named(seat.name) for seat in seats]

        def begin():
            party.table.clock.set(settings.time_limit_ms and settings.time_limit_ms * 1000)
            party.table.begin(deal, players, evolve(self._setup.position, flips=flips), "resume")

        meddle(self.people[0], begin)
        self.wait(0.5)

    def __getattr__(self, name):
        return next(person for person in self.people if person.name == name)

    def wait(self, seconds):
        self.world.run(seconds)

    def flip(self, person, **reactions_ms):
        """`person` flips. Each one named calls that long after their own screen shows it."""
        flips = person.view.update.position.flips + 1
        for name, ms in reactions_ms.items():
            self.when_shown(getattr(self, name), flips, PressCall("snap"), ms)
        person.do(PressFlip())
        self.world.run(
            3, until=lambda: all(p.view.update.position.flips >= flips for p in self.people)
        )

    def when_shown(self, person, flips, action, ms):
        earlier = person.on_sight

        def react(frame):
            earlier(frame)
            event = frame.event
            if (
                isinstance(event, Update)
                and event.cause == "flip"
                and event.position.flips == flips
            ):
                person.do(action, ms / 1000)

        person.on_sight = react

    @property
    def now(self):
        """The position on the first player's screen."""
        self._setup.position = self.people[0].view.update.position
        return self._setup

    @property
    def verdicts(self):
        return [(v.result, *v.players) for v in self.people[0].saw(Verdict)]


def refusals(person):
    return [refusal.code for refusal in person.saw(Refused)]


def meddle(person, change):
    """Do something inside a laptop that no input could."""
    person.process.step()
    change()
    person.process.step()


def hear(person, news):
    """As if from this player's host."""
    if link := person.laptop.player.link:
        person.process.step(Received(link.number, news))
