import pytest

from handsort import __version__


def escaped(link):
    return link.replace("%", r"\%").replace("#", r"\#")


def test_a_result_copies_with_its_link_and_the_release(reader):
    reader.open("results/")
    result = reader.page.locator('[data-anchor="six-cards"]')
    result.get_by_text("Cite or run").click()
    link = f"{reader.url}results/#six-cards"
    fraction = r"\frac{51083}{83895}"
    for form, value in {"Text": "51083/83895", "LaTeX": fraction, "BibTeX": "@misc{"}.items():
        result.get_by_role("button", name=f"Copy as {form}", exact=True).click()
        copied = result.locator("textarea").input_value()
        assert all(part in copied for part in (value, __version__, "Lessard"))
        assert (link if form == "Text" else escaped(link)) in copied
    odds = reader.open("hand/odds/", "odds-calculator")
    odds.enter(cards=2, rule="strict")
    odds.says("38/51")
    copied = odds.copy("Copy as LaTeX")
    assert r"\frac{38}{51}" in copied
    assert f"\\url{{{escaped(odds.copy())}}}" in copied


def test_a_checked_result_links_to_the_lean_section_and_bibtex_has_a_plain_url(reader):
    reader.open("results/")
    result = reader.page.locator('[data-anchor="capacity"]')
    result.get_by_text("Cite or run").click()
    result.get_by_role("button", name="Copy as BibTeX", exact=True).click()
    copied = result.locator("textarea").input_value()
    assert f"url = {{{reader.url}results/#capacity}}" in copied
    assert escaped(f"checked in Lean (\\url{{{reader.url}proofs/freecell/#lean}})") in copied


@pytest.mark.parametrize("page", ["proofs/hand/", "proofs/freecell/", "exercises/"])
def test_a_paper_has_a_button_that_prints_it(reader, page):
    reader.open(page)
    reader.page.evaluate("() => { window.print = () => (window.printed = true); }")
    reader.page.get_by_role("button", name="Print or save as PDF").click()
    assert reader.page.evaluate("window.printed")
