import os

import pytest

from tests.lab import ROOT
from tests.released.releases import RELEASES, NoHistory, Version, extract


@pytest.fixture(scope="session", params=RELEASES)
def release_folder(request, tmp_path_factory):
    parent = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):  # the workers of one xdist run share its parent
        parent = parent.parent
    try:
        return extract(RELEASES[request.param], parent)
    except NoHistory as error:
        reason = f"Release {request.param} needs a clone with the whole git history: {error}"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def released(release_folder, home):
    version = Version(release_folder, home)
    yield version
    version.stop()


@pytest.fixture
def current(home):
    """The working tree. It shares its home folder with `released`, as after an update."""
    version = Version(ROOT, home)
    yield version
    version.stop()


@pytest.fixture(params=["release hosts", "working tree hosts"])
def versions(request, released, current):
    """The version that hosts, and the version that joins."""
    return (released, current) if request.param == "release hosts" else (current, released)


@pytest.fixture
def words(tmp_path):
    """A deck with so few pairs that a match is never many flips away."""
    path = tmp_path / "words.csv"
    path.write_text("1/2,half\nchat,cat\nchien,dog\nœuf,egg\n", "utf-8")
    return path
