"""Copied into the Windows Python that runs under Wine, where every start imports it.

It makes up for two things that Wine lacks, in every environment that this Python makes.
"""

import os
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any


def _adapt_trio(module: Any) -> None:
    """trio asks for a socket's handle in two ways, to check that they agree. Wine knows one."""
    ask = module._get_underlying_socket
    module._get_underlying_socket = lambda sock, which=None: ask(sock)


def _copy_frames(module: Any) -> None:
    """Wine's console ignores escape sequences, so a test reads the full screen from this file."""
    flush = module.flush_stdout

    def copy_and_flush(stdout: Any, data: str) -> None:
        with Path(os.environ["WINE_FRAMES"]).open("ab") as file:
            file.write(data.encode())
        flush(stdout, data)

    if "WINE_FRAMES" in os.environ:
        module.flush_stdout = copy_and_flush


_ADAPTERS = {
    "trio._core._io_windows": _adapt_trio,
    "prompt_toolkit.output.flush_stdout": _copy_frames,
}
_execute = SourceFileLoader.exec_module


def _execute_and_adapt(self: Any, module: Any) -> None:
    _execute(self, module)
    if adapt := _ADAPTERS.get(module.__name__):
        adapt(module)


SourceFileLoader.exec_module = _execute_and_adapt  # type: ignore[method-assign]
