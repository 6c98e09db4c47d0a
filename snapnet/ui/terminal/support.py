"""What this terminal can do. Importing this does not import prompt_toolkit."""

import os
import sys

from snapnet.ui.terminal.console import is_terminal


def has_keyboard() -> bool:
    """Whether single keys can be read."""
    return is_terminal(sys.stdin)


def has_person() -> bool:
    """Whether somebody is there to answer a question."""
    return has_keyboard() or _line_only_window() is not None


def why_no_full_screen() -> str | None:
    if not has_keyboard():
        window = _line_only_window()
        return f"{window} cannot show one" if window else "the input is not a terminal"
    if not is_terminal(sys.stdout):
        return "the output is not a terminal"
    if os.environ.get("TERM") in ("dumb", "unknown"):
        return "this terminal cannot move its cursor"
    if sys.platform == "win32":
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        if not is_win_vt100_enabled():
            return "this console is in legacy mode"
    return None


def shows_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")


def _line_only_window() -> str | None:
    if "idlelib.run" in sys.modules:
        return "IDLE"
    return "Git Bash" if sys.platform == "win32" and "MSYSTEM" in os.environ else None
