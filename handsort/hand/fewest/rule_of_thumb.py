"""A way to sort by suit with no search: merge the most runs, and mind the colours."""

from functools import cache
from random import Random

from handsort.cards import Hand, suits_of
from handsort.decks import deal
from handsort.hand.fewest.solve import plan_for
from handsort.hand.moves import Move
from handsort.hand.one_move import each_sorting_move, lies_sorted
from handsort.hand.patterns import moves_removing, pattern_of
from handsort.hand.rules import Rule
from handsort.hand.runs import inside_a_run, runs_of, splits
from handsort.hand.sorting import Sorting

# Under this rule one move always mends the colours of a hand whose suits are together.
USUAL = Sorting(Rule("if-possible"))
SEED = 1


def by_rule_of_thumb(hand: Hand, *, look_for: int = 3, mindful: bool = True) -> tuple[Move, ...]:
    """Sort under the if-possible rule. `look_for` is the most merges that the player seeks.

    A `mindful` player makes the last merge so that the colours alternate, if that can be done.

    >>> from handsort import parse_hand
    >>> by_rule_of_thumb(parse_hand("SHDSHC"))
    (Move(i=0, j=2, k=4),)
    """
    moves = []
    while merge := _best_merge(suits := suits_of(hand), look_for):
        if mindful and runs_of(merge.apply(hand)) == len(set(suits)):
            sorting = (move for move in each_sorting_move(hand, USUAL) if not splits(suits, move))
            merge = min(sorting, default=merge)
        moves.append(merge)
        hand = merge.apply(hand)
    if not lies_sorted(hand, USUAL):
        moves.append(min(each_sorting_move(hand, USUAL)))
    return tuple(moves)


@cache
def extra_moves(deals: int, look_for: int = 3, mindful: bool = True) -> tuple[int, ...]:
    """How many moves too many the rule takes on each of so many seeded 13-card deals."""
    return tuple(
        len(by_rule_of_thumb(hand, look_for=look_for, mindful=mindful)) - fewest
        for hand, fewest in _solved(deals)
    )


@cache
def _solved(deals: int) -> list[tuple[Hand, int]]:
    random = Random(SEED)
    hands = [deal("bridge", random) for _ in range(deals)]
    # Were a plan ever unproved, its bound would only make the rule look worse.
    return [(hand, plan_for(hand, USUAL).lower_bound) for hand in hands]


def _best_merge(suits: str, look_for: int) -> Move | None:
    """The leftmost of the moves that merge the most runs, or None once each suit is together."""
    gaps = [gap for gap in range(len(suits) + 1) if not inside_a_run(suits, gap)]
    for merges in range(look_for, 0, -1):
        if cuts := min((cuts for cuts, _ in moves_removing(merges, pattern_of(suits))), default=()):
            return Move(*(gaps[cut] for cut in cuts))
    return None
