"""Every command, on a keyboard that types no Latin letter."""

import re

import pytest
from attrs import evolve

from snapnet.classroom.view import (
    Bulletin,
    GenerateNames,
    GiveHeadStart,
    GivePlace,
    HideStandings,
    PupilView,
    Rename,
    Restore,
    Save,
)
from snapnet.client.moves import PressCall, PressFlip
from snapnet.reason import Notice
from snapnet.server.commands import Lock, Pause, PlayOn, Quit, Remove
from snapnet.ui.board import help as board_help
from snapnet.ui.board.controls import BoardState, informed
from snapnet.ui.board.pages import _hints
from snapnet.ui.player.keys import Keys
from snapnet.ui.terminal.canvas import Canvas
from tests.terminal import Terminal
from tests.ui.board.test_boards import address_on, teach
from tests.ui.board.test_pages import class_of
from tests.ui.scenes import after_keys, lobby, table, text_of, with_view

every_opener = pytest.mark.parametrize("opener", ["f1", "?", *"йςקض؟？あ"])


def pick(row):
    return *["down"] * row, "enter"


def on_board(*keys, phase="round", state=None):
    state, commands = state or BoardState(class_of(3, phase)), []
    for key in keys:
        state, command = board_help.pressed(state, key)
        commands += [command] * (command is not None)
        board_help.draw(state, Canvas(80, 24))
    return state, commands


def test_each_move_is_one_key():
    actions = after_keys(table(rules="pool"), "space", "enter", "backspace")[1]
    assert actions == [PressCall("snap"), PressFlip(), PressCall("pool")]


def test_a_letter_of_another_alphabet_covers_no_cards_and_says_what_to_press():
    scene, actions = after_keys(table(), "з", "space")
    assert actions == [
        PressCall("snap")
    ] and "? or F1 for keys that work on any layout." in text_of(scene)


def test_such_a_letter_can_still_be_bound():
    keys = Keys.chosen({"snap": "ж"})
    assert after_keys(evolve(table(), keys=keys), "Ж")[1] == [PressCall("snap")]
    assert "That key works" in text_of(after_keys(evolve(lobby(), keys=keys), "ж")[0])


@pytest.mark.parametrize(("row", "action"), [(1, Quit()), (2, Pause(True)), (3, Lock(True))])
def test_a_players_command_is_picked_in_help(row, action):
    assert after_keys(table(), "f1", *pick(row))[1] == [action]


@pytest.mark.parametrize("bound", [{}, {"snap": "g"}])
def test_playing_on_is_picked_in_help(bound):
    held = with_view(evolve(table(), keys=Keys.chosen(bound), warnings=("Odd.",)), may_play_on=True)
    text = text_of(after_keys(held, "?")[0])
    assert all(part in text for part in ("G  Play on", "W  In the", "R  Restart"))
    assert after_keys(held, "?", *pick(1))[1] == [PlayOn()]


def test_help_shows_the_way_and_the_cursor():
    text = text_of(after_keys(evolve(lobby(), warnings=("Odd.",)), "?", "up")[0])
    assert all(part in text for part in ("any keyboard layout", "P or Backspace", "▶ W  In the"))
    assert "…" not in text


@every_opener
def test_a_removal_is_asked_for_and_confirmed(opener):
    asked, _ = after_keys(lobby(), "up", opener, *pick(4))
    assert "Yes. Remove Bob" in text_of(asked)
    for answer, actions in ((pick(1), [Remove("Bob")]), (pick(2), []), (["enter"], [])):
        scene, done = after_keys(asked, *answer)
        assert (scene.page, scene.asking, done) == ("lobby", None, actions)
    assert after_keys(lobby(), "up", "delete", opener, *pick(1))[1] == [Remove("Bob")]


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        (["й", *pick(4)], GenerateNames(True)),
        (["й", *pick(5)], HideStandings(True)),
        (["й", *pick(6)], Lock(True)),
        (["й", "up", "enter", *pick(1)], Quit()),
        (["tab", "й", *pick(1), *"Аня", "enter"], Rename("Pupil 000", "Аня")),
        (["tab", "down", "й", *pick(2), *pick(1)], Remove("Pupil 001")),
        (["tab", "delete", "н", *pick(1)], Remove("Pupil 000")),
        (["tab", "й", *pick(3)], GiveHeadStart("Pupil 000", 100)),
        (["?", "l"], Lock(True)),
    ],
)
def test_a_teachers_command_is_picked_in_help(keys, command):
    state, commands = on_board(*keys)
    assert (state.picked, state.question, commands) == (None, None, [command])


def test_another_place_for_the_results_is_picked_in_help_and_typed_in_any_alphabet():
    unsaved = BoardState(class_of(3), unsaved="The disk is full.")
    assert on_board("й", *pick(1), *"Урок?", "enter", state=unsaved)[1] == [Save("Урок?")]


def test_help_gives_way_to_results_that_cannot_be_saved():
    trouble = Notice("unsaved.quit", path="7b.csv", why="it is full")
    bulletin = Bulletin(at_us=0, view=class_of(3, is_unsaved=True), event=trouble)
    state = informed(on_board("?")[0], bulletin)
    assert on_board("д", "enter", state=state)[1] == [Save("д")]


def test_a_restoring_is_picked_in_help():
    view = class_of(3, removed=(PupilView("Ann", False, 0, is_removed=True),))
    assert on_board("tab", "й", *pick(1), state=BoardState(view))[1] == [Restore("Ann")]


def test_a_place_is_given_in_help_but_not_by_a_held_enter():
    pupils = PupilView("Ann", False, 0), PupilView("Ann 2", True, 0, namesake="Ann")
    asked, _ = on_board("tab", "й", *pick(5), state=BoardState(class_of(0, pupils=pupils)))
    assert "make Ann 2 and Ann one pupil" in dict(board_help.commands(asked))["Y"]
    assert on_board(*pick(1), state=asked)[1] == [GivePlace("Ann 2", "Ann")]
    assert on_board("enter", state=asked)[1] == []


def test_a_held_enter_ends_no_lesson():
    assert Quit() not in on_board("f1", "up", *["enter"] * 9)[1]


@pytest.mark.parametrize("phase", ["lobby", "round", "break", "ended"])
@pytest.mark.parametrize("keys", [[], ["tab"]])
def test_the_boards_help_has_every_key_that_its_bar_offers(phase, keys):
    state, _ = on_board(*keys, phase=phase)
    offered = {key for hint, _ in _hints(state, state.view) for key in hint.split()}
    assert offered - {"Esc"} <= dict(board_help.commands(state)).keys()


def test_plain_lines_read_out_each_command_as_it_is_picked(loopback, home):
    with Terminal("host", "--plain", *loopback.listening_options, home=home) as ann:
        ann.wait_for("Enter starts")
        ann.press("д")
        ann.wait_for("On any keyboard layout")
        ann.press(*["down"] * 3)
        ann.wait_for("\nLock the table")
        ann.press("enter")
        ann.wait_for("The table is locked")


def test_a_typed_line_takes_a_number_in_any_digits(loopback):
    result = loopback.run(*loopback.program, "play", input="٥\n３\n")
    assert "3 down, 4 left, 5 right" in result.stdout
    assert re.search("(?s)Preset: Party.*Game: classic. ", result.stdout)


def test_the_plain_board_takes_numbers(loopback, home):
    with teach(loopback, home, "--plain") as board:
        loopback.join("Аня", address_on(board))
        board.wait_for("Here: Аня")
        rename = re.search(r"(\d+) rename", board.output.decode())[1]
        board.press(f"{rename} Аня = Оля", "enter")
        board.wait_for("Here: Оля")


def test_the_menu_takes_any_digits(home):
    with Terminal(home=home) as ann:
        ann.wait_for("Keys and bell")
        ann.press("۷")
        ann.wait_for("Snap pool +P or Backspace")
    with Terminal("--plain", home=home) as ann:
        ann.wait_for("Q or 0 to quit")
        ann.press("٠", "enter")
        assert ann.wait_for_exit() == 0
