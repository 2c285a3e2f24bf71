"""The reader's own state: it outlasts links, reloads and slips, and the address bar holds it."""

import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

HAND = "7♦ Q♠ 4♥ 9♦ K♣ 2♠"
LINK = "?v=1&w=hand-checker&hand=7d+qs+4h+9d+kc+2s#hand-checker"


def shows(checker, text):
    expect(checker.field("hand")).to_have_value(text)
    if text.endswith("?"):
        expect(checker.problem("hand")).to_contain_text("1x")
    else:
        checker.settle()
        assert checker.cards() == text


def test_a_hand_outlasts_the_menu_and_going_back_twice(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand=HAND)
    checker.says("The fewest")
    for page in ("manual/sources/", ""):
        reader.open(page)
    shows(checker, HAND)
    assert parse_qs(urlsplit(reader.page.url).query)["hand"] == [HAND]
    reader.page.go_back()
    reader.page.go_back()
    shows(checker, HAND)


def test_an_error_comes_back_alone(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="7d qs 4h 9d kx 2s")
    checker.says("The last figure is kept")
    reader.open("manual/sources/")
    reader.page.go_back()
    expect(checker.problem("hand")).to_contain_text("kx")
    expect(checker.status).to_have_text("No answer until that is mended.")
    expect(checker.root.locator(".figure")).to_be_empty()
    checker.enter(hand=HAND)
    checker.says("The fewest")
    assert checker.cards() == HAND


def test_after_a_slow_reload_a_move_is_made_on_the_readers_hand(reader, host):
    play = reader.open("hand/puzzle/", "hand-play")
    play.button("A near miss").click()
    expect(play.button("queen of diamonds")).to_be_visible()
    reader.page.route("**/worker.js", lambda route: None)
    reader.page.reload()
    play.button("queen of diamonds").click()
    play.button("Put the block before card 3").click()
    assert play.cards() == "7♣ Q♦ 3♥ 8♦ A♠ 6♥"


def test_a_link_on_a_slow_connection_never_shows_the_example(reader, host, no_python):
    scripts = []
    reader.page.route("**/main.js", lambda route: scripts.append(route))
    reader.page.goto(reader.url + LINK, wait_until="domcontentloaded")
    checker = reader.widget("hand-checker", live=False)
    assert checker.cards() == ""
    expect(checker.root.locator(".answer")).to_be_hidden()
    scripts.pop().continue_()
    checker.says("Waiting for Python")
    expect(checker.field("hand")).to_have_value("7d qs 4h 9d kc 2s")
    assert checker.cards() == ""
    host.release.set()
    checker.says("The fewest")
    assert checker.cards() == HAND


def test_the_address_says_what_is_seen_and_a_link_what_it_says(new_reader):
    reader = new_reader()
    checker = reader.open(LINK, "hand-checker")
    checker.enter(hand="AS KH")
    checker.says("already sorted")
    expect(reader.page).to_have_url(re.compile(r"hand=AS\+KH.*#hand-checker"))
    assert new_reader().open(reader.page.url, "hand-checker").cards() == "A♠ K♥"
    assert reader.open(LINK, "hand-checker").cards() == HAND


def test_a_game_outlasts_a_counter_at_its_limit_and_a_mended_slip(reader):
    link = "freecell/slots/?v=1&w=freecell-play&cards=3&columns=0&cells=4&moves=source%3Ecell+2"
    game = reader.open(link, "freecell-play")
    game.says("1 move")
    for action in ("more:cells", "less:columns"):
        counter = game.root.locator(f'[data-do="{action}"]')
        expect(counter).to_be_disabled()
        counter.dispatch_event("click")
    for field, text in [("cards", "3x"), ("cells", ""), ("cards", "3"), ("cells", "4")]:
        game.enter(**{field: text})
        game.settle()
    game.says("1 move")

    play = reader.open("hand/puzzle/?v=1&w=hand-play&hand=AS+KH+2S+3D&moves=0-1-4", "hand-play")
    for text in ("AS KH 2S 3", "AS KH 2S", "as kh 2s 3♦"):
        play.enter(hand=text)
        play.settle()
    assert play.cards() == "K♥ 2♠ 3♦ A♠"
    play.enter(hand="AS KH 2S 4D")
    play.says("Not sorted yet")


def test_a_button_that_would_change_nothing_is_disabled(reader):
    play = reader.open("hand/puzzle/", "hand-play")
    expect(play.button("Example")).to_be_disabled()
    play.button("A near miss").click()
    expect(play.button("A near miss")).to_be_disabled()
    expect(play.button("Example")).to_be_enabled()


def test_back_and_forward_within_a_page_keep_the_address_and_the_figure_together(reader):
    def agree_on(hand):
        expect(checker.field("hand")).to_have_value(hand)
        checker.settle()
        assert checker.cards() == hand
        assert parse_qs(urlsplit(reader.page.url).query)["hand"] == [hand]

    checker = reader.open("", "hand-checker")
    checker.enter(hand=HAND)
    agree_on(HAND)
    reader.page.locator("h2 .headerlink").first.dispatch_event("click")
    agree_on(HAND)
    checker.enter(hand="A♠ K♥")
    agree_on("A♠ K♥")
    for go, hand in [("go_back", HAND), ("reload", HAND), ("go_forward", "A♠ K♥")]:
        getattr(reader.page, go)()
        agree_on(hand)


def test_back_and_forward_between_pages_keep_each_ones_input(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="SHSHS")
    checker.says("2 moves")
    checker.button("Next").click()
    reader.open("hand/odds/", "odds-calculator").enter(cards=13)
    reader.page.go_back()
    reader.widget("hand-checker").says("The fewest is 2 moves")
    expect(checker.field("hand")).to_have_value("SHSHS")
    expect(checker.caption).to_contain_text("Move 2 of 2")
    reader.page.go_forward()
    reader.widget("odds-calculator").says("30785713171/11112737293000")


def test_taps_that_wait_for_python_outlast_reloads_and_are_in_a_copied_link(
    new_reader, host, no_python
):
    reader = new_reader(360, 640, has_touch=True, is_mobile=True)
    checker = reader.open("", "hand-checker", live=False)
    checker.root.locator(".picker summary").tap()
    for card in ("7D", "QS", "4H", "9D", "KC", "2S"):
        checker.root.locator(f'[data-do="add:{card}"]').tap()
    for _ in range(2):
        reader.page.reload()
        expect(checker.root.locator(".tapped .card")).to_have_text(HAND.split())
        expect(checker.field("hand")).to_have_value(HAND)
    checker.button("Copy link").tap()
    links = checker.root.locator(".copied textarea").input_value(), reader.page.url
    reader.open("manual/sources/")
    reader.page.go_back()
    host.release.set()
    checker.settle()
    expect(checker.field("hand")).to_have_value(HAND)
    for link in links:
        expect(new_reader().open(link, "hand-checker").field("hand")).to_have_value(HAND)


def test_typing_after_taps_that_wait_for_python_keeps_them(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    checker.root.locator(".picker summary").click()
    for card in ("7D", "TS", "?H"):
        checker.root.locator(f'[data-do="add:{card}"]').click()
    checker.button("Done").click()
    checker.field("hand").press("End")
    checker.field("hand").press_sequentially(" KC")
    host.release.set()
    checker.settle()
    assert checker.cards() == "7♦ 10♠ ♥ K♣"


def test_a_flood_of_input_outlasts_a_reload_that_follows_at_once(reader):
    calculator = reader.open("", "freecell-capacity")
    calculator.field("cells").evaluate(
        """(field) => {
          for (let cells = 1; cells <= 499; cells++) {
            field.value = cells;
            field.dispatchEvent(new Event('input', { bubbles: true }));
          }
          location.reload();
        }"""
    )
    reader.page.wait_for_function("performance.getEntriesByType('navigation')[0].type == 'reload'")
    expect(calculator.field("cells")).to_have_value("499")


@pytest.mark.parametrize("seed", range(3))
def test_a_random_visit_loses_nothing(new_reader, host, no_python, seed):
    """tests/js/model.test.mjs makes hundreds of such visits. These hold it to a real browser."""
    random, reader = Random(seed), new_reader()
    checker, page = reader.open("", "hand-checker", live=False), reader.page
    cards = random.sample([rank + suit for rank in "23456789" for suit in "SHCD"], 20)
    symbols = str.maketrans("SHCD", "♠♥♣♦")
    # The hand's text at each place in the history.
    places, at = [cards.pop().translate(symbols)], 0
    checker.enter(hand=places[0])
    steps = ["tap", "tap", "tap", "type", "mistype", "reload", "reload", "anchor", "link"]
    steps += ["back", "back", "forward"]
    random.shuffle(steps)
    steps.insert(random.randint(4, 8), "python")
    for step in steps:
        if step == "tap":
            card = cards.pop()
            checker.root.locator(f'[data-do="add:{card}"]').dispatch_event("click")
            if not places[at].endswith("?"):
                places[at] += f" {card.translate(symbols)}"
        elif step in ("type", "mistype"):
            places[at] = cards.pop().translate(symbols) + (" 1x?" if step == "mistype" else "")
            checker.enter(hand=places[at])
        elif step == "reload":
            page.reload()
        elif step == "python":
            host.release.set()
        elif step == "back" and at > 0:
            at -= 1
            page.go_back()
        elif step == "forward" and at < len(places) - 1:
            at += 1
            page.go_forward()
        elif step == "anchor":
            page.evaluate(f"location.hash = 'place-{at}'")
            places[at + 1 :], at = [places[at]], at + 1
        elif step == "link":
            checker.button("Copy link").click()
            link = checker.root.locator(".copied textarea").input_value()
            reader.open(link.replace("?", f"?place={at}&", 1))
            places[at + 1 :], at = [places[at]], at + 1
        expect(checker.root).to_have_attribute("data-python", re.compile("."))
        if host.release.is_set():
            shows(reader.widget("hand-checker"), places[at])
    for text in reversed(places[:at]):
        page.go_back()
        shows(checker, text)
