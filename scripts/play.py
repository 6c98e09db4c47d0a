"""Runs snapnet from this checkout, setting up what it needs: python3 scripts/play.py [ARGS]"""

from launch import run

run("snapnet")
