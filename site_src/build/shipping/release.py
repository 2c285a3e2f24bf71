"""What a reader needs in order to install and cite the project with no repository at hand."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from handsort import __version__
from site_src.build.node import ROOT
from site_src.build.shipping.bibliography import bibliography

WHEEL = f"handsort-{__version__}-py3-none-any.whl"
ARCHIVE = f"handsort-{__version__}.tar.gz"


def files() -> dict[str, bytes]:
    """The files by their address within the site."""
    contents = {
        "CITATION.cff": (ROOT / "CITATION.cff").read_bytes(),
        "sources.bib": bibliography().encode("ascii"),
    }
    with TemporaryDirectory() as folder:
        for builder in (WheelBuilder(str(ROOT)), SdistBuilder(str(ROOT))):
            for path in map(Path, builder.build(directory=folder, versions=["standard"])):
                contents[path.name] = path.read_bytes()
    return {f"downloads/{name}": content for name, content in contents.items()}
