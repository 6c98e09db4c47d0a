"""Every connection is an open file, and macOS starts a program with room for only 256."""

import contextlib
import sys

_WANTED = 4096  # a class of 400 and every link in its handshake, several times over


def raise_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = _WANTED if hard == resource.RLIM_INFINITY else min(_WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            with contextlib.suppress(OSError, ValueError):  # then fewer can join
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
