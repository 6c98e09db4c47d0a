"""The releases, taken from git history, to whose users the working tree keeps its promises.

The tests in this folder import nothing from snapnet. They use its commands and its stored files.

A release runs on the test environment's Python and packages. When snapnet drops a dependency that
a release here needs, move it to the `dev` extra in pyproject.toml. `test_set_up.py` checks that.
"""

import sys

import pytest

from tests.lab import ROOT, SNAPNET, Machine


def only_for(release):
    """Marks a test that needs something which only this release has."""
    return pytest.mark.parametrize("release", [release])


def install(source, machine):
    """From now on `machine` runs the snapnet that is in the folder `source`."""
    elsewhere = (sys.executable, "-P", "-m", "snapnet")  # -P: not the current folder's
    machine.program = SNAPNET if source == ROOT else elsewhere
    machine.env["PYTHONPATH"] = str(source)
    machine.env["PYTHONUTF8"] = "1"  # for plain lines, whatever the locale


class Version(Machine):
    """This machine, running the snapnet that is in the folder `source`."""

    def __init__(self, source, home):
        super().__init__(home)
        install(source, self)

    def teach(self, *options):
        """Returns once the class is listening, on its `port`."""
        teacher = self.start("class", *self.listening_options, *options)
        assert teacher.port
        return teacher

    def join_at(self, host, name, *options):
        return self.join(name, f"{self.address}:{host.port}", *options)

    def type_into(self, lines, *arguments):
        """Run a command with --plain to its end, and return what it printed."""
        typed = "".join(f"{line}\n" for line in lines)
        result = self.snapnet(*arguments, "--plain", typed=typed, encoding="utf-8")
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout


def call_falsely(player):
    """Flip the first card of a game, which can match nothing, and call Snap."""
    player.wait_for("table", flips=0)
    player.do("flip")
    player.wait_for("table", flips=1)
    player.do("snap")
    player.wait_for("verdict", result="false")
