"""A simulated table that starts from a written position."""

from attrs import evolve

from scripts.simulator.gathering import Gathering
from snapnet.game.settings import Settings
from snapnet.roles.seating import seats_for
from snapnet.roles.view import PressCall, PressFlip
from snapnet.wire.messages import Deal, Refusal, Update, Verdict
from snapnet.wire.records import Tally
from tests.game.positions import Position


class Rigged(Gathering):
    """The first hand's player hosts, and the second has the profile's odd link."""

    def __init__(self, settings=None, *, profile="wired", centre="", pools=(), flips=0, **hands):
        settings = settings or Settings()
        names = list(hands)[: len(hands) - len(settings.bots)]
        super().__init__(names, settings, profile=profile)
        self.world.run(7)  # a full window of pings
        self._position = Position(settings, centre=centre, pools=pools, **hands)
        seats = tuple(seats_for(names, settings, []))
        deal = Deal(settings, seats, self._position.game.pack, (Tally(),) * len(seats))
        update = Update(0, 0, 0, "deal", evolve(self._position.table, flips=flips), 0, (), 0, 0)
        host = self.people[0].laptop.party.host
        left_us = settings.time_limit_ms and settings.time_limit_ms * 1000
        self.people[0].process.step(lambda: host.inherit(deal, update, None, left_us), host.play_on)
        self.wait(0.5)

    def __getattr__(self, name):
        return next(person for person in self.people if person.name == name)

    def wait(self, seconds):
        self.world.run(seconds)

    def flip(self, person, **reactions_ms):
        """`person` flips. Each one named calls that long after their own screen shows it."""
        flips = person.view.update.table.flips + 1
        for name, ms in reactions_ms.items():
            self.when_shown(getattr(self, name), flips, PressCall("snap"), ms)
        person.do(PressFlip())
        self.world.run(
            3, until=lambda: all(p.view.update.table.flips >= flips for p in self.people)
        )

    def when_shown(self, person, flips, action, ms):
        earlier = person.on_sight

        def react(frame):
            earlier(frame)
            event = frame.event
            if isinstance(event, Update) and event.cause == "flip" and event.table.flips == flips:
                person.do(action, ms / 1000)

        person.on_sight = react

    @property
    def now(self):
        """The position on the first player's screen."""
        self._position.table = self.people[0].view.update.table
        return self._position

    @property
    def verdicts(self):
        return [(v.result, *v.players) for v in self.people[0].saw(Verdict)]


def refusals(person):
    return [refusal.code for refusal in person.saw(Refusal)]
