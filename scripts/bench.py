"""Measures fairness and speed, setting up what it needs: python3 scripts/bench.py [--help]"""

from launch import run

run("scripts.benchmark")
