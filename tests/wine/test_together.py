"""Windows's Python and Linux's at one table."""

import shutil

import openpyxl

from scripts.offline import layout
from scripts.windows import wine
from snapnet.net.interfaces import MDNS_PORT
from tests.lab import ROOT


def call_falsely(caller, *others):
    caller.wait_for("table", flips=1)
    caller.do("snap")
    for player in (caller, *others):
        player.wait_for("verdict", result="false")


def test_play_py_hosts_a_game_that_outlives_it(lab, windows, tmp_path):
    bob, cat = lab.up("bob", "cat")
    for part in ("scripts", "snapnet"):
        shutil.copytree(ROOT / part, tmp_path / part)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    wheels = (wine.KIT / layout.WHEELS).as_uri().replace("///", "///Z:/")
    windows.env |= {"PIP_NO_INDEX": "1", "PIP_COMPILE": "0", "PIP_FIND_LINKS": wheels}
    windows.program = (wine.PYTHON, tmp_path / "scripts/play.py")
    assert windows.run(*windows.program, "--version", timeout=300).stdout.startswith("snapnet ")

    host = windows.host("Zoé", "--players", "3", "--pace", "1", "--seed", "1", "--gentle")
    guests = [bob.join("Bob"), cat.join("Cat")]
    call_falsely(host, *guests)
    host.do("quit")
    assert host.exit_status() == 0
    for guest in guests:
        guest.wait_for("lobby", lambda lobby: lobby["host"] in ("Bob", "Cat"), away=["Zoé"])


def test_windows_joins_by_mdns_and_takes_over_from_a_killed_host(lab, windows):
    [ann] = lab.up("ann")
    host = ann.host("Ann", "--players", "2", "--pace", "1", "--seed", "1", "--bots", "easy")
    guest = windows.join("Zoé")
    call_falsely(guest, host)
    host.kill()
    guest.wait_for("lobby", host="Zoé")
    ann.join("Ann").wait_for("lobby", host="Zoé", away=[])


def test_a_pupil_who_is_early_never_takes_the_mdns_port(lab, windows, tmp_path):
    ann, cat = lab.up("ann", "cat")
    listener = cat.neighbour("count_questions", cat.address)
    window = windows.open_window(tmp_path, "python", "-m", "snapnet", "join", "--name", "Zoé")
    asked = [listener.wait_for("question")["port"] for _ in range(3)]
    assert MDNS_PORT not in {*asked, *windows.udp_ports()}
    ann.start("class", "--name", "Ann", "--results", tmp_path / "7b.csv")
    window.wait_for("Ann")


def test_a_class_in_an_unwritable_folder_saves_to_documents(lab, windows):
    [bob] = lab.up("bob")
    windows.env["FOLDER"] = "/sys"  # where even root may not write
    teacher = windows.start("class", "--players", "1", "--rounds", "1", "--minutes", "0.05")
    assert teacher.port
    bob.join("Zoé")
    assert teacher.exit_status() == 0
    [results] = (windows.profile / "Documents").glob("*.xlsx")
    assert any("Zoé" in row for row in openpyxl.load_workbook(results).active.values)
