"""Every citation compiles as a reader copies it, and prints its words and its link whole."""

import re
import subprocess
import unicodedata

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import sync_playwright

from handsort import __version__
from site_src.live.citing.credits import RESULTS
from site_src.live.citing.sources import SOURCES
from tests.browser.browsers import launch
from tests.browser.server import serve
from tests.known import pages

COPY_ALL = """() => [...document.querySelectorAll("[data-citations]")]
  .filter((root) => JSON.parse(root.dataset.citations))
  .map((root) => Object.fromEntries(["link", "latex", "bibtex"].map((form) => {
    root.querySelector(`[data-copy=${form}]`).click();
    return [form, root.querySelector(".copied textarea").value];
  })))"""
# The packages that we name.
PACKAGES = r"\usepackage{amsmath} \usepackage{hyperref}"
# Uncompressed, so that the links can be read in the PDF.
PREAMBLE = r"\pdfcompresslevel=0 \pdfobjcompresslevel=0 \documentclass{article} \pagestyle{empty}"
BIBLIOGRAPHIES = {
    "bibtex": (r"\bibliographystyle{plain}", r"\bibliography{cited}"),
    "biber": (r"\usepackage{biblatex} \addbibresource{cited.bib}", r"\printbibliography"),
}


@pytest.fixture(scope="module")
def copied(site):
    """What the buttons of every result and every figure give."""
    found = []
    with sync_playwright() as playwright, serve(site) as host:
        page = launch(playwright).new_page()
        page.route("**/worker.js", lambda route: route.abort())  # Copying needs no Python.
        for address in pages():
            if b"data-citations" not in (site / address / "index.html").read_bytes():
                continue
            page.goto(host.url + address, wait_until="load")
            found += page.evaluate(COPY_ALL)
    assert len(found) > len(RESULTS)
    assert any({"%", "#", "&"} <= set(each["link"]) for each in found)
    return found


def compiled(folder, preamble, body, *programs):
    """The links in a paper's PDF, and what it prints."""
    # Wide, so that no word or link is broken at the end of a line.
    wide = r"\textwidth=5000pt \paperwidth=5200pt \pdfpagewidth=\paperwidth"
    document = rf"{PREAMBLE}{wide}{preamble}\begin{{document}}{body}\end{{document}}"
    (folder / "paper.tex").write_text(document, encoding="ascii")
    for program in programs:
        flags = ["-halt-on-error", "-no-shell-escape"] if program == "pdflatex" else []
        done = subprocess.run(
            [program, *flags, "paper"], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
        )
        printed = done.stdout.decode(errors="replace")
        assert done.returncode == 0, printed[-2000:]
        assert program == "pdflatex" or not re.search("Warning|WARN", printed), printed
    pdf = (folder / "paper.pdf").read_bytes()
    links = {link.decode() for link in re.findall(rb"/URI ?\((.*?)\)/?[/>\n]", pdf)}
    text = subprocess.check_output(["pdftotext", "-raw", "paper.pdf", "-"], cwd=folder)
    return {re.sub(r"\\([()])", r"\1", link) for link in links}, bare(text.decode())


def bare(text):
    """Without accents, ligatures, curls and line breaks, which a PDF writes in ways of its own."""
    letters = unicodedata.normalize("NFKD", text.replace("¨", "").replace("´", ""))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).replace("’", "'").split())


def bibliography(folder, program, entries, packages=PACKAGES):
    (folder / "cited.bib").write_text(entries, encoding="ascii")
    preamble, listing = BIBLIOGRAPHIES[program]
    body = rf"A claim.\nocite{{*}}{listing}"
    return compiled(folder, packages + preamble, body, "pdflatex", program, "pdflatex")


def by_pandoc(folder, entries):
    """The links in pandoc's list of references, and what it prints."""
    (folder / "cited.bib").write_text(entries, encoding="ascii")
    command = ["pandoc", "--citeproc", "--bibliography=cited.bib", "--wrap=none"]
    html = subprocess.check_output(command, input=b'---\nnocite: "@*"\n---\n', cwd=folder)
    references = BeautifulSoup(html, "html.parser")
    return {a["href"] for a in references.select("a")}, references.text


def one_to_a_key(copied):
    """One claim on two pages has one key."""
    return {each["bibtex"].split(",")[0]: each for each in copied}.values()


def lean_link(copied):
    [six_cards] = [each["link"] for each in copied if each["link"].endswith("results/#six-cards")]
    return six_cards.replace("results/#six-cards", "proofs/freecell/#lean")


@pytest.fixture
def sources(site):
    return (site / "downloads" / "sources.bib").read_text(encoding="ascii")


@pytest.mark.parametrize("setting", ["%s", r"A claim.\footnote{%s}"])
def test_the_latex_prints_its_link(copied, tmp_path, setting):
    body = "\n\n".join(setting % each["latex"] for each in copied)
    links, printed = compiled(tmp_path, PACKAGES, body, "pdflatex")
    assert links == {each["link"] for each in copied} | {lean_link(copied)}
    assert [link for link in links if link not in printed] == []


@pytest.mark.parametrize("program", BIBLIOGRAPHIES)
def test_a_results_entry_prints_its_subject_statement_and_link(copied, tmp_path, program):
    entries = one_to_a_key(copied)
    links, printed = bibliography(tmp_path, program, "\n".join(e["bibtex"] for e in entries))
    assert links == {each["link"] for each in entries} | {lean_link(copied)}
    assert printed.count("results/#bare-end") == 1
    expected = [
        *links,
        f"sorting a hand of cards by suit: Six cards (handsort {__version__}, Result 1)",
        f"Moving a stack in FreeCell: The longest stack (handsort {__version__}, Result 11)",
        f"Moving a stack in FreeCell (handsort {__version__}, a live figure under Result 11)",
        "A deal of six cards is sortable under the if-possible rule with probability",
        "Status: proved. The formula is stated by Michael Keller",
        "Result 11 is checked in Lean",
        "arXiv:math/9508218 (1995)",
    ]
    assert [part for part in expected if part not in printed] == []


@pytest.mark.parametrize("program", BIBLIOGRAPHIES)
def test_a_source_prints_its_details_and_its_link_once(sources, tmp_path, program):
    links, printed = bibliography(tmp_path, program, sources)
    assert "https://doi.org/10.1137/0218053" in links
    assert links == {source.link for source in SOURCES.values() if source.link}
    for source in SOURCES.values():
        # biblatex shortens a list of more than three authors.
        authors = source.authors.split(" and ")
        details = [
            *authors[: 1 if len(authors) > 3 else 3],
            source.title,
            source.place,
            source.pages,
        ]
        assert [part for part in details if bare(part) not in printed] == []
        assert not source.link or printed.count(source.doi or source.url) == 1


def test_pandoc_prints_each_link_once_as_it_is(copied, sources, tmp_path):
    entries = one_to_a_key(copied)
    links, printed = by_pandoc(tmp_path, "\n".join([sources, *(e["bibtex"] for e in entries)]))
    expected = [e["link"] for e in entries] + [s.link for s in SOURCES.values() if s.link]
    assert links == set(expected)
    assert sorted(re.findall(r"(?i)(https?://\S+)\.", printed)) == sorted(expected)


@pytest.mark.parametrize("packages", ["", r"\usepackage{url}"])
def test_the_sources_need_no_hyperref(sources, tmp_path, packages):
    _, printed = bibliography(tmp_path, "bibtex", sources, packages)
    assert [source.link for source in SOURCES.values() if source.link not in printed] == []
