"""On the narrowest phone, every number can be read whole, and code scrolls at a readable size."""

import re

import pytest

from tests.browser.pages.cut_off import cut_off


@pytest.fixture
def phone(new_reader):
    """Without scripts no Python starts, and each widget shows the state that was built."""
    return new_reader(320, java_script_enabled=False)


@pytest.mark.chromium_only
def test_a_table_that_is_too_wide_would_be_noticed(phone):
    phone.open("hand/counting/")
    phone.page.locator("table").first.evaluate("(table) => (table.style.width = '400px')")
    assert "Sequences of suits" in "".join(cut_off(phone))


@pytest.mark.chromium_only
def test_grouped_digits_copy_as_they_were_written(phone):
    def selected(locator):
        locator.select_text()
        return phone.page.evaluate("getSelection().toString()")

    phone.open("hand/counting/")
    sentence = phone.page.locator("p", has_text="good deals out of")
    assert "adds up 10954472929065768960 good deals" in selected(sentence)
    first, second = (g.bounding_box() for g in sentence.locator(".digits > span").all()[:2])
    assert second["x"] > first["x"] + first["width"] + 2


@pytest.mark.chromium_only
def test_a_long_line_of_code_stays_one_line_and_scrolls(phone):
    phone.open("hand/counting/")
    size, lines, hidden = phone.page.locator("pre:has(> code)").first.evaluate(
        """(box) => {
          const { fontSize, lineHeight, paddingTop } = getComputedStyle(box.lastChild);
          box.scrollLeft = 1000;
          const height = box.lastChild.offsetHeight - 2 * parseFloat(paddingTop);
          return [parseFloat(fontSize), height / parseFloat(lineHeight), box.scrollLeft];
        }"""
    )
    code = phone.page.locator("pre > code").first.text_content()
    assert size >= 13
    assert round(lines) == len(code.splitlines())
    assert hidden > 0


@pytest.mark.chromium_only
@pytest.mark.parametrize(
    ("page", "selector", "word"),
    [
        ("manual/command/", ":is(p, td) > code", r"^--[\w-]+$"),
        ("results/", "td a", r"^\w+$"),
        ("manual/sources/", "td a", r"^\w+$"),
    ],
)
def test_no_flag_or_word_of_a_link_is_broken_across_lines(phone, page, selector, word):
    phone.open(page)
    words = phone.page.locator(selector).filter(has_text=re.compile(word))
    lines = words.evaluate_all(
        """(all) => all.map((word) => {
          const range = new Range();
          range.selectNodeContents(word);
          return range.getClientRects().length;
        })"""
    )
    assert set(lines) == {1}
