import subprocess
import sys

from scripts.environment import ROOT
from scripts.windows import wine
from snapnet.errors import Problem

# The tests whose code meets the system. The core is pure, and the same everywhere.
_PLATFORM_TESTS = [
    "tests/windows",
    "tests/cli",
    "tests/files",
    "tests/net",
    "tests/scripts",
    "tests/test_home.py",
]


def check(pytest_arguments: list[str]) -> None:
    """Any arguments go to Windows's pytest, which is then all that runs."""
    wine.set_up()
    print("== Windows's pytest", flush=True)
    tests = pytest_arguments or _PLATFORM_TESTS
    status = wine.run_alone(wine.PYTHON, "-m", "pytest", "-q", "-pno:cacheprovider", *tests)
    if not pytest_arguments:
        print("\n== Wine and Linux on one network", flush=True)
        status |= subprocess.call([sys.executable, "-m", "pytest", "tests/wine"], cwd=ROOT)
    if status:
        raise Problem("\nFailed under Wine.")
    print("\nEvery check passed under Wine.")


if __name__ == "__main__":
    try:
        check(sys.argv[2:])
    except Problem as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
