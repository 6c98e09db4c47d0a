import shutil

import pytest
from packaging.requirements import Requirement

from scripts.offline import wheels
from scripts.offline.resolve import missing, wheels_in
from scripts.offline.targets import SYSTEMS, Target
from scripts.offline.tools import ToolFailed
from snapnet.errors import Problem
from tests.scripts.fake_wheels import make_wheel

WINDOWS, _, APPLE_MAC, INTEL_MAC, LINUX, _ = (Target(system, "3.11") for system in SYSTEMS)


def test_markers_are_read_as_on_the_target_and_followed_all_the_way(tmp_path):
    needs = ["cffi; os_name == 'nt'", "colorama; platform_system == 'Windows'"]
    make_wheel(tmp_path, "trio", needs=[*needs, "pytest; extra == 'dev'"])
    assert missing(["trio"], tmp_path, LINUX) == missing(["trio"], tmp_path, APPLE_MAC) == []
    assert missing(["trio"], tmp_path, WINDOWS) == ["cffi", "colorama"]
    assert missing(["trio[dev]"], tmp_path, LINUX) == ["pytest"]

    make_wheel(tmp_path, "cffi", tag="cp311-cp311-win_amd64", needs=["pycparser", "trio"])
    assert missing(["trio"], tmp_path, WINDOWS) == ["colorama", "pycparser"]


def test_a_wheel_counts_only_for_its_own_system_python_and_version(tmp_path):
    make_wheel(tmp_path, "zeroconf", "2", tag="cp311-cp311-macosx_11_0_arm64")
    make_wheel(tmp_path, "attrs", headers=["Requires-Python: >=3.12"])
    later = APPLE_MAC._replace(python="3.12")
    assert missing(["zeroconf", "attrs"], tmp_path, APPLE_MAC) == ["attrs"]
    assert missing(["zeroconf", "attrs"], tmp_path, later) == ["zeroconf"]
    assert missing(["zeroconf"], tmp_path, INTEL_MAC) == ["zeroconf"]
    assert missing(["zeroconf>=3"], tmp_path, APPLE_MAC) == ["zeroconf>=3"]


def gather_from(tmp_path, targets):
    """From a registry that has trio, and its compiled part for each of `targets`."""
    registry, kit = tmp_path / "registry", tmp_path / "kit"
    make_wheel(kit, "snapnet", needs=["trio"])
    make_wheel(registry, "pip")
    make_wheel(registry, "trio", needs=["core"])
    for system, python in targets:
        cpython = "cp" + python.replace(".", "")
        make_wheel(registry, "core", tag=f"{cpython}-{cpython}-{system.platforms[0]}")

    def fetch(requirements, folder, target):
        names = {Requirement(requirement).name for requirement in requirements}
        for wheel in wheels_in(registry):
            if wheel.name in names and wheel.suits(target):
                shutil.copy(wheel.path, folder)

    return wheels.gather(kit, fetch)


def test_the_kit_serves_every_python_for_which_there_are_wheels(tmp_path):
    targets = [*(Target(system, "3.11") for system in SYSTEMS), LINUX._replace(python="3.12")]
    assert gather_from(tmp_path, targets) == targets


def test_a_system_with_no_python_at_all_fails_the_build(tmp_path):
    targets = [Target(system, "3.11") for system in SYSTEMS if system != INTEL_MAC.system]
    with pytest.raises(Problem, match="macOS, Intel"):
        gather_from(tmp_path, targets)


def test_a_lost_network_is_not_taken_for_a_wheel_that_does_not_exist(tmp_path, monkeypatch):
    def download_when_pip_says(output):
        def fail(*_):
            raise ToolFailed("pip", output)

        monkeypatch.setattr(wheels, "run_tool", fail)
        wheels.download(["trio"], tmp_path, LINUX)

    none_found = "ERROR: No matching distribution found for trio"
    download_when_pip_says(none_found)
    with pytest.raises(Problem, match="needs the internet"):
        download_when_pip_says(f"WARNING: Retrying (Retry(total=1))\n{none_found}")
    with pytest.raises(Problem, match="No space"):
        download_when_pip_says("ERROR: No space left on device")
