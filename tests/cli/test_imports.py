"""Most of a launch goes on imports, so each command loads only what it needs."""

import pytest

from tests.lab import patched
from tests.terminal import Terminal

LISTING_MODULES = patched(
    "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
)
QUIT = '{"do":"quit"}\n'
LOOPBACK = "--bind 127.0.0.1 --port 0 --no-advertise"

# None of these commands opens a workbook, serves a page or advertises.
LIBRARIES = {"openpyxl", "xlsxwriter", "h11", "htpy", "starlette", "zeroconf"}
LIBRARIES |= {"chardet"}  # which has a process of its own
LIBRARIES |= {"babel"}  # which English has no need of
LIBRARIES |= {"PIL", "pi_heif"}  # and none meets a picture
READERS = {"snapnet.files.decks.opening", "snapnet.files.saved_lists.format"}
TEACHING = {"snapnet.classroom.view", "snapnet.markbook.book", "sqlite3"}
PLAYING = {"snapnet.party.laptop"}
NETWORK = {"trio", "cattrs", "filelock", "ifaddr", "msgpack", "wakepy"}
DEALING = {"snapnet.referee.dealer", "snapnet.referee.history"}
OTHER_VENUES = {"snapnet.party.tournament", "snapnet.ui.screens.tournament"}
OTHER_VENUES |= {"snapnet.ui.screens.pupil"}
KEYBOARD = {"prompt_toolkit"}
SCREENS = {"snapnet.ui.blocks"}


@pytest.mark.parametrize(
    ("command", "status", "unwanted"),
    [
        (
            "--plain",
            0,
            READERS | TEACHING | PLAYING | NETWORK | KEYBOARD | {"snapnet.start.requests"},
        ),
        ("deck short", 0, READERS | PLAYING | NETWORK | KEYBOARD | SCREENS),
        (f"host {LOOPBACK} --json", 0, READERS | TEACHING | KEYBOARD | SCREENS | OTHER_VENUES),
        (f"host {LOOPBACK} --json --deck words.csv", 0, TEACHING | DEALING),
        ("play --plain", 0, READERS | TEACHING | NETWORK | DEALING | OTHER_VENUES),
        ("join 127.0.0.1:0 --json", 2, READERS | TEACHING | KEYBOARD | DEALING | OTHER_VENUES),
        (f"class --deck french {LOOPBACK} --json", 0, PLAYING | KEYBOARD),
    ],
    ids=["menu", "deck", "host", "list", "play", "join", "class"],
)
def test_a_command_loads_only_what_it_needs(loopback, home, command, status, unwanted):
    (home / "words.csv").write_text("".join(f"mot{n},word{n}\n" for n in range(8)))
    typed = QUIT if "--json" in command else ""
    result = loopback.run(*LISTING_MODULES, *command.split(), input=typed, cwd=home)
    loaded = set(result.stderr.splitlines()[-1].split())
    assert result.returncode == status, result.stderr
    assert "snapnet.cli" in loaded
    assert loaded & (LIBRARIES | unwanted) == set()


@pytest.mark.parametrize("command", ["play", f"host {LOOPBACK}"])
def test_the_first_screen_does_not_wait_for_the_core(home, command):
    listing = patched(
        "import os, sys; from snapnet.ui.terminal.painter import Painter; "
        "Painter.flush = lambda _: (print(*sys.modules, flush=True), os._exit(0)); "
        "from snapnet.ui.terminal import front; front._FIRST_SCREEN_SECONDS = None"
    )
    with Terminal(*command.split(), "--name", "Ann", home=home, program=listing) as game:
        game.wait_for_exit()
    loaded = set(game.output.decode().split())
    assert "snapnet.ui.terminal.drawing" in loaded
    assert loaded & (LIBRARIES | NETWORK | PLAYING | {"snapnet.wire.messages"}) == set()


def test_the_menu_on_a_full_screen_loads_nothing_of_a_game(home):
    with Terminal(home=home, program=LISTING_MODULES) as menu:
        menu.wait_for("Quit")
        menu.press("ctrl-c")
        menu.wait_for_exit()
    loaded = set(menu.output.decode().splitlines()[-1].split())
    assert "prompt_toolkit" in loaded
    assert loaded & (LIBRARIES | READERS | TEACHING | NETWORK | {"snapnet.wire.messages"}) == set()
