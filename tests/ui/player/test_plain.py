import subprocess
import sys

from snapnet.game.decks import BUILT_IN
from snapnet.ui.player.narration import Narrator
from tests.terminal import SNAPNET, Terminal, private_environment
from tests.ui.scenes import deck_of, lobby, race, table, text_of, told, with_member


def said(before, scene, event, *, ascii=False):
    return list(Narrator(ascii=ascii).on_event(before, scene, event))


def test_a_flip_is_one_line_that_begins_with_the_cards_name():
    scene = table(2)
    assert said(scene, scene, scene.view.update) == ["King of diamonds, Bob. Your turn."]


def test_a_verdict_gives_every_reaction():
    verdict = race(Ann=312.4, Bob=318.1)
    assert said(table(), told(table(), verdict), verdict) == [
        "You got it! Snap! Ann wins 2 cards, by 5.7 ms. Ann 312 ms, Bob 318 ms."
    ]


def test_a_name_that_ends_in_a_number_is_kept_apart_from_its_figure():
    verdict = race(**{"Ann": 312, "Bob 2": 658})
    scene = told(table(), verdict)
    assert "Bob 2: 658 ms" in said(table(), scene, verdict)[0]
    assert "Bob 2: 658 ms" in text_of(scene)


def test_the_table_is_repeated_with_every_card_that_can_be_called():
    for rules in ("pool", "single"):
        scene = table(3, BUILT_IN["french"], rules=rules, pools=2)
        first_line = next(Narrator(ascii=False).page(scene))
        tops = (scene.view.deal.pack[card].face for card in scene.view.update.position.tops())
        assert all(f"{face}, " in first_line for face in tops)


def test_a_picture_is_told_by_its_name_alone():
    scene = table(2, deck_of(("🐟 fish",), ("🐱 cat",), ("●● two dots",)), flips=1)
    assert said(scene, scene, scene.view.update)[0].partition(",")[0].lower() in (
        "fish",
        "cat",
        "two dots",
    )


def test_faces_stay_different_in_ascii():
    scenes = (table(2, deck_of(("ou",), ("où",), ("oü",)), flips=n) for n in range(1, 20))
    names = {said(s, s, s.view.update, ascii=True)[0].partition(",")[0] for s in scenes}
    assert len(names) == 3 and "".join(names).isascii()


def test_a_new_ping_is_not_worth_a_line_but_an_absence_is():
    slower, away = (
        with_member(lobby(), "Bob", **new) for new in ({"ping_us": 1}, {"present": False})
    )
    assert said(lobby(), slower, slower.room) == []
    assert said(lobby(), away, away.room) == ["Players: Ann and Bob (away)."]


def test_the_lobby_names_the_bots():
    lines = Narrator(ascii=False).page(lobby(1, bots=("easy", "hard")))
    assert "Players: Ann, Easy bot and Hard bot." in lines


def test_a_whole_game_with_single_keys_never_moves_the_cursor(tmp_path):
    args = (
        "--plain",
        "play",
        "--name",
        "Ann",
        "--minutes",
        "0.005",
        "--seed",
        "1",
        "--countdown=0",
    )
    with Terminal(*args, home=tmp_path) as ann:
        ann.wait_for("Enter starts")
        ann.press("enter")
        ann.wait_for("Game over.*Time is up")
        ann.press("tab", *["down"] * 7, "left")
        ann.wait_for("Minutes: no limit")
        ann.press("enter")
        ann.wait_for("Easy bot. Your turn")
        ann.press("f")
        card = ann.wait_for(r"(\w+ of \w+), you")[1]
        ann.press("t")
        ann.wait_for(f"{card}, Ann")
        ann.press("q")
        ann.wait_for("Press Q again")
        ann.press("ctrl-c")
        assert ann.wait_for_exit() == 0 and ann.is_restored
        assert b"\x1b" not in ann.output


def test_a_pipe_gets_plain_lines_and_is_told_why(tmp_path):
    environment = private_environment(tmp_path, PYTHONUTF8="0", PYTHONIOENCODING="cp1252")
    with subprocess.Popen(
        [*SNAPNET, "play", "--name", "美咲", "--countdown", "0"],
        env=environment,
        text=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    ) as game:
        for typed, answer in (("start", "dealt"), ("", ", you."), ("snap", "False call")):
            print(typed, file=game.stdin, flush=True)
            assert any(answer in line for line in game.stdout)
        _, why = game.communicate()
    assert game.returncode == 0
    assert why == "Plain lines in place of the full screen, because the input is not a terminal.\n"


def test_a_pipe_is_read_as_utf_8_whatever_the_code_page(tmp_path):
    """As Git Bash's window is, on Windows."""
    environment = private_environment(tmp_path, PYTHONUTF8="0", PYTHONIOENCODING="cp1252")
    script = "from snapnet.ui.lines import read_line; print(ascii(read_line()))"
    command = [sys.executable, "-c", script]
    read = subprocess.check_output(command, input="Zoé 美\r\n".encode(), env=environment)
    assert read.decode().strip() == ascii("Zoé 美")
