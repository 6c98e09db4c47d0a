import pytest

from snapnet.errors import Problem
from tests.files.decks.lists import WORDS, as_text, groups, warning

LISTS = {
    "cœur été garçon forêt": "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman",
    "Mädchen Tür Straße Öl": "cp1252 mac-roman cp850",
    "niño árbol ¿qué? lápiz": "cp1252 mac-roman",
    "l’eau c’est aujourd’hui": "cp1252 mac-roman",
    "3×4 12÷2 ½": "cp1252",
    "żółw książka łóżko ręka": "cp1250 iso-8859-2",
    "kočka žena dům řeka": "cp1250",
    "kuş ağaç ışık göz": "cp1254",
    "кошка собака дом вода": "cp1251 cp866 mac-cyrillic utf-16-le",
    "γάτα σκύλος σπίτι νερό": "cp1253",
    "חתול כלב בית מים": "cp1255",
    "قطة كلب بيت ماء": "cp1256",
    "แมว หมา บ้าน น้ำ": "cp874",
    "ねこ いぬ 家 水": "cp932 utf-16-be",
    "猫 狗 房子 水": "gbk",
    "貓 狗 房子 水": "cp950",
    "고양이 개 집 물": "cp949",
}


@pytest.mark.parametrize(
    ("words", "encoding"), [(words, each) for words in LISTS for each in LISTS[words].split()]
)
def test_even_a_short_list_is_read_in_its_own_encoding(read, words, encoding):
    rows = [[word, f"word {n}"] for n, word in enumerate(words.split())]
    assert groups(read(as_text(rows, ";", "\r\n").encode(encoding))) == rows


def test_a_guess_is_shown_on_the_first_row_that_it_affects(read):
    reading = read(as_text([["chat", "cat"], *WORDS]).encode("cp1252"))
    assert 'windows-1252, which gives "cœur,heart"' in warning(reading, 2)


def test_a_named_encoding_is_taken_without_a_warning(read):
    rows = [["mère", "mother"], ["père", "father"], ["frère", "brother"]]
    reading = read(as_text(rows).encode("cp850"), encoding="cp850")
    assert (groups(reading), reading.encoding, reading.warnings) == (rows, "cp850", ())


def test_one_bad_byte_does_not_garble_a_whole_utf8_file(read):
    with pytest.raises(Problem, match="Row 5 is not utf-8"):
        read(as_text(WORDS).encode() + b"th\xe9,tea\n")


def test_one_zero_byte_does_not_make_a_file_utf16(read):
    with pytest.raises(Problem, match="Row 5 does not read as text"):
        read(as_text(WORDS) + "a\0,b\n")


@pytest.mark.parametrize("name", ["klingon", "hex", "idna"])
def test_an_unknown_encoding_is_refused(read, name):
    with pytest.raises(Problem, match="is not an encoding"):
        read(as_text(WORDS), encoding=name)
