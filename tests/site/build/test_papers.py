"""The two papers and the list of results: their numbers, their links, and what Lean covers."""

import json
import re
from copy import copy

import pytest

from site_src.build.facts.lean import declarations, lean
from site_src.live.citing.credits import CHECKED_IN_LEAN, RESULTS, number
from tests.known import ROOT

PAPERS = ["proofs/hand/", "proofs/freecell/"]
MENTION = re.compile(r"(Result|Lemma|Proposition|Figure|Table|Section)s?\s+(\d+|[A-Z]\b)")
LEAN = ROOT / "docs/proofs/lean"


@pytest.mark.parametrize("page", PAPERS)
def test_sections_and_figures_are_numbered_in_order(html, page):
    article = html[page].article
    _summary, *sections, _references = article.select("h2")
    assert sections[-1]["id"] == "open-questions"
    for n, section in enumerate(sections, 1):
        assert section.text.startswith(f"{n}. ")
        parts = [h for h in article.select("h3") if h.find_previous("h2") is section]
        assert [h.text.split()[0] for h in parts] == [f"{n}.{k + 1}" for k in range(len(parts))]
    labels = [figure.figcaption.strong.text for figure in article.select("figure")]
    for kind in ("Figure", "Table"):
        these = [label for label in labels if label.startswith(kind)]
        assert these == [f"{kind} {n + 1}." for n in range(len(these))] != []


@pytest.mark.parametrize("page", PAPERS)
def test_every_mention_is_a_link(html, page):
    article = copy(html[page].article)
    for part in article.select("a, pre, .statement strong, figcaption strong"):
        part.replace_with("…")
    assert MENTION.findall(article.text) == []


@pytest.mark.parametrize("page", PAPERS)
def test_every_mention_leads_to_what_it_names(html, page):
    mentions = [(MENTION.match(a.text), a["href"]) for a in html[page].article.select("a[href]")]
    mentions = [(*found.groups(), href) for found, href in mentions if found]
    assert len(mentions) > 25
    for kind, name, href in mentions:
        anchor = href.partition("#")[2]
        if kind == "Result":
            assert number({"moves": "freecell-moves"}.get(anchor, anchor)) == int(name)
        elif kind == "Section":
            assert html[page].find(id=anchor).text.startswith(f"{name}. ")
        else:
            assert html[page].find(id=anchor).strong.text.startswith(f"{kind} {name}")


def test_the_index_has_every_result_under_its_number(html):
    links = html["results/"].select("#index ol > li > a")
    assert [link["href"] for link in links] == [f"#{anchor}" for anchor in RESULTS]
    for n, link in enumerate(links, 1):
        assert html["results/"].select_one(link["href"]).text.startswith(f"{n}. {link.text}")


def test_just_the_results_that_lean_proves_say_so(html):
    theorems = declarations((LEAN / "FreeCell.lean").read_text(encoding="utf-8"))
    proved = {int(n) for n in re.findall(r"/-- Result (\d+)", "".join(theorems.values()))}
    assert proved == set(map(number, CHECKED_IN_LEAN)) == {11, 12, 13, 14}
    for result in html["results/"].select(".result"):
        covered = number(result["data-anchor"]) in proved
        assert bool(result.select('a[href="../proofs/freecell/#lean"]')) == covered
        for citation in json.loads(result["data-citations"]).values():
            assert ("checked in Lean" in citation) == ("proofs/freecell/" in citation) == covered
    marked = [s for page in PAPERS for s in html[page].select(".statement") if "Lean" in s.text]
    assert sorted(s.strong.text for s in marked) == [f"Result {n}." for n in sorted(proved)]


def test_the_paper_shows_all_that_a_reader_must_trust(html):
    shown = "\n".join(code.text for code in html["proofs/freecell/"].select("article pre code"))
    for file in ("FreeCell/Rules.lean", "FreeCell.lean"):
        names = declarations((LEAN / file).read_text(encoding="utf-8"))
        assert len(names) >= 9
        for name in names:
            assert "\n".join(lean(name).splitlines()[1:-1]) in shown


def test_the_hypotheses_that_were_once_lost_are_there(html):
    lemma = html["proofs/freecell/"].find(id="lemma-a")
    assert [("that uses" in case.text) for case in lemma.select("li")] == [True] * 3
    cited = {r["data-anchor"]: r["data-citations"] for r in html["results/"].select(".result")}
    assert "if t ≥ 1, P(n, t) to one of" in json.loads(cited["long-stacks"])["text"]
    for anchor in (*CHECKED_IN_LEAN, "pebbles", "kings-only"):
        assert "a free cell, an empty column, and its own parent" in cited[anchor]
