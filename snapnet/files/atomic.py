"""Writing a file so that it is always either the old one or the whole new one."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # or a flat battery could leave the name on an empty file
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def why_failed(error: OSError) -> str:
    """To go inside a sentence."""
    return (error.strerror or str(error)).lower()
