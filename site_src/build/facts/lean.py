"""The Lean proof's rules and statements, quoted from the files that Lean checks."""

import re

from site_src.build.names import Names, named
from site_src.build.shipping.lean import ARCHIVE, PROOF

DECLARATION = re.compile(r"^(theorem|def|abbrev|inductive) (\w+)", re.MULTILINE)


def declarations(source: str) -> dict[str, str]:
    """Each paragraph that declares a name, by that name. A theorem loses its proof."""
    found = {}
    for paragraph in source.split("\n\n"):
        if declared := DECLARATION.search(paragraph):
            kind, name = declared.groups()
            found[name] = paragraph.partition(" :=")[0] if kind == "theorem" else paragraph
    return found


def lean(*names: str) -> str:
    """Definitions and theorems, as one block of code in Markdown."""
    known = declarations(_read("FreeCell/Rules.lean")) | declarations(_read("FreeCell.lean"))
    if missing := [name for name in names if name not in known]:
        raise LookupError(f"neither Rules.lean nor FreeCell.lean declares {', '.join(missing)}")
    code = "\n\n".join(known[name] for name in names)
    return f"```lean4\n{code}\n```"


def _read(path: str) -> str:
    return (PROOF / path).read_text(encoding="utf-8").strip()


NAMES: Names = {
    "LEAN_ARCHIVE": ARCHIVE,
    "LEAN_VERSION": _read("lean-toolchain").partition(":v")[2],
    "LEAN_THEOREMS": list(declarations(_read("FreeCell.lean"))),
    **named(lean),
}
