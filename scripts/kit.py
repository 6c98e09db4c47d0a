"""Builds a folder for a USB stick, setting up what that needs: python3 scripts/kit.py --help"""

from launch import run

run("scripts.offline", "kit")
