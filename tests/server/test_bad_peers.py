"""Whatever a peer sends costs it its own connection at most."""

from functools import partial
from types import SimpleNamespace

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.simulator import checks
from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.people import Lively
from scripts.simulator.school import School
from snapnet.client.moves import PressCall, PressFlip
from snapnet.game.settings import Settings
from snapnet.net.outgoing import for_the_wire
from snapnet.party.prober import ROUND_US
from snapnet.runtime.effects import Send
from snapnet.runtime.inputs import Accepted, Received
from snapnet.server.commands import Start
from snapnet.ui.jsonl.player import event_for
from snapnet.wire import limits
from snapnet.wire.address import Address
from snapnet.wire.messages import (
    Bye,
    Call,
    Flip,
    FromHost,
    FromPlayer,
    Hello,
    Join,
    Leave,
    Pass,
    Queued,
    Status,
    Welcome,
)
from snapnet.wire.proofs import password_proof
from snapnet.words import sentence
from tests.referee.rigged import hear, meddle
from tests.wire.strategies import values_of

FEW_EXAMPLES = settings(max_examples=60, deadline=None, derandomize=True)
NEARLY_RIGHT = st.one_of(
    st.builds(Flip, st.just(0), st.integers(0, 12)),
    st.builds(Pass, st.just(0), st.integers(0, 3)),
    st.builds(
        Call,
        st.just(0),
        st.integers(0, 12),
        st.sampled_from(["snap", "pool"]),
        values_of(limits.Duration),
        st.booleans(),
    ),
)


def lively_game(rules="pool"):
    table = Gathering(NAMES[:3], Settings(rules, time_limit_ms=6000))
    for person in table.people:
        Lively(person)
    table.people[0].do(Start())
    table.world.run(1)
    return table


class Stranger:
    """Bare connections to a host, from one address."""

    def __init__(self, table, host="192.0.2.9"):
        self._address, self._process = Address(host), table.people[0].process
        self.heard = {}
        step = self._process.node.step

        def divert(*arguments):
            for effect in step(*arguments):
                if isinstance(effect, Send) and effect.link in self.heard:
                    self.heard[effect.link].append(for_the_wire(effect.message))
                else:
                    yield effect

        self._process.node.step = lambda *arguments: list(divert(*arguments))

    def connect(self):
        number = next(self._process.link_numbers)
        self.heard[number] = []
        self._process.step(Accepted(number, self._address))
        return self._process.node.links.open[number]

    def say(self, link, message):
        self._process.step(Received(link.number, message))

    def join(self, key=None):
        link = self.connect()
        self.say(link, Hello(limits.VERSION))
        proof = key and password_proof(key, self.heard[link.number][0].nonce)
        self.say(link, Join("Mal", bytes(32), proof))
        return link


@FEW_EXAMPLES
@given(st.lists(st.tuples(st.floats(0, 4), NEARLY_RIGHT | values_of(FromPlayer)), max_size=15))
def test_no_messages_from_one_player_spoil_the_game_for_the_others(script):
    table = lively_game()
    ann, bob, cat = table.people
    for seconds, message in script:
        send = partial(bob.laptop.player.send, message)
        table.world.after(seconds, partial(meddle, bob, send))
    table.world.run(15, until=lambda: ann.view.over and cat.view.over)
    checks.one_agreed_result([ann, cat])
    checks.cards_are_conserved([ann, cat])
    assert len(cat.saw(Welcome)) == 1


@FEW_EXAMPLES
@given(st.lists(values_of(FromHost), max_size=4))
def test_no_messages_from_a_host_crash_a_player_or_its_takeover(script):
    table = lively_game()
    ann, bob, _ = table.people
    for message in script:
        hear(bob, message)
    bob.do(PressFlip())
    bob.do(PressCall("snap"))
    ann.process.kill()
    table.world.run(6)
    assert all(event_for(sight.frame)["event"] for sight in bob.sights)
    checks.cards_are_conserved([bob])


def test_a_table_with_a_copied_card_is_never_shown():
    table = lively_game("classic")
    bob = table.people[1]
    update = bob.view.update
    forged = evolve(update, seq=update.seq + 1, position=evolve(update.position, centre=(0, 0)))
    hear(bob, forged)
    table.world.run(1)
    assert "not a working snapnet table" in str(sentence(bob.process.stop))
    checks.cards_are_conserved([bob])


def test_a_flood_closes_that_connection():
    table = Gathering()
    stranger = Stranger(table)
    link = stranger.join()
    for _ in range(limits.PLAYER_MESSAGES_PER_SECOND * limits.BURST_SECONDS):
        stranger.say(link, Flip(0, 0))
    table.world.run(0.1)
    assert not link.is_open
    assert [member.present for member in table.people[1].view.room.members] == [True, True, False]


def test_joining_over_and_over_does_not_flood_the_other_players():
    table = Gathering()
    stranger = Stranger(table)
    for _ in range(limits.HOST_MESSAGES_PER_SECOND * limits.BURST_SECONDS + 1):
        stranger.join()
    table.world.run(1)
    assert table.people[1].process.stop is None
    assert table.arrive("Cat").view.me == "Cat"


def test_a_socket_that_never_speaks_is_closed():
    table = Gathering()
    link = Stranger(table).connect()
    table.people[0].process.step()
    table.world.run(limits.HANDSHAKE_US / 1e6 + 0.1)
    assert not link.is_open


def test_silent_sockets_crowd_out_only_each_other():
    table = Gathering()
    honest = Stranger(table, "192.0.2.1").connect()
    stranger = Stranger(table)
    links = [stranger.connect() for _ in range(2 * limits.MAX_STRANGERS)]
    assert honest.is_open
    assert sum(link.is_open for link in links) < limits.MAX_STRANGERS


def test_one_address_gets_one_password_guess_a_second():
    table = Gathering(password="sesame")
    stranger = Stranger(table)
    for _ in range(50):
        stranger.join(b"wrong")
    table.world.run(10.5)
    heard = [message for messages in stranger.heard.values() for message in messages]
    assert [message.code for message in heard if isinstance(message, Bye)] == ["password"] * 11
    assert table.arrive("Cat", "sesame").view.me == "Cat"


def test_a_guess_that_hangs_up_in_the_queue_learns_nothing_and_holds_nobody_up():
    table = Gathering(password="sesame")
    stranger, key = Stranger(table), table.people[0].laptop.handshake.password_key
    stranger.join(b"wrong")
    hasty = [stranger.join(guess) for guess in (b"wrong", key)]
    patient = stranger.join(key)
    for link in hasty:
        stranger.say(link, Leave())
    table.world.run(1.1)
    assert [stranger.heard[link.number][1:] for link in hasty] == [[Queued()]] * 2
    assert Welcome("Mal") in stranger.heard[patient.number]


def test_with_too_many_connections_the_queue_keeps_its_head(monkeypatch):
    stranger = Stranger(Gathering(password="sesame"))
    monkeypatch.setattr(limits, "MAX_STRANGERS", 3)
    stranger.join(b"wrong")
    links = [stranger.join(b"wrong") for _ in range(4)]
    assert [link.is_open for link in links] == [True, True, False, True]
    assert stranger.heard[links[2].number][-1].code == "guesses"


@pytest.mark.parametrize("zero", "0\u0660\u06f0\uff10", ids=["Latin", "Arabic", "Persian", "wide"])
def test_a_join_code_may_be_typed_in_any_scripts_digits(zero):
    school = School(password="sesame", has_page=True)
    code = "".join(chr(ord(zero) + int(digit)) for digit in school.view.invitation.code)
    stranger = Stranger(SimpleNamespace(people=[school]))
    link = stranger.connect()
    stranger.say(link, Hello(limits.VERSION))
    stranger.say(link, Join("Mal", bytes(32), code=f"{code[:3]} {code[3:]}"))
    assert Welcome("Mal") in stranger.heard[link.number]


def test_joining_over_and_over_from_many_addresses_does_not_flood_the_other_players():
    table = Gathering()
    strangers = [Stranger(table, f"192.0.2.{number}") for number in range(1, 13)]
    for stranger in strangers:
        for _ in range(limits.JOINS_PER_SECOND * limits.BURST_SECONDS):
            link = stranger.join()
    strangers[-1].say(link, Leave())
    table.world.run(1)
    for person in table.people:
        assert person.process.stop is None
        assert [member.name for member in person.view.room.members] == ["Ann", "Bob"]


def test_a_laptop_that_names_a_new_host_in_every_answer_sets_off_no_storm_of_probes():
    table = Gathering(NAMES[:3])
    ann, bob, cat = table.people
    probes = []

    def mislead(message):
        if not isinstance(message, Status):
            return message
        probes.append(message)
        assert len(probes) < 100
        return evolve(message, standing="seated", host=(Address("192.0.2.9", len(probes)),))

    cat.process.outgoing = mislead
    ann.process.kill()
    table.world.run(3)
    assert probes
    assert bob.view.link == "lost"


@pytest.mark.parametrize("odd", [{"last_holders": (0,) * 9}, {"flippers": (1, 1)}])
def test_a_table_that_names_a_seat_twice_is_never_inherited(odd):
    table = lively_game()
    bob = table.people[1]
    forged = evolve(bob.view.update, position=evolve(bob.view.update.position, **odd))
    hear(bob, forged)
    assert bob.process.stop.code == "unreached"


def test_a_host_that_hangs_up_on_every_join_is_asked_again_only_once_a_round():
    table = Gathering()
    ann, bob = table.people
    joins = []

    def hang_up(link, message):
        if isinstance(message, Join):
            joins.append(message)
            ann.process.step(Received(link, "closed"))

    ann.process.incoming = hang_up
    hear(bob, "closed")
    table.world.run(2 * ROUND_US / 1e6 + 0.1)
    assert len(joins) == 3
