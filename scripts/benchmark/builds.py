"""The versions of snapnet that a benchmark sets side by side."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from scripts.benchmark.report import Unmeasurable
from scripts.environment import ROOT
from scripts.releases import RELEASES, NoHistory, extract
from snapnet.wire.limits import VERSION

RELEASE, _RELEASE_PROTOCOL = "0.2.0", 1


class Build(NamedTuple):
    folder: Path
    protocol: int

    @property
    def prefix(self) -> tuple[str, ...]:
        """What goes before Python to run this one."""
        return ("env", f"PYTHONPATH={self.folder}", "PYTHONSAFEPATH=1")


TODAY = Build(ROOT, VERSION)


@contextmanager
def released() -> Iterator[Build]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            source = extract(RELEASES[RELEASE], Path(folder))
        except NoHistory as reason:
            raise Unmeasurable(f"it needs release {RELEASE} from git: {reason}") from None
        yield Build(source, _RELEASE_PROTOCOL)
