"""What the browser puts on each sheet of paper."""

import re
import subprocess

import pytest
from playwright.sync_api import sync_playwright

import handsort
from site_src.live.citing.sources import SOURCES
from tests.browser.browsers import launch
from tests.browser.server import serve
from tests.known import pages

# Write a word at the top and the bottom of each part, where it moves nothing.
MARK = """(parts) => parts.filter((part) => part.checkVisibility()).map((part, n) => {
  part.style.position = "relative";
  for (const end of ["top", "bottom"]) {
    const style = `position: absolute; right: 0; ${end}: 2px; font: 3pt/1 monospace`;
    part.insertAdjacentHTML("beforeend", `<span style="${style}">@${n}@</span>`);
  }
}).length"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def printer(site, browser):
    # A tab for each test, since held requests can use up its connections.
    with serve(site) as host, browser.new_page() as tab:
        host.faults["/worker.js"] = "held"
        tab.emulate_media(media="print")
        yield tab, host.url


def sheets(tab):
    pdf = tab.pdf(format="A4")
    return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")


WITH_FIGURES = [p for p in pages() if not p.startswith(("manual", "results", "teaching"))]


@pytest.mark.parametrize("page", WITH_FIGURES)
def test_no_figure_or_exercise_is_split(printer, page):
    tab, url = printer
    tab.goto(url + page)
    parts = tab.locator("figure, .exercise, .statement, .on-paper > div").evaluate_all(MARK)
    marks = [re.findall(r"@(\d+)@", sheet) for sheet in sheets(tab)]
    assert sum(map(len, marks)) == 2 * parts > 0
    assert [mark for sheet in marks for mark in sheet if sheet.count(mark) != 2] == []


def test_the_sheets_answers_have_pages_of_their_own(printer):
    tab, url = printer
    tab.goto(url + "exercises/")
    printed = sheets(tab)
    [first] = [n for n, sheet in enumerate(printed) if sheet.startswith("Answers")]
    questions, answers = "".join(printed[:first]), "".join(printed[first:])
    labels = re.compile(r"Exercise \d+\.\d")
    assert labels.findall(questions) == labels.findall(answers) != []
    assert "proved" in answers
    # An answer would bring its mark. Only the sheet's own words may have one.
    own = tab.locator("article .proved:not(.exercise *, section.on-paper *)").count()
    assert len(re.findall(r"\bproved\b", questions)) == own


@pytest.mark.parametrize("page", ["proofs/hand/", "proofs/freecell/"])
def test_a_paper_opens_with_its_title_version_and_address(printer, page):
    tab, url = printer
    tab.goto(f"{url}{page}#computation")
    title, _, release = sheets(tab)[0].splitlines()[:3]
    assert title == tab.locator("h1").inner_text()
    assert release.startswith(f"handsort {handsort.__version__}")
    assert release.endswith(url + page)


@pytest.mark.parametrize("page", ["proofs/hand/", "proofs/freecell/", "manual/sources/"])
def test_a_printed_reference_has_its_address(printer, page):
    tab, url = printer
    tab.goto(url + page)
    printed = "".join("".join(sheets(tab)).split()).replace("-", "")
    cited = [
        s for s in SOURCES.values() if s.link and tab.get_by_role("link", name=s.title).count()
    ]
    assert len(cited) >= 4
    assert [s.key for s in cited if s.link.replace("-", "") not in printed] == []


def test_page_numbers_are_dark_in_the_dark_theme(printer):
    tab, url = printer
    tab.emulate_media(color_scheme="dark")
    tab.goto(url + "proofs/hand/")
    assert tab.locator("body").get_attribute("data-md-color-scheme") == "slate"
    # The foot of the first sheet, as a byte of grey for each point.
    foot = [
        "pdftoppm",
        "-gray",
        "-r",
        "72",
        "-l",
        "1",
        "-x",
        "280",
        "-y",
        "800",
        "-W",
        "36",
        "-H",
        "36",
    ]
    greys = subprocess.check_output(foot, input=tab.pdf(format="A4"))[-36 * 36 :]
    assert min(greys) < 128 < greys[0]
