"""What a reader can do before Python arrives. test_recording.py checks the recordings whole."""

import json
import re
from math import perm, prod

import pytest
from playwright.sync_api import expect

from tests.browser.reader import centre
from tests.site.games import shortest_games

SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


@pytest.fixture
def no_wasm(reader, host, own_python):
    reader.expects_errors, host.faults["pyodide.asm.wasm"] = True, "missing"


def test_a_player_asks_about_a_stack_without_python(reader, no_wasm):
    calculator = reader.open("", "freecell-capacity", live=False)
    for action in ["more:cards"] * 9 + ["less:columns", "more:cells"]:
        calculator.root.locator(f'[data-do="{action}"]').click()
    calculator.says("No: 8 is the most")
    calculator.enter(cells=4)
    calculator.says("Yes, in")
    calculator.enter(to="empty")
    calculator.says("No: 5 is the most")


def test_a_stack_is_carried_without_python(reader, site, no_wasm):
    game = reader.open("freecell/slots/", "freecell-play", live=False)
    start = json.loads(game.root.get_attribute("data-start"))["values"]
    moves = [move[5:].split(">") for move in shortest_games("freecell-play", start)[-1]]
    for made, (origin, destination) in enumerate(moves, 1):
        game.place(origin).click()
        game.says("is picked up")
        game.place(destination).click()
        game.says(f"{made} move")
        game.button("Undo").click()
        expect(game.status).not_to_contain_text(f"{made} move")
        reader.drag(game.place(origin), centre(game.place(destination)))
        game.says(f"{made} move")
    game.says("No plan is shorter")


def test_spades_are_piled_up_and_suits_spread_evenly_without_python(reader, no_wasm):
    builder = reader.open("hand/counting/", "hand-builder", live=False)
    held = "SHS"
    for suits in ("S" * 10, "S" * 13, "SHCD" * 3 + "S"):
        for suit in suits:
            builder.root.locator(f'[data-do="add:{suit}"]').click()
            held += suit
            weight = prod(perm(13, held.count(each)) for each in "SHCD")
            builder.says(re.compile(r"Weight: " + r"\s?".join(str(weight)) + " deal"))
        builder.button("Clear").click()
        held = ""


def test_tapped_cards_show_until_python_answers(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    checker.root.locator(".picker summary").click()
    for action in ("add:AS", "add:KH", "add:2S", "add:9D", "add:KH", "add:TC", "add:3C", "remove"):
        checker.root.locator(f'[data-do="{action}"]').click()
    tapped = checker.root.locator(".tapped")
    checker.says("Waiting for Python")
    expect(tapped).to_be_visible()
    expect(tapped.locator(".card")).to_have_text(["A♠", "2♠", "9♦", "10♣"])
    assert checker.cards() == ""
    expect(checker.root.locator(".picker [aria-pressed=true]")).to_have_count(4)
    host.release.set()
    expect(tapped).to_have_count(0)
    assert checker.cards() == "A♠ 2♠ 9♦ 10♣"


def test_the_tables_of_capacity_and_odds_need_no_python(reader, no_python):
    calculator = reader.open("", "freecell-capacity", live=False)
    for columns in range(8):
        for cells in range(5):
            calculator.enter(columns=columns, cells=cells)
            calculator.says(f"{2**columns * (cells + 1)} card")
    odds = reader.open("hand/odds/", "odds-calculator", live=False)
    odds.enter(cards=1)
    for cards in range(2, 14):
        odds.root.locator('[data-do="more:cards"]').click()
        odds.says(f"{cards} cards")
    odds.says("30785713171")
    expect(odds.root).not_to_have_attribute("data-live", "true")


def test_the_puzzle_is_played_to_its_end_after_a_false_start(reader, no_python):
    play = reader.open("hand/puzzle/", "hand-play", live=False)
    play.button("jack of clubs").click()
    play.button("Put the block before card 3").click()
    play.says("Not sorted after 1 move")
    play.button("Undo").click()
    play.says("Not sorted yet")
    for name in ("five of spades", "king of hearts", "Put the block before card 5"):
        play.button(name).click()
    play.says("Sorted in 1 move")


def test_recorded_deals_differ_and_python_carries_on_from_the_last(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    hands = {checker.field("hand").input_value()}
    for _ in range(4):
        dealt = checker.field("hand").input_value()
        checker.button("Deal").click()
        expect(checker.field("hand")).not_to_have_value(dealt)
        hands.add(checker.field("hand").input_value())
        checker.button("Next").dispatch_event("click")
    assert len(hands) == 5
    shown = checker.cards(), checker.status.text_content()
    host.release.set()
    checker.settle()
    assert (checker.cards(), checker.status.text_content()) == shown
    checker.enter(by="rank")
    checker.settle()
    checker.enter(by="suit")
    expect(checker.status).to_have_text(shown[1])


def test_what_must_wait_shows_the_download_and_counters_do_not_wait(reader, host, own_python):
    host.faults["pyodide.asm.wasm"] = "stalled"
    calculator = reader.open("", "freecell-capacity", live=False)
    calculator.enter(cells=999)
    more = calculator.root.locator('[data-do="more:cells"]')
    more.click()
    expect(calculator.field("cells")).to_have_value("1000")
    expect(more).to_be_disabled()
    expect(calculator.status).to_contain_text(re.compile(r"Waiting for Python… +[1-8]\d%"))


def test_with_save_data_python_loads_only_when_it_is_needed(reader, host):
    reader.page.add_init_script(SAVE_DATA)
    calculator = reader.open("", "freecell-capacity", live=False)
    calculator.enter(cells=3)
    calculator.says("16 cards")
    expect(calculator.root).to_have_attribute("data-python", "idle")
    calculator.enter(cells=99)
    calculator.says("400 cards")
    expect(calculator.root).to_have_attribute("data-live", "true")


def test_without_the_recording_python_answers(reader, host):
    reader.page.route("**/answers-*", lambda route: route.fulfill(body="<!doctype html>"))
    calculator = reader.open("", "freecell-capacity")
    calculator.enter(cells=3)
    calculator.says("16 cards")
