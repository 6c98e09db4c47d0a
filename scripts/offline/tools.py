"""Running pip, hatchling and PyInstaller, quietly unless they fail."""

import subprocess
import sys
from pathlib import Path

from scripts.environment import ROOT
from snapnet.errors import Problem

_REASON_LINES = 12


class ToolFailed(Problem):
    def __init__(self, tool: str, output: str) -> None:
        reason = "\n".join(output.splitlines()[-_REASON_LINES:])
        super().__init__(
            f"{reason}\n\n{tool} failed, for the reason above. Mend that and try again."
        )
        self.output = output


def run_tool(module: str, *arguments: str | Path, folder: Path = ROOT) -> None:
    """Modules in `folder` come before those of the environment."""
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise ToolFailed(module, done.stdout + done.stderr)
