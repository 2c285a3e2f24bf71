"""The site's search finds the page that has a thing, and shows a preview that can be read."""

import pytest
from playwright.sync_api import expect

# A query, a page that it must find, and words of that page's preview.
SEARCHES = [
    ("calculator", "hand/odds/", "Odds calculator"),
    ("calculator", "freecell/slots/", "FreeCell calculator"),
    ("simulation", "hand/odds/", "simulation"),
    ("bibtex", "results/", "BibTeX"),
    ("supermove", "freecell/slots/", "supermove"),
    ("euchre", "hand/odds/", "Euchre, 5 cards from suits of 6 · Chance: 84.9%, 1504/1771"),
    ("recurrence", "freecell/equation/", "recurrence"),
    ("memoization", "hand/counting/", "This is memoization"),
    ("51083/83895", "hand/odds/", "51083/83895"),
    ("recurrences", "freecell/equation/", "recurrence"),
    ("simulations", "hand/odds/", "simulation"),
]
# A term, and the section that defines it.
TERMS = [
    ("supermove", "freecell/slots/#rules"),
    ("supermoves", "freecell/slots/#rules"),
    ("parents", "freecell/slots/#rules"),
]


@pytest.fixture(autouse=True)
def real_index(host):
    del host.stand_ins["search_index.json"]


def test_searches_find_their_pages(reader):
    reader.open("manual/sources/")
    box = reader.page.get_by_role("textbox", name="Search")
    box.click()
    results = reader.page.locator(".md-search-result__item")

    def search(query):
        box.fill("")
        box.press("End")  # The theme listens for keys.
        expect(results).to_have_count(0)
        box.fill(query)
        box.press("End")

    for query, section in TERMS:
        search(query)
        expect(results.first.locator(f'> a[href$="{section}"]')).to_be_visible()
    for query, page, preview in SEARCHES:
        search(query)
        found = results.filter(has=reader.page.locator(f'a[href^="{reader.url}{page}"]'))
        expect(found).to_contain_text(preview, ignore_case=True)
        assert found.evaluate("(item) => [...item.parentElement.children].indexOf(item)") < 3, query


def test_a_search_in_the_address_is_made(reader):
    reader.open("?q=supermove")
    found = reader.page.locator('.md-search-result a[href*="freecell/slots/"]')
    expect(found.first).to_be_visible()


@pytest.mark.chromium_only
def test_on_a_phone_a_hit_on_the_same_page_is_scrolled_to(new_reader):
    reader = new_reader(360, 640, is_mobile=True, has_touch=True, reduced_motion="no-preference")
    reader.open("hand/odds/")
    for start in 0, 200:  # The second time, the address names the hit already.
        reader.page.evaluate("(y) => scrollTo(0, y)", start)
        reader.page.locator(".md-header__button[for=__search]").tap()
        box = reader.page.get_by_role("textbox", name="Search")
        box.fill("euchre")
        box.press("End")
        expect(reader.page.locator("body[data-md-scrolllock]")).to_have_count(1)
        reader.page.locator('.md-search-result a[href$="odds/#games"]').tap()
        expect(reader.page.locator("#__search")).not_to_be_checked()
        reader.page.wait_for_timeout(400)  # when the theme would put the page back
        assert 0 < reader.page.locator("#games").bounding_box()["y"] < 150
