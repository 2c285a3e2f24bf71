"""A result as plain text, LaTeX and BibTeX."""

from typing import NamedTuple
from zlib import crc32

from handsort import __version__
from site_src.live.citing.credits import CHECKED_IN_LEAN, RESULTS, credit, number
from site_src.live.citing.sources import SOURCES
from site_src.live.citing.tex import latex, plain

AUTHOR = "The handsort project"
YEAR = 2026
# Only the browser knows where the site is served, so it fills in the links.
LINK, TEX_LINK = "<link>", r"\url{<tex-link>}"
LEAN, TEX_LEAN = "<site>proofs/freecell/#lean", r"\url{<tex-site>proofs/freecell/\#lean}"


class Claim(NamedTuple):
    """A result, with all its hypotheses, and its mathematics between dollars.

    `result` is the anchor of the numbered result that it belongs under.
    """

    statement: str
    status: str
    result: str


def citations(claim: Claim, heading: str = "") -> dict[str, str]:
    """The claim in each form, with its status, its credit, its number and the release.

    A claim with a `heading` is the numbered result itself. Any other is a reader's own case of it.
    """
    subject, _ = RESULTS[claim.result]
    result = f"Result {number(claim.result)}"
    if heading:
        key, place, subject = claim.result, result, f"{subject}: {heading}"
    else:
        key, place = f"{crc32(claim.statement.encode()):08x}", f"a live figure under {result}"
    full = f"{claim.statement} Status: {claim.status}. {credit(claim.result, SOURCES)}"
    text, tex = plain(full), latex(full)
    if claim.result in CHECKED_IN_LEAN:
        text += f" {result} is checked in Lean ({LEAN})."
        tex += f" {result} is checked in Lean ({TEX_LEAN})."
    release = f"{__version__} ({YEAR}), {place}"
    return {
        "text": f"{text} {AUTHOR}, handsort {release}, {LINK}",
        "latex": rf"{tex} {AUTHOR}, \emph{{handsort}} {release}, {TEX_LINK}",
        "bibtex": bibtex_entry(
            "misc",
            f"handsort-{key}",
            author=f"{{{AUTHOR}}}",
            title=f"{{{latex(subject)} (handsort {__version__}, {place})}}",
            year=str(YEAR),
            url=LINK,
            note=f"{tex} {unless_biblatex(TEX_LINK)}",
        ),
    }


def unless_biblatex(link: str) -> str:
    """A link for an entry's note, since classic styles print neither `url` nor `doi`."""
    return rf"\ifdefined\printbibliography\else{link}\fi"


def bibtex_entry(kind: str, name: str, **fields: str) -> str:
    """Lay out an entry whose fields are TeX already, without those that are empty."""
    lines = ",\n".join(f"  {field} = {{{value}}}" for field, value in fields.items() if value)
    return f"@{kind}{{{name},\n{lines}\n}}"
