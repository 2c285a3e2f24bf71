"""The Lean proof as one archive, which builds when it is unpacked."""

from site_src.build.node import ROOT
from site_src.build.shipping.python_bundle import zipped

PROOF = ROOT / "docs" / "proofs" / "lean"
NAME = "handsort-lean"
ARCHIVE = f"downloads/{NAME}.zip"
# Named, so that nothing that a build left in the folder goes with them.
SOURCES = ("lean-toolchain", "lakefile.toml", "*.lean", "FreeCell/**/*.lean")


def files() -> dict[str, bytes]:
    """The archive by its address within the site."""
    paths = [path for pattern in SOURCES for path in sorted(PROOF.glob(pattern))]
    members = {path.relative_to(PROOF).as_posix(): path for path in paths}
    members["LICENSE"] = ROOT / "LICENSE"
    contents = {f"{NAME}/{name}": path.read_bytes() for name, path in members.items()}
    return {ARCHIVE: zipped(contents)}
