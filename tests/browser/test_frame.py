"""What every widget's frame does: copying, the focus, the pinned figure, and standing alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget, centre, pages_with_widgets
from tests.browser.server import serve

NO_STORAGE = """
  const refuse = () => { throw new DOMException("denied", "SecurityError") };
  for (const name of ["sessionStorage", "localStorage"])
    Object.defineProperty(window, name, { get: refuse });
"""
# It looks after the next drawing, when the page has scrolled to suit a new answer.
COVERED = """async (parts) => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const at = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return !at(top + 2) || !at(bottom - 2);
  }).map((part) => part.textContent);
}"""

UNTIL_IT_FITS = """async (root) => {
  const spare = () => innerHeight - root.closest("main").offsetHeight;
  for (let tries = 0; spare() < 0 || spare() > 2; tries++) {
    if (tries > 500) throw new Error(`the frame has ${spare()} px to spare`);
    await new Promise((wait) => setTimeout(wait, 20));
  }
}"""
# Labels that overrun their button or menu, and folds whose label a button covers.
BROKEN_LABELS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const fold of all(".widget form details")) fold.open = true;
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const range = new Range();
  const words = (part) => (range.selectNodeContents(part), range.getBoundingClientRect());
  const meet = (a, b) =>
    a.right > b.left && b.right > a.left && a.bottom > b.top && b.bottom > a.top;
  const buttons = shown(".widget .button");
  const overrun = (button) => words(button).width > button.clientWidth + 1;
  const covered = (fold) => buttons.some((each) => meet(words(fold), each.getBoundingClientRect()));
  const squeezed = (menu) => {
    const given = menu.offsetWidth;
    menu.style.width = "max-content";
    const needed = Math.min(menu.offsetWidth, menu.form.offsetWidth);
    menu.style.width = "";
    return needed > given + 1;
  };
  return [
    ...buttons.filter(overrun),
    ...shown(".widget summary").filter(covered),
    ...shown(".widget select").filter(squeezed),
  ].map((part) => part.textContent);
}"""


def phone(new_reader, width, height):
    return new_reader(width, height, is_mobile=True, has_touch=True)


def tap_at_the_foot(reader, target):
    """Tap a control that has only just been scrolled onto the screen."""
    target.evaluate("(part) => part.scrollIntoView({ block: 'end' })")
    reader.scrolled()
    reader.page.touchscreen.tap(*centre(target))


def test_copied_goes_with_the_first_change(reader):
    checker = reader.open("", "hand-checker")
    for change in (checker.button("Next").click, lambda: checker.enter(hand="AS K")):
        checker.copy()
        expect(checker.root.locator(".copied")).to_be_visible()
        change()
        assert checker.root.locator(".copied").is_hidden()


def test_the_focus_stays_when_its_control_is_redrawn_or_goes(reader):
    play = reader.open("hand/puzzle/", "hand-play")
    for pressed, heir in [
        ("Hint", "Hint"),
        ("Show the solution", "Hide the solution"),
        ("Hide the solution", "Show the solution"),
    ]:
        play.button(pressed).press("Enter")
        play.settle()
        expect(play.button(heir)).to_be_focused()
    odds = reader.open("hand/odds/?v=1&w=odds-calculator&deck=skat&cards=3", "odds-calculator")
    odds.root.locator("[data-do=usual]").press("Enter")
    odds.says("10 cards")
    expect(odds.status).to_be_focused()


@pytest.mark.parametrize("hand", ["", "AS KH 2S 9D 4C 7H JD", "AS KX", "S: A K  H: Q"])
def test_a_short_screen_shows_every_key_of_the_picker_and_any_remark(new_reader, hand):
    reader = new_reader(375, 560)
    checker = reader.open("", "hand-checker")
    checker.enter(hand=hand)
    checker.settle()
    checker.root.locator(".picker summary").click()
    expect(checker.button("Clear")).to_be_in_viewport(ratio=1)
    reader.scrolled()  # No reader taps in the very frame in which the keys scroll into view.
    # Where it lies: Firefox's driver would first scroll the key to the middle of the screen.
    key = checker.root.locator('[data-do="add:2D"]')
    reader.page.mouse.click(*centre(key))
    expect(key).to_be_focused()
    checker.settle()
    assert (
        checker.root.locator(".keypad button, .remarks p:not(:empty)").evaluate_all(COVERED) == []
    )


@pytest.mark.chromium_only
def test_done_leads_from_the_picker_to_the_plan(new_reader):
    checker = phone(new_reader, 375, 560).open("", "hand-checker")
    checker.root.locator(".picker summary").tap()
    for card in "AS", "KH", "2S", "9H", "4S":
        checker.root.locator(f'[data-do="add:{card}"]').tap()
    checker.says("2 moves")
    expect(checker.button("Done")).to_be_in_viewport(ratio=1)
    checker.button("Done").tap()
    expect(checker.button("Next")).to_be_focused()
    assert checker.root.locator(".current .caption, .turns button").evaluate_all(COVERED) == []


@pytest.mark.chromium_only
def test_a_refusal_and_a_copy_show_on_the_screen(new_reader):
    reader = phone(new_reader, 360, 640)
    odds = reader.open("hand/odds/", "odds-calculator")
    tap_at_the_foot(reader, odds.button("Copy link"))
    expect(odds.root.locator(".copied")).to_be_in_viewport(ratio=1)
    odds.enter(rule="SHCD")
    odds.field("trumps").evaluate("(menu) => menu.scrollIntoView({ block: 'end' })")
    odds.enter(trumps="H")
    expect(odds.problem("trumps")).to_be_in_viewport(ratio=1)
    assert odds.root.locator("[name=trumps], .problem:not(:empty)").evaluate_all(COVERED) == []
    odds.root.locator(".options summary").tap()
    expect(odds.problem("trumps")).to_be_visible()


@pytest.mark.chromium_only
def test_the_pickers_keys_work_while_two_options_clash(new_reader):
    checker = phone(new_reader, 360, 640).open("", "hand-checker")
    checker.enter(rule="SHCD", trumps="H")
    checker.root.locator(".picker summary").tap()
    key = checker.root.locator('[data-do="add:2D"]')
    key.tap()
    checker.settle()
    expect(key).to_have_attribute("aria-pressed", "true")
    checker.says("trumps")
    expect(checker.status).to_be_in_viewport(ratio=1)


@pytest.mark.chromium_only
def test_labels_are_whole_on_a_narrow_screen_and_in_large_text(new_reader):
    reader = new_reader(320, java_script_enabled=False)
    for page in pages_with_widgets():
        reader.open(page)
        reader.page.evaluate("document.documentElement.dataset.js = ''")
        for size in "20px", "30px":
            reader.page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
            assert reader.page.evaluate(BROKEN_LABELS) == [], (page, size)


def test_open_alone_shows_the_figure_as_it_stands(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="SHSHS")
    with reader.page.context.expect_page() as opened:
        checker.button("Open alone").click()
    with opened.value as tab:
        Widget(tab.locator(".alone #hand-checker")).says("2 moves")
        expect(tab).to_have_title("Hand checker - handsort")


def test_an_embedded_figure_stands_alone_in_another_site(reader, host, tmp_path):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="SHSHS")
    checker.says("2 moves")
    blog = '<!doctype html><link rel="icon" href="data:,"><p style="height:300px"></p>'
    (tmp_path / "index.html").write_text(blog + checker.copy("Embed"))
    reader.page.add_init_script(NO_STORAGE)
    reader.expects_errors = True  # The theme's own script needs storage.
    with serve(tmp_path) as other:
        reader.open(other.url)
        reader.requests.remove(other.url)
        frame = reader.page.frame_locator("iframe")
        alone = Widget(frame.locator("#hand-checker"))
        alone.says("The fewest is 2 moves")
        assert reader.page.evaluate("scrollY") == 0
        expect(frame.locator(".alone h1")).to_have_text("Hand checker")
        expect(frame.locator(".when-alone, figcaption").filter(visible=True)).to_have_count(2)
        expect(reader.page.locator("iframe")).to_have_attribute("allow", "clipboard-write")
        reader.page.set_viewport_size({"width": 320, "height": 640})
        for fold in alone.root.locator("form summary").all() * 2:
            fold.click()
            alone.root.evaluate(UNTIL_IT_FITS)
        expect(frame.locator("header, article, .widget").filter(visible=True)).to_have_count(1)
        back = frame.locator(".credit a").get_attribute("href")
        assert ("hand=SHSHS" in back, "embed" in back) == (True, False)
        alone.enter(hand="AS KH")
        alone.says("already sorted")
        assert "embed" not in alone.copy()
        assert "embed=1" in alone.root.evaluate("location.search")


def test_an_embedded_figure_never_shows_its_page(reader, host):
    host.faults["main.js"] = "held"
    reader.page.goto(f"{reader.url}?v=1&w=freecell-capacity&embed=1", wait_until="domcontentloaded")
    expect(reader.page.locator("body *").filter(visible=True)).to_have_count(0)
    host.release.set()
    calculator = reader.widget("freecell-capacity")
    calculator.says("12 cards")
    expect(reader.page.locator(".alone").get_by_text("landing place")).to_be_visible()
    assert reader.violations(".alone") == []
    reader.open("?v=1&w=nothing&embed=1")
    expect(reader.page.get_by_text("names no figure").first).to_be_visible()


@pytest.mark.chromium_only
def test_python_starts_where_locks_are_denied(reader, own_python):
    def denied(route):
        refusal = "navigator.locks.request = async () => { throw new Error() };\n"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    reader.page.context.route("**/worker.js", denied)
    reader.open("?v=1&w=hand-checker&hand=SHSHS&embed=1", "hand-checker").says("2 moves")
