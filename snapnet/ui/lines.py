"""Lines of text in and out."""

import io
import os
import sys
from collections.abc import Iterable

from snapnet.ui.terminal.text import spelt_in_ascii

_MAX_LINE_BYTES = 1024


def write_lines(lines: Iterable[str], *, ascii: bool) -> None:
    text = "".join(f"{line}\n" for line in lines)
    sys.stdout.write(spelt_in_ascii(text) if ascii else text)
    sys.stdout.flush()


def read_line() -> str | None:
    """None at the end of input. A byte at a time, so that nothing is kept from the next reader."""
    line = b""
    try:
        while (byte := os.read(sys.stdin.fileno(), 1)) not in (b"", b"\n"):
            line = line[:_MAX_LINE_BYTES] + byte
    except io.UnsupportedOperation:  # IDLE
        text = sys.stdin.readline()
        return text.rstrip("\n") if text else None
    except (AttributeError, OSError):  # there is no input at all
        return None
    return line.decode(sys.stdin.encoding, "replace").rstrip("\r") if line or byte else None


def key_named(line: str) -> str:
    """The key that a typed line stands for."""
    return line.strip().lower() or ("space" if line else "enter")
