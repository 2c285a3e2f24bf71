import pytest
from playwright.sync_api import expect

from tests.browser.reader import centre

DEALT, SORTED = "5♠ K♥ 2♦ 9♠ 4♥ J♣", "2♦ 9♠ 5♠ K♥ 4♥ J♣"
THIRTEEN = "7♦ Q♠ 4♥ 9♦ K♣ 2♠ J♥ 6♥ A♣ 3♦ 8♠ 10♣ 5♦"


def has_focus(element):
    return element.evaluate("(element) => element === document.activeElement")


def place_within(widget, element):
    frame, box = widget.root.bounding_box(), element.bounding_box()
    return box["x"] - frame["x"], box["y"] - frame["y"], box["width"], box["height"]


def test_playing_a_hand(hands_on):
    reader, press = hands_on
    play = reader.open("hand/puzzle/", "hand-play")
    expect(play.button("Undo")).to_be_disabled()
    for name in ("five of spades", "king of hearts", "Put the block before card 5"):
        press(play.button(name))
    play.says("Sorted in 1 move.That matches the fewest")
    assert play.cards() == SORTED
    assert play.root.evaluate("(root) => root.contains(document.activeElement)")
    expect(play.button("Hint")).to_be_disabled()

    # With a card picked up, Undo puts it down and does no more.
    press(play.button("jack of clubs"))
    press(play.button("Undo"))
    expect(play.root.locator(".chosen")).to_have_count(0)
    assert play.cards() == SORTED
    expect(play.field("moves")).to_have_value("0-2-4")
    press(play.button("Undo"))
    play.says("Not sorted yet")

    press(play.button("A near miss"))
    for name in ("seven of clubs", "three of hearts", "Put the block before card 6"):
        play.settle()
        press(play.button(name))
    play.says("spades lie beside clubs")
    press(play.button("Impossible"))
    play.settle()
    press(play.button("Hint"))
    play.says("never be sorted")
    press(play.button("Show the solution"))
    expect(play.root.locator("[data-pick]")).to_have_count(0)


def test_dragging_a_block_and_thinking_better_of_it(reader):
    play = reader.open("hand/puzzle/", "hand-play")
    x, y = centre(play.button("nine of spades"))
    reader.drag(play.button("five of spades"), (x + 30, y), release=False)
    reader.page.keyboard.press("Escape")
    reader.page.mouse.up()
    assert play.cards() == DEALT
    expect(play.root.locator(".chosen")).to_have_count(0)

    # Escape on an arrow hides it, and the focus goes back to the cards.
    play.button("king of hearts").click()
    play.button("Put the block at the end").focus()
    reader.page.keyboard.press("Escape")
    expect(play.root.locator(".chosen")).to_have_count(0)
    assert has_focus(play.button("king of hearts"))

    play.button("five of spades").click()
    play.button("king of hearts").click()
    x, y = centre(play.button("nine of spades"))
    reader.drag(play.button("king of hearts"), (x + 30, y))
    play.says("Sorted in 1 move")
    assert play.cards() == SORTED

    play.enter(move="card")
    play.says("Not sorted yet")
    for name in ("five of spades", "king of hearts", "Put the block before card 5"):
        play.button(name).click()
    play.says("Not sorted after 1 move")
    assert play.cards() == "5♠ 2♦ 9♠ K♥ 4♥ J♣"


def test_the_advice_changes_while_a_card_is_held(reader):
    play = reader.open("hand/puzzle/", "hand-play")
    advice = play.root.locator(".how > span").filter(visible=True)
    expect(advice).to_have_class("empty-handed")
    play.button("king of hearts").click()
    expect(advice).to_have_class("holding")


def test_a_stuck_reader_gets_help_and_is_scored_as_helped(new_reader):
    reader = new_reader(360)
    play = reader.open("hand/puzzle/", "hand-play")
    tools = place_within(play, play.button("Start again"))
    play.button("Hint").click()
    play.says("take 5♠ K♥ and put them after 9♠")
    x, y = centre(play.button("nine of spades"))
    reader.drag(play.button("five of spades"), (x + 20, y))
    play.says("Sorted in 1 move, with help from a hint")
    assert play.cards() == SORTED

    play.button("Show the solution").click()
    expect(play.caption).to_have_text("Move 1 of 1: take 5♠ K♥ and put them after 9♠.")
    play.button("Next").click()
    assert play.cards() == SORTED
    assert place_within(play, play.button("Start again")) == pytest.approx(tools, abs=0.1)
    play.button("Start again").click()
    play.says("Not sorted yet")
    for name in ("five of spades", "king of hearts", "Put the block before card 5"):
        play.button(name).click()
    play.says("Sorted in 1 move, after seeing the solution")


@pytest.mark.chromium_only
def test_a_finger_drags_sideways_and_scrolls_up_and_down(new_reader):
    reader = new_reader(360, has_touch=True, is_mobile=True)
    play = reader.open("hand/puzzle/", "hand-play")
    play.enter(hand=THIRTEEN)
    play.says("clubs are not yet together")
    top = reader.scrolled()

    x, y = centre(play.button("jack of hearts"))
    assert centre(play.button("six of hearts"))[1] > y, "the row wraps after the jack"
    reader.swipe(centre(play.button("four of hearts")), (x + 25, y))
    play.says("after 1 move")
    assert play.cards().startswith("7♦ Q♠ 9♦ K♣ 2♠ J♥ 4♥ 6♥")

    # A card that is raised already goes straight down to the next row.
    play.button("queen of spades").tap()
    x, y = centre(play.button("ace of clubs"))
    reader.swipe(centre(play.button("queen of spades")), (x - 12, y))
    play.says("after 2 moves")
    assert play.cards().startswith("7♦ 9♦ K♣ 2♠ J♥ 4♥ 6♥ Q♠ A♣")
    assert reader.scrolled() == top

    x, y = centre(play.button("three of diamonds"))
    reader.swipe((x, y), (x + 20, y - 110))
    reader.page.wait_for_function(f"scrollY > {top}")
    expect(play.root.locator(".chosen")).to_have_count(0)
    assert len(play.field("moves").input_value().split()) == 2


@pytest.mark.chromium_only
def test_a_finger_drags_the_top_card_of_a_pile_and_scrolls_from_under_it(new_reader):
    reader = new_reader(360, has_touch=True, is_mobile=True)
    play = reader.open("freecell/slots/", "freecell-play")
    top = reader.scrolled()
    card = play.root.locator('.pile:has(~ [data-place="source"]) > :last-child')
    reader.swipe(centre(card), centre(play.place("cell 1")))
    expect(play.field("moves")).to_have_value("source>cell 1")
    reader.swipe(centre(card), centre(play.place("column 1")))
    expect(play.field("moves")).to_have_value("source>cell 1,source>column 1")
    assert reader.scrolled() == top

    pile = play.place("column 1").bounding_box()
    x, y = pile["x"] + pile["width"] / 2, pile["y"] + pile["height"] - 10
    reader.swipe((x, y), (x, y - 150))
    reader.page.wait_for_function(f"scrollY > {top}")
    expect(play.field("moves")).to_have_value("source>cell 1,source>column 1")
    expect(play.field("trying")).to_have_value("")
