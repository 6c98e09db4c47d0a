"""eslint, prettier and tsc on the JavaScript. Without Node they are skipped, but never in CI."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.environment import ROOT
from scripts.installer import locked

_TOOLS = ROOT / "scripts" / "javascript"
_MODULES = _TOOLS / "node_modules"
_STAMP = _MODULES / "made-from.json"  # written last, so a half-made folder has none
_CACHE = _MODULES / ".cache"
_CHECKS: dict[str, list[str | Path]] = {
    "eslint/bin/eslint.js": [
        *("--config", _TOOLS / "eslint.config.js", "."),
        *("--cache", "--cache-location", _CACHE / "eslint"),
    ],
    "prettier/bin/prettier.cjs": [
        *("--print-width=100", "--check", "**/*.{js,css}"),
        *("--cache", "--cache-location", _CACHE / "prettier"),
    ],
    "typescript/bin/tsc": [
        *("--checkJs", "--project", _TOOLS),
        *("--incremental", "--tsBuildInfoFile", _CACHE / "tsc"),
    ],
}


def main() -> int:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        print("Skipped: the page's checks need Node.js and npm.")
        return 1 if os.environ.get("CI") else 0
    with locked(_TOOLS / "check.lock"):  # `.ci/run` starts these checks early too
        return _check(node, npm)


def _check(node: str, npm: str) -> int:
    wanted = (_TOOLS / "package.json").read_bytes()
    if not _STAMP.exists() or _STAMP.read_bytes() != wanted:
        options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        if subprocess.call([npm, "install", *options], cwd=_TOOLS):
            return 1
        _STAMP.write_bytes(wanted)
    calls = ([node, _MODULES / tool, *arguments] for tool, arguments in _CHECKS.items())
    return max(subprocess.call(call, cwd=ROOT) for call in calls)


if __name__ == "__main__":
    sys.exit(main())
