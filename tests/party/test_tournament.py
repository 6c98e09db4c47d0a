"""A tournament, from the draw to the podium."""

import pytest
from attrs import evolve

from snapnet.client.moves import PressCall
from snapnet.game.position import Hand, Position
from snapnet.game.settings import HeadStart
from snapnet.party.actions import Change
from snapnet.party.tournament.bracket import finishing_order, rounds_for, tables_of
from snapnet.reason import Refused
from snapnet.server.commands import End, Lock, Pause, PlayOn, Quit, Remove, Restart, Start
from snapnet.wire.messages import Over, Room
from snapnet.wire.records import Tally
from tests.party.cup import QUICK, Cup, call_after, seats
from tests.ui import scenes


@pytest.mark.parametrize(
    ("players", "sizes", "rounds"),
    [(2, [2], 1), (4, [4], 1), (5, [2, 3], 2), (8, [4, 4], 2), (9, [3] * 3, 3), (32, [4] * 8, 4)],
)
def test_tables_and_rounds(players, sizes, rounds):
    assert [len(table) for table in tables_of(range(players))] == sizes
    assert rounds_for(players) == rounds


def test_twelve_play_to_a_podium_with_the_fastest_on_top_and_nobody_left_waiting():
    cup = Cup(12, evolve(QUICK, time_limit_ms=25_000), start_with=12)
    for number, person in enumerate(cup.people):
        call_after(person, 0.2 if person.name == "Kit" else 0.3 + 0.02 * number)
    assert (cup.state.round, cup.state.rounds) == (1, 3)
    assert sorted(map(len, cup.tables())) == [4, 4, 4]

    cup.until("break")
    for table in {seats(person) for person in cup.people}:
        deal, update = (view := cup[min(table)].view).deal, view.update
        cards = {
            s.name: hand.size for s, hand in zip(deal.seats, update.position.hands, strict=True)
        }
        assert len(table & cup.still_in) == 2
        assert min(map(cards.get, table & cup.still_in)) >= max(
            map(cards.get, table - cup.still_in)
        )
    through = cup.still_in
    cup.until("round")
    assert all(person.view.seat is not None for person in cup.people)
    assert sorted(len(table & through) for table in cup.tables()) == [0, 0, 3, 3]

    cup.until("break")
    finalists = cup.still_in
    assert len(finalists) == 4
    assert finalists < through
    cup.until("round")
    assert all(person.view.playing and seats(person) == finalists for person in cup.people)

    cup.until("ended")
    assert [entrant.place for entrant in cup.state.entrants] == [
        1,
        2,
        3,
        4,
        5,
        5,
        7,
        7,
        9,
        9,
        11,
        11,
    ]
    assert {entrant.name for entrant in cup.state.entrants[:4]} == finalists
    assert cup.still_in == {cup.state.podium[0].name} == {"Kit"}
    assert all(person.view.room.tournament == cup.state for person in cup.people)
    assert all(len(person.saw(Over)) == 3 for person in cup.people)

    states = [room.tournament for person in cup.people for room in person.saw(Room)]
    seated = {(s.round, sum(e.table is not None for e in s.entrants)) for s in states if s.round}
    assert seated == {(1, 12), (2, 12), (3, 4)}

    cup.do(Quit())
    assert {person.process.stop.code for person in cup.people[1:]} == {"ended"}
    assert "from the top: Kit, " in cup["Bob"].process.stop.values["text"]


def test_level_cards_go_to_more_snaps_and_then_to_the_faster_call_less_its_head_start():
    deal = scenes.table(4, head_starts=(HeadStart("Dev", 200),)).view.deal
    level = Position((Hand((0,)), Hand((1,)), Hand((2,)), Hand((3,))))
    calls = [(1, 300), (2, 500), (1, 250), (1, 400)]
    tallies = tuple(Tally(won, reactions_us=(ms * 1000,)) for won, ms in calls)
    assert finishing_order(evolve(deal, tallies=tallies), level) == [1, 3, 2, 0]


def test_a_table_that_finishes_early_plays_on_for_fun_which_changes_nothing():
    cup = Cup(5, evolve(QUICK, time_limit_ms=40_000)).do(Start())
    quitter, winner = sorted(min(cup.tables(), key=len), reverse=True)
    cup[quitter].do(Quit())
    cup.world.run(3)
    assert cup[winner].view.over.winners == (winner,)
    cup.world.run(8)
    assert cup[winner].view.playing
    assert seats(cup[winner]) == {winner, "Easy bot"}
    cup[winner].do(PressCall("snap"))
    cup.until("break")
    assert winner in cup.still_in
    assert quitter not in cup.still_in


def test_a_final_that_is_decided_ends_at_once_and_another_tournament_can_follow():
    cup = Cup(2).do(Start())
    cup.arrive("Cat")
    assert cup["Cat"].view.seat is None
    cup["Bob"].do(Quit())
    cup.world.run(3)
    assert [entrant.name for entrant in cup.state.podium] == ["Ann", "Bob"]
    cup.do(Start())
    assert (cup.state.phase, cup.state.round, cup.tables()) == (
        "round",
        1,
        {frozenset({"Ann", "Cat"})},
    )


def test_a_latecomer_enters_in_the_first_round_and_later_plays_for_a_place():
    cup = Cup(9).do(Start())
    cup.arrive("Jo")
    cup.world.run(6)
    assert cup["Jo"].view.seat is not None
    assert "Jo" in cup.still_in
    cup.next_round()
    cup.arrive("Kit")
    cup.world.run(6)
    assert cup["Kit"].view.seat is not None
    assert not seats(cup["Kit"]) & cup.still_in


def test_a_player_whose_laptop_restarts_has_their_seat_back():
    cup = Cup(5).do(Start())
    table = seats(cup["Eve"])
    cup["Eve"].process.kill()
    cup.world.run(12)
    cup["Eve"].launch()
    cup["Eve"].join(cup.address)
    cup.world.run(2)
    assert seats(cup["Eve"]) == table
    assert "Eve" in cup.still_in


def test_if_finalists_quit_or_are_removed_the_best_of_the_rest_come_back():
    cup = Cup(5, host_plays=False)
    cup.arrive("Fay")
    cup.do(Start()).do(End(), 1.5)
    quitter, removed, stays = sorted(cup.still_in)
    next_best = cup.state.entrants[3].name
    cup[quitter].do(Quit())
    cup.do(Remove(removed)).do(Start())
    assert cup.tables() == {frozenset({stays, next_best})}
    assert removed not in {entrant.name for entrant in cup.state.entrants}


def test_the_clock_is_held_while_the_hosts_wifi_is_down_and_nobody_takes_over():
    cup = Cup(5).do(Start())
    for guest in cup.people[1:]:
        guest.machine.sleep(40)
    cup.world.run(35)
    assert (cup.state.phase, len(cup.host.view.room.missing)) == ("round", 4)
    cup.world.run(9)
    assert all(p.view.playing and not p.view.room.missing for p in cup.people)
    assert not any(guest.laptop.player.deck for guest in cup.people)  # which a release would need
    cup.host.process.kill()
    cup.world.run(125)
    assert {guest.process.stop.key for guest in cup.people[1:]} == {"unreached.tournament"}


def test_the_host_can_play_on_pause_a_break_and_change_the_next_round():
    cup = Cup(5).do(Start())
    for guest in cup.people[2:]:
        guest.process.kill()
    cup.world.run(4)
    cup.do(PlayOn()).until("break")
    cup.do(Change(evolve(QUICK, rules="pool"))).do(Lock(True)).do(Pause(True), 20)
    assert (cup.state.phase, cup.state.next_in_ms) == ("break", None)
    assert cup.arrive("Fay").process.stop.code == "locked"
    cup.do(Pause(False)).until("round")
    assert cup.host.view.deal.settings.rules == "pool"
    assert cup.still_in == {"Ann", "Bob"}


def test_a_restarted_round_counts_for_nothing():
    cup = Cup(5).do(Start())
    cup.next_round()
    finalists = cup.still_in
    cup.world.run(5)
    cup.do(Restart())
    assert (cup.state.round, cup.tables()) == (2, {frozenset(finalists)})
    assert cup.host.view.update.position.flips == 0


def test_commands_that_cannot_be_carried_out_say_so():
    cup = Cup(1).do(Start()).do(Pause(True)).do(End())
    cup.arrive("Bob")
    cup.do(Start()).do(Start())
    assert [news.code for news in cup.host.saw(Refused)] == ["alone", "idle", "idle", "playing"]
