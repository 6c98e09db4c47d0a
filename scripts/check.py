"""Runs every check, setting up what they need: python3 scripts/check.py [PYTEST ARGS]"""

from launch import run

run("scripts.checks", "dev")
