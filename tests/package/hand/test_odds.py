from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, perm
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort import HandsortError, probability
from handsort.decks import GAMES, deal, read_deck, suit_sizes
from handsort.hand.fewest.reference import fewest_moves
from handsort.hand.odds import reference
from handsort.hand.odds.chance import deals_within, mean_moves, patterns_within
from handsort.hand.odds.counting import (
    count_deals,
    expand,
    sequence_polynomial,
    terms,
    weigh_sequences,
)
from handsort.hand.rules import Rule
from handsort.hand.sorting import Sorting
from handsort.hand.stored import distribution
from handsort.numerals import decimal
from tests.known import cases
from tests.package.strategies import NAMED_RULES, rules

decks = st.fixed_dictionaries(dict.fromkeys("SHCD", st.integers(0, 7)))


@pytest.mark.parametrize("row", cases("probabilities"))
def test_known_probabilities(row):
    found = probability(row["cards"], rule=row["rule"], deck=row["deck"], moves=row["moves"])
    assert found == Fraction(row["probability"])


@pytest.mark.parametrize(
    "row",
    [
        *({**row, "move": "card"} for row in cases("single_card_odds")),
        *({**row, "move": "block"} for row in cases("hard_by_suit") if "at_most" in row),
    ],
)
def test_known_distributions(row):
    options = {"rule": row["rule"], "move": row["move"]}
    found = [probability(row["cards"], moves=m, **options) for m in range(len(row["at_most"]))]
    assert found == list(map(Fraction, row["at_most"]))


@given(decks, st.integers(0, 5), st.integers(0, 4), rules)
def test_single_cards_equal_trying_every_move_on_every_sequence(deck, cards, moves, rule):
    cards = min(cards, sum(deck.values()))
    expected = reference.single_card_probability(cards, moves, rule, deck)
    assert probability(cards, rule=rule, deck=deck, moves=moves, move="card") == expected


@pytest.mark.parametrize("rule", [*NAMED_RULES, "HDCS"])
def test_single_cards_from_the_infinite_deck(rule):
    for moves in range(4):
        good = sum(
            reference.sorts_by_cards("".join(s), rule, moves) for s in product("SHCD", repeat=5)
        )
        found = probability(5, rule=rule, deck="infinite", moves=moves, move="card")
        assert found == Fraction(good, 4**5)


@pytest.mark.parametrize("move", ["block", "card"])
@pytest.mark.parametrize("rule", NAMED_RULES)
def test_trumps_equal_searching_every_deal(rule, move):
    deck, deals = dict(S=1, H=2, C=2, D=1), Counter(permutations("SHHCCD", 5))
    needs = {hand: fewest_moves(list(hand), rule, move=move, trumps="D") for hand in deals}
    for moves in range(5):
        good = sum(deals[hand] for hand, need in needs.items() if need in range(moves + 1))
        found = probability(5, rule=rule, deck=deck, moves=moves, move=move, trumps="D")
        assert found == Fraction(good, deals.total())


def test_a_fixed_order_on_unequal_suits_follows_the_renaming():
    found = probability(13, rule="DSCH", deck=dict(D=9, S=5, C=4, H=2), moves=4)
    assert found == probability(13, rule="SHCD", deck=dict(S=9, H=5, C=4, D=2), moves=4)
    assert found != probability(13, rule="SHCD", deck=dict(D=9, S=5, C=4, H=2), moves=4)


def test_three_moves_in_a_fixed_order_at_any_size():
    # With two suits, each move removes at most one of the places where ♥ comes just before ♠.
    deals = sum(comb(20, places) ** 2 for places in range(4))
    found = probability(40, rule="SHCD", deck=dict(S=20, H=20), moves=3)
    assert found == Fraction(deals, comb(40, 20))


def test_enough_moves_are_certain_at_any_size():
    assert probability(52, moves=25) == probability(52, rule="SHCD", moves=26) == 1
    assert probability(1000, deck="infinite", moves=10**30) == 1
    assert probability(52, moves=39, move="card") == probability(27, rule="strict", moves=13) == 1


def test_no_number_of_moves_sorts_a_deal_of_one_colour_strictly():
    assert 1 - probability(20, rule="strict", moves=9) == Fraction(2 * comb(26, 20), comb(52, 20))
    never = 1 - probability(20, rule="strict", deck="infinite", moves=9)
    assert never == Fraction(2 * (2**20 - 2), 4**20)
    # With spades at the left, two red suits need the clubs between them.
    never = 1 - probability(30, rule="strict", trumps="S", moves=15)
    assert never == Fraction(comb(39, 30), comb(52, 30))


@pytest.mark.parametrize("single_cards", [False, True])
@pytest.mark.parametrize("rule", [Rule("strict"), Rule("strict", "H"), Rule("CDSH")], ids=str)
def test_the_chance_of_ever_sorting_equals_the_whole_census(rule, single_cards):
    sizes, every = (2, 9, 1, 5), distribution.within(99, rule, single_cards=single_cards)
    counted = weigh_sequences(every, sizes) if single_cards else count_deals(every, sizes, 13)
    sorting = Sorting(rule, single_cards=single_cards)
    assert [deals_within(99, n, sorting, sizes) for n in range(14)] == [
        counted[n] for n in range(14)
    ]


def test_two_cards_fail_the_strict_rule_13_times_in_51():
    assert 1 - probability(2, rule="strict") == Fraction(13, 51)


def test_the_mean_for_thirteen_cards():
    assert decimal(mean_moves(13, "if-possible")) == "3.38358"
    assert decimal(mean_moves(13, "if-possible", move="card"), 7) == "4.866195"


@given(decks, st.integers(0, 5), rules)
def test_the_closed_form_equals_lessards_method(deck, cards, rule):
    cards = min(cards, sum(deck.values()))
    assert probability(cards, rule=rule, deck=deck) == reference.probability(cards, rule, deck)


@pytest.mark.parametrize("rule", NAMED_RULES)
def test_the_closed_form_equals_lessards_method_at_eight_cards(rule):
    assert probability(8, rule=rule) == reference.probability(8, rule)


@pytest.mark.parametrize("rule", [*NAMED_RULES, "DCHS"])
@pytest.mark.parametrize("cards", range(7))
def test_both_methods_equal_dealing_every_hand_of_a_tiny_deck(cards, rule):
    deck = {"S": 3, "H": 2, "C": 1, "D": 1}
    deals = ["".join(hand) for hand in permutations("SSSHHCD", cards)]
    good = sum(
        reference.is_sorted(d, rule)
        or any(
            reference.is_sorted(d[:i] + d[j:k] + d[i:j] + d[k:], rule)
            for i, j, k in combinations(range(cards + 1), 3)
        )
        for d in deals
    )
    assert probability(cards, rule=rule, deck=deck) == Fraction(good, len(deals))
    assert reference.probability(cards, rule, deck) == Fraction(good, len(deals))


@pytest.mark.parametrize("rule", NAMED_RULES)
def test_several_moves_with_unequal_suits_equal_searching_every_deal(rule):
    needs = [fewest_moves(list(hand), rule) for hand in set(permutations("SSSHHHD"))]
    for moves in range(4):
        expected = Fraction(sum(need <= moves for need in needs), len(needs))
        assert probability(7, rule=rule, deck=dict(S=3, H=3, D=1), moves=moves) == expected


@given(st.lists(st.tuples(st.integers(0, 15), st.integers(1, 5)), max_size=4))
def test_the_recurrence_equals_multiplying_the_polynomials(term):
    product = [1] + [0] * 30
    for size, runs in term:
        r = [0] + [comb(n - 1, runs - 1) * perm(size, n) for n in range(1, 31)]
        product = [sum(product[i] * r[n - i] for i in range(n + 1)) for n in range(31)]
    assert expand({tuple(sorted(term)): 1}, 30) == product


def test_the_twelve_terms():
    formula = terms(patterns_within(1, Rule("if-possible")), (13,) * 4)
    named = {"".join("AB"[runs - 1] for _, runs in term): n for term, n in formula.items() if term}
    assert named == {
        "A": 4, "AA": 12, "AAA": 24, "AAAA": 24, "AB": 12, "AAB": 72, "AAAB": 128,
        "BB": 12, "ABB": 48, "AABB": 136, "BBB": 8, "ABBB": 32,
    }  # fmt: skip


def test_the_largest_question_is_answered_and_prints():
    chance = probability(1000, deck=dict.fromkeys("SHCD", 1000))
    assert 0 < chance < 1
    assert Fraction(str(chance)) == chance


@pytest.mark.parametrize(
    ("name", "sizes", "hand"),
    [
        ("standard", (13,) * 4, 13),
        ("bridge", (13,) * 4, 13),
        ("pitch", (13,) * 4, 6),
        ("euchre", (6,) * 4, 5),
        ("skat", (8,) * 4, 10),
        ("piquet", (8,) * 4, 12),
        ("belote", (8,) * 4, 8),
        ("jass", (9,) * 4, 9),
        ("pinochle", (12,) * 4, 12),
        ("double-pinochle", (20,) * 4, 20),
        ("hearts-3", (13, 13, 13, 12), 17),
    ],
)
def test_named_decks(name, sizes, hand):
    assert suit_sizes(name) == sizes
    assert tuple(sum(c.suit == suit for c in GAMES[name].cards) for suit in "SHCD") == sizes
    assert len(deal(name, Random(0))) == hand


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        (-1, {}, "negative"),
        (6.0, {}, "float"),
        (True, {}, "bool"),
        ("6", {}, "str"),
        (53, {}, "53 cards from a deck of 52"),
        (1001, {"deck": "infinite"}, "1,000"),
        pytest.param(10**5000, {}, "1,000", id="huge"),
        (6, {"rule": "loose"}, "unknown rule"),
        (6, {"deck": "tarot"}, "unknown deck"),
        (6, {"deck": [13] * 4}, "unknown deck"),
        (6, {"deck": {"X": 13}}, "unknown suit"),
        (6, {"deck": {"S": 1001}}, "1,000"),
        (6, {"deck": {"S": 7.0}}, "float"),
        (6, {"moves": -1}, "negative"),
        (6, {"moves": True}, "bool"),
        (14, {"moves": 4}, "up to 13 cards.*up to 3 moves"),
        (14, {"moves": 6, "rule": "SHCD"}, "or for 7 or more"),
        (52, {"moves": 24}, "or for 25 or more"),
        (14, {"move": "card"}, "1 single-card move with 14 cards is out of reach"),
        (6, {"move": "pair"}, "unknown move"),
        (6, {"trumps": "X"}, "trumps must be one suit"),
        (6, {"trumps": "H", "rule": "SHCD"}, "contradicts"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cards, options, cause):
    with pytest.raises(HandsortError, match=cause):
        probability(cards, **options)


@pytest.mark.parametrize("text", ["", "13,13,13", "S=1,S=2", "S=1 2", "1,2,3,x", "S=-1", "S H 1 2"])
def test_suit_sizes_that_cannot_be_read(text):
    with pytest.raises(HandsortError):
        read_deck(text)


@pytest.mark.parametrize("rule", [*NAMED_RULES, "SHCD"])
def test_the_sortable_sequences_are_a_polynomial_of_degree_6_from_one_card_on(rule):
    coefficients = sequence_polynomial(patterns_within(1, Rule(rule)))
    assert len(coefficients) == 7
    assert coefficients[6] > 0
    for cards in range(1, 60):
        value = sum(c * cards**power for power, c in enumerate(coefficients))
        assert value == 4**cards * probability(cards, rule=rule, deck="infinite")


@pytest.mark.parametrize(
    "text", ["3/1/2/4", "D=4 s = 3, H:1 C2", "♠3 ♥1 ♦4 ♣2", "♠\ufe0f 3 ♥:1 ♦ 4 ♣ 2", "3♠ 1♥ 4♦ 2♣"]
)
def test_suit_sizes_are_read_as_people_type_them(text):
    assert read_deck(text) == dict(S=3, H=1, C=2, D=4)


@pytest.mark.parametrize(
    ("options", "sampled"),
    [
        ({}, True),
        ({"rule": "DSHC", "deck": "bridge"}, True),
        ({"deck": "skat"}, False),
        ({"trumps": "H"}, False),
        ({"move": "card"}, False),
    ],
)
def test_a_refusal_names_the_sampled_table_only_where_it_has_an_estimate(options, sampled):
    with pytest.raises(HandsortError, match="out of reach") as refusal:
        probability(20, moves=5, **options)
    assert ("handsort table --of sampled" in str(refusal.value)) == sampled
