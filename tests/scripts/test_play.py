"""`scripts/play.py`, in a small checkout whose game only reports how it was run."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from scripts import installer
from scripts.environment import ROOT, Environment
from tests.scripts.fake_wheels import make_wheel

GAME = """
import json, sys
import cards
print(json.dumps({"arguments": sys.argv[1:], "game": __file__}), flush=True)
sys.exit(int(sys.stdin.readline() or 0))
"""


def depend_on(checkout, *names):
    (checkout / "pyproject.toml").write_text(f"[project]\ndependencies = {json.dumps(names)}\n")


def start(checkout, *arguments, online=False):
    """Being online means seeing the checkout's own folder of wheels."""
    env = os.environ | {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
    env["PIP_FIND_LINKS"] = (checkout / "wheels").as_uri() if online else ""
    command = [sys.executable, checkout / "scripts/play.py", *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, text=True)


def finish(process, typed=""):
    out, err = process.communicate(typed, timeout=120)
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


@pytest.fixture(scope="module")
def first_runs(tmp_path_factory):
    """Two copies, started at once in a new checkout."""
    checkout = tmp_path_factory.mktemp("first") / "my games"
    (checkout / "scripts").mkdir(parents=True)
    for name in ("play", "launch", "runner", "environment", "installer"):
        shutil.copy(ROOT / f"scripts/{name}.py", checkout / "scripts")
    (checkout / "snapnet").mkdir()
    (checkout / "snapnet/__init__.py").touch()
    (checkout / "snapnet/__main__.py").write_text(GAME)
    for name in ("cards", "dice"):
        make_wheel(checkout / "wheels", name)
    depend_on(checkout, "cards")
    copies = [start(checkout, "play", "--name", "Ann Lee", online=True) for _ in range(2)]
    return checkout, [finish(copy, "3\n") for copy in copies]


@pytest.fixture
def checkout(first_runs, tmp_path):
    """Set up already, but in another place."""
    return shutil.copytree(first_runs[0], tmp_path / "moved", symlinks=True)


def test_two_first_runs_both_play_with_their_own_arguments_input_output_and_status(first_runs):
    checkout, runs = first_runs
    for run in runs:
        assert run.returncode == 3, run.stderr
        assert json.loads(run.stdout)["arguments"] == ["play", "--name", "Ann Lee"]
    visible = {path.name for path in checkout.glob("[!.]*")}
    assert visible == {"pyproject.toml", "scripts", "snapnet", "wheels"}


def test_once_set_up_it_runs_offline_and_silently_even_after_a_move(checkout):
    run = finish(start(checkout))
    assert (run.returncode, run.stderr) == (0, "")
    assert (checkout / "snapnet/__main__.py").samefile(json.loads(run.stdout)["game"])


def test_once_set_up_it_does_not_import_the_installer(checkout):
    (checkout / "scripts/installer.py").unlink()
    assert finish(start(checkout)).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_signal_reaches_the_game(checkout):
    game = start(checkout)
    game.stdout.readline()
    game.terminate()
    assert game.wait(30) == -signal.SIGTERM
    finish(game)


def test_a_new_dependency_is_fetched_and_failing_to_fetch_it_loses_nothing(checkout):
    depend_on(checkout, "cards", "dice")
    offline = finish(start(checkout))
    assert (offline.returncode, offline.stdout) == (1, "")
    assert "internet" in offline.stderr

    depend_on(checkout, "cards")
    assert finish(start(checkout)).stderr == ""

    depend_on(checkout, "cards", "dice")
    assert finish(start(checkout, online=True)).returncode == 0
    assert list(checkout.glob(".venvs/**/dice.py"))


def test_a_half_made_environment_is_made_again(checkout):
    for unwritten in ("made-from.txt", "cards.py"):
        next(checkout.glob(f".venvs/**/{unwritten}")).unlink()
    assert finish(start(checkout, online=True)).returncode == 0


def test_a_folder_that_cannot_be_written_is_explained(checkout):
    shutil.rmtree(checkout / ".venvs")
    (checkout / ".venvs").touch()
    run = finish(start(checkout))
    assert run.returncode == 1
    assert "you may write there" in run.stderr


def test_a_python_with_neither_ensurepip_nor_pip_is_told_what_to_install(tmp_path, monkeypatch):
    for absent in ("pip", "ensurepip"):
        monkeypatch.setitem(sys.modules, absent, None)
    with pytest.raises(installer.SetUpFailed, match="apt install python3-venv"):
        installer.install(Environment(tmp_path / "wanted", ["cards"]))


def test_an_old_python_is_told_which_one_to_get():
    # An empty PATH would not hide Windows's py.exe.
    find_no_other = "subprocess.check_call = lambda *_, **__: open('no such program')"
    pretend = f"import subprocess, sys; {find_no_other}; sys.version_info = (3, 9); import launch"
    run = subprocess.run(
        [sys.executable, "-c", pretend],
        cwd=ROOT / "scripts",
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1
    assert run.stderr.startswith("snapnet needs Python 3.11 or later, and this is 3.9.")


def test_it_runs_though_python_skips_every_pth_file_as_it_does_in_icloud(checkout):
    for path in checkout.glob(".venvs/**/*.pth"):
        path.unlink()
    assert finish(start(checkout)).returncode == 0


def test_python_is_launched_from_where_its_files_really_went(tmp_path, monkeypatch):
    def redirect(path, **_):
        return os.fspath(path).replace("Local", "LocalCache")

    monkeypatch.setattr(os.path, "realpath", redirect)
    assert "LocalCache" in Environment(tmp_path / "Local", []).python.parts
