"""Everything a page loads, in folders named for their content, so that caches never go stale."""

import json
import re
from hashlib import sha256
from typing import NamedTuple

from site_src.build.node import ROOT, package
from site_src.build.shipping import python_bundle, suit_font
from site_src.build.shipping.python_bundle import Files

# In the order of the cascade: where two rules tie, the later sheet wins.
SHEETS = (
    *("theme", "cards", "hands", "widgets", "charts", "board", "exercises", "waiting"),
    *("counting", "freecell-proofs", "results", "snippets", "alone", "print"),
)
SCRIPTS = ROOT / "site_src" / "js"
WORKERS_OWN = {"python/worker.js", "python/files.js"}


class Bundle(NamedTuple):
    """Files by their address within the site, and those that a page names."""

    files: Files
    script: str
    modules: list[str]
    style: str
    maths_style: str


def hashed(name: str, contents: Files) -> str:
    """A name that changes whenever the contents do."""
    digest = sha256()
    for path, content in sorted(contents.items()):
        digest.update(path.encode() + sha256(content).digest())
    return f"{name}-{digest.hexdigest()[:10]}"


def make_bundle() -> Bundle:
    files: Files = {}

    def add(name: str, contents: Files) -> str:
        folder = f"{hashed(name, contents)}/"
        files.update({f"assets/{folder}{path}": content for path, content in contents.items()})
        return folder

    runtime = add("pyodide", python_bundle.runtime_files())
    archives = python_bundle.archives()
    python = {
        name: add(name.removesuffix(".zip"), {name: zip_}) + name for name, zip_ in archives.items()
    }
    addresses = {
        "loader": f"{runtime}pyodide.mjs",
        "engine": f"{runtime}pyodide.asm.mjs",
        "wasm": f"{runtime}pyodide.asm.wasm",
        "whole": f"{runtime}python_stdlib.zip",
        "trimmed": python["library.zip"],
        "code": python["code.zip"],
    }
    listing = {
        name: {"path": f"../../{address}", "size": len(files[f"assets/{address}"])}
        for name, address in addresses.items()
    }
    scripts = {p.relative_to(SCRIPTS).as_posix(): p.read_bytes() for p in SCRIPTS.rglob("*.js")}
    scripts["python/files.js"] = f"export const files = {json.dumps(listing)};\n".encode()
    sheets = ((ROOT / "site_src" / "css" / f"{name}.css").read_bytes() for name in SHEETS)
    style = suit_font.font_face() + b"\n".join(sheets)
    js = f"assets/{add('js', scripts)}"
    return Bundle(
        files,
        script=f"{js}main.js",
        modules=[js + name for name in sorted(scripts.keys() - WORKERS_OWN)],
        style=f"assets/{add('css', {'site.css': style})}site.css",
        maths_style=f"assets/{add('katex', _katex_files())}katex.css",
    )


def _katex_files() -> Files:
    """KaTeX's style sheet, with the one font format that every browser reads."""
    dist = package("katex") / "dist"
    style = re.sub(
        rb",url\([^)]*\.(woff|ttf)\) format\([^)]*\)", b"", (dist / "katex.min.css").read_bytes()
    )
    fonts = {f"fonts/{font.name}": font.read_bytes() for font in sorted(dist.glob("fonts/*.woff2"))}
    return {"katex.css": style, **fonts}
