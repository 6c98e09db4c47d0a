"""Runs every check, setting up what they need: python3 scripts/check.py [PYTEST ARGS]

With --windows first, it runs the checks of Windows's Python under Wine in their place.
"""

import sys

from launch import run

run("scripts.windows" if sys.argv[1:2] == ["--windows"] else "scripts.checks", "dev")
