"""Faces, cards and the felt, as JSON. Nothing here knows of a match that has not been won."""

from collections.abc import Collection
from functools import lru_cache

from snapnet.game.cards import Card, Pack, Voice, is_playing_card
from snapnet.game.looks import COLOURS, is_for_non_readers, look_of
from snapnet.game.media import picture_of
from snapnet.game.position import Hand, Pile
from snapnet.text import Language
from snapnet.ui.blocks import Felt, Plate
from snapnet.ui.faces import spoken
from snapnet.ui.picture_names import name_aloud
from snapnet.ui.web.wording import Json, worded, worded_tags

_LONGEST_BESIDE_PICTURES = 24  # a longer text needs a wide card, on which a picture is small
_PACKS_KEPT = 256  # one for each table of the largest class, and to spare


def face_json(face: str, among: Collection[str], language: Language) -> Json:
    look = look_of(face, among)
    name = "".join(
        run.text for run in language.runs(name_aloud(look))
    )  # with no marks, for a voice
    described: Json = {"kind": look.kind, "name": name, "text": look.text}
    if picture := picture_of(face):
        described["picture"] = picture
    if look.outline or look.dots:
        described |= {"colour": COLOURS[look.colour], "outline": look.outline, "dots": look.dots}
    return described


def lang_json(voice: Voice | None) -> Json:
    return {"lang": voice.lang} if voice and voice.lang else {}


def card_json(card: Card, pack: Pack, language: Language) -> Json:
    if not is_playing_card(card):
        return face_json(card.face, [other.face for other in pack], language) | lang_json(
            card.voice
        )
    name = language.string(spoken(card, pack))
    return {"kind": "playing", "name": name, "text": card.rank, "suit": card.face[-1]}


@lru_cache(maxsize=_PACKS_KEPT)
def shape_of(pack: Pack) -> str:
    """The shape that suits every card of the pack."""
    if all(is_playing_card(card) for card in pack):
        return "upright"
    if is_for_non_readers(card.face for card in pack):
        return "square"
    has_pictures = any(picture_of(card.face) for card in pack)
    if has_pictures and _length(_longest(pack)) <= _LONGEST_BESIDE_PICTURES:
        return "square"
    return "wide"


def felt_json(felt: Felt, language: Language) -> Json:
    position = felt.position
    seats = zip(felt.plates, position.hands, strict=True)
    pools = {
        "title": worded(felt.pools_title, language),
        "piles": [_pile(pool, felt, language) for pool in position.pools],
    }
    return {
        "kind": "felt",
        "shape": shape_of(felt.pack),
        # The page makes room for this face, so that its layout never depends on what is showing.
        "longest": _longest(felt.pack),
        "seats": [_seat(plate, hand, felt, language) for plate, hand in seats],
        "centre": _centre(felt, language) if felt.has_centre else None,
        "pools": pools if felt.has_pools else None,
    }


@lru_cache(maxsize=_PACKS_KEPT)
def _longest(pack: Pack) -> str:
    return max((card.face for card in pack if not picture_of(card.face)), key=_length, default="")


def _length(face: str) -> int:
    """In bytes, since the scripts that take more of them mostly have wider letters."""
    return len(face.encode())


def _seat(plate: Plate, hand: Hand, felt: Felt, language: Language) -> Json:
    return {
        "name": language.player(plate.name),
        "badge": plate.badge,
        "tags": worded_tags(plate.tags, language),
        "down": len(hand.down) if felt.has_counts else None,
        "up": _pile(hand.up, felt, language),
        "gap": worded(plate.gap, language),
        "has_turn": plate.has_turn,
        "has_won": plate.has_won,
        "is_mine": plate.is_mine,
        "is_out": plate.is_out,
        "edge": plate.edge,
    }


def _centre(felt: Felt, language: Language) -> list[Json | None]:
    """Its top two cards. They fall right and left in turn, so that each stays where it fell."""
    centre = felt.position.centre
    under = _pile(centre[-2:-1], felt, language)
    top = _pile(centre, felt, language)
    if top and not top["look"]:
        top["look"] = "top"
    return [under, top] if len(centre) % 2 else [top, under]


def _pile(pile: Pile, felt: Felt, language: Language) -> Json | None:
    if not pile:
        return None
    top = pile[-1]
    if top in felt.won:
        look = "won"
    elif top == felt.newest:
        look = "new"
    else:
        look = ""
    return {
        "top": card_json(felt.pack[top], felt.pack, language),
        "count": len(pile) if felt.has_counts and look != "won" else 0,
        "look": look,
        "mark": felt.mark if top in felt.marked else None,
    }
