"""Keep the slow parts of a build until the code that they come from changes."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from site_src.build.node import ROOT

FOLDER = ROOT / ".cache" / f"build-{sys.implementation.cache_tag}"
LOCK_FILES = ROOT / "package-lock.json", ROOT / "requirements.lock"
# Our imports are all absolute, and stand at the top of their modules.
IMPORT = re.compile(
    r"^(?:from|import) (?P<module>[\w.]+)(?P<names> import \([^)]*\)|.*)", re.MULTILINE
)


def cached(part: str, sources: Iterable[Path], question: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on `sources` and `question` alone."""
    digest = sha256()
    for path in sorted({*sources, *LOCK_FILES}):
        digest.update(f"{path.relative_to(ROOT)}".encode() + sha256(path.read_bytes()).digest())
    folder = FOLDER / part / digest.hexdigest()
    for outdated in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)
    file = folder / sha256(question.encode()).hexdigest()
    if not file.exists():
        content = make()
        # Another build may be reading, so the file appears whole or not at all.
        draft = file.with_suffix(f".{os.getpid()}")
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(file)
    return file.read_bytes()


def sources_of(*modules: str) -> set[Path]:
    """The files of some modules, of ours that they import in turn, and the tables beside them."""
    found: set[Path] = set()
    waiting = list(modules)
    while waiting:
        place = ROOT.joinpath(*waiting.pop().split("."))
        path = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
        if path in found or not path.exists():
            continue
        found |= {path, *path.parent.glob("*.csv")}
        for module, names in IMPORT.findall(path.read_text(encoding="utf-8")):
            waiting += [module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))]
    return found
