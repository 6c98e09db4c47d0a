"""Dialogs on a pseudo-terminal. The live list has the tables that a file names."""

import sys

import pytest

from tests.terminal import Terminal

PROGRAM = """
import sys
from pathlib import Path

from snapnet.cli.display import TerminalDisplay
from snapnet.client.view import Listed
from snapnet.clock import now_us
from snapnet.ui.dialogs.tables import Look, TablePicker
from snapnet.wire.messages import Status
from snapnet.wire.address import Address

def tables():
    return [
        Listed(
            Status(1, name.encode(), name, "hosting", b""),
            Address("192.0.2.7"),
            must_update="host" if name == "Aged" else None,
        )
        for name in Path(sys.argv[1]).read_text().split()
    ]

display = TerminalDisplay(plain=sys.argv[2] == "plain")
picked = display.ask(TablePicker(), lambda: Look(tables(), now_us()))
print("picked", picked.status.title if isinstance(picked, Listed) else picked)
"""

both_ways = pytest.mark.parametrize("way", ["screen", "plain"])


def host(folder, names):
    (folder / "draft").write_text(names)
    (folder / "draft").replace(folder / "tables")


def picking(folder, names, way="screen"):
    host(folder, names)
    return Terminal("-c", PROGRAM, folder / "tables", way, home=folder, program=[sys.executable])


@both_ways
def test_a_table_of_another_version_says_who_must_update_and_is_passed_over(tmp_path, way):
    with picking(tmp_path, "Aged", way) as bob:
        bob.wait_for("Aged's table.*the host must update")
        host(tmp_path, "Aged Ann")
        if way == "plain":
            bob.press("enter")
        bob.wait_for("picked Ann")


@pytest.mark.parametrize(("way", "key"), [("screen", "down"), ("plain", "2")])
def test_of_several_tables_the_player_picks_one(tmp_path, way, key):
    with picking(tmp_path, "Ann Cat", way) as bob:
        bob.wait_for("Cat's table")
        bob.press(key, "enter")
        bob.wait_for("picked Cat")


def test_plain_lines_join_no_other_table_when_the_chosen_one_drops_out(tmp_path):
    with picking(tmp_path, "Ann Cat", "plain") as bob:
        bob.wait_for("Type a number")
        host(tmp_path, "Ann")
        bob.press("enter")
        bob.wait_for("(?s)Type a number.*Type a number")
        host(tmp_path, "Cat")
        bob.press("1", "enter")
        bob.wait_for("(?s)1. Cat's table.*Ann's table has stopped answering.*Type a number")


@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["screen", "plain"])
def test_a_mistyped_address_can_be_typed_again(lab, tmp_path, flags):
    ann, bob = lab.up("ann", "bob")
    ann.host("Ann", "--no-advertise")
    env = {"LAN_PREFIX": lab.name}
    with Terminal("join", *flags, home=tmp_path, prefix=bob.prefix, env=env) as screen:
        screen.wait_for("Looking")
        screen.press("10.77 0.1!", "enter")
        screen.wait_for("is not an address")
        screen.press(ann.address, "enter")
        screen.wait_for("Waiting for Ann")
