"""Printing a command's report."""

import sys
from collections.abc import Iterable

import click


def say(lines: Iterable[str]) -> None:
    """Windows writes redirected output in a code page, which lacks most scripts."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding))
