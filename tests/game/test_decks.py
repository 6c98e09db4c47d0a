from random import Random

import pytest

from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_FACE_CHARS, MAX_GROUP_FACES, MIN_GROUPS, draw_pack
from snapnet.game.decks import BUILT_IN, built_in
from snapnet.game.text import folded, tidy

every_deck = pytest.mark.parametrize("deck", BUILT_IN.values(), ids=list(BUILT_IN))


@every_deck
def test_no_true_match_lies_across_two_groups(deck):
    owners = {}
    for number, group in enumerate(deck.groups):
        for face in group.faces:
            for meaning in {folded(face), *values(face)}:
                assert owners.setdefault(meaning, number) == number, face
    assert len({group.rank for group in deck.groups}) == len(deck.groups)


@every_deck
def test_a_built_in_deck_keeps_the_limits_of_a_file(deck):
    assert len(deck.groups) >= MIN_GROUPS
    for group in deck.groups:
        assert len(set(group.faces)) == len(group.faces) <= MAX_GROUP_FACES
        assert all(tidy(face) == face and len(face) <= MAX_FACE_CHARS for face in group.faces)
        assert deck.whole or group.rank == group.faces[0]


@pytest.mark.parametrize("name", ["fractions", "times-tables"])
def test_every_face_of_a_group_of_numbers_has_its_value(name):
    for group in BUILT_IN[name].groups:
        assert values(group.rank)
        assert all(values(group.rank) <= values(face) for face in group.faces), group


def test_the_short_deck_is_ace_to_six_in_four_suits():
    pack = draw_pack(BUILT_IN["short"], 0, Random(1))
    assert len(pack) == 24
    assert {card.rank for card in pack} == set("A23456")


@pytest.mark.parametrize("name", ["times-tables", "Times Tables", "TIMES_TABLES", "timestable"])
def test_a_name_is_known_however_it_is_written(name):
    assert built_in(name) is BUILT_IN["times-tables"]


@pytest.mark.parametrize("name", ["french.csv", "./french", "german", ""])
def test_other_names_are_not_built_in(name):
    assert built_in(name) is None
