"""The FreeCell widgets and pages, in plain Python."""

import re
from itertools import pairwise, product

import pytest

from site_src.live.drawing.markup import join
from site_src.live.kit.events import follow
from site_src.live.kit.widget import FieldError, Form
from site_src.live.replies import load
from tests.known import ROOT
from tests.site.asking import ask, typing

PAGES = [*sorted(ROOT.glob("docs/freecell/*.md")), ROOT / "docs/proofs/freecell.md"]


def show(name, **values):
    widget = load(name)
    return widget.show(widget.defaults() | {key: str(value) for key, value in values.items()})


def words(content):
    return re.sub("<[^>]*>", "", join(content))


def planner_fields(view):
    link = re.search(r'data-page="[^"]*planner&amp;([^#]*)#', join(view.answer))[1]
    return dict(pair.split("=") for pair in link.split("&amp;"))


def microsoft_deal(number):
    """The eight columns of a numbered deal, by Microsoft's published generator."""
    pack, dealt = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"], []
    while pack:
        number = (214013 * number + 2531011) % 2**31
        chosen = (number >> 16) % len(pack)
        pack[chosen], pack[-1] = pack[-1], pack[chosen]
        dealt.append(pack.pop())
    return [dealt[column::8] for column in range(8)]


def test_deal_617_carries_two_cards_with_nothing_free():
    assert " ".join(column[0] for column in microsoft_deal(1)) == "JD 2D 9H JC 5D 7H 7C 5H"
    page = (ROOT / "docs/freecell/slots.md").read_text(encoding="utf-8")
    assert "deal 617 of Microsoft's FreeCell. Put K♠, K♣, 4♥ and 6♣ in the four cells" in page
    pictures = re.findall(r'column_tops\("(.*?)", "(.*?)", "(.*?)"', page)
    columns = microsoft_deal(617)
    assert [columns[n].pop() for n in (1, 2, 3, 5)] == ["KS", "KC", "4H", "6C"]
    columns[0].append(columns[1].pop())
    assert all(columns)
    shown = [columns[n] for n in (0, 1, 6)]
    for picture, move in zip(pictures, [(0, 2), (0, 1), (2, 1), None], strict=True):
        for column, top in zip(shown, picture, strict=True):
            assert " ".join(column).endswith(top)
            for under, over in pairwise(top.split()):
                assert over[0] + under[0] in "TJQ"
                assert (under[1] in "DH") != (over[1] in "DH")
        if move:
            shown[move[1]].append(shown[move[0]].pop())


@pytest.mark.parametrize("name", ["freecell-capacity", "freecell-planner", "freecell-play"])
def test_too_long_a_stack_is_an_answer_and_only_a_citation_names_the_model(name):
    for cards in 4, 5:
        view = show(name, cards=cards, columns=1, cells=1)
        answer = words(view.answer)
        assert ("Free one more cell, or one more column." in answer) == (cards == 5)
        assert "landing place" not in answer
        assert view.claim is None or "landing place" in view.claim.statement


@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize(
    ("name", "values", "real_case"),
    [
        ("freecell-planner", {}, "“To empty” is the real case"),
        ("freecell-planner", {"ends": "whole-column"}, "“To empty” is the real case"),
        ("freecell-play", {}, "“To empty” is the real case"),
        ("freecell-capacity", {}, "“Empty column” is the real case"),
        ("freecell-fares", {}, "only to an empty column"),
    ],
)
def test_thirteen_cards_are_told_that_a_king_has_no_parent(name, values, real_case, columns):
    thirteen = words(show(name, cards=13, columns=columns, **values).answer)
    assert "a king, which has no parent" in thirteen
    assert real_case in thirteen
    assert "the 14" not in thirteen
    assert "king" not in words(show(name, cards=12, columns=columns, **values).answer)


def test_thirteen_cards_to_an_empty_column_are_real_and_fourteen_are_not():
    assert "rank" not in words(show("freecell-planner", cards=13, ends="to-empty").answer)
    assert "rank" not in words(show("freecell-capacity", cards=13, to="empty").answer)
    assert "at most 13 cards" in words(show("freecell-capacity", cards=14, to="empty").answer)


@pytest.mark.parametrize("cells", [0, 4])
@pytest.mark.parametrize("columns", [0, 2, 7])
def test_the_game_of_thirteen_links_to_the_real_case(columns, cells):
    game = show("freecell-play", cards=13, columns=columns, cells=cells)
    planned = show("freecell-planner", **planner_fields(game))
    assert "counting the destination" in planned.claim.statement
    assert "K♥" in words(planned.figure)


@pytest.mark.parametrize("name", ["freecell-play", "freecell-pebbles", "freecell-planner"])
def test_an_unknown_action_is_not_taken_for_a_move(name):
    widget = load(name)
    with pytest.raises(ValueError, match="no action"):
        widget.update(Form(widget.fields, widget.defaults()), "fling:source>column 1")


def test_the_calculator_says_what_its_shortest_plan_assumes():
    answer = words(show("freecell-capacity", cards=8, columns=2, cells=1).answer)
    assert "in 27 movesNo plan is shorter, if the stack lies on another card." in answer
    assert "A whole column takes 25." in answer
    assert "whole column" not in words(show("freecell-capacity", cards=2).answer)


def test_the_calculator_s_link_opens_the_same_question():
    for to, fill, cards in product(("parent", "empty"), ("any", "kings"), (1, 4)):
        asked = show("freecell-capacity", columns=2, cells=3, cards=cards, to=to, fill=fill)
        assert show("freecell-planner", **planner_fields(asked)).claim == asked.claim
        assert asked.claim.status == "proved"


def test_kings_only_is_cited_for_the_destination_that_was_asked():
    view = show("freecell-capacity", to="empty", fill="kings")
    assert "Only a stack based on a king can enter an empty column" in words(view.answer)
    assert "based on a king that can be carried to an empty column" in view.claim.statement


@pytest.mark.parametrize("name", ["freecell-capacity", "freecell-planner"])
@pytest.mark.parametrize("cards", ["2", "13"])
def test_only_the_usual_rules_are_cited_as_checked_in_lean(name, cards):
    for fill, checked in ("any", True), ("kings", False):
        for citation in ask(name, cards=cards, fill=fill)["citations"].values():
            assert ("Lean" in citation) == checked
            assert "a free cell, an empty column and its own parent" in citation


def test_boards_draw_real_cards_where_they_can():
    assert "A♥" in words(show("freecell-play", cards=12).figure)
    assert "K♥" in words(show("freecell-play", cards=12).figure)
    assert not re.search("[♠♥]", words(show("freecell-play", cards=13).figure))
    assert "K♥" in words(show("freecell-planner", cards=13, columns=7, ends="to-empty").figure)
    assert "K♠ has no parent" in words(show("freecell-planner", stack="KS QD").answer)


@pytest.mark.parametrize(
    ("values", "cause"), [("0 01", "put spaces in"), ("0101010", "from 1 to 6"), ("13", "is 2")]
)
def test_digits_are_never_read_as_one_value(values, cause):
    with pytest.raises(FieldError, match=cause):
        show("equation-checker", values=values)


def test_a_stack_of_one_suit_is_told_how_to_ask():
    said = words(ask("freecell-planner", typing("stack", "9H 8H 7H"))["problem"]["html"])
    assert "the count is the same" in said
    asked = ask("freecell-planner", typing("stack", "9H 8H 7H"), typing("cards", 3))
    assert "Shortest: 5 moves" in asked["answer"]


def test_the_planner_s_counter_and_own_cards_always_agree():
    planner = load("freecell-planner")
    linked, _ = follow(planner, planner.defaults(), {"v": "1", "stack": "9H 8S", "step": "1"})
    assert linked["cards"] == "2"
    edited = ask("freecell-planner", typing("cards", 3), **linked)["values"]
    assert edited == planner.defaults() | {"cards": "3"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_states_the_model_s_caveat_once(page):
    assert len(re.findall(r"landing\s+place", page.read_text(encoding="utf-8"))) == 1


@pytest.mark.parametrize("page", [*PAGES[:-1], ROOT / "docs/exercises.md"], ids=lambda p: p.stem)
def test_a_page_names_the_landing_places(page):
    text = " ".join(page.read_text(encoding="utf-8").split())
    assert "landing places are a free cell, an empty column and its own parent" in text


def test_the_sheet_defines_the_words_that_its_freecell_exercises_use(html):
    terms = html["exercises/"].select("#freecell ~ :is(p, ul) strong")
    defined = " ".join(term.text for term in terms)
    for word in "parent", "unrelated card", "slots", "uncover", "starts", "park", "seat", "fare":
        assert word in defined


def test_the_snippets_run_as_shown(html, capsys):
    [recurrence] = html["freecell/equation/"].select("article pre code")
    defined = {}
    exec(recurrence.text, defined)
    assert defined["capacity"](2, 2) == 12

    [search] = html["proofs/freecell/"].select("article pre code:-soup-contains('from handsort')")
    exec(search.text, {})
    assert capsys.readouterr().out == "The search agrees.\n"
