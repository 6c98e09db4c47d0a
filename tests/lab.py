"""The real program, on loopback or on test hosts that `scripts/lan` makes.

ann, bob = lab.up("ann", "bob:60")
host = ann.host("Ann", "--players", "2")
player = bob.join("Bob")
player.wait_for("table", flips=0)
"""

import contextlib
import functools
import json
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

from tests.launching import LAN, ROOT, SNAPNET, launch

# Only a failing test waits this long. A program starts several times more slowly under Wine.
PATIENCE_SECONDS = 120 if "WINEPREFIX" in os.environ else 30
_TOOLS = ("ip", "nft", "unshare", "vde_switch", "wirefilter", "avahi-browse", "avahi-daemon")
_USER_FOLDERS = {
    "Documents": ("DOCUMENTS", "PERSONAL"),
    "Desktop": ("DESKTOP", "DESKTOPDIRECTORY"),
    "Downloads": ("DOWNLOAD", "DOWNLOADS"),
}


def patched(patch):
    """The program, run after these lines of Python."""
    return [sys.executable, "-c", f"{patch}\nfrom snapnet.cli import main\nmain()"]


# On a busy machine one table may be the only one for a moment, and would be joined unasked.
NEVER_PICKING = patched("from snapnet.ui.dialogs import tables; tables.SETTLE_US = 10**9")


def home_variables(folder):
    names = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"]
    names += [f"XDG_{kind}_HOME" for kind in ("CONFIG", "DATA", "STATE", "CACHE")]
    names += [f"WIN_PD_OVERRIDE_{kind}" for kind in ("APPDATA", "LOCAL_APPDATA")]
    variables = dict.fromkeys(names, str(folder))
    for name, (on_linux, on_windows) in _USER_FOLDERS.items():
        place = str(Path(folder, name))
        variables |= {f"XDG_{on_linux}_DIR": place, f"WIN_PD_OVERRIDE_{on_windows}": place}
    return variables


@functools.cache
def why_no_lab():
    if sys.platform != "linux" or os.geteuid() != 0:
        return "they need root on Linux"
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        return f"{', '.join(missing)} must be installed"
    if subprocess.run(["unshare", "--net", "--time", "true"], capture_output=True).returncode:
        return "this machine does not allow network namespaces"
    return None


def wait_until(holds, describe=lambda: "", seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline, f"Gave up waiting.\n{describe()}"
        time.sleep(0.02)
    return result


def has_stored(home, rows):
    """Whether a markbook has such `rows`, which are given as SQL: "progress WHERE round = 1"."""
    for path in home.rglob("*.sqlite"):
        with (
            contextlib.suppress(sqlite3.OperationalError),  # it is being made, or has just gone
            contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as markbook,
        ):
            if markbook.execute(f"SELECT 1 FROM {rows}").fetchone():
                return True
    return False


class Snapnet:
    """One running `snapnet ... --json`. Each event gains `at`, when it was read."""

    def __init__(self, command, env):
        self.events = []
        self.started_at = time.monotonic()
        self.on_event = None  # called on the reading thread, to answer an event at once
        self._next = 0
        self._has_ended = False
        self._changed = threading.Condition()
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        (its_input, our_output), (our_input, its_output) = os.pipe(), os.pipe()
        self.process = launch(command, env, its_input, its_output, self._stderr.fileno(), ROOT)
        os.close(its_input)
        os.close(its_output)
        self.stdin, self._stdout = os.fdopen(our_output, "wb"), os.fdopen(our_input, "rb")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def do(self, action, **fields):
        with contextlib.suppress(OSError, ValueError):  # a wait will report that it has ended
            os.write(self.stdin.fileno(), f"{json.dumps({'do': action, **fields})}\n".encode())

    def wait_for(self, kind, holds=lambda event: True, **fields):
        """The first such event after the one that the last wait returned."""

        def find():
            while self._next < len(self.events):
                event = self.events[self._next]
                self._next += 1
                if (event | fields | {"event": kind}) == event and holds(event):
                    return event
            return self._has_ended

        with self._changed:
            found = self._changed.wait_for(find, PATIENCE_SECONDS)
        recent = "\n".join(map(str, self.events[-8:]))
        assert isinstance(found, dict), f"No {kind} {fields} after:\n{recent}\n{self.stderr}"
        return found

    def skip_to_now(self):
        """Make the next wait ignore every event so far."""
        self._next = len(self.events)

    def forget_events(self):
        with self._changed:
            self.events.clear()
            self._next = 0

    def seen(self, kind):
        return [event for event in self.events if event["event"] == kind]

    @functools.cached_property
    def port(self):
        return self.wait_for("listening")["port"]

    @property
    def url(self):
        assert self.port
        return self.seen("listening")[-1]["url"]

    @property
    def stderr(self):
        self._stderr.seek(0)
        return self._stderr.read().decode(errors="replace").replace(os.linesep, "\n")

    def exit_status(self):
        status = self.process.wait(PATIENCE_SECONDS)
        self._reader.join()
        return status

    def kill(self):
        self.process.kill()
        self.exit_status()

    def close(self):
        """Returns what it wrote to standard error."""
        with contextlib.suppress(OSError):  # which ends any program that it shares its input with
            self.stdin.close()
        self.kill()
        with self._stdout, self._stderr:
            return self.stderr

    def _read(self):
        try:
            for line in self._stdout:
                at = time.monotonic()
                event = json.loads(line) | {"at": at}
                if self.on_event:
                    self.on_event(event)
                with self._changed:
                    self.events.append(event)
                    self._changed.notify_all()
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()


class Machine:
    """Somewhere to run commands, with a home folder of its own."""

    program = SNAPNET
    address = "127.0.0.1"
    listening_options = ("--bind", address, "--port", "0", "--no-advertise")

    def __init__(self, home):
        self.home = home
        self.env = os.environ | home_variables(home) | {"PYTHONPATH": str(ROOT)}
        self.prefix = []  # goes before a command to run it here
        self._running = []

    def run(self, *command, **options):
        options = {"input": "", "timeout": PATIENCE_SECONDS, "env": self.env, "cwd": ROOT} | options
        return subprocess.run([*self.prefix, *command], capture_output=True, text=True, **options)

    def snapnet(self, *arguments, typed="", encoding=None):
        """Run a command to its end. What is `typed` must fit in a pipe."""
        command = [*self.prefix, *self.program, *arguments]
        with contextlib.ExitStack() as stack:
            its_input, our_output = os.pipe()
            stack.callback(os.close, its_input)
            with os.fdopen(our_output, "w", encoding=encoding) as keyboard:
                keyboard.write(typed)
            outputs = [
                stack.enter_context(tempfile.TemporaryFile("w+", encoding=encoding))
                for _ in ("stdout", "stderr")
            ]
            process = launch(command, self.env, its_input, *(f.fileno() for f in outputs), ROOT)
            stack.callback(process.kill)
            status = process.wait(PATIENCE_SECONDS)
            for file in outputs:
                file.seek(0)
            result = subprocess.CompletedProcess(command, status, *(f.read() for f in outputs))
        assert "Traceback" not in result.stderr, result.stderr
        return result

    def start(self, *arguments):
        """Start a command with --json. It is killed when the test ends."""
        return self.spawn(*self.program, *arguments, "--json")

    def spawn(self, *command):
        """Start any program that prints events as snapnet does."""
        self._running.append(Snapnet([*self.prefix, *command], self.env))
        return self._running[-1]

    def host(self, name, *options):
        """Returns once the table is listening, on its `port`."""
        host = self.start("host", "--name", name, *self.listening_options, *options)
        assert host.port
        return host

    def join(self, name, *arguments):
        return self.start("join", "--name", name, *arguments)

    def stop(self):
        errors = "".join([program.close() for program in self._running])
        assert "Traceback" not in errors, errors


class Host(Machine):
    """A laptop on a `Lab`'s network. Its adapter is eth0, and it has no default route."""

    listening_options = ()

    def __init__(self, lab, name, home):
        super().__init__(home)
        self._lab = lab
        self.name = name
        self.env["LAN_PREFIX"] = lab.name
        self.prefix = [LAN, "run", name]
        self.address = lab.lan("addr", name).strip()

    def shell(self, script):
        result = self.run("sh", "-ec", script)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def set_clock_ahead(self, seconds):
        """For the programs started from now on."""
        self.prefix += ["unshare", "--time", "--monotonic", str(seconds)]

    def firewall(self, *rules):
        """Replace the nftables rules for incoming packets, as in "tcp dport 7627 drop"."""
        chain = "; ".join(["type filter hook input priority 0", 'iifname "lo" accept', *rules])
        self.shell(f"nft flush ruleset; nft 'table inet wall {{ chain input {{ {chain}; }}; }}'")

    def add_adapter(self, name, address):
        """One that leads nowhere, as Docker's does."""
        self.shell(f"ip link add {name} up type bridge; ip addr add {address} dev {name}")

    def move_to(self, address):
        self.shell(f"ip addr flush dev eth0; ip addr add {address}/24 brd + dev eth0")
        self.address = address

    def neighbour(self, *arguments):
        """Start one of the programs in tests/lan/neighbours.py."""
        program = self.spawn(sys.executable, "-m", "tests.lan.neighbours", *arguments)
        program.wait_for("ready")
        return program

    def cut(self):
        self._lab.lan("cut", self.name)

    def mend(self):
        self._lab.lan("mend", self.name)


class Lab(contextlib.ExitStack):
    """A switch of its own, so that tests may run side by side."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.name = f"test_{secrets.token_hex(4)}"
        self.callback(self.lan, "down")

    def up(self, *specs):
        """Add hosts, each as NAME or NAME:DELAY_MS (one way), and return them."""
        self.lan("up", *specs)
        names = [spec.partition(":")[0] for spec in specs]
        hosts = [Host(self, name, self._folder / name) for name in names]
        for host in hosts:
            (self._folder / host.name).mkdir()
            self.callback(host.stop)
        return hosts

    def lan(self, *arguments):
        command = [LAN, *arguments]
        env = os.environ | {"LAN_PREFIX": self.name}
        result = subprocess.run(command, env=env, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout


def needed_lab(folder):
    """A test that needs a `Lab` skips where none can be made, but fails in CI."""
    if reason := why_no_lab():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No test hosts: {reason}.")
    return Lab(folder)
