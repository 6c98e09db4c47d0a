"""Rejoining, and what happens when the host goes."""

import pytest
from attrs import evolve

from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.people import Lively
from snapnet.client.moves import PressCall
from snapnet.game.cards import Deck, Group
from snapnet.game.position import BLANK, with_left
from snapnet.game.settings import HeadStart, Settings
from snapnet.runtime.inputs import Listening
from snapnet.server.commands import Lock, Pause, PlayOn, Quit, Start
from snapnet.wire.address import Address
from snapnet.wire.messages import Over, Update, Verdict, Welcome
from tests.referee.rigged import Rigged


def in_play(people=3, settings=None, **options):
    """Paused part-way through, so that the table should come through any fault unchanged."""
    table = Gathering(NAMES[:people], settings, **options)
    for person in table.people:
        Lively(person)
    table.people[0].do(Start())
    table.people[0].do(Pause(True), 8)
    table.world.run(9)
    assert table.people[0].view.update.position.flips > 3
    return table


def are_together(table, people):
    hosts = [host for host in table.hosts() if host in people]
    present = hosts and {m.name for m in hosts[0].party.room.members if m.present}
    return (
        len(hosts) == 1
        and present == {person.name for person in people}
        and all(p.view.link == "seated" and p.view.room.host == hosts[0].name for p in people)
    )


def die(person, how):
    if how == "quits":
        person.do(Quit())
        return
    if how == "vanishes":
        person.machine.side = id(person)
    person.process.kill()


@pytest.mark.parametrize("seconds", [1, 3, 60])
def test_after_a_cut_the_player_is_back_within_two_seconds_and_never_split_the_table(seconds):
    table = in_play()
    ann, bob, _ = table.people
    bob.machine.side = 1
    table.world.run(seconds)
    assert ann.view.room.members[1].present == (seconds < 2.5)
    bob.machine.side = 0
    table.world.run(2)
    assert are_together(table, table.people)
    assert (bob.view.seat, bob.view.update.position) == (1, ann.view.update.position)
    assert bob.saw(Listening) == []


def test_a_two_second_stall_drops_nobody():
    table = in_play()
    table.people[0].machine.stall(2)
    table.world.run(10)
    assert [len(person.saw(Welcome)) for person in table.people] == [1, 1, 1]


def test_a_restarted_client_gets_its_seat_and_a_namesake_does_not():
    table = in_play()
    bob = table.people[1]
    bob.process.kill()
    impostor = table.arrive("Bob")
    bob.launch()
    bob.join(table.address)
    table.world.run(1)
    assert (impostor.view.me, impostor.view.seat) == ("Bob 2", None)
    assert (bob.view.me, bob.view.seat) == ("Bob", 1)


@pytest.mark.parametrize("profile", ["good", "far"])
@pytest.mark.parametrize("how", ["quits", "is killed", "vanishes"])
def test_a_successor_has_every_pile_bot_and_setting_within_five_seconds(how, profile):
    settings = Settings(
        "pool", ("easy",), head_starts=(HeadStart("Cat", 200),), time_limit_ms=10**5
    )
    table = in_play(4, settings, profile=profile, password="sesame")
    ann, *others = table.people
    ann.do(Lock(True))
    table.world.run(1)
    before = ann.view
    position = with_left(before.update.position, [0] * (how == "quits"))
    die(ann, how)
    table.world.run(5)
    assert are_together(table, others)
    for view in (person.view for person in others):
        assert (view.update.position, view.deal) == (position, before.deal)
        assert (view.room.settings, view.room.locked, view.room.paused) == (settings, True, True)
        assert view.update.left_us == before.update.left_us
    assert table.arrive("Eve", "wrong").process.stop.code == "password"


def test_cards_never_shown_never_leave_the_host():
    bob = in_play().people[1]
    shown = set()
    for update in bob.saw(Update):
        shown.update(update.position.tops())
        assert set(update.position.cards()) - {BLANK} <= shown


def test_takeover_works_twice_in_a_row_and_the_old_host_comes_back_as_a_player():
    table = in_play(5)
    ann, *others = table.people
    before = ann.view.update.position
    for _ in range(2):
        [host] = table.hosts()
        die(host, "vanishes")
        table.world.run(5)
    [last] = table.hosts()
    ann.machine.side = 0
    ann.launch()
    ann.join(*table.addresses())
    table.world.run(1)
    assert are_together(table, [p for p in table.people if not p.process.stop])
    assert (ann.view.seat, ann.view.hosting, ann.view.update.position) == (0, False, before)
    assert last in others


@pytest.mark.parametrize("unreachable", [1, 2])
@pytest.mark.parametrize("how", ["is killed", "vanishes"])
def test_a_successor_behind_a_firewall_is_skipped(unreachable, how):
    table = in_play()
    table.people[unreachable].machine.is_firewalled = True
    die(table.people[0], how)
    table.world.run(5)
    assert table.hosts() == [table.people[3 - unreachable]]
    assert are_together(table, table.people[1:])


def test_the_one_player_left_takes_over_from_a_killed_host():
    table = in_play()
    ann, bob, cat = table.people
    die(bob, "vanishes")
    die(ann, "is killed")
    table.world.run(5)
    assert are_together(table, [cat])


@pytest.mark.parametrize("how", ["quits", "is killed", "vanishes"])
def test_takeover_needs_no_refusal_which_a_windows_host_never_gives(how):
    table = in_play()
    ann, *others = table.people
    ann.machine.is_firewalled = True
    die(ann, how)
    table.world.run(5)
    assert are_together(table, others)


def test_a_lone_guest_who_missed_the_end_of_a_windows_host_may_play_on():
    table = in_play(2)
    ann, bob = table.people
    ann.machine.is_firewalled, bob.machine.side = True, 1
    table.world.run(5)
    die(ann, "is killed")
    table.world.run(60)
    bob.machine.side = 0
    table.world.run(5)
    assert bob.view.may_play_on
    bob.do(PlayOn())
    table.world.run(2)
    assert are_together(table, [bob])


def test_when_a_split_heals_the_larger_side_keeps_the_table():
    table = in_play(5)
    for person in table.people[2:]:
        person.machine.side = 1
    table.world.run(10)
    [_, successor] = table.hosts()
    for person in table.people:
        person.machine.side = 0
    table.world.run(2)
    assert table.hosts() == [successor]
    assert are_together(table, table.people)


def test_of_two_laptops_the_first_host_keeps_the_table_after_a_cut():
    table = in_play(2)
    table.people[1].machine.side = 1
    table.world.run(30)
    table.people[1].machine.side = 0
    table.world.run(2)
    assert table.hosts() == table.people[:1]
    assert are_together(table, table.people)


def test_of_two_laptops_one_that_has_lost_its_address_does_not_take_over():
    table = in_play(2)
    bob = table.people[1]
    bob.machine.side = 1
    bob.process.step(Listening(Address("127.0.0.1", bob.process.port), ()))
    table.world.run(30)
    assert table.hosts() == table.people[:1]


@pytest.mark.parametrize("stops_clock", [True, False])
def test_of_two_laptops_a_host_who_slept_keeps_the_table(stops_clock):
    table = in_play(2)
    table.people[0].machine.sleep(30, stops_clock=stops_clock)
    table.world.run(34)
    assert table.hosts() == table.people[:1]
    assert are_together(table, table.people)


@pytest.mark.parametrize("seed", range(5))
def test_a_host_who_wakes_believing_everyone_is_still_there_does_not_win_the_table_back(seed):
    table = in_play(4, seed=seed)
    table.people[0].machine.sleep(30)
    table.world.run(29)
    [_, successor] = table.hosts()
    table.world.run(5)
    assert table.hosts() == [successor]
    assert are_together(table, table.people)


def test_an_open_call_is_cancelled_at_no_cost_and_play_goes_on():
    table = Rigged(ann="8♣ 2♣", bob="4♦ | 8♥", cat="9♠")
    table.flip(table.ann, bob=300)
    table.world.after(0.29, lambda: die(table.ann, "vanishes"))
    table.wait(5)
    assert table.bob.saw(Verdict) == []
    table.cat.do(PressCall("snap"))
    table.wait(0.5)
    assert [(v.result, v.players) for v in table.bob.saw(Verdict)] == [("won", ("cat",))]


def test_a_successor_deals_a_rematch_from_the_first_hosts_own_long_deck():
    deck = Deck("words", tuple(Group(f"a{n}", (f"a{n}", f"b{n}")) for n in range(5000)))
    table = Gathering(NAMES[:3], deck=deck)
    die(table.people[0], "quits")
    table.world.run(5)
    table.hosts()[0].do(Start())
    table.world.run(1)
    assert {card.rank for card in table.people[1].view.deal.pack} == {f"a{n}" for n in range(8)}


def test_a_successor_starts_the_first_game_once_the_people_awaited_have_come():
    table = Gathering(start_with=3)
    ann, bob = table.people
    die(ann, "quits")
    table.world.run(3)
    table.arrive("Cat")
    table.arrive("Dan")
    table.world.run(1)
    assert [seat.name for seat in bob.view.deal.seats] == ["Bob", "Cat", "Dan"]


def test_a_dead_address_among_several_costs_no_time():
    table = Gathering()
    bob = table.people[1]
    bob.process.kill()
    bob.launch()
    bob.join(Address("192.0.2.1"), evolve(table.address, port=9), table.address)
    assert table.world.run(0.05, until=lambda: bob.view.me)


@pytest.mark.parametrize("fault", ["takeover", "rejoin"])
def test_a_game_that_has_ended_does_not_end_again(fault):
    table = Gathering(NAMES[:3], Settings(time_limit_ms=1000))
    ann, bob, _ = table.people
    ann.do(Start())
    table.world.run(2)
    if fault == "takeover":
        die(ann, "quits")
    else:
        bob.machine.sleep(4)
    table.world.run(6)
    assert len(bob.saw(Welcome)) == 2
    assert bob.saw(Over) == [bob.view.over]
    assert bob.view.update.turn is None
