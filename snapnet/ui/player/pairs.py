"""Which pairs a player is shown, and when."""

from snapnet.client.view import View
from snapnet.game.cards import Card, Group, Pack, is_playing_card

Faces = tuple[str, ...]


def groups_in(pack: Pack) -> list[Group]:
    """Of a learning deck. A pack's faces come in any order, so the first column is put first."""
    faces: dict[str, dict[str, None]] = {card.rank: {} for card in pack}
    for card in sorted(pack, key=lambda card: card.face != card.rank):
        faces[card.rank][card.face] = None
    is_learning = not all(map(is_playing_card, pack))
    return [Group(rank, tuple(own)) for rank, own in faces.items() if is_learning]


def to_study(view: View) -> list[Faces]:
    """A round's pairs, until its first card. A group of one face matches itself."""
    if not (view.think_ms and view.deal and view.update) or view.update.position.flips:
        return []
    groups = groups_in(view.deal.pack)
    return [group.faces * (1 + (len(group.faces) == 1)) for group in groups]


def just_answered(view: View) -> tuple[Card, ...]:
    """Two cards of the match that has had its verdict, with different faces if it has any."""
    if not (view.deal and view.update and view.update.pair):
        return ()
    pack = view.deal.pack
    cards = dict.fromkeys(pack[card] for card in view.update.pair)
    return (*sorted(cards, key=lambda card: card.face != card.rank), *cards)[:2]


def to_learn(view: View) -> list[Faces] | None:
    """After a game or a round. None if this player has had no pairs to get right or wrong."""
    pairs = [group.faces for group in view.room.to_learn] if view.room else []
    groups = groups_in(view.deal.pack) if view.deal and view.seat is not None else []
    return pairs if pairs or any(len(group.faces) > 1 for group in groups) else None


def written(faces: Faces) -> str:
    return " = ".join(faces)
