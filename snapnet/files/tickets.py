"""The secret that lets a restarted snapnet back into its seat.

Each running snapnet locks one ticket for its name. So a restart finds the old ticket free,
while a second player of the same name on the same account is given another.
"""

import hashlib
import json
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs

FORMAT_VERSION = 1
_SECRET_BYTES = 32
_MAX_NAMESAKES = 64


@contextmanager
def ticket_for(name: str) -> Iterator[bytes]:
    """Where nothing can be stored, the secret is a new one and lasts until the program ends."""
    folder = platformdirs.user_state_path("snapnet", appauthor=False) / "tickets"
    stem = hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:16]
    secret = secrets.token_bytes(_SECRET_BYTES)
    with ExitStack() as stack:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for number in range(_MAX_NAMESAKES):
                file = stack.enter_context(open_private(folder / f"{stem}-{number}.json"))
                if lock(file) and (stored := _read_or_write(file, secret)):
                    secret = stored
                    break
        yield secret


def open_private(path: Path) -> IO[bytes]:
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0)


def _read_or_write(file: IO[bytes], fresh: bytes) -> bytes | None:
    """None for a ticket from a later release, which is left as it is."""
    with suppress(ValueError, KeyError, TypeError):
        ticket = json.loads(file.read(1024))
        if ticket["version"] > FORMAT_VERSION:
            return None
        if len(secret := bytes.fromhex(ticket["secret"])) == _SECRET_BYTES:
            return secret
    file.seek(0)
    file.write(json.dumps({"version": FORMAT_VERSION, "secret": fresh.hex()}).encode())
    file.truncate()
    return fresh


def lock(file: IO[bytes]) -> bool:
    """The system drops the lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
