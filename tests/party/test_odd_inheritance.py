"""A successor plays out whatever a host left it, however unlike a real game that is."""

from random import Random

import pytest
from attrs import evolve

from scripts.simulator import checks
from scripts.simulator.gathering import NAMES, Gathering
from scripts.simulator.people import Lively
from snapnet.game.cards import Card
from snapnet.game.position import Hand, Position
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import Settings
from snapnet.server.commands import PlayOn, Start
from snapnet.wire.messages import Deal, Update
from snapnet.wire.records import Member, Seat, Tally
from tests.referee.rigged import hear


def odd_position(rng, seats, cards):
    """Cards lie in any pile, whether or not the rules have such a pile."""
    piles = [[] for _ in range(2 * seats + 4)]
    used = rng.sample(piles, rng.randint(1, len(piles)))
    for card in range(cards):
        rng.choice(used).append(card)
    centre, *pools = (tuple(piles.pop()) for _ in range(4))
    return Position(
        tuple(Hand(tuple(piles.pop()), tuple(piles.pop())) for _ in range(seats)),
        centre,
        tuple(filter(None, pools)),
        next_seat=rng.randrange(seats),
        flips=rng.choice([0, 49, 5000]),
        dry_flips=rng.choice([0, 103, 5000]),
        flippers=tuple(rng.sample(range(seats), rng.randint(0, seats))),
        last_holders=(rng.randrange(seats),),
    )


def odd_messages(rng, room):
    """Seats need not be members, a person's seat may be a bot's, and the host may be nobody."""
    settings = Settings(rng.choice(list(RULE_SETS)), (), 50, gentle=rng.random() < 0.3, pace_ms=200)
    names = rng.sample(NAMES, rng.randint(2, 8))
    seats = tuple(Seat(name, rng.choice([None, None, "hard"])) for name in names)
    pack = tuple(Card("x", rng.choice("abcd")) for _ in range(rng.choice([1, 2, 9, 60])))
    strangers = (Member(f"{n}", rng.randbytes(32)) for n in range(rng.choice([0, 29])))
    members = (*rng.sample(room.members, rng.randint(0, 3)), *strangers)
    position = odd_position(rng, len(seats), len(pack))
    return (
        evolve(room, members=members, host=rng.choice([None, "Bob", "Nobody"]), games=10**12),
        Deal(settings, seats, pack, (Tally(),) * len(seats)),
        Update(7, 10**12, 0, "flip", position, None, (), 0, 0, rng.choice([None, 0, 5 * 10**6])),
    )


@pytest.mark.parametrize("seed", range(30))
def test_an_odd_game_is_played_to_its_end_and_another_can_be_dealt(seed):
    table = Gathering(NAMES[:3], Settings(bots=("easy",)), seed=seed)
    ann, bob, cat = table.people
    Lively(bob, false_share=0.2)
    cat.process.kill()
    for message in odd_messages(Random(seed), bob.view.room):
        hear(bob, message)
    ann.process.kill()
    bob.do(PlayOn(), 4)
    assert table.world.run(120, until=lambda: bob.view.over)
    bob.do(Start())
    assert table.world.run(1, until=lambda: bob.view.playing)
    checks.cards_are_conserved([bob])
