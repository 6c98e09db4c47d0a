import pytest

from tests.files.decks.lists import WORDS, as_text, groups, warning


@pytest.mark.parametrize(
    "top",
    [
        "Term,Definition",
        "FRANÇAIS,ANGLAIS",
        "French word,English (UK)",
        "Face 1,Face 2",
        "Side A,Side B",
        "French,English,Checked by",
        "Year 7\nWeek 2,\n\nFront,Back",
        "Saved on,Monday\n\nFrench,English",
        "Key word,What it means",
        "Year 7,Week 2\nFrench,English",
        "Polski,Angielski",
        "Слово,Перевод",
        "日本語,英語",
    ],
)
def test_plain_headings_and_their_titles_are_left_out_with_no_warning(read, top):
    reading = read(f"{top}\n{as_text(WORDS)}")
    assert (groups(reading), reading.warnings) == (WORDS, ())
    assert reading.header == tuple(top.split("\n")[-1].split(","))


@pytest.mark.parametrize("top", ["Year 7 words\n", "Class,7B\nSet on:,Monday\n\n"])
def test_a_title_with_no_headings_below_it_is_told(read, top):
    reading = read(top + as_text(WORDS))
    assert groups(reading) == WORDS
    assert "title" in warning(reading, 1)


@pytest.mark.parametrize(
    "top",
    [
        "français,French",
        "mot,word",
        "semaine,week",
        "exemple,example",
        "dos,back",
        "front,back\nquestion,answer",
        "a,b",
    ],
)
def test_a_real_first_row_is_played(read, top):
    assert groups(read(f"{top}\n{as_text(WORDS)}"))[0] == top.split("\n")[0].split(",")


def test_words_above_numbers_are_headings(read):
    assert read("Times,Makes\n2×3,6\n2×4,8\n2×5,10").header == ("Times", "Makes")


def test_words_above_numbers_that_do_not_look_like_headings_are_told(read):
    assert "--no-header" in warning(read("pi,π\nhalf,0.5\nthird,1/3\nfifth,0.2"), 1)


@pytest.mark.parametrize(
    "text",
    [
        "Kelime,Anlam\nkedi,cat\nköpek,dog\nev,house",
        "en,ru\ncat,кошка\ndog,собака\nhouse,дом",
        "英単語,和訳\ncat,ねこ\ndog,犬\nbread,パン",
        "animal,emoji\ncat,🐱\ndog,🐶\nfox,🦊",
        "set,en,de,mine,yours\nx,cat,Katze,a,b\nx,dog,Hund,c,d\nx,fox,Fuchs,e,f",
    ],
)
def test_a_first_row_unlike_the_rest_is_headings_and_is_told(read, text):
    reading = read(text)
    assert reading.header == tuple(text.split("\n")[0].split(","))
    assert "--no-header" in warning(reading, 1)


@pytest.mark.parametrize(
    "text",
    [
        "ねこ,cat\n犬,dog\n水,water",
        "Tシャツ,tee\n犬,dog\n水,water",
        "x,times\n+,plus\n÷,divided by",
        "Montag,Monday\nHund,dog\nKatze,cat",
        "Hund,dog\nlaufen,run\nschnell,fast",
    ],
)
def test_a_first_row_that_differs_only_as_words_do_is_played(read, text):
    assert read(text).header == ()


def test_a_doubtful_first_row_is_played_with_a_warning(read):
    reading = read("French,ours\n" + as_text(WORDS))
    assert groups(reading)[0] == ["French", "ours"]
    assert "--header" in warning(reading, 1)


def test_the_flags_overrule_either_guess(read):
    assert groups(read(as_text(WORDS), header=True)) == WORDS[1:]
    assert groups(read("front,back\n" + as_text(WORDS), header=False))[0] == ["front", "back"]
