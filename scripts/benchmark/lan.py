"""Test hosts on a switch of their own, as `scripts/lan` makes them."""

import os
import secrets
import subprocess
import sys
from contextlib import ExitStack

from scripts.benchmark.report import Unmeasurable
from scripts.environment import ROOT


class Lan(ExitStack):
    """Closing it ends whatever was added to it, and then removes the hosts."""

    def __init__(self) -> None:
        super().__init__()
        name = f"{os.getenv('LAN_PREFIX', 'bench')}_{secrets.token_hex(4)}"
        self._script = ("env", f"LAN_PREFIX={name}", str(ROOT / "scripts" / "lan"))
        if sys.platform != "linux" or os.geteuid() != 0:
            raise Unmeasurable("its test hosts need root on Linux")
        self.callback(self.do, "down")

    def do(self, *arguments: str) -> str:
        done = subprocess.run([*self._script, *arguments], capture_output=True, text=True)
        if done.returncode:
            raise Unmeasurable(done.stderr.strip())
        return done.stdout.strip()

    def on(self, host: str) -> tuple[str, ...]:
        """What goes before a command to run it there."""
        return (*self._script, "run", host)
