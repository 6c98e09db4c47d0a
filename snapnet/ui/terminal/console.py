"""Where a Windows console differs from other terminals."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE

    # Flags of an input's mode. Without the last, Windows ignores a change to the second.
    _MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x10, 0x40, 0x80
    _kernel32 = ctypes.WinDLL("kernel32")

    def _mode_of(descriptor: int) -> int | None:
        handle, mode = HANDLE(msvcrt.get_osfhandle(descriptor)), DWORD()
        return mode.value if _kernel32.GetConsoleMode(handle, ctypes.byref(mode)) else None

    def _set_mode(descriptor: int, mode: int) -> None:
        _kernel32.SetConsoleMode(HANDLE(msvcrt.get_osfhandle(descriptor)), mode | _EXTENDED_FLAGS)


def is_terminal(stream: TextIO) -> bool:
    """Not `stream.isatty()`, which is also true of IDLE's window and of Windows's NUL."""
    try:
        descriptor = stream.fileno()
        if sys.platform == "win32":
            return _mode_of(descriptor) is not None
        return os.isatty(descriptor)
    except (AttributeError, OSError, ValueError):
        return False


@contextmanager
def ignoring_clicks() -> Iterator[None]:
    """In QuickEdit mode a click starts a selection, and no output appears until that ends."""
    if sys.platform == "win32" and (mode := _mode_of(0)) is not None:
        _set_mode(0, mode & ~(_QUICK_EDIT | _MOUSE_INPUT))
        try:
            yield
        finally:
            _set_mode(0, mode)
    else:
        yield
