"""Who gets in, and what only the host may do."""

import pytest
from attrs import evolve

from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.links import LOOPBACK
from scripts.simulator.network import Machine
from scripts.simulator.people import Person
from snapnet.client.moves import PressFlip
from snapnet.game.cards import STANDARD, Deck, Group
from snapnet.game.decks import BUILT_IN
from snapnet.game.settings import Settings
from snapnet.party.actions import Change, OpenTable
from snapnet.server.commands import Lock, Pause, Quit, Remove, Start
from snapnet.wire.address import Address
from snapnet.wire.codec import encode
from snapnet.wire.messages import Over, Update
from tests.referee.rigged import refusals

BRIEF = Settings(time_limit_ms=2000)


def run(table, person, action, seconds=0.5):
    person.do(action)
    table.world.run(seconds)


def seats(person):
    return [seat.name for seat in person.view.deal.seats]


def test_the_lobby_shows_everyone_with_their_ping_and_clock_accuracy():
    ann, bob = Gathering(profile="far").people
    near, far = bob.view.room.members
    assert (near.name, far.name, bob.view.room.host) == ("Ann", "Bob", "Ann")
    assert near.ping_us < 1000 < 200_000 < far.ping_us < 215_000
    assert far.accuracy_us is not None
    assert ann.view.hosting


def test_namesakes_are_told_apart():
    assert [p.view.me for p in Gathering(["Ann", "ann", "Ann\u202e"]).people] == [
        "Ann",
        "ann 2",
        "Ann 3",
    ]


def test_a_bot_keeps_its_name_from_a_person_who_asks_for_it():
    table = Gathering(["Easy bot"], Settings(bots=("easy",)))
    run(table, table.people[0], Start())
    assert seats(table.people[0]) == ["Not Easy bot", "Easy bot"]


def test_one_person_alone_cannot_start():
    table = Gathering(["Ann"])
    run(table, table.people[0], Start())
    assert refusals(table.people[0]) == ["alone"]


def test_bots_give_up_their_seats():
    table = Gathering(NAMES, Settings(bots=("easy",)))
    run(table, table.people[0], Start())
    assert seats(table.people[0]) == list(NAMES)


@pytest.mark.parametrize(
    "command", [Start(), Pause(True), Lock(True), Remove("Ann"), Change(Settings("pool"))]
)
def test_only_the_host_gives_commands(command):
    table = Gathering()
    ann, bob = table.people
    before = evolve(ann.view.room, members=())
    run(table, bob, command)
    assert refusals(bob) == ["host"]
    assert evolve(ann.view.room, members=()) == before


def test_the_host_changes_the_game_the_deck_and_who_flips_first():
    table = Gathering()
    ann, bob = table.people
    run(table, ann, Change(Settings("single", first="bob"), BUILT_IN["fractions"]))
    run(table, ann, Start())
    assert (bob.view.deal.settings.rules, bob.view.update.turn) == ("single", 1)
    assert {card.face for card in bob.view.deal.pack} <= {
        face for group in BUILT_IN["fractions"].groups for face in group.faces
    }


def test_a_successor_is_sent_every_row_that_shares_a_face_and_knows_its_family():
    shared = [("🧑\u200d🍳", 1), ("🧑\u200d🍳", 1), ("b", 0), ("c", 0)]
    groups = (Group(f"a{n}", (f"a{n}", face), family) for n, (face, family) in enumerate(shared))
    deck = Deck("shared", tuple(groups))
    assert Gathering(deck=deck).people[1].laptop.player.deck == deck


def test_a_successor_can_deal_from_a_long_list_that_starts_with_one_large_family():
    nouns = [Group(f"noun {n}", (f"noun {n}", "der"), 1) for n in range(300)]
    others = [Group(face, (face,)) for face in "abc"]
    copy = Gathering(deck=Deck("long", (*nouns, *others))).people[1].laptop.player.deck
    assert copy.groups == (*nouns[:249], *others[:2])


def test_unplayable_settings_are_refused():
    table = Gathering()
    run(table, table.people[0], Change(Settings(flip_limit=None)))
    assert refusals(table.people[0]) == ["settings"]


def test_a_seed_repeats_the_shuffle_and_is_disclosed():
    def first_cards(settings, world_seed):
        table = Gathering(settings=settings, seed=world_seed)
        run(table, table.people[0], Start(), 40)
        assert table.people[1].view.room.settings.seed == settings.seed
        return [update.position.tops() for update in table.people[1].saw(Update)][:4]

    assert first_cards(Settings(seed=7), 1) == first_cards(Settings(seed=7), 2)
    assert first_cards(Settings(), 1) != first_cards(Settings(), 2)


def test_a_latecomer_watches_and_is_dealt_in_at_the_rematch_with_a_new_dealer():
    table = Gathering(settings=BRIEF)
    ann = table.people[0]
    run(table, ann, Start())
    run(table, ann, PressFlip())
    cat = table.arrive("Cat")
    run(table, cat, PressFlip(), 3)
    assert (seats(cat), refusals(cat)) == (["Ann", "Bob"], ["watching"])
    assert [(score.name, score.games_won) for score in cat.view.room.scores] == [
        ("Ann", 1),
        ("Bob", 1),
    ]
    run(table, ann, Start())
    assert (seats(cat), cat.view.update.turn, cat.view.over) == (["Ann", "Bob", "Cat"], 1, None)


def test_a_newcomer_is_not_shown_a_game_that_ended_before_they_came():
    table = Gathering(settings=BRIEF)
    run(table, table.people[0], Start(), 3)
    cat = table.arrive("Cat")
    table.world.run(1)
    assert (cat.view.update, cat.saw(Over)) == (None, [])


def test_someone_who_quits_the_lobby_frees_their_name():
    table = Gathering()
    run(table, table.people[1], Quit())
    assert table.arrive("Bob").view.me == "Bob"


def test_a_locked_table_takes_back_its_own_players_and_nobody_else():
    table = Gathering()
    ann, bob = table.people
    run(table, ann, Lock(True))
    assert table.arrive("Cat").process.stop.code == "locked"
    bob.process.kill()
    bob.launch()
    bob.join(table.address)
    table.world.run(1)
    assert bob.view.me == "Bob"


def test_a_removed_player_is_told_and_stays_out_and_flips_no_more():
    table = Gathering(NAMES[:3])
    ann, bob, _ = table.people
    run(table, ann, Start())
    run(table, ann, Remove("Bob"))
    assert bob.process.stop.code == "removed"
    bob.launch()
    bob.join(table.address)
    run(table, ann, PressFlip(), 2)
    assert bob.process.stop.code == "removed"
    assert (ann.view.update.position.flips, ann.view.update.turn) == (1, 2)


@pytest.mark.parametrize("guess", [None, "nope"])
def test_a_password_keeps_out_those_who_lack_it(guess):
    table = Gathering(password="open sesame")
    assert table.people[1].view.me == "Bob"
    assert table.arrive("Cat", guess).process.stop.code == "password"


def test_the_password_never_crosses_the_network_and_no_proof_is_used_twice():
    table = Gathering(["Ann"], password="open sesame")
    sent = []
    table.people[0].process.incoming = lambda _link, message: sent.append(message)
    table.arrive("Bob", "open sesame")
    table.arrive("Cat", "open sesame")
    assert b"sesame" not in b"".join(map(encode, sent))
    assert len({message.proof for message in sent if hasattr(message, "proof")}) == 2


def newcomer(table, name, password=None):
    return Person(Machine(table.network, LOOPBACK), name, password)


def open_table(person):
    person.process.listen()
    person.process.act(OpenTable(Settings(), STANDARD))
    person.world.run(1)
    return person.view.room.table_id


@pytest.mark.parametrize(("password", "has_dead_address"), [(None, False), ("plum", True)])
def test_a_table_that_takes_the_chosen_ones_address_is_not_joined(password, has_dead_address):
    table = Gathering(["Ann"], password=password)
    ann = table.people[0]
    chosen = ann.view.room.table_id
    ann.process.kill()
    ann.launch()
    assert open_table(ann) != chosen
    bob = newcomer(table, "Bob", password)
    dead = [Address(table.address.host, 9)] * has_dead_address
    bob.join(*dead, table.address, table_id=chosen)
    table.world.run(5 if dead else 0.5)
    assert (bob.process.stop.key, bob.process.stop.values) == ("gone", {"address": table.address})
    assert [member.name for member in ann.view.room.members] == ["Ann"]


def test_the_chosen_table_is_joined_though_another_answers_first():
    table = Gathering(profile="far")
    cat, dan = newcomer(table, "Cat"), newcomer(table, "Dan")
    chosen = open_table(cat)
    cat.machine.path = table.profile.odd
    dan.join(table.address, Address(cat.machine.host), table_id=chosen)
    table.world.run(3)
    assert dan.view.room.host == "Cat"
