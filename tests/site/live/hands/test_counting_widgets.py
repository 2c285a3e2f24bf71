"""The figures that do each step of the count, without a browser."""

import pytest

from handsort.hand.odds.reference import collapse
from tests.site.asking import ask, text_of, typing


def words(reply, part="answer"):
    return text_of(reply[part])


def test_a_weight_grows_as_the_deck_runs_down():
    reply = ask("hand-builder", "clear", *["add:S"] * 14)
    assert "Weight: 6227020800 deals" in words(reply)
    assert "♠0 left" in words(reply, "figure")
    assert {"add:S", "add:H"} <= set(reply["idle"])
    assert "sorts none" in words(ask("hand-builder", hand="HD", rule="strict"))
    assert "No cards yet" in words(ask("hand-builder", "remove", "remove", hand="S"))


def test_a_verdict_is_remembered_through_typing_and_typos_but_not_across_rules():
    typed = [typing("hand", text) for text in ("HHD", "HDX", "SC", "4H 2D 9D")]
    assert "A new pattern" in words(ask("hand-builder", *typed[:3], show="pattern"))
    reply = ask("hand-builder", *typed, show="pattern")
    assert words(reply) == "Sortable, from memory.It was settled for ♥♥♦."
    reply = ask("hand-builder", *typed, typing("rule", "strict"), show="pattern")
    assert words(reply).startswith("Unsortable. A new pattern")


def test_the_first_hand_is_remembered_too():
    assert "from memory" in words(ask("hand-builder", "add:S", show="pattern"))


@pytest.mark.parametrize("hand", ["S", "SS", "SHD", "SSHHD", "SHHSHSHSHSHSH", "S" * 13])
def test_another_hand_has_the_same_pattern(hand):
    twin = ask("hand-builder", "twin", hand=hand, show="pattern")["values"]["met"].split()[-1]
    assert twin != hand
    assert collapse(twin) == collapse(hand)


@pytest.mark.parametrize(
    ("hand", "cuts", "said"),
    [
        ("SHCSHCDS", "1 3 5", "8 runs − 3 merges = 5The spades are not yet together."),
        ("SHCSHCD", "1 3 5", "7 runs − 3 merges = 4Sorted."),
        ("SSHH", "1 2 3", "2 runs + 2 splits − 0 merges = 4"),
        ("SHS", "2", "3 runs, and 1 of 3 cuts"),
    ],
)
def test_cuts_are_tallied(hand, cuts, said):
    assert said in words(ask("three-cuts", hand=hand, cuts=cuts))


@pytest.mark.parametrize(
    ("action", "cuts"),
    [("cut:3", "1 5"), ("cut:0", "0 3 5"), ("cut:8", "1 3 8"), ("cut:9", "1 3 5"), ("clear", "")],
)
def test_a_tap_takes_a_cut_away_or_moves_the_nearest(action, cuts):
    assert ask("three-cuts", action, cuts="1 3 5")["values"]["cuts"] == cuts


def test_the_best_cuts_sort_a_hand_if_any_do():
    assert ask("three-cuts", "best", hand="SHDSHC")["values"]["cuts"] == "0 2 4"


@pytest.mark.parametrize("cuts", ["1 1 2", "0 1 2 3", "9", "-1", "x"])
def test_impossible_cuts_are_refused(cuts):
    assert ask("three-cuts", cuts=cuts)["problem"]["field"] == "cuts"


@pytest.mark.parametrize(
    ("hand", "cards", "said"),
    [
        ("SSH", "3", "4056 deals of 3 cardsIt is sortable, and feeds the term A²."),
        ("SHSHS", "5", "267696 deals of 5 cardsIt is not sortable"),
        ("SHSD", "3", "0 deals of 3 cards"),
        ("S", "13", "6227020800 deals of 13 cards"),
    ],
)
def test_a_pattern_becomes_a_count_of_deals(hand, cards, said):
    assert words(ask("pattern-deals", hand=hand, cards=cards)).startswith(said)


def test_a_longer_pattern_is_dealt_enough_cards_and_no_suit_follows_itself():
    reply = ask("pattern-deals", "add:H", "add:H", "add:C")
    assert (reply["values"]["hand"], reply["values"]["cards"]) == ("♠ ♥ ♠ ♦ ♥ ♣", "6")
    assert "add:C" in reply["idle"]


def test_filtering_patterns():
    assert "Showing 136 of" in words(ask("pattern-explorer", runs="all", term="AABB"))
    reply = ask("pattern-explorer", runs="2", rule="strict", start="♥")
    assert words(reply, "figure").endswith("2 suits in one run♥♠♥♣")
