"""The Lean proof as one archive, which builds when it is unpacked."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_src.build.node import ROOT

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
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, path in members.items():
            # A bare ZipInfo has a fixed date, so the same proof gives the same bytes.
            archive.writestr(ZipInfo(f"{NAME}/{name}"), path.read_bytes(), ZIP_DEFLATED)
    return {ARCHIVE: packed.getvalue()}
