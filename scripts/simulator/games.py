"""Whole games from a seed: any rules, any link, and faults at random.

python -m scripts.simulator.games FIRST_SEED [COUNT] replays them, and prints the failures.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from scripts.simulator import checks
from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.links import PROFILES
from scripts.simulator.people import Lively, Person
from snapnet.game.decks import BUILT_IN
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import Settings
from snapnet.server.commands import Quit, Start

_FAULTY_SECONDS = 25
_CALM_SECONDS = 10  # after the last fault has been mended
_HUNG_SECONDS = 900


class Trial:
    def __init__(self, seed: int) -> None:
        self._rng = rng = Random(seed)
        rules = rng.choice(list(RULE_SETS.values()))
        settings = Settings(
            rules.name,
            bots=rng.choice([(), (), ("hard",), ("easy", "hard")]),
            flip_limit=100,
            owners_only=rules.piles_have_owners and rng.random() < 0.2,
            gentle=rng.random() < 0.2,
            time_limit_ms=rng.choice([None, None, None, 30_000]),
        )
        self.table = Gathering(
            NAMES[: rng.choice([2, 2, 3, 3, 4, 5, 8])],
            settings,
            deck=rng.choice(list(BUILT_IN.values())),
            profile=rng.choice(list(PROFILES)),
            seed=seed,
        )
        self._world = self.table.world
        self._logs = {person: checks.CallLog(person) for person in self.table.people}
        self._faults_open = 0
        for person in self.table.people:
            Lively(person)

    def play(self, faults: Sequence["Fault"]) -> None:
        """Raises `checks.Broken` if anything went wrong."""
        people = self.table.people
        people[0].do(Start())
        self._world.run(10, until=lambda: all(person.view.update for person in people))
        for _ in range(self._rng.randint(1, 5)):
            fault = partial(self._rng.choice(faults), self)
            self._world.after(self._rng.uniform(0, _FAULTY_SECONDS), fault)
        self._world.run(_FAULTY_SECONDS)
        self._world.run(_HUNG_SECONDS, until=lambda: not self._faults_open)
        self._world.run(_CALM_SECONDS)
        self._world.run(_HUNG_SECONDS, until=lambda: all(person.view.over for person in people))

        checks.require(len(self.table.hosts()) == 1, "there is not exactly one host")
        checks.require(all(p.view.link == "seated" for p in people), "somebody never came back")
        checks.one_agreed_result(people)
        checks.cards_are_conserved(people)
        checks.screens_agree(people)
        checks.no_verdict_is_reversed(people)
        for log in self._logs.values():
            log.nobody_is_punished_for_a_true_call()

    def stall(self) -> None:
        self._anyone().machine.stall(2)

    def suspend(self) -> None:
        seconds = self._mend_later(lambda: None)
        self._anyone().machine.sleep(seconds, stops_clock=self._rng.random() < 0.7)

    def cut(self) -> None:
        self._set_apart([self._anyone()])

    def split(self) -> None:
        self._set_apart(self._rng.sample(self.table.people, len(self.table.people) // 2))

    def restart(self) -> None:
        self._kill(self._anyone())

    def host_death(self) -> None:
        for host in self.table.hosts()[:1]:
            how = self._rng.choice(["quits", "is killed", "vanishes"])
            if how == "vanishes":
                self._set_apart([host])
            self._kill(host, politely=how == "quits")

    def _anyone(self) -> Person:
        return self._rng.choice(self.table.people)

    def _mend_later(self, mend: Callable[[], None]) -> float:
        def close() -> None:
            self._faults_open -= 1
            mend()

        self._faults_open += 1
        seconds = self._rng.uniform(0.5, 10)
        self._world.after(seconds, close)
        return seconds

    def _set_apart(self, people: list[Person]) -> None:
        def move_to(side: int) -> None:
            for person in people:
                person.machine.side = side

        move_to(self._rng.randrange(1, 10**9))
        self._mend_later(partial(move_to, 0))

    def _kill(self, person: Person, *, politely: bool = False) -> None:
        """Unless theirs is the last copy of the game: nothing could survive that."""
        others = [p for p in self.table.people if p is not person and not p.process.stop]
        if person.process.stop or not any(p.view.update and p.process.port for p in others):
            return
        if politely:
            person.do(Quit())
        self._world.after(0.001, person.process.kill)
        self._mend_later(partial(self._bring_back, person))

    def _bring_back(self, person: Person) -> None:
        """They run `snapnet join` until they are in."""
        if person.process.stop and (addresses := self.table.addresses()):
            person.launch()
            self._logs[person].watch()
            person.join(*addresses)
        if person.process.stop or not person.view.update:
            self._mend_later(partial(self._bring_back, person))


Fault = Callable[[Trial], None]
HICCUPS: tuple[Fault, ...] = (Trial.stall, Trial.suspend)
DISASTERS = (*HICCUPS, Trial.cut, Trial.split, Trial.restart, Trial.host_death, Trial.host_death)


def main(first_seed: int = 0, count: int = 1) -> int:
    failures = 0
    for seed in range(first_seed, first_seed + count):
        try:
            Trial(seed).play(DISASTERS)
        except checks.Broken as broken:
            failures += 1
            print(f"seed {seed}: {broken}", flush=True)
    print(f"{count - failures} of {count} games ended with the whole deck and one agreed result")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
