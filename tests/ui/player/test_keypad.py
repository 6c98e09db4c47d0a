import pytest

from snapnet.client.moves import PressCall, PressFlip
from snapnet.server.commands import Pause
from snapnet.ui.player.controls import Keypad
from tests.ui.scenes import ended, lobby, table

HELD_US = range(0, 3_000_000, 30_000)


def actions_from(scene, key, instants_us):
    actions = []
    keypad = Keypad(lambda action, _at_us: actions.append(action))
    for at_us in instants_us:
        scene = keypad.press(scene, key, at_us)
    return actions


@pytest.mark.parametrize(
    ("key", "action"), [("enter", PressFlip()), ("f", PressFlip()), ("b", Pause(True))]
)
def test_a_held_key_acts_once(key, action):
    assert actions_from(table(), key, HELD_US) == [action]


def test_a_brisk_player_flips_at_every_press():
    assert actions_from(table(), "f", [0, 200_000, 400_000]) == [PressFlip()] * 3


def test_an_enter_held_through_the_end_starts_no_rematch():
    assert actions_from(ended(table()), "enter", HELD_US) == []


def test_the_core_hears_every_repeat_of_a_call_and_the_arrows_run_on():
    assert actions_from(table(), "space", HELD_US) == [PressCall("snap")] * len(HELD_US)
    assert len(actions_from(lobby(), "right", HELD_US)) == len(HELD_US)
