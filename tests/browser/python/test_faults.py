"""Whatever goes wrong: no input is lost, no stale answer shows, and nothing spins for ever."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget, centre
from tests.browser.warm import WORKER

WASM = "pyodide.asm.wasm"
# Reversed suits are far from their lower bound, so the search uses its whole budget.
HARD = " ".join(rank + suit for suit in "SHCD" for rank in "23456789TJQKA")


def recovers(checker, host):
    host.faults.clear()
    checker.button("Retry").click()
    checker.says("The fewest is 2 moves")
    expect(checker.field("hand")).to_have_value("SHSHS")
    expect(checker.button("Retry")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (WASM, "missing"),
        (WASM, "dropped"),
        (WASM, "html"),
        ("pyodide.mjs", "html"),
        ("pyodide.asm.mjs", "missing"),
        ("library.zip", "missing"),
        ("library.zip", "html"),
        ("code.zip", "html"),
        ("worker.js", "missing"),
    ],
)
def test_a_failed_download_keeps_the_figure_and_offers_a_retry(
    reader, host, own_python, file, fault
):
    reader.expects_errors, host.faults[file] = True, fault
    checker = reader.open("", "hand-checker", live=False)
    checker.enter(hand="SHSHS")
    checker.says("No answer until Python runs")
    assert len(checker.cards().split()) == 13
    host.stand_ins["worker.js"] = WORKER  # The next test retries with a whole start.
    recovers(checker, host)


def test_a_retry_starts_python_whole_and_a_failure_is_told_once(reader, host, own_python):
    reader.expects_errors, host.faults[WASM] = True, "cut"
    checker = reader.open("", "hand-checker", live=False)
    checker.root.locator(".picker summary").click()
    for card in ("AS", "KH", "2S"):
        checker.root.locator(f'[data-do="add:{card}"]').click()
    checker.says("No answer until Python runs")
    expect(checker.root).not_to_contain_text(re.compile("on its way|Waiting|Working"))
    expect(checker.root).not_to_have_attribute("aria-busy", "true")
    checker.enter(hand="SHSHS")
    recovers(checker, host)


def test_python_starts_at_the_root_of_a_host_that_does_not_know_the_type(reader, host, own_python):
    reader.url = host.url.removesuffix(host.prefix) + "/"
    host.prefix, host.faults[WASM] = "/", "untyped"
    reader.open("hand/puzzle/", "hand-play").says("Not sorted yet")


def test_cards_drag_and_plans_step_without_python(reader, host, own_python):
    reader.expects_errors, host.faults[WASM] = True, "missing"
    checker = reader.open("", "hand-checker", live=False)
    dealt = checker.cards()
    checker.button("Next").click()
    expect(checker.caption).to_contain_text("Move 2 of")
    assert checker.cards() != dealt
    play = reader.open("hand/puzzle/", "hand-play", live=False)
    x, y = centre(play.button("nine of spades"))
    reader.drag(play.button("five of spades"), (x + 30, y))
    assert play.cards() == "K♥ 2♦ 9♠ 5♠ 4♥ J♣"
    play.button("Undo").click()
    assert play.cards() == "5♠ K♥ 2♦ 9♠ 4♥ J♣"


@pytest.mark.chromium_only
def test_an_error_in_one_widget_leaves_the_others_working(reader, own_python):
    reader.expects_errors = True
    checker = reader.open("", "hand-checker")
    [worker] = reader.pythons()
    worker.evaluate(
        "() => { const answer = onmessage; onmessage = ({ data }) =>"
        ' answer({ data: { ...data, text: data.text.replace(\'"value":"SS\', \'"x":"\') } }) }'
    )
    checker.enter(hand="SS")
    checker.says("This figure met an error")
    calculator = reader.widget("freecell-capacity")
    calculator.enter(cells=99)
    calculator.says("400 cards")
    checker.enter(hand="SHSHS")
    checker.says("The fewest is 2 moves")
    assert reader.pythons() == [worker]


def test_a_copy_opened_from_disk_asks_for_a_server(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        checker = Widget(page.locator("#hand-checker"))
        expect(checker.notice).to_contain_text("need a web server")
        checker.enter(hand="SHSHS")
        checker.says("need a web server")
        assert checker.cards() == ""


def test_an_old_browser_is_told_so(reader, host):
    reader.page.add_init_script("delete Array.prototype.findLastIndex")
    checker = reader.open("", "hand-checker", live=False)
    expect(checker.notice).to_contain_text("This browser is too old")
    assert reader.pythons() == []


def test_a_browser_that_refuses_the_right_webassembly_is_told_that_it_is_too_old(
    reader, own_python
):
    def without_support(route):
        refusal = "WebAssembly.instantiateStreaming = async () => { throw new Error() };\n"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    reader.page.context.route("**/worker.js", without_support)
    expect(reader.open("", "hand-checker", live=False).root).to_contain_text("too old for it")


@pytest.mark.chromium_only
def test_the_worker_dies_in_a_search(reader):
    reader.expects_errors = True
    checker = reader.open("", "hand-checker")
    [worker] = reader.pythons()
    worker.evaluate(
        "() => { const answer = onmessage; onmessage = (event) =>"
        " JSON.parse(event.data.text).long_search ? self.close() : answer(event) }"
    )
    checker.enter(by="rank", hand=HARD)
    expect(checker.root).to_contain_text("it stopped unexpectedly")
    expect(checker.status).not_to_contain_text("Looking for")
    checker.button("Retry").click()
    checker.says("ran out of budget")
    expect(checker.field("hand")).to_have_value(HARD)


@pytest.mark.chromium_only
def test_typing_does_not_wait_for_a_search_that_never_ends(reader):
    checker = reader.open("", "hand-checker")
    [worker] = reader.pythons()
    worker.evaluate(
        "() => { const answer = onmessage; onmessage = (event) => {"
        " if (!JSON.parse(event.data.text).long_search) return answer(event);"
        " console.log('searching'); for (;;); } }"
    )
    with reader.page.expect_console_message(lambda log: log.text == "searching"):
        checker.enter(by="rank", hand=HARD)
    checker.enter(hand="AS KH")
    checker.says("already sorted")


def test_input_before_python_is_ready_is_kept_in_order_and_nothing_shifts(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    calculator = reader.widget("freecell-capacity", live=False)
    height = calculator.root.bounding_box()["height"]
    checker.button("Deal").click()
    checker.enter(hand="SHSHS", rule="strict")
    checker.says("Waiting for Python")
    host.release.set()
    checker.says("The fewest is 2 moves")
    expect(checker.field("hand")).to_have_value("SHSHS")
    calculator.settle()
    assert calculator.root.bounding_box()["height"] == pytest.approx(height, abs=0.5)


def test_input_before_the_script_arrives_is_kept(reader, host):
    host.faults["main.js"] = "held"
    reader.page.goto(reader.url, wait_until="commit")
    checker = reader.widget("hand-checker", live=False)
    checker.enter(hand="SHSHS")
    host.release.set()
    checker.says("The fewest is 2 moves")


@pytest.mark.chromium_only  # A driven Firefox skips its cache once any test has routed a request.
def test_a_second_page_downloads_no_python(reader, host, own_python):
    reader.open("", "hand-checker")
    reader.open("hand/odds/", "odds-calculator")
    once = [file for file, _ in host.sent if file.suffix in (".wasm", ".zip", ".mjs")]
    assert len(once) == len(set(once)) == 5


def test_a_tab_that_outlives_its_publication_offers_a_reload(reader, host, site):
    page = (site / "index.html").read_text(encoding="utf-8")
    reader.expects_errors, host.faults["/worker.js"] = True, "held"
    checker = reader.open("", "hand-checker", live=False)
    checker.enter(hand="SHSHS")
    checker.says("Waiting for Python")
    host.stand_ins["worker.js"] = b"throw new Error('gone')"
    host.stand_ins[""] = re.sub(r"assets/js-\w+", "assets/js-0123456789", page).encode()
    host.release.set()
    expect(checker.root).to_contain_text("The site has been updated")
    host.stand_ins |= {"worker.js": WORKER, "": page.encode()}
    reader.page.evaluate("fetch(location.pathname, { cache: 'reload' })")
    with reader.page.expect_navigation():
        checker.button("Reload").click()
    checker.says("The fewest is 2 moves")
