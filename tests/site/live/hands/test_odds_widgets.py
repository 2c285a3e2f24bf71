import re

import pytest

from handsort.decks import GAMES
from site_src.live.replies import load
from tests.site.asking import ask, typing


def enter(widget, **edits):
    return ask(widget, *(typing(name, value) for name, value in edits.items()))


def text(html):
    return re.sub(r"<[^>]*>", "", html)


def claim(widget, **values):
    return load(widget).show(enter(widget, **values)["values"]).claim


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"standard"}))
def test_picking_a_game_deals_its_hand(game):
    reply = enter("odds-calculator", cards=40, deck=game)
    assert f"{GAMES[game].hand_size} cards" in reply["answer"]
    assert "hearts-3" not in reply["answer"] + reply["citations"]["text"]


def test_suit_sizes_are_typed_in_the_open_and_may_name_their_suits():
    assert not next(f for f in load("odds-calculator").fields if f.name == "sizes").folded
    reply = enter("odds-calculator", deck="custom", sizes="♠13 ♥13 ♦12 ♣13")
    assert "13 clubs and 12 diamonds" in reply["answer"]


def test_the_deck_and_its_sizes_keep_in_step():
    infinite = typing("deck", "euchre"), typing("deck", "infinite")
    assert "219/256" in text(ask("odds-calculator", *infinite)["answer"])
    assert "of 13 spades" in ask("odds-calculator", *infinite, typing("deck", "custom"))["answer"]
    linked = ask("odds-calculator", {"link": {"v": "1", "deck": "euchre"}})
    assert "6 cards from the euchre deck" in linked["answer"]
    assert linked["values"]["sizes"] == "6, 6, 6, 6"


@pytest.mark.parametrize(
    ("edits", "field", "cause"),
    [
        ({"sizes": "3 1 2 4", "cards": 11}, "cards", "from a deck of 10"),
        ({"cards": 14, "moves": 4}, "moves", "out of reach"),
    ],
)
def test_a_refusal_stands_beside_its_field(edits, field, cause):
    problem = enter("odds-calculator", **edits)["problem"]
    assert problem["field"] == field
    assert cause in problem["html"]


def test_the_calculator_counts_single_cards():
    assert "951059/978775" in text(enter("odds-calculator", moves=2, move="card")["answer"])


def test_a_games_own_trumps_are_counted_and_named():
    reply = enter("odds-calculator", deck="euchre", trumps="H")
    for said in (text(reply["answer"]), reply["citations"]["text"]):
        assert "4237/7084" in said
        assert "left bower" in said
    typed = enter("odds-calculator", cards=5, sizes="6 6 6 6", trumps="H")
    assert "185/308" in text(typed["answer"])
    assert "bower" not in typed["answer"]


def test_a_long_fraction_goes_below_the_controls():
    reply = enter("odds-calculator", deck="infinite", cards=1000)
    assert len(text(reply["answer"])) < 200
    assert re.search(r"Exactly \d+/\d{500,}", text(reply["figure"]))


@pytest.mark.parametrize(
    ("values", "result"),
    [
        ({}, "six-cards"),
        ({"cards": 13, "rule": "strict"}, "thirteen-cards-strict"),
        ({"deck": "infinite"}, "infinite-deck"),
        ({"deck": "pitch"}, "six-cards"),
        ({"deck": "pitch", "rule": "strict"}, "six-cards-strict"),
        ({"deck": "bridge"}, "thirteen-cards"),
        ({"deck": "bridge", "rule": "strict"}, "thirteen-cards-strict"),
        ({"sizes": "13 13 13 13"}, "six-cards"),
        ({"sizes": "13 13 13 12"}, "closed-form"),
        ({"cards": 2, "rule": "strict"}, "two-cards"),
        ({"deck": "infinite", "cards": 7}, "sortable-sequences"),
        ({"cards": 13, "moves": 6}, "six-moves"),
        ({"cards": 13, "moves": 5}, "mean-moves"),
        ({"trumps": "H"}, "closed-form"),
        ({"cards": 7}, "closed-form"),
        ({"moves": 2}, "mean-moves"),
        ({"moves": 2, "rule": "DCHS"}, "fixed-order-mean"),
        ({"cards": 52, "moves": 25}, "worst-case"),
        ({"move": "card"}, "single-card-mean"),
    ],
)
def test_the_calculator_cites_the_result_that_its_answer_follows_from(values, result):
    assert claim("odds-calculator", **values).result == result


@pytest.mark.parametrize("rule", ["if-possible", "strict", "any-order", "HCSD"])
def test_a_sample_is_marked_and_never_offered_as_exact(rule):
    for cards in range(1, 53):
        reply = enter("move-distribution", cards=cards, rule=rule)
        shown = text(reply["answer"] + reply["figure"])
        exact = [word in shown for word in ("computed", "Exactly")]
        whiskers = re.search('class="whiskers"[^>]*><path', reply["figure"])
        sampled = ["sampled" in shown, "±" in shown, bool(whiskers)]
        assert (set(exact), set(sampled)) == ({cards <= 13}, {cards > 13})
        assert cards <= 13 or not re.search(r"\d/\d", shown)
        assert ("Status: sampled" in reply["citations"]["text"]) == (cards > 13)
