import pytest

from snapnet.files.decks import Hints, load_deck


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes as a file, and reads it as a deck."""

    def read(contents, name="list.csv", **hints):
        path = tmp_path / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return load_deck(str(path), Hints(**hints))

    return read
