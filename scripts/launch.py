"""The way in for every script in this folder. Even Python 2 can read it, and say what to do."""

import os
import sys

if tuple(sys.version_info) < (3, 11):
    import subprocess

    # A newer Python often stands beside the system's own, as on macOS.
    with open(os.devnull, "w") as nowhere:
        for minor in range(20, 10, -1):
            newer = ["py", "-3.%d" % minor] if os.name == "nt" else ["python3.%d" % minor]
            try:
                subprocess.check_call(newer + ["-c", ""], stdout=nowhere, stderr=nowhere)
            except (OSError, subprocess.CalledProcessError):
                continue
            if os.name == "nt":
                sys.exit(subprocess.call(newer + sys.argv))
            os.execvp(newer[0], newer + sys.argv)
    sys.exit(
        "snapnet needs Python 3.11 or later, and this is %d.%d. "
        "Install a newer one from python.org, then try again." % sys.version_info[:2]
    )

sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

from scripts.runner import run, run_kit

__all__ = ["run", "run_kit"]
