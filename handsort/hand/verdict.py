"""Whether one move sorts a hand, and if not, why."""

from enum import StrEnum
from typing import NamedTuple

from handsort.cards import SUIT_NAMES, SUITS, Hand, show
from handsort.errors import ImpossibleError, sentence
from handsort.hand.moves import Move
from handsort.hand.one_move import each_sorting_move, falls, lies_sorted
from handsort.hand.patterns import most_runs, pattern_of, runs_in
from handsort.hand.rules import Rule, clashes
from handsort.hand.sorting import Sorting
from handsort.numerals import listed


class Reason(StrEnum):
    """The ground for a verdict. The values are those of the command's `reason` field."""

    SORTED = "sorted"
    ONE_MOVE = "one-move"
    NO_MOVE = "no-move"
    TOO_MANY_RUNS = "too-many-runs"
    IMPOSSIBLE = "impossible"


class Verdict(NamedTuple):
    """A reason, the sentence that gives it, and the move if one sorts the hand."""

    reason: Reason
    text: str
    move: Move | None = None

    @property
    def sortable(self) -> bool:
        return self.reason in (Reason.SORTED, Reason.ONE_MOVE)


def verdict(hand: Hand, sorting: Sorting) -> Verdict:
    """Judge a checked hand, and give the reason for a "no".

    >>> from handsort import parse_hand
    >>> verdict(parse_hand("SHSHSHSH"), Sorting(Rule("strict"))).text
    'One move is not enough: the hand has 8 runs, a move removes at most 3, and a sorted ...'
    """
    if lies_sorted(hand, sorting):
        return Verdict(Reason.SORTED, "This hand is already sorted.")
    try:
        sorting.check_possible(hand)
    except ImpossibleError as error:
        return Verdict(Reason.IMPOSSIBLE, sentence(str(error)))
    runs = runs_in(sorting.suits(hand))
    if runs > most_runs(1) and sorting.groups_suits:
        return Verdict(
            Reason.TOO_MANY_RUNS,
            f"One move is not enough: the hand has {runs} runs, a move removes at most 3, "
            f"and a sorted hand has at most {len(SUITS)}.",
        )
    if move := next(each_sorting_move(hand, sorting), None):
        return Verdict(Reason.ONE_MOVE, "One move sorts this hand.", move)
    return Verdict(Reason.NO_MOVE, "One move is not enough: no move works on this hand.")


def why_unsorted(hand: Hand, sorting: Sorting) -> str | None:
    """Say the first thing that is wrong with a checked hand, or None if it is sorted.

    >>> from handsort import parse_hand
    >>> why_unsorted(parse_hand("SHDC"), Sorting(Rule("if-possible")))
    'Every suit is together, but hearts lie beside diamonds.'
    """
    if lies_sorted(hand, sorting):
        return None
    pattern = pattern_of(sorting.suits(hand))
    if sorting.groups_suits and pattern not in sorting.rule.orders(pattern):
        return _fault_of_suits(pattern, sorting.rule)
    # The target in which the suits stay where they are has the fewest falls.
    gap = min(map(falls, sorting.targets(hand)), key=len)[0]
    return f"{show([hand[gap]])} belongs before {show([hand[gap - 1]])}."


def _fault_of_suits(pattern: str, rule: Rule) -> str:
    names = {suit: f"{SUIT_NAMES[suit]}s" for suit in pattern}
    if split := [name for suit, name in names.items() if pattern.count(suit) > 1]:
        return f"The {listed(split)} are not yet together."
    together = "Every suit is together, but"
    if rule.fixed:
        return (
            f"{together} the order must be {', '.join(names[s] for s in rule.orders(pattern)[0])}."
        )
    if rule.trumps in names and pattern[0] != rule.trumps:
        return f"{together} {names[rule.trumps]} are trumps, and belong at the left."
    left, right = clashes(pattern)[0]
    return f"{together} {names[left]} lie beside {names[right]}."
