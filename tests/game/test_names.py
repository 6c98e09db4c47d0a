from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snapnet.game.names import person_name
from snapnet.game.settings import BotLevel, Settings
from snapnet.game.text import safe_name
from snapnet.server.seating import seats_for


@pytest.mark.parametrize(
    ("wanted", "seated"),
    [
        ("Easy bot", "Not Easy bot"),
        ("ＨＡＲＤ ＢＯＴ 2", "Not ＨＡＲＤ ＢＯＴ 2"),
        ("Easy b\u043et.", "Not Easy b\u043et."),
        ("a bot", "Not a bot"),
        ("and a bot", "Not and a bot"),
        ("you", "Player you"),
        ("Ｙou!", "Player Ｙou!"),
        ("centre", "Player centre"),
        ("Ann (host)", "Ann_host"),
        ("Ann（YOU）", "Ann YOU"),
        ("Ann [ away ]", "Ann_away"),
        ("(Ann)", "Ann"),
        ("(you)", "Player you"),
        ("Ann out", "Ann_out"),
        ("★ Ann dealer", "Ann_dealer"),
        ("Ann +4", "Ann_+4"),
        ("Ann -300ms", "Ann_-300ms"),
        ("Ann +300 ms", "Ann_+300 ms"),
        ("! ▶ Ann", "Ann"),
        ("Bartholomew Jr. awayyy", "Bartholomew Jr._away"),
    ],
)
def test_a_name_passes_for_nothing_that_a_screen_writes(wanted, seated):
    assert person_name(wanted) == seated


@pytest.mark.parametrize(
    "name", ["Li You", "Youssef", "Abbot", "Robot 2", "Sam (7B)", "Jo (Young)", "Host", "Аня", ":)"]
)
def test_an_honest_name_is_left_alone(name):
    assert person_name(name) == name


def test_bots_keep_their_names_and_nobody_else_gets_one():
    bots = seats_for([], Settings(bots=get_args(BotLevel) * 2), [])
    assert [bot.name for bot in bots][::3] == ["Easy bot", "Easy bot 2"]
    assert all(person_name(bot.name).startswith("Not ") for bot in bots)


PARTS = ["you", "Easy", "bot", "away", "(", ")", " ", " ", "!", "+", "4", "⒜", "Ann", "\u0301"]


@settings(derandomize=True, max_examples=500)
@given(st.lists(st.sampled_from(PARTS) | st.characters(), max_size=14).map("".join))
def test_a_seated_name_is_safe_and_is_seated_unchanged_by_the_next_host(wanted):
    name = person_name(wanted)
    assert name == safe_name(name) == person_name(name) != person_name(wanted, [name])
