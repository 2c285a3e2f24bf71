import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest

from site_src.build.shipping import lean


@pytest.fixture(scope="session")
def proof(tmp_path_factory):
    """The archive that the site offers, unpacked and built as a reader would."""
    if not shutil.which("lake"):
        pytest.exit("Lean's `lake` is not on the PATH: install elan, or lean4 from conda-forge", 1)
    scratch = tmp_path_factory.mktemp("lean")
    ZipFile(BytesIO(lean.files()[lean.ARCHIVE])).extractall(scratch)
    subprocess.run(["lake", "build"], cwd=scratch / lean.NAME, check=True)
    return scratch / lean.NAME
