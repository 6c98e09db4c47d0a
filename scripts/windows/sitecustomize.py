"""Copied into the Windows Python that runs under Wine, where every start imports it.

trio asks Windows for a socket's handle in two ways, to check that they agree. Wine knows only one.
This makes trio ask that way both times, in every environment that this Python makes.
"""

from importlib.machinery import SourceFileLoader
from types import ModuleType

_execute = SourceFileLoader.exec_module


def _execute_and_adapt(self: SourceFileLoader, module: ModuleType) -> None:
    _execute(self, module)
    if module.__name__ == "trio._core._io_windows":
        ask = module._get_underlying_socket
        vars(module)["_get_underlying_socket"] = lambda sock, which=None: ask(sock)


SourceFileLoader.exec_module = _execute_and_adapt  # type: ignore[assignment, method-assign]
