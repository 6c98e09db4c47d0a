"""States of a player and of a teacher's board, dealt and flipped by the real engine."""

from random import Random

from attrs import evolve

from snapnet.classroom.speech import SpeechView
from snapnet.classroom.view import Bulletin, ClassView, Plan, PupilView, TableView
from snapnet.client.view import Frame, View
from snapnet.game.cards import STANDARD, Deck, Group, cards_of
from snapnet.game.decks import BUILT_IN
from snapnet.game.media import media_id, picture_face
from snapnet.game.play import Game
from snapnet.game.position import CardMove, Spot, moved
from snapnet.game.settings import Settings
from snapnet.game.voices import Voices, needs_of
from snapnet.markbook.badges import NAME_OF
from snapnet.markbook.facts import StartingPoint
from snapnet.markbook.marks import Marks
from snapnet.server.seating import dealt
from snapnet.ui.audiences.player import PlayerAudience
from snapnet.ui.keypad import Keypad
from snapnet.ui.screens.player import player_screen
from snapnet.ui.states.player import PlayerState, advanced
from snapnet.ui.states.shared import SharedState
from snapnet.ui.states.teacher import BoardState, informed
from snapnet.wire.address import Address
from snapnet.wire.correction import correction_of
from snapnet.wire.invitation import Invitation
from snapnet.wire.messages import Over, Room, Update, Verdict
from snapnet.wire.records import (
    Entrant,
    Lesson,
    Member,
    Reaction,
    RoundMarks,
    Seat,
    Sharing,
    Speech,
    Standing,
    Tournament,
    TournamentTable,
)
from tests import marked

NAMES = ("Ann", "Bob", "Cat", "Dev", "Eve", "美咲", "Gus", "Henrietta Longbottom")
_GIVEN = ("Maximiliana", "Christopher", "عبد الرحمن", "Wilhelmina", "אביגיל", "Bartholomew")
_FAMILY = ("Woodward", "Okonkwo", "Nakamura", "Bhandari", "Williams", "Bob 2")
CROWD = ("Ann", *(f"{given} {family}" for family in _FAMILY for given in _GIVEN))[:32]
REGISTER = tuple(f"{given} {family}"[:20] for family in _FAMILY for given in _GIVEN)[:35]
LATER_US = 60_000_000
ADDRESS = Address("192.168.178.207")
INVITATION = Invitation(ADDRESS, Address("127.0.0.1"), code="482913", has_other_address=True)


def deck_of(*rows):
    return Deck("words", tuple(Group(faces[0], faces) for faces in rows))


WORDS = deck_of(("chat", "cat"), ("chien", "dog"), ("♥", "coeur"), ("lune", "moon"))
FRENCH = evolve(BUILT_IN["french"], groups=BUILT_IN["french"].groups[:8])
LONG_WORDS = deck_of(
    ("photosynthesis", "how a green plant makes its food out of light and air"),
    ("図書館で本を借りて家でゆっくり読みました" * 2 + "一", "library"),
    ("図書館で本を借りて家でゆっくり読みました" * 2 + "二", "bibliothèque"),
    ("père", "отец"),
    ("pere", "猫"),
)
PHOTOS = deck_of(
    *(
        (picture_face(name, media_id(name.encode())), name)
        for name in ("cat", "guinea pig", "hippopotamus", "قطة", "owl", "fox", "hen", "bee")
    )
)
PHRASES = deck_of(
    ("Je voudrais une table pour deux personnes", "I would like a table for two people, please"),
    ("الساعة الخامسة", "5 o'clock"),
    ("Donaudampfschifffahrtsgesellschaft", "Danube steamship company"),
    ("מה השעה עכשיו?", "What time is it now?"),
    *((f"la phrase numéro {n}", f"sentence number {n}") for n in range(1, 23)),
)


# A player


def lobby(seats=2, deck=STANDARD, *, me="Ann", names=NAMES, **settings):
    """The first of `names` is the host."""
    members = tuple(
        Member(name, bytes([n]) * 32, ping_us=400 + 9000 * n, accuracy_us=200 + 700 * n)
        for n, name in enumerate(names[:seats])
    )
    host = names[0]
    room = Room(bytes(16), host, Settings(**settings), deck.name, host, (ADDRESS,), members)
    invitation = INVITATION if me == host else None
    view = View(me=me, link="seated", hosting=me == host, invitation=invitation, room=room)
    return PlayerState(view=view)


def table(
    seats=2, deck=STANDARD, *, flips=None, pools=0, seed=1, names=NAMES, me="Ann", **settings
):
    """Everyone has flipped, unless `flips` says otherwise."""
    state, rng = lobby(seats, deck, me=me, names=names, **settings), Random(seed)
    settings = state.room.settings
    places = [Seat(name, None, settings.head_start_ms(name)) for name in names[:seats]]
    deal, cards = dealt(places, settings, deck, 0, rng)
    for pool in range(pools):
        cards = moved(cards, [CardMove(Spot("down", pool % seats), cards.new_pool(), 1)])
    for _ in range(seats if flips is None else flips):
        cards = Game(settings, deal.pack).flip(cards, rng)
    return showing(with_view(state, deal=deal), cards)


def showing(state, cards, cause="flip", verdict=None, at_us=0, **fields):
    turn = Game(state.deal.settings, state.deal.pack).turn(cards)
    update = evolve(Update(0, 1, 0, cause, cards, turn, (), 1, 1, verdict=verdict), **fields)
    return told(state, update, at_us, update=update)


def with_update(state, **fields):
    return with_view(state, update=evolve(state.update, **fields))


def told(state, event, at_us=0, /, **view):
    if isinstance(event, Verdict):
        view["verdict"] = event
    return advanced(state, Frame(evolve(state.view, **view), event, at_us))


def with_view(state, **fields):
    return evolve(state, view=evolve(state.view, **fields))


def with_room(state, **fields):
    return with_view(state, room=evolve(state.room, **fields))


def with_member(state, name, **fields):
    members = (evolve(m, **fields) if m.name == name else m for m in state.room.members)
    return with_room(state, members=tuple(members))


def race(result="won", falls_on="Ann", **reactions_ms):
    reactions = tuple(Reaction(name, int(ms * 1000)) for name, ms in reactions_ms.items())
    return Verdict(result, "snap", (falls_on,), reactions, moved=2)


def judged(state, verdict, **fields):
    """As the core tells it: the verdict, and the update that carries it."""
    verdict = evolve(verdict, cards=state.update.position.tops()[:2])
    return showing(told(state, verdict), state.update.position, "verdict", verdict, **fields)


def ended(state, winner="Ann", at_us=0):
    over = Over((winner,), "flips")
    if lesson := state.room.lesson:
        seats = zip(state.deal.seats, state.deal.tallies, strict=True)
        rows = (
            RoundMarks(seat.name, t.won, t.second, t.false, Marks(t.won, t.second, t.false).score)
            for seat, t in seats
        )
        state = with_room(state, lesson=evolve(lesson, round_marks=tuple(rows)))
    return told(state, over, at_us, over=over)


def screen_of(state, now_us=LATER_US):
    return player_screen(state, now_us)


def after_keys(state, *keys, at_us=LATER_US, audience=None):
    """The state, and every action for the core that the keys gave."""
    audience, keypad, actions = audience or PlayerAudience(state), Keypad(), []
    for key in keys:
        keypad, taken = keypad.pressed(audience.screen(state, at_us), key, at_us, may_be_held=False)
        if taken is not None:
            state, action = audience.acted(state, taken, at_us)
            actions += [] if action is None else [action]
    return state, actions


def sharing(state, count):
    """The first so many at the table share the laptop of `state`, which is the first's."""
    names = [member.name for member in state.room.members[:count]]
    for edge, name in enumerate(names):
        state = with_member(state, name, shares=Sharing(bytes(16), edge))
    players = SharedState.of(state, tuple(range(count))).players
    return SharedState({edge: with_view(each, me=names[edge]) for edge, each in players.items()})


# A pupil


def in_lesson(state, **fields):
    lesson = evolve(Lesson(round=1, rounds=5, score=7, place=3, think_ms=2500), **fields)
    state = with_view(state, hosting=False, invitation=None)
    return with_room(state, lesson=lesson, host=None)


def pupil(seats=3, deck=WORDS, *, flips=None, names=NAMES, **lesson):
    state = table(seats, deck, flips=flips, names=names, time_limit_ms=240_000, gentle=True)
    return in_lesson(with_update(state, left_us=200_000_000), **lesson)


def speaking(deck=FRENCH, *, flips=None, unasked=True):
    """A pupil whose device may speak."""
    return pupil(3, deck, flips=flips, speech=Speech(unasked, needs_of(deck).languages))


def called_falsely(state, name="Ann", card=None):
    cards = state.update.position.tops() if card is None else (card,)
    verdict = Verdict("false", "snap", (name,), cards=cards)
    correction = correction_of(verdict, state.deal.pack) if name == state.view.me else ()
    return told(state, verdict, correction=correction)


def for_a_child(state, **lesson):
    """`state` in a lesson for children, in which everybody has a badge."""
    badged = (evolve(m, badge=badge) for m, badge in zip(state.room.members, NAME_OF, strict=False))
    fields = {"for_children": True, "place": None, "wrong_costs": 0} | lesson
    return with_room(state, members=tuple(badged), lesson=evolve(state.room.lesson, **fields))


def for_children(view):
    pupils = {p: evolve(p, badge=badge) for p, badge in zip(view.pupils, NAME_OF, strict=False)}
    tables = tuple(evolve(t, pupils=tuple(map(pupils.get, t.pupils))) for t in view.tables)
    view = evolve(view, pupils=tuple(pupils.values()), tables=tables)
    return evolve(view, for_children=True, hides_standings=True)


def waited(state):
    showing = Game(state.deal.settings, state.deal.pack).newest_first(state.update.position)
    return told(state, Verdict("waited", "snap", (state.view.me,), cards=showing))


def card_with(state, face):
    return next(number for number, card in enumerate(state.deal.pack) if card.face == face)


def answered(state, verdict=None):
    """The match of the pack's first group is on show."""
    pack = state.deal.pack
    pair = tuple(number for number, card in enumerate(pack) if card.rank == pack[0].rank)[:2]
    state = told(state, verdict) if verdict else state
    cause = "verdict" if verdict else "resume"
    return showing(state, state.update.position, cause, verdict, pair=pair, left_us=190_000_000)


# A tournament


def bracket(names, phase, *, round=1, rounds=3):
    """Tables of four, at each of which the last two are level on no cards."""
    is_over = phase != "round"
    tables = tuple(
        TournamentTable(
            tuple(
                Standing(name, cards, through=place < 2, ahead_by="lasted" if place == 2 else None)
                for place, (name, cards) in enumerate(zip(names[at:], (30, 22, 0, 0), strict=False))
            ),
            through=2,
            finished=is_over,
        )
        for at in range(0, len(names), 4)
    )
    through = [p.name for each in tables for p in each.players if p.through]
    entrants = tuple(
        Entrant(
            name,
            place=names.index(name) % 4 * len(tables) + 1,
            still_in=name in through,
            next=("title" if name in through else "places") if is_over else None,
        )
        for name in sorted(names, key=lambda name: names.index(name) % 4)
    )
    draw = tuple(
        TournamentTable(tuple(Standing(name) for name in through[at : at + 4]), through=2)
        for at in range(0, len(through), 4)
    )
    is_break = phase == "break"
    return Tournament(
        phase=phase,
        round=round,
        rounds=rounds,
        entrants=entrants,
        next_in_ms=12_000 if is_break else None,
        tables=tables,
        draw=draw if is_break else (),
    )


def decided(names):
    """After a final of the first four."""
    places = [*range(1, 5), *[5] * len(names)]
    entrants = (Entrant(n, places[at], at == 0) for at, n in enumerate(names))
    final = bracket(names[:4], "ended", round=3)
    return evolve(final, entrants=tuple(entrants))


def in_tournament(state, tournament):
    return with_room(state, tournament=tournament)


# A class


def class_view(phase="round", names=NAMES[:4], deck=WORDS, *, scores=None, **fields):
    """Between rounds, nobody knows any of the deck."""
    scores = scores or [(7 * number) % 11 for number in range(len(names))]
    pupils = tuple(
        PupilView(name, True, 0 if phase == "lobby" else score)
        for name, score in zip(names, scores, strict=True)
    )
    tables = tuple(
        TableView(pupils[at : at + 4], False, flips=12, matches=3)
        for at in range(0, len(pupils), 4)
    )
    has_marks = phase in ("break", "ended")
    record = record_of(names, deck) if has_marks else None
    view = ClassView(
        plan=Plan("Teacher", Settings(time_limit_ms=240_000), 30_000, think_ms=2500, has_page=True),
        deck=deck.name,
        phase=phase,
        round={"lobby": 0, "ended": 5}.get(phase, 2),
        rounds=5,
        left_seconds=25 if phase == "break" else 187,
        addresses=(ADDRESS,),
        pupils=pupils,
        tables=tables if phase == "round" else (),
        results="Documents/words results.xlsx",
        record=record,
        reach=(len(deck.groups) - 1, len(deck.groups)),
        listed=len(deck.groups),
        round_pairs=() if phase == "lobby" else deck.groups[:8],
        common_pairs=() if phase == "lobby" else deck.groups[:6],
        invitation=INVITATION,
    )
    return evolve(view, **fields)


def speaking_class(phase="round", *, place="screen", deck=FRENCH, sounds=(), **fields):
    speech = SpeechView(place, needs_of(deck), tuple(sounds), Voices(cards_of(deck.groups)))
    return class_view(phase, deck=deck, speech=speech, **fields)


def record_of(names, deck):
    """The first pupil knows every pair, the first of them newly. The rest know none."""
    book = marked.class_of([group.faces for group in deck.groups], name="")
    marked.begin(book)
    for name in names:
        cards = "..Y" * 4 if name == names[0] else "..N" * 3 + "!"
        marked.attend(book, name, dict.fromkeys(book.pairs, cards))
    book.write(StartingPoint(None, 1, 0.0))
    return marked.latest(book)


def board(view, *events):
    state = informed(BoardState(), Bulletin(view, None))
    for event in events:
        state = informed(state, Bulletin(view, event))
    return state
