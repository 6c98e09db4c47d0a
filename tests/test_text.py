from gettext import NullTranslations

from snapnet.text import ENGLISH, Language, Plural, Run, Text


class Shouted(NullTranslations):
    def gettext(self, message):
        return {"It is {name}'s turn.": "{name}, GO!", "Easy bot": "BOT"}.get(message, message)


def test_one_text_is_worded_for_each_reader():
    turn = Text("It is {name}'s turn.", name="Ann")
    assert str(turn) == "It is Ann's turn."
    assert Language(Shouted()).string(turn) == "Ann, GO!"


def test_nobody_passes_for_a_bot_in_another_language():
    called = map(Language(Shouted()).player, ("Easy bot 2", "BOT 2", "Bottom"))
    assert list(called) == ["BOT 2", '"BOT 2"', "Bottom"]


def test_a_name_stays_apart_and_is_never_a_template():
    runs = list(ENGLISH.runs(Text("{name} has {cards}.", name="{cards}", cards=2)))
    assert runs == [Run("{cards}", is_isolated=True), Run(" has "), Run("2"), Run(".")]


def test_the_count_chooses_the_form():
    worded = [str(Plural("{count} match", "{count} matches", count)) for count in (0, 1, 2)]
    assert worded == ["0 matches", "1 match", "2 matches"]


def test_a_tuple_is_a_list():
    worded = [ENGLISH.string(("a", "b", "c")[:length]) for length in range(4)]
    assert worded == ["", "a", "a and b", "a, b and c"]


def test_a_number_takes_its_format():
    assert str(Text("{seconds:g} s, {share:.0%}", seconds=2.0, share=0.25)) == "2 s, 25%"


def test_equal_numbers_are_worded_alike_whichever_came_first():
    assert [str(Text("{first} s", first=number)) for number in (2.0, 2)] == ["2 s", "2 s"]
    assert [str(Text("{gap:.0f} ms", gap=number)) for number in (-0.0, 0.0)] == ["0 ms", "0 ms"]
