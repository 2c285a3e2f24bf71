"""The Python that the browser runs: our code, and just the standard library that it imports."""

import io
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_src.build.cache import cached, sources_of
from site_src.build.node import ROOT, package, run_script

Files = dict[str, bytes]

REHEARSAL = Path(__file__).with_name("rehearse.mjs")
# What a rehearsal would miss: the console, and what C code imports for long integers or an error.
EXTRAS = ["site_src.live.console", "_pylong", "traceback", "encodings.ascii", "encodings.cp437"]
CUT_DOWN = {
    # No widget awaits anything, so no event loop is started, and asyncio keeps only the exceptions
    # that Pyodide looks up. Logging, sockets and subprocesses go with the rest of it.
    "pyodide/__init__.py": b"",
    "asyncio/__init__.py": b"from .exceptions import *",
    # No package is installed, so nothing needs paths, archives or temporary files.
    "pyodide/_package_loader.py": b"SITE_PACKAGES = DSO_DIR = init_loaded_packages = lambda: None",
}


def lock_file() -> dict[str, dict[str, str]]:
    """Pyodide's description of itself, without the packages that the site never loads."""
    lock = json.loads((package("pyodide") / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def can_compile() -> bool:
    """Bytecode runs only on the version of Python that made it."""
    return lock_file()["info"]["python"].startswith("{}.{}.".format(*sys.version_info))


def runtime_files() -> Files:
    """Pyodide itself."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (package("pyodide") / name).read_bytes() for name in names}
    return {**files, "pyodide-lock.json": json.dumps(lock_file()).encode()}


def source_files() -> Files:
    """The package and the site's live code."""
    paths = [ROOT / "site_src" / "__init__.py"]
    for folder in (ROOT / "handsort", ROOT / "site_src" / "live"):
        paths += [path for path in sorted(folder.rglob("*")) if path.suffix in (".py", ".csv")]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def zipped(files: Files, level: int = 9) -> bytes:
    """Zip files with no dates, so that the same files always give the same name."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, level)
    return buffer.getvalue()


def archives() -> Files:
    """Our code and the trimmed library, each as a zip, in bytecode if this Python can make it."""
    sources = [*(ROOT / name for name in source_files()), *sources_of(__name__), REHEARSAL]

    def archive(part: str, optimize: int) -> bytes:
        return cached("python", sources, part, lambda: _shipped(_used()[part], optimize=optimize))

    # Our docstrings stay, for `help` in the reader's snippets. Nobody can reach the library's.
    return {"code.zip": archive("code", optimize=0), "library.zip": archive("library", optimize=2)}


@cache
def _used() -> dict[str, Files]:
    """The tables, and the modules that are imported when the console and every widget run."""
    with ZipFile(package("pyodide") / "python_stdlib.zip") as whole:
        library = {name: whole.read(name) for name in whole.namelist()} | CUT_DOWN
    offered = {"code": source_files(), "library": library}
    widgets = (ROOT / "site_src" / "live" / "widgets").glob("*/[!_]*.py")
    requests = [json.dumps({"widget": path.stem, "values": {}, "events": []}) for path in widgets]
    with TemporaryDirectory() as folder:
        paths = {part: f"{folder}/{part}.zip" for part in offered}
        for part, files in offered.items():
            Path(paths[part]).write_bytes(zipped(files, level=0))
        imported = run_script(REHEARSAL, {**paths, "requests": requests, "extras": EXTRAS})
    return {
        part: {name: files[name] for name in files if name in imported or name.endswith(".csv")}
        for part, files in offered.items()
    }


def _shipped(files: Files, *, optimize: int) -> bytes:
    if not can_compile():
        return zipped(files)
    pyodide = Path(sys.executable).with_name("pyodide")
    # A traceback needs only its lines, and their columns would add a sixth to the size.
    settings = {**os.environ, "PYTHONOPTIMIZE": str(optimize), "PYTHONNODEBUGRANGES": "1"}
    with TemporaryDirectory() as folder:
        path = Path(folder, "files.zip")
        path.write_bytes(zipped(files, level=0))
        subprocess.run([pyodide, "py-compile", "--silent", path], env=settings, check=True)
        with ZipFile(path) as archive:
            return zipped({name: _undated(name, archive.read(name)) for name in archive.namelist()})


def _undated(name: str, content: bytes) -> bytes:
    """Blank the time in a bytecode header, which nothing reads when there is no source."""
    return content[:8] + bytes(4) + content[12:] if name.endswith(".pyc") else content
