"""Scenes to draw and to press keys on, dealt and flipped by the real engine."""

from random import Random

from attrs import evolve

from snapnet.client.view import Frame, View
from snapnet.game.cards import STANDARD, Deck, Group
from snapnet.game.play import Game
from snapnet.game.position import Move, Spot, moved
from snapnet.game.settings import Settings
from snapnet.server.seating import dealt
from snapnet.ui.player.controls import pressed
from snapnet.ui.player.full_screen import draw
from snapnet.ui.player.scene import Scene, advanced
from snapnet.ui.terminal.canvas import Canvas
from snapnet.wire.messages import Over, Room, Update, Verdict
from snapnet.wire.records import Address, Member, Reaction, Seat

NAMES = ("Ann", "Bob", "Cat", "Dev", "Eve", "美咲", "Gus", "Henrietta Longbottom")
LATER_US = 60_000_000


def deck_of(*rows):
    return Deck("words", tuple(Group(faces[0], faces) for faces in rows))


LONG_WORDS = deck_of(
    ("photosynthesis", "how a green plant makes its food out of light and air"),
    ("図書館で本を借りて家でゆっくり読みました" * 2 + "一", "library"),
    ("図書館で本を借りて家でゆっくり読みました" * 2 + "二", "bibliothèque"),
    ("père", "отец"),
    ("pere", "猫"),
)


def lobby(seats=2, deck=STANDARD, *, me="Ann", **settings):
    members = tuple(
        Member(name, bytes([n]) * 32, ping_us=400 + 9000 * n, accuracy_us=200 + 700 * n)
        for n, name in enumerate(NAMES[:seats])
    )
    addresses = (Address("192.0.2.7"),)
    room = Room(bytes(16), "Ann", Settings(**settings), deck.name, "Ann", addresses, members)
    return Scene(View(me, "seated", hosting=me == "Ann", room=room))


def table(seats=2, deck=STANDARD, *, flips=None, pools=0, seed=1, me="Ann", **settings):
    """Everyone has flipped, unless `flips` says otherwise."""
    scene, rng = lobby(seats, deck, me=me, **settings), Random(seed)
    settings = scene.room.settings
    places = [Seat(name, None, settings.head_start_ms(name)) for name in NAMES[:seats]]
    deal, cards = dealt(places, settings, deck, 0, rng)
    for pool in range(pools):
        cards = moved(cards, [Move(Spot("down", pool % seats), cards.new_pool(), 1)])
    for _ in range(seats if flips is None else flips):
        cards = Game(settings, deal.pack).flip(cards, rng)
    return showing(with_view(scene, deal=deal), cards)


def showing(scene, cards, cause="flip", verdict=None, at_us=0, **fields):
    deal = scene.view.deal
    turn = Game(deal.settings, deal.pack).turn(cards)
    update = evolve(Update(0, 1, 0, cause, cards, turn, (), 1, 1, verdict=verdict), **fields)
    return told(scene, update, at_us, update=update)


def told(scene, event, at_us=0, /, **view):
    if isinstance(event, Verdict):
        view["verdict"] = event
    return advanced(scene, Frame(evolve(scene.view, **view), event, at_us))


def with_view(scene, **fields):
    return evolve(scene, view=evolve(scene.view, **fields))


def with_room(scene, **fields):
    return with_view(scene, room=evolve(scene.room, **fields))


def with_member(scene, name, **fields):
    members = (evolve(m, **fields) if m.name == name else m for m in scene.room.members)
    return with_room(scene, members=tuple(members))


def race(result="won", falls_on="Ann", **reactions_ms):
    reactions = tuple(Reaction(name, int(ms * 1000)) for name, ms in reactions_ms.items())
    return Verdict(result, "snap", (falls_on,), reactions, moved=2)


def ended(scene, winner="Ann", at_us=0):
    over = Over((winner,), "flips")
    return told(scene, over, at_us, over=over)


def drawn(scene, size=(80, 24), *, now_us=LATER_US, ascii=False):
    canvas = Canvas(*size, now_us, ascii=ascii)
    draw(scene, canvas)
    return canvas


def text_of(scene, size=(80, 24), **how):
    return "\n".join(drawn(scene, size, **how).lines())


def after_keys(scene, *keys, at_us=LATER_US):
    """The scene, and every action that the keys gave."""
    actions = []
    for key in keys:
        scene, action = pressed(scene, key, at_us)
        actions += [action] if action else []
    return scene, actions
