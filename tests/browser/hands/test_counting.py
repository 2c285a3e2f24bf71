"""Each step of the count, done to a hand of the reader's own."""

import pytest
from playwright.sync_api import expect


def test_building_a_hand_and_collapsing_it(hands_on):
    reader, press = hands_on
    weights = reader.open("hand/counting/", "hand-builder")
    for key in ("Clear", "Add a spade", "Add a spade"):
        press(weights.button(key))
    weights.says("Weight: 156 deals")
    expect(weights.root.locator(".deck small").first).to_have_text("11 left")

    runs = reader.widget("hand-collapse")
    press(runs.button("Add a club"))
    runs.says("A new pattern")
    press(runs.button("Add a club"))
    runs.says("from memory")
    expect(runs.root.locator(".runs .card")).to_have_text(["♠", "♥", "♦", "♣"])


def test_browsing_moves(hands_on):
    reader, press = hands_on
    moves = reader.open("hand/counting/", "move-browser")
    press(moves.button("Next"))
    expect(moves.caption).to_contain_text("Move 2 of 35")
    press(moves.button("Find a sorting move"))
    expect(moves.caption).to_contain_text("cuts 0, 2, 4: sorted", ignore_case=True)


def test_three_cuts_fail_on_eight_runs_and_sort_seven(hands_on):
    reader, press = hands_on
    cuts = reader.open("hand/counting/", "three-cuts")
    press(cuts.button("Cut at gap 6"))
    cuts.says("8 runs − 1 merge = 7")
    expect(cuts.root.locator(".joints b")).to_have_text(["✓", "✗", "✗"])
    press(cuts.button("Find the best cuts"))
    cuts.says("= 5")
    press(cuts.button("Take back the last card"))
    cuts.says("Sorted.")


def test_multiplying_a_pattern(hands_on):
    reader, press = hands_on
    deals = reader.open("hand/formula/", "pattern-deals")
    press(deals.button("Add a club"))
    deals.says("the term A³B")
    expect(deals.root.locator("mark")).to_have_text("342732x⁵")
    expect(deals.button("Add a club")).to_be_disabled()


@pytest.mark.chromium_only
@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("counting", "hand-builder"),
        ("counting", "hand-collapse"),
        ("counting", "three-cuts"),
        ("formula", "pattern-deals"),
    ],
)
def test_the_figure_and_its_keys_share_a_small_screen_and_the_keys_keep_still(
    new_reader, page, name
):
    reader = new_reader(360, has_touch=True, is_mobile=True)
    widget = reader.open(f"hand/{page}/", name)
    keys = widget.root.locator(".suit-keys > div")
    widget.button("Clear").tap()
    widget.settle()
    start = keys.bounding_box()
    for suit in ["spade", "heart", "club", "diamond"] * 2 + ["spade", "heart"]:
        widget.button(f"Add a {suit}").tap()
        widget.settle()
        assert keys.bounding_box()["y"] == pytest.approx(start["y"], abs=4)  # Scrolling rounds.
    # The site's header takes 48 px of the 640.
    assert start["y"] + start["height"] - widget.root.bounding_box()["y"] < 640 - 48
    assert not reader.scrolls_sideways()


@pytest.mark.chromium_only
def test_print_keeps_the_answers_apart_at_the_end(new_reader):
    reader = new_reader(java_script_enabled=False)
    reader.open("hand/counting/")
    page, last = reader.page, reader.page.locator("article > section.on-paper:last-child")
    page.locator(".guess summary").click()
    answers = page.locator("p", has_text="No, a little more often").filter(visible=True)
    expect(answers).to_have_count(1)
    expect(last).to_be_hidden()
    page.emulate_media(media="print")
    expect(answers).to_have_count(1)
    expect(page.locator(".exercise details").filter(visible=True)).to_have_count(0)
    expect(last.locator(".label")).to_have_text(["Guess 1", *(f"Exercise {n}" for n in "123")])
    assert "No, a little more often" in last.inner_text()
