"""With trumps, a named game's trumps are its own."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort import parse_hand, probability
from handsort.decks import GAMES
from handsort.hand.fewest import reference
from handsort.hand.fewest.solve import plan_for
from handsort.hand.one_move import lies_sorted
from handsort.hand.sorting import check_sorting
from handsort.hand.verdict import verdict
from handsort.hand.wording import odds_statement

TRUMP_JACKS = {
    ("euchre", "H"): {"JH", "JD"},
    ("euchre", "C"): {"JC", "JS"},
    ("skat", "D"): {"JC", "JS", "JH", "JD"},
}


def test_euchre_counts_the_left_bower():
    assert probability(5, deck="euchre", trumps="H") == Fraction(4237, 7084)


@pytest.mark.parametrize("options", [{}, {"moves": 2}, {"move": "card"}, {"rule": "strict"}])
@pytest.mark.parametrize(
    ("game", "trumps", "sizes"),
    [
        ("euchre", "S", dict(S=7, H=6, C=5, D=6)),
        ("euchre", "diamonds", dict(S=6, H=5, C=6, D=7)),
        ("skat", "C", dict(S=7, H=7, C=11, D=7)),
        ("skat", None, dict(S=8, H=8, C=8, D=8)),
        ("piquet", "C", dict(S=8, H=8, C=8, D=8)),
    ],
)
def test_the_odds_are_those_of_the_regrouped_suits(game, trumps, sizes, options):
    asked = options | {"trumps": trumps}
    assert probability(6, deck=game, **asked) == probability(6, deck=sizes, **asked)


def test_a_fixed_order_has_the_games_trumps_only_if_trumps_are_named():
    regrouped = probability(5, deck=dict(S=6, H=7, C=6, D=5), rule="HSDC")
    assert probability(5, deck="euchre", rule="HSDC", trumps="H") == regrouped
    assert probability(5, deck="euchre", rule="HSDC") != regrouped


def test_the_answer_says_which_cards_are_trumps():
    sorting = check_sorting(trumps="H", deck="euchre")
    said = odds_statement(Fraction(1, 2), 5, sorting, "euchre", 1)
    assert "(in euchre the left bower, the jack of diamonds, is a trump)" in said


@given(st.data(), st.sampled_from(list(TRUMP_JACKS)))
def test_a_plan_by_suit_equals_the_slow_twin_with_the_jacks_renamed(data, playing):
    game, trumps = playing
    deck = [card for card in GAMES[game].cards if card.rank in "AJ"]
    hand = tuple(data.draw(st.lists(st.sampled_from(deck), max_size=6, unique=True)))
    renamed = [trumps if str(card) in TRUMP_JACKS[playing] else card.suit for card in hand]
    fewest, sorting = (
        reference.fewest_moves(renamed, trumps=trumps),
        check_sorting(trumps=trumps, deck=game),
    )
    assert len(plan_for(hand, sorting).steps(hand)) == fewest
    assert verdict(hand, sorting).sortable == (fewest <= 1)


@pytest.mark.parametrize(
    ("game", "by", "ranks", "hand"),
    [
        ("euchre", "rank", None, "JH JD AH 9H AS JS AD"),
        ("euchre", "rank-ascending", None, "9H AH JD JH JS AS"),
        ("skat", "rank", "ATKQJ987", "JC JS JH JD AH TH KH 7S"),
    ],
)
def test_by_rank_the_jacks_are_the_highest_trumps(game, by, ranks, hand):
    cards, options = parse_hand(hand), dict(by=by, ranks=ranks, trumps="H")
    assert lies_sorted(cards, check_sorting(**options, deck=game))
    assert not lies_sorted(cards, check_sorting(**options))
    assert not lies_sorted((cards[1], cards[0], *cards[2:]), check_sorting(**options, deck=game))
