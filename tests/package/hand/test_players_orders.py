"""Single cards, trumps, each game's ranks, and a list to sort into."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handsort import (
    HandsortError,
    ImpossibleError,
    fewest_moves,
    is_sortable,
    is_sorted,
    parse_hand,
    sorting_moves,
)
from handsort.decks import GAMES, draw
from handsort.hand.fewest import reference
from handsort.hand.plan import replay
from handsort.hand.sorting import check_sorting
from handsort.hand.verdict import verdict, why_unsorted
from tests.known import cases

# Few cards, so that a hand often holds copies.
PACK = [rank + suit for suit in "SHCD" for rank in "ATK"]
hands = st.lists(st.sampled_from(PACK), min_size=1, max_size=6)
orders = st.one_of(
    st.fixed_dictionaries(
        {"rule": st.sampled_from(["if-possible", "strict", "any-order"])},
        optional={"trumps": st.sampled_from("SHCD"), "by": st.just("rank")},
    ),
    st.fixed_dictionaries(
        {
            "rule": st.sampled_from(["if-possible", "DCHS"]),
            "by": st.sampled_from(["rank", "rank-ascending"]),
            "ranks": st.permutations("ATK").map("".join),
        }
    ),
    st.fixed_dictionaries(
        {"by": st.just("rank-only")}, optional={"ranks": st.permutations("ATK").map("".join)}
    ),
    st.fixed_dictionaries({"into": st.permutations(PACK).map(" ".join)}),
)
moves = st.sampled_from(["block", "card"])


def check_plan(hand, fewest, move="block", **order):
    if fewest is None:
        with pytest.raises(ImpossibleError, match="never be sorted"):
            fewest_moves(hand, move=move, **order)
        return
    plan = fewest_moves(hand, move=move, **order)
    assert (len(plan.moves), plan.optimal) == (fewest, True)
    assert reference.is_done(replay(hand.split(), plan.moves)[-1], **order)
    assert move == "block" or all(1 in (j - i, k - j) for i, j, k in plan.moves)


@pytest.mark.parametrize("row", cases("players_orders"), ids=lambda row: row["hand"])
def test_known_answers(row):
    check_plan(row["hand"], row["fewest"], **row["options"])


@pytest.mark.parametrize("row", cases("rank_only"), ids=lambda row: row["hand"])
def test_known_answers_by_rank_alone(row):
    check_plan(row["hand"], row["fewest"], row["move"], by="rank-only")


def test_by_rank_alone_the_runs_of_suits_do_not_count():
    hand, sorting = parse_hand("2S AH AS KH QS JH TS 9H 8S"), check_sorting(by="rank-only")
    assert tuple(verdict(hand, sorting).move) == (0, 1, 9)


@settings(max_examples=200)
@given(hands, moves, orders)
def test_the_fewest_is_the_breadth_first_distance(cards, move, order):
    check_plan(" ".join(cards), reference.fewest_moves(cards, move=move, **order), move, **order)


@settings(max_examples=200)
@given(hands.map(tuple), moves, orders)
def test_sorting_moves_are_those_that_trying_every_move_finds(cards, move, order):
    hand, sorting = " ".join(cards), check_sorting(move=move, **order)
    expected = [
        (i, j, k)
        for i, j, k in combinations(range(len(cards) + 1), 3)
        if move == "block" or 1 in (j - i, k - j)
        if reference.is_done(cards[:i] + cards[j:k] + cards[i:j] + cards[k:], **order)
    ]
    done = reference.is_done(cards, **order)
    assert list(map(tuple, sorting_moves(hand, move=move, **order))) == expected
    assert is_sorted(hand, **order) == done
    assert (why_unsorted(parse_hand(hand), sorting) is None) == done
    assert is_sortable(hand, move=move, **order) == (done or bool(expected))
    assert verdict(parse_hand(hand), sorting).sortable == (done or bool(expected))


@pytest.mark.parametrize("by", ["suit", "rank", "rank-only"])
def test_single_cards_are_proved_shortest_at_any_size_with_no_budget(by):
    hand = draw(GAMES["standard"].cards * 2, 104, Random(1))
    plan = fewest_moves(hand, move="card", by=by, budget=0)
    assert plan.optimal
    assert reference.is_done(tuple(map(str, replay(hand, plan.moves)[-1])), by=by)


def test_options_are_read_as_people_type_them():
    typed = check_sorting(rule="STRICT", by="Rank", move="Card", ranks="a, 10 k", trumps="♥")
    assert typed == check_sorting(rule="strict", by="rank", move="card", ranks="ATK", trumps="H")
    assert check_sorting(rule="shcd", trumps="spades") == check_sorting(rule="SHCD")
    assert check_sorting(into="AS AS KS") == check_sorting(into=parse_hand("A♠ K♠"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (dict(rule="SHCD", trumps="H"), 'trumps "H" contradicts rule "SHCD"'),
        (dict(ranks="AK"), 'ranks "AK" contradicts by "suit"'),
        (dict(into="AS 2H", rule="strict"), 'into contradicts rule "strict"'),
        (dict(into="AS 2H", trumps="S"), 'into contradicts trumps "S"'),
        (dict(into="AS 2H", by="rank", ranks="A2"), 'into contradicts ranks "A2" and by "rank"'),
        (dict(by="rank", ranks="ATKQJ987"), r"2♥ \(2H\) is not among the ranks ATKQJ987"),
        (dict(by="rank-only", rule="SHCD"), 'by "rank-only" contradicts rule "SHCD"'),
        (dict(by="rank-only", trumps="S"), 'by "rank-only" contradicts trumps "S"'),
        (dict(by="rank-only", into="AS 2H"), 'into contradicts by "rank-only"'),
        (dict(by="rank-only", ranks="AK"), "is not among the ranks AK"),
        (dict(into="AS KS"), r"2♥ \(2H\) is not in the list"),
        (dict(into="AS 2H AS"), r"into puts A♠ \(AS\) in two places"),
        (dict(into="AS ?H"), "into holds a heart with no rank"),
        (dict(into="AS 11H"), "into cannot be read"),
        (dict(into=5), "into cannot be read"),
        (dict(by="rank", ranks="A2A"), 'ranks holds "A" twice'),
        (dict(by="rank", ranks="A2Z"), 'ranks holds "Z", which is no rank'),
        (dict(by="rank", ranks=""), "ranks cannot be"),
        (dict(by="rank", ranks=7), "ranks cannot be 7"),
        (dict(trumps="SH"), "trumps must be one suit"),
        (dict(move="pile"), 'unknown move "pile"'),
    ],
)
def test_a_refusal_names_its_cause(options, cause):
    for question in (fewest_moves, is_sortable, sorting_moves):
        with pytest.raises(HandsortError, match=cause):
            question("AS 2H", **options)


@pytest.mark.parametrize(
    ("hand", "options", "why"),
    [
        ("SHSHC", {}, "The spades and hearts are not yet together."),
        ("SHDC", {}, "Every suit is together, but hearts lie beside diamonds."),
        ("SH", dict(trumps="H"), "Every suit is together, but hearts are trumps, and belong at"),
        ("HS", dict(rule="SHCD"), "Every suit is together, but the order must be spades, hearts."),
        ("KH 2S AS", dict(by="rank"), "A♠ belongs before 2♠."),
        ("AS 2H KS", dict(by="rank-only"), "K♠ belongs before 2♥."),
        ("AS JC", dict(into="JC AS"), "J♣ belongs before A♠."),
    ],
)
def test_why_a_hand_is_unsorted(hand, options, why):
    assert why_unsorted(parse_hand(hand), check_sorting(**options)).startswith(why)


def test_trumps_can_make_the_strict_rule_impossible():
    with pytest.raises(ImpossibleError, match="both red suits and, with trumps at the left,"):
        fewest_moves("HSD", rule="strict", trumps="S")
