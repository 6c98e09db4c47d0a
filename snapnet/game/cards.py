"""Decks, and the pack of cards that one game draws from a deck."""

from random import Random

from attrs import frozen

SUITS = "♣♦♥♠"
MAX_FACE_CHARS = 60
MAX_GROUP_FACES = 24
MIN_GROUPS = 3  # with two, any three top cards always match

# Eight groups of six cards match about once in eight flips; thirty pairs, once in 42.
GROUPS_PER_GAME = 8
CARDS_PER_GAME = 48
MAX_GROUPS_DEALT_TOGETHER = 10  # a list this short is not worth splitting


@frozen
class Card:
    """Two cards match when their ranks are equal. A card's id is its place in the pack."""

    face: str
    rank: str


def is_playing_card(card: Card) -> bool:
    return card.face[:-1] == card.rank and card.face[-1] in SUITS


Pack = tuple[Card, ...]


@frozen
class Group:
    """Faces that match one another. No other group in the deck has this rank or these faces."""

    rank: str
    faces: tuple[str, ...]


@frozen
class Deck:
    name: str
    groups: tuple[Group, ...]
    whole: bool = False  # dealt as listed, like playing cards, and not drawn from


def playing_cards(name: str, ranks: str) -> Deck:
    groups = (Group(rank, tuple(rank + suit for suit in SUITS)) for rank in ranks.split())
    return Deck(name, tuple(groups), whole=True)


STANDARD = playing_cards("standard", "A 2 3 4 5 6 7 8 9 10 J Q K")


def draw_pack(deck: Deck, game_number: int, rng: Random) -> Pack:
    """The cards for one game, unshuffled. Successive games rotate through a long list."""
    if deck.whole:
        return tuple(Card(face, group.rank) for group in deck.groups for face in group.faces)
    groups = deck.groups
    if len(groups) > MAX_GROUPS_DEALT_TOGETHER:
        start = game_number * GROUPS_PER_GAME
        groups = tuple(groups[(start + n) % len(groups)] for n in range(GROUPS_PER_GAME))
    cards_each = round(CARDS_PER_GAME / len(groups))
    pack: list[Card] = []
    for group in groups:
        faces = rng.sample(group.faces, len(group.faces))
        pack += (Card(faces[n % len(faces)], group.rank) for n in range(cards_each))
    return tuple(pack)
