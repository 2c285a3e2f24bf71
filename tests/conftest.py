import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.browser.warm import warm_python
from tests.known import REPOSITORY, ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Start the build at once, and leave the other workers the tests that need not wait for it."""
    items.sort(key=lambda item: {"site", "browser"}.isdisjoint(item.fixturenames))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site, built as it is published. `BUILT_SITE` names a build to test in its place."""
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    # Parallel workers have a temporary folder each, side by side, and share one build.
    scratch = tmp_path_factory.getbasetemp()
    folder = (scratch.parent if "PYTEST_XDIST_WORKER" in os.environ else scratch) / "site"
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    built = folder.with_suffix(".built")
    with FileLock(folder.with_suffix(".lock")):
        if not built.exists():
            addresses = {"SITE_URL": "", "REPO_URL": REPOSITORY}
            subprocess.run(build, cwd=ROOT, env=os.environ | addresses, check=True)
            built.touch()
    return folder


@pytest.fixture(scope="session")
def python(site):
    with warm_python(site) as python:
        yield python
