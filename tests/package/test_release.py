"""The package as other people install it."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from cffconvert import Citation

import handsort
from site_src.live.citing import citation
from tests.known import ROOT

UV = Path(sys.executable).with_name("uv")
DATA = {
    "handsort/py.typed",
    *(p.relative_to(ROOT).as_posix() for p in ROOT.glob("handsort/**/*.csv")),
}


def run(*command, cwd):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_DIR"))}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "--directory", folder, cwd=ROOT)
    return folder


@pytest.fixture
def wheel(dist):
    return next(dist.glob("*.whl"))


@pytest.fixture
def git_url(tmp_path):
    """A repository of the files as they stand, whether or not they are committed here."""
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "handsort", clone / "handsort")
    for name in ("pyproject.toml", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=clone)
    return f"git+{clone.as_uri()}"


def test_the_wheel_holds_the_solver_alone_and_needs_nothing(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        metadata = archive.read(f"handsort-{handsort.__version__}.dist-info/METADATA")
    assert names >= DATA
    assert all(name.startswith("handsort") for name in names)
    assert b"Requires-Dist" not in metadata


def test_the_wheels_description_works_outside_the_checkout(wheel):
    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(f"handsort-{handsort.__version__}.dist-info/METADATA").decode()
    _, description = metadata.split("\n\n", 1)
    assert re.findall(r"\]\((?!https://).*?\)", description) == []
    examples = doctest.DocTestParser().get_doctest(description, {}, "description", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_the_source_archive_holds_the_solver(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        names = {name.split("/", 1)[1] for name in archive.getnames()}
    assert names >= {*DATA, "LICENSE", "pyproject.toml"}


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_command_and_the_recipes_work_once_installed(source, request, tmp_path):
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "env", request.getfixturevalue(source), cwd=tmp_path)
    command = tmp_path / "env" / "bin" / "handsort"
    assert "51083/83895" in run(command, "odds", "6", cwd=tmp_path)
    assert "159450997/2001093150" in run(command, "odds", "13", "--moves", "2", cwd=tmp_path)
    assert "The fewest is 2 moves" in run(command, "solve", "SHSHS", cwd=tmp_path)
    page = (ROOT / "docs/manual/python.md").read_text(encoding="utf-8")
    recipes = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", page, re.S)
    assert len(recipes) == 3
    for code, printed in recipes:
        assert run(command.with_name("python"), "-Xutf8", "-c", code, cwd=tmp_path) == printed


def test_the_citation_file_is_valid_and_names_this_release():
    text = (ROOT / "CITATION.cff").read_text(encoding="utf-8")
    cited = Citation(text)
    cited.validate()
    assert cited.cffversion == "1.2.0"
    assert cited.cffobj["version"] == handsort.__version__
    assert cited.cffobj["authors"] == [{"name": citation.AUTHOR}]
    assert f"date-released: {citation.YEAR}-" in text


def test_mypy_knows_the_type_of_a_plans_items(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "from typing import assert_type\n"
        "from handsort import Card, Plan, fewest_moves\n"
        "row = [2.5, 1.5]\n"
        "assert_type(fewest_moves(row, key=abs).steps(row)[0].after, tuple[float, ...])\n"
        "plan: Plan = fewest_moves(['5S', 'KH'])\n"
        "assert_type(plan.steps(['5S', 'KH'])[0].lifted, tuple[Card, ...])\n"
        "fewest_moves(row, key=abs, by='rank')  # type: ignore[call-overload]\n"
    )
    assert "Success" in run(sys.executable, "-m", "mypy", "--strict", program, cwd=ROOT)
