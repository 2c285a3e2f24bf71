"""What a page tells a search engine, the preview of a link, and a reference manager."""

from urllib.parse import urljoin

import pytest

from site_src.live.citing.citation import YEAR
from tests.known import ROOT, pages

PAPERS = {
    "proofs/hand/": "Sorting a hand by block moves",
    "proofs/freecell/": "Carrying a stack in FreeCell",
}


def tags(page):
    metas = page.select("meta[content]")
    return {meta.get("name") or meta.get("property"): meta["content"] for meta in metas}


def test_every_page_has_its_own_description(html):
    # A page with none takes the whole site's.
    settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    descriptions = {page: tags(html[page])["description"] for page in html}
    assert [page for page, words in descriptions.items() if words in settings] == []
    assert len(set(descriptions.values())) == len(html)


@pytest.mark.parametrize("page", pages())
def test_a_shared_link_has_the_pages_title_and_description_and_our_picture(site, html, page):
    found = tags(html[page])
    assert found["og:title"] == html[page].h1.text.removesuffix("¶")
    assert found["og:description"] == found["description"]
    assert urljoin(f"/{page}", found["og:image"]) == "/assets/preview.png"
    assert (site / "assets/preview.png").is_file()


def test_the_papers_alone_can_be_filed_and_they_keep_their_own_titles(html):
    assert {page for page in html if "citation_title" in tags(html[page])} == set(PAPERS)
    for page, title in PAPERS.items():
        found = tags(html[page])
        assert found["citation_title"] == title
        assert found["citation_author"] == "The handsort project"
        assert found["citation_publication_date"] == str(YEAR)
        assert html[page].title.text == f"{title} - handsort"
