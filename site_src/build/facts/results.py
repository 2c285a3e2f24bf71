"""The numbered results, and the means to cite and install the project."""

import io
import json
import os
from contextlib import redirect_stdout
from fractions import Fraction

from handsort.numerals import tex
from site_src.build.live_figures.embeds import copy_tools
from site_src.build.names import Names, named
from site_src.build.shipping import release
from site_src.build.shipping.bibliography import bibliography
from site_src.live.citing.citation import Claim, citations
from site_src.live.citing.credits import CHECKED_IN_LEAN, credit, number
from site_src.live.citing.sources import SOURCES
from site_src.live.drawing.markup import status_mark

SOURCE_LINKS = {key: f"[{s.name}](manual/sources.md#{key})" for key, s in SOURCES.items()}


def printed_by(code: str) -> str:
    with redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    return printed.getvalue().strip()


def result_citations(anchor: str, heading: str, status: str, statement: str, value: str) -> str:
    """A result's citations as JSON, with `value` in the place that its statement keeps for it."""
    stated = statement.replace("{value}", f"${tex(Fraction(value))}$" if "/" in value else value)
    return json.dumps(citations(Claim(stated, status, anchor), heading))


def cited_in_full(key: str) -> str:
    """A source in Markdown, with how much of it we have seen."""
    source = SOURCES[key]
    title = f"[“{source.title}”]({source.link})" if source.link else f"“{source.title}”"
    place = f"*{source.place}* {source.volume}" if source.volume else source.place
    pages = f", {source.pages}" if source.pages else ""
    return f"{source.byline}{title}, {place} ({source.year}){pages}. {source.seen}"


def references(*keys: str) -> str:
    return "\n".join(f"- {cited_in_full(key)}" for key in keys)


NAMES: Names = {
    "REPOSITORY": os.environ.get("REPO_URL"),
    "WHEEL": release.WHEEL,
    "ARCHIVE": release.ARCHIVE,
    "CHECKED_IN_LEAN": CHECKED_IN_LEAN,
    "SOURCE_LINKS": SOURCE_LINKS,
    **named(printed_by, result_citations, number, credit, copy_tools, status_mark),
    **named(cited_in_full, references, bibliography),
}
