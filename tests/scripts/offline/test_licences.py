import pytest

from scripts.offline import licences
from snapnet.errors import Problem
from tests.scripts.fake_wheels import make_wheel


def test_each_licence_is_unpacked_and_listed_and_lgpl_source_is_fetched(tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr(licences, "run_tool", lambda *arguments: fetched.append(arguments[-1]))
    for name, header, member in [
        ("zeroconf", "License-Expression: LGPL-2.1-or-later", "licenses/COPYING"),
        ("old", "Classifier: License :: OSI Approved :: BSD License", "LICENSE.txt"),
        ("older", "License: MIT", "LICENCE.rst"),
    ]:
        make_wheel(tmp_path, name, headers=[header], files={f"{{info}}/{member}": f"Of {name}"})

    folder = tmp_path / "licences"
    licences.collect(tmp_path, folder)

    assert (folder / "zeroconf-1/COPYING").read_text() == "Of zeroconf"
    assert (folder / "old-1/LICENSE.txt").read_text() == "Of old"
    listed = (folder / "READ-ME.txt").read_text().splitlines()[-3:]
    assert listed == ["old 1: BSD License", "older 1: MIT", "zeroconf 1: LGPL-2.1-or-later"]
    assert fetched == ["zeroconf==1"]


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    make_wheel(tmp_path, "stray")
    with pytest.raises(Problem, match=r"stray.* holds no licence"):
        licences.collect(tmp_path, tmp_path / "licences")
