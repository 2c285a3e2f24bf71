"""Is a hand sorted, does one move sort it, and which?"""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from handsort.cards import Card, Hand, suits_of
from handsort.hand.by_key import ByKey
from handsort.hand.moves import Move
from handsort.hand.patterns import pattern_of, sortable_patterns
from handsort.hand.rules import RuleName
from handsort.hand.sorting import By, MoveKind, Sorting, Target, check_sorting

CUTS = 3


def is_sorted(
    hand: str | Iterable[Card | str],
    *,
    rule: RuleName | str = "if-possible",
    by: By | str = "suit",
    ranks: str | None = None,
    trumps: str | None = None,
    into: str | Iterable[Card | str] | None = None,
) -> bool:
    """Tell whether a hand is sorted as it stands.

    Examples:
        >>> is_sorted("2♥ K♥ 9♦"), is_sorted("2♥ K♥ 9♦", rule="strict")
        (True, False)
        >>> is_sorted("♣QJ3♥K4♠AQ974♦K76", by="rank")
        True
        >>> is_sorted("A♥ 10♥ K♥ 9♠", by="rank", ranks="ATKQJ987", trumps="H")
        True
    """
    sorting = check_sorting(rule=rule, by=by, ranks=ranks, trumps=trumps, into=into)
    return lies_sorted(sorting.checked(hand), sorting)


def is_sortable(
    hand: str | Iterable[Card | str],
    *,
    rule: RuleName | str = "if-possible",
    by: By | str = "suit",
    move: MoveKind | str = "block",
    ranks: str | None = None,
    trumps: str | None = None,
    into: str | Iterable[Card | str] | None = None,
) -> bool:
    """Tell whether a hand is sorted already or one move sorts it.

    Examples:
        >>> is_sortable("5♠ K♥ 2♦ 9♠ 4♥ J♣"), is_sortable("SHSHS")
        (True, False)
        >>> is_sortable("5♠ K♥ 2♦ 9♠ 4♥ J♣", move="card")
        False
    """
    sorting = check_sorting(rule=rule, by=by, move=move, ranks=ranks, trumps=trumps, into=into)
    cards = sorting.checked(hand)
    if sorting.by_suit and not sorting.single_cards:
        return pattern_of(suits_of(cards)) in sortable_patterns(sorting.rule)
    return lies_sorted(cards, sorting) or any(each_sorting_move(cards, sorting))


def sorting_moves(
    hand: str | Iterable[Card | str],
    *,
    rule: RuleName | str = "if-possible",
    by: By | str = "suit",
    move: MoveKind | str = "block",
    ranks: str | None = None,
    trumps: str | None = None,
    into: str | Iterable[Card | str] | None = None,
) -> list[Move]:
    """List, in order of their cuts, every move that leaves a hand sorted.

    A hand that is sorted already may have such moves too.

    Examples:
        >>> sorting_moves("5♠ K♥ 2♦ 9♠ 4♥ J♣")
        [Move(i=0, j=2, k=4)]
    """
    sorting = check_sorting(rule=rule, by=by, move=move, ranks=ranks, trumps=trumps, into=into)
    return sorted(each_sorting_move(sorting.checked(hand), sorting))


def lies_sorted(hand: Hand, sorting: Sorting | ByKey) -> bool:
    """`is_sorted`, for a hand and options that are checked already."""
    return any(not falls(target) for target in sorting.targets(hand))


def each_sorting_move(hand: Hand, sorting: Sorting) -> Iterator[Move]:
    """Yield the sorting moves of a checked hand, for callers that need only the first.

    Equivalent to trying every move, but tries only those that cut wherever the target falls.
    """
    for target in sorting.targets(hand):
        for i, j, k in _cuts_through(falls(target), len(hand)):
            if _joints_rise(target, i, j, k) and sorting.allows(move := Move(i, j, k)):
                yield move


def falls(target: Target) -> list[int]:
    """The gaps at which a card belongs before the card on its left.

    >>> falls([0, 2, 1, 1, 0])
    [2, 4]
    """
    return [gap for gap, (left, right) in enumerate(pairwise(target), 1) if left > right]


def _cuts_through(needed: list[int], cards: int) -> Iterator[list[int]]:
    if len(needed) <= CUTS:
        free = [gap for gap in range(cards + 1) if gap not in needed]
        for others in combinations(free, CUTS - len(needed)):
            yield sorted([*needed, *others])


def _joints_rise(target: Target, i: int, j: int, k: int) -> bool:
    """Whether the three joints that a move makes are all in order."""
    return (
        (i == 0 or target[i - 1] <= target[j])
        and target[k - 1] <= target[i]
        and (k == len(target) or target[j - 1] <= target[k])
    )
