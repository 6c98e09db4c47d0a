"""Runs a module in a private environment, which is made the first time. Standard library only.

This file is on the path of every launch, so the work of making one is in `installer`.
"""

import os
import signal
import sys
import sysconfig
import tomllib
from pathlib import Path
from typing import NoReturn

from scripts.environment import ROOT, Environment

# Compiled packages suit one system and one version of Python. A folder may be shared by several.
_INTERPRETER = f"{sysconfig.get_platform()}-{sys.implementation.cache_tag}"


def run(module: str, extra: str | None = None) -> NoReturn:
    """Become `python -m MODULE ARGS`, with the checkout's dependencies and those of `extra`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"]
    if extra:
        requirements += project["optional-dependencies"][extra]
    folder = ROOT / ".venvs" / f"{extra or 'play'}-{_INTERPRETER}"
    _become(Environment(folder, requirements, source=ROOT), module)


def run_kit() -> NoReturn:
    """Become `snapnet ARGS`, installed in the user's own folders: a stick may be read-only."""
    try:
        build = tomllib.loads((ROOT / "kit.toml").read_text("ascii"))["build"]
    except (OSError, ValueError, KeyError):
        sys.exit(f"Part of this kit is missing from {ROOT}. Copy it again.")
    folder = cache_folder() / "snapnet" / f"kit-{build}-{_INTERPRETER}"
    _become(Environment(folder, ["snapnet"], wheels=ROOT / "wheels"), "snapnet")


def cache_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _become(environment: Environment, module: str) -> NoReturn:
    if not environment.is_ready():
        from scripts.installer import install_or_exit

        install_or_exit(environment)
    # Not a .pth file: iCloud marks one as hidden in a hidden folder, and Python then skips it.
    os.environ["PYTHONPATH"] = str(environment.source or "")
    # -P: a file in the current folder must not stand in for a module.
    command = [str(environment.python), "-P", "-m", module, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    import subprocess  # Windows cannot replace a process, so this one waits for the other

    signal.signal(signal.SIGINT, lambda *_: None)  # the console sends Ctrl-C to both
    sys.exit(subprocess.call(command))
