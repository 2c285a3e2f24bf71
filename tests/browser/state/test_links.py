"""Shared links. The literal ones are released: add to them, and never edit them."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from site_src.live.widgets.hands.hand_checker import EXAMPLE
from tests.browser.reader import pages_with_widgets

RELEASED = {
    "?v=1&w=hand-checker&hand=2%E2%99%A0+K%E2%99%A5+A%E2%99%A0&rule=HSDC&by=rank&deck=skat&step=1"
    "#hand-checker": "It ends as K♥ A♠ 2♠",
    "?v=1&w=freecell-capacity&columns=3&cells=4&to=empty&fill=any#freecell-capacity": "20 cards",
    "hand/puzzle/?v=1&w=hand-play&hand=SHS&rule=strict&moves=0-1-2&hint=no#hand-play": "in 1 move",
    "hand/counting/?v=1&w=move-browser&hand=SHSH&rule=any-order&step=3#move-browser": "10 moves",
    "hand/formula/?v=1&w=pattern-explorer&rule=strict&runs=2&term=AA&start=S"
    "#pattern-explorer": "2 of the 500",
    "hand/odds/?v=1&w=odds-calculator&cards=5&moves=1&rule=strict&deck=custom&sizes=3%2C1%2C2%2C4"
    "#odds-calculator": "59/70",
    "hand/odds/?v=1&w=deal-simulation&cards=6&seed=1&rule=if-possible&thousands=1"
    "#deal-simulation": "611 of 1,000",
    "hand/fewest/?v=1&w=move-distribution&cards=1&rule=strict#move-distribution": "needs 0 moves",
    "freecell/slots/?v=1&w=freecell-play&cards=3&columns=0&cells=2&moves=source%3Ecell+2"
    "&trying=source#freecell-play": "Card 2 is picked up",
    "freecell/shortest/?v=1&w=freecell-planner&cards=8&columns=2&cells=1&ends=whole-column&step=4"
    "#freecell-planner": "25 moves",
    "freecell/equation/?v=1&w=equation-checker&values=0+1&equation=f#equation-checker": "x = 0, 1",
    "freecell/equation/?v=1&w=recurrence-checker&candidate=floor#recurrence-checker": "passes",
    "?v=1&w=hand-checker&rule=any-order#hand-checker": "One move sorts this hand",
    "?v=1&w=hand-checker&hand=AS+KS+TS&by=rank&ranks=ten-high#hand-checker": "as A♠ 10♠ K♠",
    "hand/table/?v=1&w=play-cards&hand=SHS&moves=0-1-2#play-cards": "in 1 move",
    "hand/table/?v=1&w=cards-that-stay&hand=SHSHS#cards-that-stay": "3 of the 5 cards",
    "hand/table/?v=1&w=rule-of-thumb&hand=SHSHS&merges=2#rule-of-thumb": "takes 2 moves",
    "hand/fewest/?v=1&w=double-move&hand=SHSHSHSHS#double-move": "at most 4 moves",
    "hand/counting/?v=1&w=hand-builder&hand=SS&show=weight&rule=if-possible&met=SHS+SS"
    "#hand-builder": "156 deals",
    "freecell/shortest/?v=1&w=freecell-fares&cards=6#freecell-fares": "15 moves",
    "hand/puzzle/?v=1&w=hand-play&hand=SHS&rule=if-possible&move=block&moves=0-1-2&hint=no"
    "&seen=SHS-block-solution&helped=no&step=0#hand-play": "after seeing the solution",
}
MARKUP = "\"'><img src=x onerror=alert(1)>"


@pytest.mark.parametrize("link", RELEASED, ids=lambda link: link.split("#")[1])
def test_a_released_link_opens_its_state_and_copies_as_itself(reader, link):
    widget = reader.open(link, link.split("#")[1])
    widget.says(RELEASED[link])
    expect(widget.notice).to_be_empty()
    assert widget.copy() == reader.url + link


def test_a_copied_link_restores_a_random_deal_and_its_step(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    mine = reader.open("", "hand-checker")
    mine.enter(deck="bridge", by="rank")
    mine.button("Deal").click()
    mine.settle()
    mine.button("Next").click()
    mine.copy()
    expect(mine.root.locator(".copied")).to_contain_text("Copied")
    link = reader.page.evaluate("navigator.clipboard.readText()")
    yours = new_reader().open(link, "hand-checker")
    expect(yours.caption).to_contain_text("Move 2 of")
    assert (yours.cards(), yours.status.inner_text()) == (mine.cards(), mine.status.inner_text())


@pytest.mark.parametrize(
    "query",
    [
        "v=2&w=hand-checker&hand=SH",
        "w=hand-checker&hand=SH",
        "v=1&w=hand-checker&hand=SH&step=-1",
        "v=1&w=hand-checker&hand=SH&pending=%7B%22do",
        "v=1&w=elsewhere&hand=SH",
        "v=1&hand=SH",
        urlencode({"v": 1, "w": "hand-checker", "rule": MARKUP}),
    ],
)
def test_a_malformed_link_gives_the_example_and_a_note(reader, query):
    checker = reader.open(f"?{query}", "hand-checker")
    expect(checker.notice).to_contain_text("This link")
    checker.says("The fewest is 3 moves")
    expect(checker.field("hand")).to_have_value(EXAMPLE)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("v=1&w=hand-checker&hand=%E2%99", "\ufffd"),
        ("v=1&w=hand-checker&hand=5S+KH+2S+2D+kx&by=rank", "5S KH 2S 2D kx"),
    ],
)
def test_a_link_whose_text_is_refused_opens_with_it_beside_the_cause(reader, query, text):
    checker = reader.open(f"?{query}", "hand-checker")
    expect(checker.problem("hand")).not_to_be_empty()
    expect(checker.field("hand")).to_have_value(text)
    expect(checker.status).to_have_text("No answer until that is mended.")
    expect(checker.notice).to_be_empty()


def test_a_friend_starts_unaided_by_what_the_reader_has_seen(new_reader):
    reader = new_reader()
    mine = reader.open("hand/puzzle/?v=1&w=hand-play&hand=SHS", "hand-play")
    for name in ("Show the solution", "Start again"):
        mine.button(name).click()
        mine.settle()
    link = mine.copy()
    expect(reader.page).to_have_url(link)
    assert "solution" not in link
    reader.page.reload()
    yours = new_reader().open(link, "hand-play")
    for play, score in [(mine, "move, after seeing the solution."), (yours, "in 1 move.")]:
        play.root.locator('[data-pick="0"]').click()
        play.root.locator('[data-gap="2"]').filter(visible=True).first.click()
        play.says(score)


@pytest.mark.parametrize("page", pages_with_widgets())
def test_markup_in_any_field_or_link_appears_as_text(reader, page):
    reader.open(page)
    names = reader.page.locator("[data-widget]").evaluate_all("(all) => all.map((w) => w.id)")
    assert names
    for name in names:
        widget = reader.widget(name)
        for field in widget.root.locator(".field :is(input, textarea)").all():
            field.evaluate("(field) => field.closest('details')?.setAttribute('open', '')")
            before = field.input_value()
            field.fill(MARKUP[2:])
            expect(widget.problem(field.get_attribute("name"))).to_contain_text("<")
            expect(reader.page.locator("article img")).to_have_count(0)
            field.fill(before)
    for name in names:
        fields = reader.page.locator(f"#{name} [name]").evaluate_all(
            "(all) => all.map(f => f.name)"
        )
        query = urlencode({"v": 1, "w": name, **dict.fromkeys(fields, MARKUP)})
        widget = reader.open(f"{page}?{query}", name)
        expect(widget.root.locator(".notice, .problem").filter(has_text="<")).to_have_count(1)
        expect(reader.page.locator("article img")).to_have_count(0)
