"""Output that cannot be written ends in one sentence, and never in a traceback."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.lab import PATIENCE_SECONDS, SNAPNET, Machine

FULL = Path("/dev/full")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")

LISTENING = " ".join(Machine.listening_options)
GAMES = ["play", f"host {LISTENING}", f"class {LISTENING}", "doctor 127.0.0.1:9", "deck french"]
COMMANDS = [f"{game} {front}" for game in GAMES for front in ("--plain", "--json")]


def onto_a_full_disk(machine, folder, command, stderr=subprocess.PIPE, **env):
    with FULL.open("w") as full:
        return subprocess.run(
            [*SNAPNET, *command.split(), *["--results", folder / "7b.csv"] * ("class" in command)],
            input="nonsense\n",
            stdout=full,
            stderr=stderr,
            text=True,
            env=machine.env | env,
            timeout=PATIENCE_SECONDS,
        )


def assert_one_sentence(result):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.startswith("Cannot write the output: No space left on device.")


@pytest.mark.parametrize("command", [*COMMANDS, "--plain", "--help", "--version"])
def test_every_command_says_that_its_output_cannot_be_written(loopback, home, command):
    assert_one_sentence(onto_a_full_disk(loopback, home, command))


@pytest.mark.parametrize("env", [{"PYTHONUNBUFFERED": "1"}, {"PYTHONIOENCODING": "ascii"}])
def test_however_python_is_set_to_write_it(loopback, home, env):
    assert_one_sentence(onto_a_full_disk(loopback, home, "--help", **env))


def test_the_status_is_the_same_if_the_sentence_cannot_be_written_either(loopback, home):
    assert onto_a_full_disk(loopback, home, "play --json", subprocess.STDOUT).returncode == 1


def test_a_log_on_a_full_disk_is_refused(loopback):
    result = loopback.snapnet("play", "--json", "--debug-log", "/dev/full")
    assert result.returncode == 1
    assert result.stderr.startswith("Cannot write the log /dev/full: No space")


def test_a_log_that_fills_up_spoils_no_game(loopback, home):
    loopback.prefix = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh"]
    loopback.env["PYTHONDONTWRITEBYTECODE"] = "1"
    result = loopback.snapnet("play", "--json", "--debug-log", home / "log")
    assert result.returncode == 0 and '"cause":"deal"' in result.stdout
    [line] = result.stderr.splitlines()
    assert line.startswith("Cannot write the log")
