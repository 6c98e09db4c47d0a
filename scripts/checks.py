"""The checks behind `scripts/check.py`. Each runs even if an earlier one failed."""

import os
import subprocess
import sys
import time

from scripts.environment import ROOT

# The tests on a real network mostly wait, so a small machine still gains from this many.
_FEWEST_WORKERS = 4
_MOST_WORKERS = 8  # past this, starting them costs more than they save


def checks(pytest_arguments: list[str]) -> dict[str, list[str]]:
    """Each check's arguments to Python. Tools' own launchers break when the checkout moves."""
    workers = min(max(os.cpu_count() or 1, _FEWEST_WORKERS), _MOST_WORKERS)
    mypy = {
        f"mypy for {system}": [
            *("-m", "mypy", f"--platform={system}"),
            f"--cache-dir=.mypy_cache/{system}",  # or each would throw away the last one's work
        ]
        for system in ("linux", "win32", "darwin")
    }
    return {
        "ruff check": ["-m", "ruff", "check"],
        "ruff format": ["-m", "ruff", "format", "--check"],
        **mypy,
        "import layers": ["-c", "from importlinter.cli import lint_imports_command as go; go()"],
        "JavaScript": ["-m", "scripts.javascript_checks"],
        "pytest": ["-m", "pytest", f"-n{workers}", "--dist=worksteal", "-ra", *pytest_arguments],
    }


def run_all(commands: dict[str, list[str]]) -> int:
    failed = []
    for name, arguments in commands.items():
        print(f"\n== {name}", flush=True)
        started = time.monotonic()
        if subprocess.call([sys.executable, *arguments], cwd=ROOT):
            failed.append(name)
        print(f"== {name} took {time.monotonic() - started:.0f} s", flush=True)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(run_all(checks(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
