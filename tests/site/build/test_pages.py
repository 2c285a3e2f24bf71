import re
import sys
import zipfile
from collections import Counter
from copy import copy
from urllib.parse import unquote, urljoin, urlsplit

import pytest

import handsort
from site_src.build.page.pages import fill_in
from site_src.live import replies
from tests.known import ROOT, pages

BASE = "https://example.org/base/"
EXPLAINERS = [page for page in pages() if page.startswith(("hand/", "freecell/"))]


@pytest.mark.parametrize("page", pages())
def test_no_link_or_anchor_is_broken_and_nothing_loads_from_elsewhere(site, html, page):
    for element in html[page].select("[href], [src]"):
        url = urljoin(BASE + page, element.get("href") or element["src"])
        if not url.startswith("https://example.org/"):
            assert element.name == "a"
            continue
        assert url.startswith(BASE)
        parts = urlsplit(url)
        path = unquote(parts.path).removeprefix("/base/")
        assert path in html or (site / path).is_file(), url
        if parts.fragment:
            assert html[path].find(id=unquote(parts.fragment)), url


@pytest.mark.parametrize("page", pages())
def test_a_page_has_no_raw_tex_or_markdown_and_no_repeated_id(html, page):
    article = html[page].article
    prose = " ".join(s for s in article.strings if not s.find_parent(["code", "pre", "textarea"]))
    assert re.findall(r"\$|\\[a-z(\[]|\{\{|\{#|\]\(|\*\*|\| -", prose) == []
    ids = Counter(element["id"] for element in html[page].select("[id]"))
    assert [name for name, count in ids.items() if count > 1] == []


def test_every_widget_is_on_a_page(html):
    modules = {path.stem for path in (ROOT / "site_src/live/widgets").glob("*/[!_]*.py")}
    embedded = {w["data-widget"] for page in html.values() for w in page.select("[data-widget]")}
    assert {name.replace("-", "_") for name in embedded} == modules


def test_the_reference_has_every_public_name_with_an_example(html):
    names = [name for name in handsort.__all__ if name != "freecell"]
    for name in names + [f"freecell.{name}" for name in handsort.freecell.__all__]:
        assert ">>>" in html["manual/python/"].find(id=f"handsort.{name}").parent.text


def test_the_widget_in_the_contributors_page_works(html):
    [code] = [c.text for c in html["manual/contributing/"].select("pre code") if "WIDGET" in c.text]
    module = {}
    exec(code, module)
    assert replies.render(module["WIDGET"], {"hand": "SSHS"})["answer"] == "Runs: 3"


def test_the_assertions_in_the_contributors_page_hold(html):
    shown = html["manual/contributing/"].select("pre code")
    [page] = [code.text for code in shown if "{% assert" in code.text]
    assert fill_in(page, "example.md").live.figures["cards-that-stay"].paths == [(("by", "rank"),)]


def test_the_bundle_is_bytecode_wherever_it_can_be(site):
    for name in ("code", "library"):
        [archive] = site.glob(f"assets/{name}-*/{name}.zip")
        with zipfile.ZipFile(archive) as opened:
            kinds = {name.rsplit(".", 1)[1] for name in opened.namelist()} - {"csv"}
        assert kinds == ({"pyc"} if sys.version_info[:2] == (3, 14) else {"py"})


@pytest.mark.parametrize("page", pages())
def test_no_number_that_opens_a_paragraph_is_taken_for_a_list(html, page):
    assert html[page].article.select("ol > li:only-child:not(.widget *)") == []


@pytest.mark.parametrize("page", EXPLAINERS)
def test_an_explainer_has_at_most_1200_words_with_its_folds(html, page):
    article = copy(html[page].article)
    drawn = ".widget, .hand, .board, svg, [role=img], pre, .katex-html, .status-mark, .headerlink"
    for part in article.select(f"{drawn}, .on-paper"):
        part.extract()
    assert 300 < len(article.text.split()) <= 1200


@pytest.mark.parametrize("page", ["proofs/hand/", "proofs/freecell/"])
def test_a_paper_stands_alone_with_nothing_folded(html, page):
    article = html[page].article
    assert f"handsort {handsort.__version__}" in article.select_one("h1 + .imprint").text
    assert article.select(".statement")
    assert article.select("#computation ~ #references")
    assert article.select("details, .widget") == []


@pytest.mark.parametrize("page", EXPLAINERS)
def test_an_explainer_has_two_or_three_exercises_whose_answers_print_last(html, page):
    article = html[page].article
    assert len(article.select("h2#exercises ~ .exercise")) in (2, 3)
    folds = article.select(".guess, .exercise > details")
    folded = [fold.text.replace(fold.summary.text, "", 1).split() for fold in folds]
    apart = [answer.text.split()[2:] for answer in article.select("section.on-paper > div")]
    assert apart == folded


def test_the_sheet_has_every_exercise_with_its_answer_at_the_end(html):
    def words(elements):
        return [
            each.text.replace(each.select_one(".label").text, "", 1).split() for each in elements
        ]

    sheet = html["exercises/"].article
    others = [html[page].article for page in html if page != "exercises/"]
    set_by_pages = [exercise for article in others for exercise in article.select(".exercise")]
    assert len(set_by_pages) >= 22
    assert sorted(words(sheet.select(".exercise"))) == sorted(words(set_by_pages))
    asked = [label.text for label in sheet.select(".exercise > .label")]
    assert [label.text for label in sheet.select("section.on-paper .label")] == asked
    assert len(set(asked)) == len(asked)
