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
        "Year 7 words",
    ],
)
def test_titles_and_headings_are_left_out_and_each_is_told(read, top):
    reading = read(f"{top}\n{as_text(WORDS)}")
    assert groups(reading) == WORDS
    assert all(warning(reading, n) for n, line in enumerate(top.split("\n"), 1) if line)


@pytest.mark.parametrize(
    "top", ["français,French", "mot,word", "dos,back", "front,back\nquestion,answer", "a,b"]
)
def test_a_real_first_row_is_played(read, top):
    assert groups(read(f"{top}\n{as_text(WORDS)}"))[0] == top.split("\n")[0].split(",")


def test_words_above_numbers_are_headings(read):
    assert read("Times,Makes\n2×3,6\n2×4,8\n2×5,10").header == ("Times", "Makes")


def test_a_doubtful_first_row_is_played_with_a_warning(read):
    reading = read("Theirs,Ours\n" + as_text(WORDS))
    assert groups(reading)[0] == ["Theirs", "Ours"]
    assert "--header" in warning(reading, 1)


def test_the_flags_overrule_either_guess(read):
    assert groups(read(as_text(WORDS), header=True)) == WORDS[1:]
    assert groups(read("front,back\n" + as_text(WORDS), header=False))[0] == ["front", "back"]
