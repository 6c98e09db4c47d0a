"""What only a Windows console shows."""

import subprocess
import sys

import pytest

from snapnet.files.preferences import load_preferences
from tests.lab import SNAPNET

QUICK_EDIT, LINE_INPUT = 0x40, 0x02


@pytest.fixture
def in_console(loopback, home):
    relay = (sys.executable, "-m", "tests.windows.console", home)
    return lambda *arguments: loopback.spawn(*relay, *SNAPNET, *arguments)


@pytest.mark.parametrize("front", [[], ["--plain"]])
def test_a_click_cannot_freeze_a_game_and_the_console_is_left_as_it_was(in_console, front):
    game = in_console("play", "--name", "Ann", *front)
    before = game.wait_for("console")["mode"]
    assert before & QUICK_EDIT
    playing = game.wait_for("console", lambda now: not now["mode"] & LINE_INPUT)
    assert not playing["mode"] & QUICK_EDIT
    game.do("type", text="\x03")
    game.wait_for("exit", status=0)
    assert game.seen("console")[-1]["mode"] == before


def test_a_click_cannot_freeze_a_board_in_plain_lines(in_console):
    board = in_console("class", "--plain", "--bind", "127.0.0.1", "--port", "0", "--no-advertise")
    before = board.wait_for("console")["mode"]
    assert before & QUICK_EDIT
    board.wait_for("console", lambda now: not now["mode"] & QUICK_EDIT)


def test_escape_needs_no_key_after_it(in_console):
    menu = in_console()
    menu.wait_for("console", lambda now: now["text"] and not now["mode"] & LINE_INPUT)
    menu.do("type", text="\x1b")
    menu.wait_for("exit", status=0)


@pytest.mark.parametrize("name", ["Zoé", "Łucja 美"])
def test_a_typed_name_is_kept_as_it_was_typed(in_console, name):
    menu = in_console("--plain")
    menu.wait_for("console", lambda now: "Type a number" in now["text"])
    number = menu.events[-1]["text"].partition(". Your name")[0][-1]
    menu.do("type", text=f"{number}\r{name}\rq\r")
    menu.wait_for("exit", status=0)
    assert load_preferences().name == name


def test_a_json_line_may_be_typed_in_any_script(in_console, loopback):
    host = in_console("host", "--name", "Ann", *loopback.listening_options, "--json")
    host.wait_for("console", lambda now: "lobby" in now["text"])
    host.do("type", text='{"do":"remove","name":"Zoé"}\r')
    answer = host.wait_for("console", lambda now: '"code"' in now["text"])
    assert '"code":"remove"' in answer["text"]
    host.do("type", text='{"do":"quit"}\r')
    host.wait_for("exit", status=0)


def test_nul_is_no_keyboard(loopback):
    result = loopback.run(*SNAPNET, "play", input=None, stdin=subprocess.DEVNULL)
    assert result.returncode == 0
    assert "the input is not a terminal" in result.stderr
