"""The releases that the working tree must still play with, and whose files it must still open.

The tests in this folder import nothing from snapnet. They use its commands and its stored files.

A release runs on the test environment's Python and packages. When snapnet drops a dependency that
a release here needs, move it to the `dev` extra in pyproject.toml. `test_set_up.py` checks that.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.lab import ROOT, Machine

RELEASES = {
    "0.1.0": "3b93bce5509bb3986390323f2cda2489ae3a8786",
}


class NoHistory(Exception):
    """Says why git cannot supply a release."""


def extract(commit, parent):
    """Returns the commit's folder in `parent`, which other processes may be filling too."""
    folder = parent / f"release-{commit}"
    if folder.exists():
        return folder
    if not shutil.which("git"):
        raise NoHistory("git is not installed")
    with tempfile.TemporaryDirectory(dir=parent) as scratch:
        archive, files = Path(scratch, "release.zip"), Path(scratch, "files")
        command = ["git", "archive", "--output", archive, commit, "snapnet", "pyproject.toml"]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if result.returncode:
            raise NoHistory(result.stderr.strip())
        shutil.unpack_archive(archive, files)
        try:
            files.rename(folder)  # in one step, so that nobody runs half a release
        except OSError:
            if not folder.exists():  # otherwise another process was first
                raise
    return folder


class Version(Machine):
    """This machine, running the snapnet that is in the folder `source`."""

    program = (sys.executable, "-P", "-m", "snapnet")  # -P: not the one in the current folder

    def __init__(self, source, home):
        super().__init__(home)
        self.env["PYTHONPATH"] = str(source)
        self.env["PYTHONUTF8"] = "1"  # for plain lines, whatever the locale

    def teach(self, *options):
        """Returns once the class is listening, on its `port`."""
        teacher = self.start("class", *self.listening_options, *options)
        assert teacher.port
        return teacher

    def join_at(self, host, name, *options):
        """`host` is a running program that hosts, from the start or since a takeover."""
        port = host.seen("listening")[-1]["port"]
        return self.join(name, f"{self.address}:{port}", *options)
