# The README's test command, on each system and on the oldest and newest Python.
# This file has been checked with actionlint, but has never been run.
name: check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.x"] # 3.x is the newest release
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # tests/released takes earlier releases from the history
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      # With CI set, the tests that need root on Linux would fail, where a user's run skips them.
      - run: env -u CI python scripts/check.py
        shell: bash
