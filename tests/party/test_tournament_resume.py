"""A tournament whose host's program dies, and is started again."""

import pytest
from attrs import evolve

from snapnet.game.decks import BUILT_IN
from snapnet.party.actions import Change
from snapnet.server.commands import Interrupt, Lock, Quit, Remove, Start
from snapnet.wire.address import Address
from tests.party.cup import QUICK, Cup, call_after


def mixed(**more):
    """Ann hosts five others, three of them on phones."""
    cup = Cup(3, **more)
    for name in ("Dan", "Eve", "Fay"):
        cup.arrive(name, on_phone=True)
    return cup


def restart(cup, seconds=5):
    cup.host.process.kill()
    cup.world.run(seconds)
    cup.resume_tournament()
    cup.world.run(2)


@pytest.mark.parametrize("seconds_into_the_break", [0, 20])
def test_it_goes_on_from_the_last_finished_round_with_the_same_draw(seconds_into_the_break):
    cup = mixed().do(Start())
    cup.until("break")
    before = cup.state
    cup.world.run(seconds_into_the_break)
    restart(cup, seconds=150)
    assert evolve(cup.state, next_in_ms=None) == evolve(before, next_in_ms=None)
    assert all(person.view.room.tournament.draw == before.draw for person in cup.people)
    champion = before.draw[0].players[-1].name
    call_after(cup[champion], 0.3)
    cup.until("ended")
    assert (cup.state.round, cup.state.podium[0].name) == (2, champion)
    assert all(person.view.room.tournament == cup.state for person in cup.people)


def test_a_round_is_stored_before_anyone_is_told_of_its_end():
    cup = mixed().do(Start())
    assert cup.world.run(60, until=lambda: cup.host.stored.bracket.round == 1)
    cup.world.run(0.2)
    assert {person.view.room.tournament.phase for person in cup.people} == {"round"}


def test_a_first_round_begins_again_once_its_players_are_back():
    cup = mixed().do(Start(), 5)
    cup["Fay"].lock(15)
    restart(cup)
    assert cup.state.phase == "lobby"
    cup.until("round")
    assert (cup.state.round, len(cup.still_in)) == (1, 6)


def test_a_resumed_break_waits_for_those_who_are_still_in():
    cup = mixed().do(Start())
    cup.until("break")
    for guest in cup.people[1:]:
        guest.machine.sleep(40)
    restart(cup)
    cup.world.run(30)
    assert (cup.state.phase, cup.state.next_in_ms) == ("break", None)
    assert set(cup.host.view.room.missing) == cup.still_in - {"Ann"}
    cup.until("round")


@pytest.mark.parametrize("has_died", [True, False])
def test_a_page_gets_its_place_back_by_name_when_the_host_has_a_new_address(has_died):
    cup = mixed()
    call_after(cup["Dan"], 0.3)
    cup.do(Start()).until("break")
    cup.do(Lock(True))
    if has_died:
        cup.host.process.kill()
    cup.address = Address("10.9.9.9")
    cup.host.machine.move_to(cup.address.host)
    if has_died:
        cup.resume_tournament()
    cup.world.run(10)
    dan = cup.arrive("dan", on_phone=True)
    assert dan.view.me == "Dan" and "Dan" in cup.still_in
    assert cup.arrive("Dan", on_phone=True).process.stop.code == "locked"


def test_a_name_takes_no_seat_from_a_page_that_can_still_come_back():
    cup = mixed().do(Start())
    cup.until("break")
    cup["Dan"].lock(60)
    restart(cup)
    assert cup.arrive("Dan", on_phone=True).view.me == "Dan 2"


def test_the_lock_the_removals_and_the_hosts_changes_still_hold():
    cup = mixed().do(Start())
    cup.until("break")
    cup.do(Change(evolve(QUICK, rules="pool"), BUILT_IN["french"]))
    cup.do(Remove("Bob")).do(Lock(True))
    restart(cup)
    restart(cup)
    cup["Bob"].launch()
    cup["Bob"].join(cup.address)
    assert cup.arrive("Gus").process.stop.code == "locked"
    cup.world.run(1)
    assert cup["Bob"].process.stop.code == "removed"
    cup.until("round")
    deal = cup.host.view.deal
    assert deal.settings.rules == "pool"
    assert {card.rank for card in deal.pack} <= {g.rank for g in BUILT_IN["french"].groups}


def test_guests_get_back_in_to_one_that_has_a_password():
    cup = Cup(5, password="cake").do(Start())
    cup.until("break")
    restart(cup)
    assert all(member.present for member in cup.host.view.room.members)


def test_a_host_who_comes_back_only_to_referee_is_not_drawn():
    cup = mixed()
    call_after(cup.host, 0.3)
    cup.do(Start()).until("break")
    assert "Ann" in cup.still_in
    cup.host.identity = evolve(cup.host.identity, plays=False)
    restart(cup)
    cup.until("round")
    assert cup.host.view.seat is None
    assert len(cup.still_in) == 3


def test_nothing_is_left_to_resume_after_the_final_or_a_quit():
    cup = Cup(2).do(Start())
    assert cup.host.stored
    cup.until("ended")
    assert cup.host.stored is None
    assert cup.do(Start()).host.stored
    assert cup.do(Quit()).host.stored is None


def test_a_signal_leaves_a_tournament_to_be_resumed_but_closes_a_lobby():
    cup = Cup(2).do(Start()).do(Interrupt(), 3)
    assert cup.host.stored
    assert (cup.host.process.stop.code, cup["Bob"].process.stop) == ("quit", None)
    cup = Cup(2).do(Interrupt(), 3)
    assert (cup.host.stored, cup["Bob"].process.stop.code) == (None, "ended")
