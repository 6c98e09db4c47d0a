"""More people than seats."""

from collections import Counter

import pytest

from scripts.simulator.gathering import NAMES, Gathering
from snapnet.game.settings import MAX_SEATS, Settings
from snapnet.party.turns import go_to_the_back, next_to_play
from snapnet.server.commands import Start
from snapnet.server.membership import Person
from snapnet.wire.limits import MAX_MEMBERS


def watchers_of_a_game(table):
    [host] = table.hosts()
    people = [person for person in table.people if not person.machine.is_asleep]
    host.do(Start())
    assert table.world.run(5, until=lambda: all(person.view.playing for person in people))
    assert table.world.run(20, until=lambda: all(person.view.over for person in people))
    return [person.name for person in people if person.view.seat is None]


@pytest.mark.parametrize("count", [9, 12, 20, MAX_MEMBERS])
def test_nobody_ever_has_two_games_more_than_anyone_else(count):
    people, games = [Person(str(n), b"") for n in range(count)], Counter()
    for _ in range(count):
        seated = next_to_play(people)
        go_to_the_back(seated, people)
        games.update(person.name for person in seated)
        played = [games[person.name] for person in people]
        assert len(seated) == MAX_SEATS
        assert max(played) - min(played) <= 1


def test_a_ninth_guest_watches_and_then_plays_and_the_turns_outlast_a_takeover():
    table = Gathering([*NAMES, "Ivy"], Settings(time_limit_ms=1000))
    assert watchers_of_a_game(table) == ["Ivy"]
    assert watchers_of_a_game(table) == ["Hal"]
    table.arrive("Jo")
    table.people.pop(0).process.kill()
    table.world.run(6)
    assert watchers_of_a_game(table) == ["Gus"]


def test_a_table_is_full_at_the_most_members():
    table = Gathering([f"Guest {n}" for n in range(MAX_MEMBERS)])
    assert not any(person.process.stop for person in table.people)
    assert table.arrive("Ivy").process.stop.code == "full"
