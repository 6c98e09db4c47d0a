"""A Windows laptop among Linux ones. `scripts/check.py --windows` sets it up, and runs these."""

import os
import re
import shutil
import subprocess
import time

import pyte
import pytest

from scripts.windows import wine
from tests.lab import PATIENCE_SECONDS, ROOT, Host

collect_ignore_glob = [] if os.environ.get("WINEPREFIX") == str(wine.PREFIX) else ["*"]

# Standard error goes through a pipe, because Wine cannot take over an open file.
_WINE = ("bash", "-c", 'cd "${FOLDER:-.}" && exec wine "$@" 2> >(cat >&2)', "bash")


def as_windows_sees(path):
    return "Z:" + str(path).replace("/", "\\")


class Window:
    """A console that a person could have opened."""

    def __init__(self, relay, frames):
        self.relay, self._frames = relay, frames

    def type(self, text):
        self.relay.do("type", text=text)

    def screen(self):
        screen = pyte.Screen(80, 150)  # the size of Wine's console
        pyte.ByteStream(screen).feed(self._frames.read_bytes())
        return "\n".join(line.rstrip() for line in screen.display if line.strip())

    def wait_for(self, pattern, seconds=PATIENCE_SECONDS):
        """Until the full screen shows this regular expression."""
        deadline = time.monotonic() + seconds
        while not re.search(pattern, screen := self.screen()):
            is_hopeless = self.relay.seen("exit") or time.monotonic() > deadline
            assert not is_hopeless, f"No {pattern!r} in:\n{screen}\n{self.relay.events[-2:]}"
            time.sleep(0.2)

    def wait_for_line(self, words):
        self.relay.wait_for("console", lambda now: words in now["text"])


class WindowsLaptop(Host):
    program = (wine.PYTHON, "-m", "snapnet")

    def __init__(self, lab, name, home):
        super().__init__(lab, name, home)
        self._frames = home / "frames"
        self.env |= wine.VARIABLES | {
            "PYTHONPATH": as_windows_sees(ROOT),
            "WINEPATH": as_windows_sees(wine.PYTHON.parent),
            "WINE_FRAMES": as_windows_sees(self._frames),
        }
        [self.profile] = (wine.PREFIX / "drive_c/users").glob("[!P]*")  # not Public
        for name in ("AppData/Local/snapnet", "Desktop", "Documents", "Downloads"):
            if (folder := self.profile / name).is_symlink():  # as Wine makes them
                folder.unlink()
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        # Started apart, or Wine's own programs would hold the first test program's pipes open.
        self._quietly("wineserver", "--persistent")
        self._quietly("wine", "cmd", "/c", "exit")
        self._linux, self.prefix = self.prefix, [*self.prefix, *_WINE]

    def open_window(self, folder, *command):
        self._frames.write_bytes(b"")
        relay = wine.PYTHON, ROOT / "tests/windows/console.py", as_windows_sees(folder)
        return Window(self.spawn(*relay, *command), self._frames)

    def udp_ports(self):
        table = subprocess.check_output([*self._linux, "ss", "-Huan"], env=self.env, text=True)
        return {int(line.split()[3].rpartition(":")[2]) for line in table.splitlines()}

    def stop(self):
        subprocess.run(["wineserver", "--kill"], env=self.env)
        super().stop()

    def _quietly(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run([*self.prefix, *command], env=self.env, check=True, **nowhere)


@pytest.fixture
def windows(lab, tmp_path_factory):
    lab.lan("up", "windows")
    laptop = WindowsLaptop(lab, "windows", tmp_path_factory.mktemp("windows"))
    yield laptop
    laptop.stop()
