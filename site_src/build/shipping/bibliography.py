"""Our sources as BibTeX, for the classic styles, biblatex and pandoc."""

from site_src.live.citing.citation import bibtex_entry, unless_biblatex
from site_src.live.citing.sources import SOURCES, Source
from site_src.live.citing.tex import latex


def bibliography() -> str:
    """A BibTeX entry for each source."""
    # A paper that loads no package for links can still print them.
    preamble = r'@preamble{"\providecommand{\url}{\texttt}"}'
    return "\n\n".join([preamble, *map(_entry, SOURCES.values())]) + "\n"


def _entry(source: Source) -> str:
    """Only words are typeset. A DOI or a URL goes in as it is."""
    kind, place = ("article", "journal") if source.volume else ("misc", "howpublished")
    return bibtex_entry(
        kind,
        source.key,
        author=latex(source.authors),
        # Classic BibTeX sorts by `key` where there is no author.
        key="" if source.authors else source.key,
        title=f"{{{latex(source.title)}}}",
        **{place: latex(source.place)},
        volume=source.volume,
        pages=latex(source.pages),
        year=source.year,
        doi=source.doi,
        url=source.url,
        note=unless_biblatex(_url(source.link)) if source.link else "",
    )


def _url(link: str) -> str:
    r"""A bare % would begin a comment, and the `url` package prints \% with its backslash."""
    if "%" not in link:
        return rf"\url{{{link}}}"
    spelled = link.replace("%", r"\csname @percentchar\endcsname ")
    return rf"\expanded{{\noexpand\url{{{spelled}}}}}"
