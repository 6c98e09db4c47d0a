"""The secret that lets a restarted snapnet back into its seat.

Each running snapnet locks one ticket for its name. So a restart finds the old ticket free,
while a second player of the same name on the same account is given another. "ann" is "Ann".
"""

import hashlib
import itertools
import json
import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs

from snapnet.game.text import folded

FORMAT_VERSION = 1
_SECRET_BYTES = 32
_MAX_NAMESAKES = 64
_MAX_SPELT_OUT_CHARS = 12  # every mix of capitals is 4096 hashes, or a few milliseconds


@contextmanager
def ticket_for(name: str) -> Iterator[bytes]:
    """Where nothing can be stored, the secret is a new one and lasts until the program ends."""
    folder = platformdirs.user_state_path("snapnet", appauthor=False) / "tickets"
    secret = secrets.token_bytes(_SECRET_BYTES)
    with ExitStack() as stack:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            stem = _stem_in(folder, name)
            for number in range(_MAX_NAMESAKES):
                file = stack.enter_context(open_private(folder / f"{stem}-{number}.json"))
                if lock(file) and (stored := _read_or_write(file, secret)):
                    secret = stored
                    break
        yield secret


def _stem_in(folder: Path, name: str) -> str:
    """A ticket is filed under the folded name, but release 0.1.0 filed it as it was typed."""
    filed = {path.name.partition("-")[0] for path in folder.iterdir()}
    stems = map(_stem, _spellings(name))
    return next((stem for stem in stems if stem in filed), _stem(folded(name)))


def _stem(name: str) -> str:
    return hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:16]


def _spellings(name: str) -> Iterator[str]:
    """With capitals in other places: letter by letter, or in a long name word by word."""
    yield from (name, folded(name))
    parts = name if len(name) <= _MAX_SPELT_OUT_CHARS else re.split(r"(\W)", name)
    cases = (dict.fromkeys((part.title(), part.lower(), part.upper(), part)) for part in parts)
    yield from map("".join, itertools.product(*cases))


def open_private(path: Path) -> IO[bytes]:
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0)


def _read_or_write(file: IO[bytes], fresh: bytes) -> bytes | None:
    """None for a ticket from a later release, which is left as it is."""
    with suppress(ValueError, KeyError, TypeError, RecursionError):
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
