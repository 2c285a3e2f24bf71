import pytest
from playwright.sync_api import expect

from site_src.live.widgets.hands.hand_checker import EXAMPLE
from tests.browser.reader import centre


def uncovered(element):
    """Whether the whole of an element is on the screen, with nothing over its top or bottom."""
    return element.evaluate(
        """(element) => {
          const { x, width, top, bottom } = element.getBoundingClientRect();
          const at = (y) => document.elementFromPoint(x + width / 2, y);
          return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
        }"""
    )


def test_the_hand_checker_answers_as_the_reader_types(reader):
    checker = reader.open("", "hand-checker")
    checker.says("The fewest is 3 moves")
    checker.enter(hand="5S KH 2D 9S 4H JC")
    checker.says("One move sorts this hand")
    checker.enter(hand="S: 2 A  H: K", by="rank", rule="strict")
    checker.says("It ends as A♠ 2♠ K♥")
    expect(checker.root).to_contain_text("the order they were dealt in is lost")
    checker.enter(deck="skat", by="suit")
    checker.button("Deal").click()
    expect(checker.root).to_contain_text("Read as 10 cards")
    expect(checker.root.locator(".choices")).to_have_text(
        "Alternate colours strictly · By suit · The game’s ranks · No trumps · Blocks"
    )

    # Options that contradict are named even with the fold shut, and either one mends it.
    checker.enter(hand="AS 2H", trumps="H", rule="SHCD")
    checker.root.locator(".options summary").click()
    checker.says("contradicts")
    checker.enter(rule="HSDC")
    checker.says("It ends as 2♥ A♠")


@pytest.mark.chromium_only
def test_a_pasted_diagram_keeps_its_lines_apart(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    checker = reader.open("", "hand-checker")
    checker.field("hand").clear()
    reader.page.evaluate("navigator.clipboard.writeText('S: A K\\r\\nH: 10\\nD: 2\\n')")
    reader.page.keyboard.press("ControlOrMeta+V")
    expect(checker.root).to_contain_text("Read as 4 cards")
    assert checker.cards() == "A♠ K♠ 10♥ 2♦"
    expect(checker.field("hand")).to_have_value("S: A K\nH: 10\nD: 2\n")


def test_bad_input_stays_beside_its_cause_and_the_figure_remains(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="A♥️ KX 7H")
    expect(checker.problem("hand")).to_contain_text('"KX" at character 5 has no suit')
    expect(checker.problem("hand").locator("mark")).to_have_text("KX")
    expect(checker.field("hand")).to_have_value("A♥️ KX 7H")
    checker.says("No answer")
    assert checker.cards() == EXAMPLE
    checker.enter(hand="AS")
    expect(checker.problem("hand")).to_be_empty()
    calculator = reader.widget("freecell-capacity")
    for text, cause in [("-1", "negative"), ("1.5", "whole number"), ("1001", "1,000")]:
        calculator.enter(cells=text)
        expect(calculator.problem("cells")).to_contain_text(cause)


def test_building_a_hand_and_stepping_through_its_plan(hands_on):
    reader, press = hands_on
    checker = reader.open("", "hand-checker")
    press(checker.root.get_by_text("Build a hand by tapping"))
    for name in ("Add ace of spades", "Add two of hearts", "Add spade", "Add club"):
        press(checker.button(name))
    press(checker.button("Remove last"))
    expect(checker.field("hand")).to_have_value("A♠ 2♥ ?♠")
    expect(checker.caption).to_have_text("Move 1 of 1: take ♠ and put it at the front.")
    press(checker.button("Next"))
    assert checker.cards() == "♠ A♠ 2♥"
    press(checker.button("Back"))
    assert checker.cards() == "A♠ 2♥ ♠"


@pytest.mark.chromium_only
def test_thirteen_taps_build_that_hand_in_view_and_the_keys_keep_still(new_reader):
    reader = new_reader(360, 640, has_touch=True, is_mobile=True)
    checker = reader.open("", "hand-checker")
    checker.root.get_by_text("Build a hand by tapping").tap()
    expect(checker.button("Clear")).to_be_in_viewport(ratio=0.9)
    keys = checker.root.locator(".pack")
    place = keys.bounding_box()["y"]
    taken = keys.locator('[aria-pressed="true"]')
    expect(taken).to_have_count(0)
    hand = ["AS", "2H", "9C", "3D", "KS", "4H", "TC", "5D", "QS", "6H", "JC", "7D", "8S"]
    for card in hand:
        reader.page.touchscreen.tap(*centre(keys.locator(f'[data-key="{card}"]')))
        checker.settle()
    expect(checker.root).to_contain_text("Read as 13 cards")
    assert checker.cards() == "A♠ 2♥ 9♣ 3♦ K♠ 4♥ 10♣ 5♦ Q♠ 6♥ J♣ 7♦ 8♠"
    assert set(taken.evaluate_all("(keys) => keys.map((key) => key.dataset.key)")) == set(hand)
    assert keys.bounding_box()["y"] == pytest.approx(place, abs=2)
    for part in (checker.root.locator(".current .hand"), checker.status, keys):
        assert uncovered(part)

    checker.button("Add nine of clubs").tap()
    expect(taken).to_have_count(12)
    checker.settle()
    assert "9♣" not in checker.cards()


def test_a_typo_is_named_beneath_its_field_and_leaves_the_keys_unmarked(reader):
    checker = reader.open("", "hand-checker")
    checker.enter(hand="7d kx")
    expect(checker.problem("hand")).to_contain_text("kx")
    assert checker.problem("hand").bounding_box()["y"] < checker.field("deck").bounding_box()["y"]
    checker.root.get_by_text("Build a hand by tapping").click()
    checker.button("Add ace of spades").click()
    checker.settle()
    expect(checker.button("Add ace of spades")).to_have_attribute("aria-pressed", "false")
    expect(checker.field("hand")).to_have_value("7d kx")
