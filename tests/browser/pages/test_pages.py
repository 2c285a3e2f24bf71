"""Every page, as it reads: on a phone, in the dark, in print and with no script."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import FIREFOX
from tests.browser.pages.cut_off import cut_off
from tests.browser.reader import Widget
from tests.known import pages

A4_TEXT = 642  # px between the margins
FIGURES = ".answer, .unfold .picture, .unfold .caption, figure"
OPEN_FOLDS = "document.querySelectorAll('article details').forEach((fold) => fold.open = true)"


def widgets(reader):
    return [Widget(root) for root in reader.page.locator("[data-widget]").all()]


def check(reader, within="html"):
    # Nothing is pinned at the top of the page, where it would hide what axe must see.
    reader.page.evaluate("scrollTo(0, 0)")
    assert reader.violations(within) == []
    assert not reader.scrolls_sideways()


def switch(reader, scheme, width):
    reader.page.set_viewport_size({"width": width, "height": 800})
    reader.page.locator(f'label[title="Switch to {scheme}"]').click()
    shown = {"light": "default", "dark": "slate"}[scheme]
    expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", shown)


def use(widget):
    widget.root.scroll_into_view_if_needed()
    widget.copy()
    for control in (widget.button("Next"), widget.root.locator(".handle").first):
        if control.count() and control.is_enabled():
            control.click()
    for field in widget.root.locator(".field :is(input, textarea)").all()[:1]:
        field.fill("AS KX")


def check_reads_fully(reader, parts):
    """With nothing to press, as in print or with no script."""
    article = reader.page.locator("article")
    assert article.locator("button, input, select, textarea").filter(visible=True).count() == 0
    # Print moves the answers to the end of the page, and has no use for files or copy buttons.
    elsewhere = ":is(form, .guess, .exercise details) *, .downloads"
    elsewhere += ", .result :is(summary, .needs-js, .copied)"
    lost = article.locator(f":is({parts}):not({elsewhere})").filter(visible=False)
    assert lost.all_text_contents() == []
    assert not reader.scrolls_sideways()


def check_print(reader):
    reader.page.set_viewport_size({"width": A4_TEXT, "height": 800})
    reader.page.emulate_media(media="print")
    check_reads_fully(reader, f"{FIGURES}, details > *, .on-paper")
    reader.page.emulate_media(media="null")


def check_explainer_on_a_phone(reader):
    """The first screen shows cards, and every target is large."""
    reader.page.set_viewport_size({"width": 360, "height": 800})
    first = reader.page.locator("article .card").first.bounding_box()
    assert first["y"] + first["height"] < 640
    reader.page.evaluate(OPEN_FOLDS)
    sizes = (
        reader.page.locator("article :is(button, select)")
        .filter(visible=True)
        .evaluate_all(
            """(all) => all.map((control) => [
          control.matches('.handle, .key-card') ? 24 : 44,
          Math.min(control.offsetWidth, control.offsetHeight),
        ])"""
        )
    )
    assert sizes
    assert [(size, least) for least, size in sizes if size < least] == []


def check_axe_in_either_theme_before_and_after_use(reader):
    reader.page.set_viewport_size({"width": 1280, "height": 800})
    reader.page.evaluate(OPEN_FOLDS)
    check(reader)
    switch(reader, "dark", 320)
    check(reader)
    for widget in widgets(reader):
        use(widget)
    for widget in widgets(reader):
        widget.settle()
    if widgets(reader):  # Nothing else has changed.
        check(reader, "[data-widget]")
        switch(reader, "light", 1280)
        check(reader, "[data-widget]")


@pytest.mark.parametrize("page", pages())
def test_a_page_in_print_on_a_phone_and_under_axe(new_reader, page):
    """One visit serves every sweep, since a visit is slow."""
    reader = new_reader(has_touch=True)
    reader.open(page)
    if not FIREFOX:  # Playwright cannot make it print.
        check_print(reader)
    if page == "" or page.startswith(("hand/", "freecell/")):
        check_explainer_on_a_phone(reader)
    check_axe_in_either_theme_before_and_after_use(reader)


@pytest.mark.chromium_only
@pytest.mark.parametrize("page", pages())
def test_a_page_reads_fully_with_no_script_and_nothing_is_cut_off(new_reader, page):
    reader = new_reader(320, java_script_enabled=False)
    reader.open(page)
    check_reads_fully(reader, FIGURES)
    # This shows the controls, as a script would.
    reader.page.evaluate("document.documentElement.dataset.js = ''")
    assert cut_off(reader) == []


def test_one_faint_paragraph_among_many_would_be_noticed(reader):
    reader.open("manual/hands/")
    reader.page.locator("article > p").last.evaluate("(text) => (text.style.color = '#ccc')")
    assert [rule for rule, _ in reader.violations()] == ["color-contrast"]


@pytest.mark.chromium_only
def test_a_dark_device_gets_the_dark_theme(new_reader):
    reader = new_reader(color_scheme="dark")
    reader.open("manual/hands/")
    expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_thirteen_cards_show_rank_and_suit_in_one_row_at_320_px(new_reader):
    checker = new_reader(320).open("", "hand-checker")
    checker.enter(hand="10S 10H 10C 10D QS QH QC QD KS KH KC KD AS")
    checker.says("13 runs")
    cards = checker.root.locator(".current .card").evaluate_all(
        """(all) => all.map((card) => [
          card.parentElement.offsetTop,
          [...card.children].every((part) => part.offsetWidth <= card.offsetWidth),
        ])"""
    )
    assert cards == [[cards[0][0], True]] * 13


def test_the_home_page_opens_on_a_hand_to_play_and_keeps_its_answer(new_reader):
    reader = new_reader(360)
    play = reader.open("", "hand-play", live=False)
    reader.page.evaluate("scrollTo(0, 0)")
    for part in (reader.page.locator("h1"), play.button("Hint"), play.status):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= 640
    assert "take 5♠" not in reader.page.locator("article").text_content()
    assert len(reader.widget("hand-checker", live=False).cards().split()) == 13


def test_the_suits_are_our_own_in_cards_sentences_and_fields(new_reader):
    reader = new_reader()
    reader.open("hand/puzzle/")
    loaded = reader.page.evaluate("document.fonts.load('16px Suits', '♠♥♣♦').then((f) => f.length)")
    assert loaded == 1
    for part in (".card i", "article p", ".verdict", "article textarea", "article select"):
        family = reader.page.locator(part).first.evaluate("(e) => getComputedStyle(e).fontFamily")
        assert family.startswith("Suits,"), part


def test_a_control_keeps_still_when_the_answer_above_it_grows(new_reader):
    reader = new_reader(360)
    checker = reader.open("", "hand-checker")
    checker.field("hand").click()
    place, height = checker.field("hand").bounding_box()["y"], checker.root.bounding_box()["height"]
    checker.field("hand").fill("S" * 20 + "H" * 20 + "C" * 20 + "D" * 20)
    checker.says("already sorted")
    assert checker.root.bounding_box()["height"] > height + 50
    reader.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert checker.field("hand").bounding_box()["y"] == pytest.approx(place, abs=2)
