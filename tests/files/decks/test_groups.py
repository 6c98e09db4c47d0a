from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snapnet.files.decks.groups import make_groups
from snapnet.files.decks.rows import Warnings, make_row
from snapnet.files.decks.values import values
from snapnet.game.cards import MAX_GROUP_FACES
from tests.files.decks.lists import WORDS, as_text, groups, warning

EQUAL = {
    "1/2": [
        "2/4",
        "0,5",
        ".50",
        "50 %",
        "½",
        "¹⁄₂",
        "1 ÷ 2",
        "1/4 + 1/4",
        "5E-01",
        "０．５",
        "2⁻¹",
    ],
    "12": ["3×4", "3 x 4", "2*6 = ?", "20 − 8", "24 : 2", "(1+2)·4", "50% of 24", "12.0", "١٢"],
    "3/2": ["1 1/2", "1½", "150%", "3/4 ÷ 1/2"],
    "-9": ["−9", "-3²", "0 - 3^2"],
    "1000": ["1,000", "1.000", "1 000", "10³"],
    "1234.5": ["1,234.5", "1.234,5"],
}


@pytest.mark.parametrize(("value", "face"), [(v, face) for v in EQUAL for face in EQUAL[v]])
def test_a_face_has_its_value_however_it_is_written(value, face):
    assert values(face) == {Fraction(value)}


@pytest.mark.parametrize("face", ["x", "1/0", "9^9^9", "1914-1918", "3:30", "1/2/2026", "1 2", "-"])
def test_other_faces_have_no_value(face):
    assert not values(face)


def test_a_number_that_countries_read_differently_has_both_values():
    assert values("1,125") == {Fraction(9, 8), 1125}


def test_rows_of_equal_value_are_merged(read):
    reading = read("1/2;half\n" + as_text(WORDS, ";") + "2/4;0,5")
    assert groups(reading) == [["1/2", "half", "2/4", "0,5"], *WORDS]
    assert '"2/4" has the same value as "1/2" in row 1' in warning(reading, 6)


@pytest.mark.parametrize("row", ["cœur,core", "CŒUR,core", "cœur,heart", "heart,cœur"])
def test_a_later_row_with_the_same_word_is_left_out(read, row):
    reading = read(as_text(WORDS) + row)
    assert groups(reading) == WORDS
    assert "is also in row 1" in warning(reading, 5)


def test_a_row_that_is_left_out_still_keeps_its_match_off_the_table(read):
    reading = read(as_text(WORDS) + "grand,big\ngros,fat\ngros,big")
    assert groups(reading) == [*WORDS, ["grand", "big"]]


def test_a_word_that_is_its_own_translation_is_one_face(read):
    assert groups(read(as_text(WORDS) + "table,table"))[-1] == ["table"]


def test_merging_stops_at_a_full_group(read):
    reading = read(as_text(WORDS) + "".join(f"{n}/{2 * n},0.5\n" for n in range(1, 40)))
    assert [len(group) for group in groups(reading)[4:]] == [MAX_GROUP_FACES]


FACES = ["a", "b", "c", "d", "e", "f", "1/2", "0.5", "12", "3×4", "2×6", "7"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(FACES), min_size=2, max_size=3), max_size=8))
def test_faces_that_truly_match_never_have_different_ranks(table):
    rows = [make_row(number, enumerate(faces)) for number, faces in enumerate(table, 1)]
    dealt = [(face, group.rank) for group in make_groups(rows, Warnings()) for face in group.faces]
    for one, rank in dealt:
        for other, other_rank in dealt:
            if values(one) & values(other) or any(one in row and other in row for row in table):
                assert rank == other_rank
