"""The other tests here run the code that they say they do."""

import json
import os
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.lab import ROOT

REPORT_IMPORTS = """
import atexit, json, sys

@atexit.register
def report():
    files = [m.__file__ for name, m in sys.modules.items() if name.split(".")[0] == "snapnet"]
    print(json.dumps(files), file=sys.stderr)
"""


def files_imported_by(version, scratch):
    (scratch / "sitecustomize.py").write_text(REPORT_IMPORTS)
    version.env["PYTHONPATH"] += f"{os.pathsep}{scratch}"
    result = version.snapnet("play", "--json")
    assert result.returncode == 0, result.stderr
    return [Path(file) for file in json.loads(result.stderr)]


def project_in(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]


def names_of(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def test_each_version_imports_only_its_own_code(released, current, release_folder, tmp_path):
    for version, folder in ((released, release_folder), (current, ROOT)):
        files = files_imported_by(version, tmp_path)
        assert len(files) > 1
        assert [file for file in files if not file.is_relative_to(folder / "snapnet")] == []


def test_the_test_environment_declares_what_the_release_needs(release_folder):
    project = project_in(ROOT)
    declared = names_of(project["dependencies"] + project["optional-dependencies"]["dev"])
    if missing := sorted(names_of(project_in(release_folder)["dependencies"]) - declared):
        pytest.fail(f"A release needs {missing}. Add that to the dev extra in pyproject.toml.")
