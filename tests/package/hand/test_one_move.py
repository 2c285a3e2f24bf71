from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort import Card, HandsortError, Move, is_sortable, is_sorted, parse_hand, sorting_moves
from handsort.hand.fewest.reference import is_done
from handsort.hand.instructions import PlanStep
from handsort.hand.moves import all_moves
from handsort.hand.odds import reference
from handsort.hand.patterns import moves_removing, pattern_of, sortable_patterns
from handsort.hand.rules import Rule
from handsort.hand.sorting import check_sorting
from handsort.hand.verdict import verdict
from tests.package.strategies import NAMED_RULES, hands, rules, suits, ways


@pytest.mark.parametrize(
    ("rule", "counts"),
    [
        ("if-possible", [4, 12, 36, 108, 176, 144, 32, 0]),
        ("strict", [4, 8, 32, 104, 176, 144, 32, 0]),
        ("any-order", [4, 12, 36, 108, 264, 384, 96, 0]),
    ],
)
def test_sortable_patterns_by_length(rule, counts):
    lengths = [len(pattern) for pattern in sortable_patterns(Rule(rule))]
    assert [lengths.count(runs) for runs in range(1, 9)] == counts


@pytest.mark.parametrize("rule", [*NAMED_RULES, "SHCD", "CSHD"])
def test_sortable_patterns_are_those_that_trying_every_move_finds(rule):
    every = {reference.collapse("".join(s)) for n in (0, 7) for s in product("SHCD", repeat=n)}
    assert sortable_patterns(Rule(rule)) == {p for p in every if reference.is_sortable(p, rule)}


@given(hands(9), rules, ways)
def test_sorting_moves_are_those_that_trying_every_move_finds(hand, rule, by):
    cards = tuple(map(str, hand))
    expected = [
        (i, j, k)
        for i, j, k in combinations(range(len(cards) + 1), 3)
        if is_done(cards[:i] + cards[j:k] + cards[i:j] + cards[k:], rule, by)
    ]
    done = is_done(cards, rule, by)
    assert [tuple(move) for move in sorting_moves(hand, rule=rule, by=by)] == expected
    assert is_sorted(hand, rule=rule, by=by) == done
    assert is_sortable(hand, rule=rule, by=by) == (done or bool(expected))
    assert verdict(tuple(hand), check_sorting(rule=rule, by=by)).sortable == (
        done or bool(expected)
    )


@given(suits(12), st.integers(0, 3))
def test_trimming_at_the_joints_collapses_the_runs(hand, runs):
    pattern = pattern_of(hand)
    every = [(tuple(move), pattern_of(move.apply(pattern))) for move in all_moves(len(pattern))]
    expected = [(cuts, after) for cuts, after in every if len(after) <= len(pattern) - runs]
    assert sorted(moves_removing(runs, pattern)) == expected


@pytest.mark.parametrize(
    ("hand", "rule", "reason"),
    [
        ("HD", "if-possible", "sorted"),
        ("HD", "strict", "impossible"),
        ("HDHDHDHDHD", "strict", "impossible"),
        ("HDS", "strict", "one-move"),
        ("SHCSHCD", "if-possible", "one-move"),
        ("SHSHS", "any-order", "no-move"),
        ("SHCDSHCD", "any-order", "too-many-runs"),
    ],
)
def test_a_verdict_gives_its_reason(hand, rule, reason):
    assert verdict(parse_hand(hand), check_sorting(rule=rule)).reason == reason


@pytest.mark.parametrize(
    ("hand", "cuts", "words"),
    [
        ("AS KH 2D", (0, 2, 3), "take 2♦ and put it at the front"),
        ("AS KH 2D", (0, 1, 3), "take A♠ and put it after 2♦"),
        ("AS KH AS 3C", (1, 2, 3), "take K♥ and put it after A♠ (card 3)"),
        ("SHSHD", (0, 2, 4), "take ♠ ♥ (cards 1–2) and put them after ♥ (card 4)"),
    ],
)
def test_an_instruction_names_its_cards_beyond_doubt(hand, cuts, words):
    assert str(PlanStep.of(parse_hand(hand), Move(*cuts))) == words


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: is_sorted("AS", rule="loose"), 'unknown rule "loose"'),
        (lambda: is_sorted("AS", rule="SHC"), 'unknown rule "SHC"'),
        (lambda: is_sorted("AS", rule=["S", "H", "C", "D"]), "unknown rule"),
        (lambda: is_sorted("AS", by="colour"), 'cannot sort by "colour"'),
        (lambda: is_sortable("AS ?H", by="rank"), r"card 2 \(\?H\) is a heart with no rank"),
        (lambda: is_sorted(5), "text or a sequence of cards"),
        (lambda: is_sorted([5]), "5.* is not"),
        (lambda: is_sorted([Card("A", "S")] * 105), "limit of 104"),
        (lambda: Card("11", "S"), "a rank is one of"),
        (lambda: Card("A", "SH"), "a suit is one of"),
        (lambda: Move(1, 1, 2), "must increase"),
        (lambda: Move(-1, 1, 2), "negative"),
        (lambda: Move(0, 1, 3).apply("SH"), "beyond"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(HandsortError, match=cause):
        call()
