"""`fewest_moves`: set up the goals that the rule allows, and search."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, overload

from handsort.cards import Card, Hand
from handsort.hand.by_key import check_key
from handsort.hand.fewest.single_cards import single_card_plan
from handsort.hand.plan import Plan
from handsort.hand.rules import RuleName
from handsort.hand.search.by_rank.copies import rank_plan
from handsort.hand.search.by_suit.goals import suit_plan
from handsort.hand.sorting import By, MoveKind, Sorting, Target, check_sorting, takes_one_card
from handsort.limits import check_count

T = TypeVar("T")
BUDGET = 20_000


@overload
def fewest_moves(
    hand: str | Iterable[Card | str],
    *,
    rule: RuleName | str = ...,
    by: By | str = ...,
    move: MoveKind | str = ...,
    ranks: str | None = ...,
    trumps: str | None = ...,
    into: str | Iterable[Card | str] | None = ...,
    budget: int = ...,
) -> Plan[Card]: ...
@overload
def fewest_moves(
    hand: Iterable[T], *, key: Callable[[T], Any], move: MoveKind | str = ..., budget: int = ...
) -> Plan[T]: ...
def fewest_moves(
    hand: str | Iterable[Any],
    *,
    rule: RuleName | str = "if-possible",
    by: By | str = "suit",
    move: MoveKind | str = "block",
    ranks: str | None = None,
    trumps: str | None = None,
    into: str | Iterable[Card | str] | None = None,
    key: Callable[[Any], Any] | None = None,
    budget: int = BUDGET,
) -> Plan[Any]:
    """Find the fewest moves that sort a hand, or raise `ImpossibleError` if none do.

    The search looks at no more than `budget` states, so its answer is the same on every
    machine. If the budget ends first, the plan still sorts the hand and its `lower_bound` still
    holds, but `optimal` may be false. With `move="card"` no search is needed, and the plan
    is always a shortest one.

    With a `key`, the hand is a sequence of any items. They end as `sorted(hand, key=key)` has
    them, except that items with equal keys may end either way round.

    Examples:
        >>> fewest_moves("5♠ K♥ 2♦ 9♠ 4♥ J♣")
        Plan(moves=(Move(i=0, j=2, k=4),), lower_bound=1)
        >>> len(fewest_moves("2♠ 3♠ 4♠ 5♠ 6♠", by="rank").moves)
        3
        >>> len(fewest_moves("2♠ 3♠ 4♠ 5♠ 6♠", by="rank", move="card").moves)
        4
        >>> len(fewest_moves([3, 1, 3, 1, 2], key=int).moves)
        2
    """
    budget = check_count("budget", budget)
    if key is None:
        sorting = check_sorting(rule=rule, by=by, move=move, ranks=ranks, trumps=trumps, into=into)
        return plan_for(sorting.checked(hand), sorting, budget)
    by_key = check_key(
        key,
        rule=None if rule == "if-possible" else rule,
        by=None if by == "suit" else by,
        ranks=ranks,
        trumps=trumps,
        into=into,
    )
    plan = _plan_to(by_key.targets(by_key.checked(hand)), takes_one_card(move), budget)
    return Plan(plan.moves, plan.lower_bound, sorting=by_key)


def plan_for(hand: Hand, sorting: Sorting, budget: int = BUDGET) -> Plan:
    """`fewest_moves`, for a hand and options that are checked already."""
    sorting.check_possible(hand)
    if sorting.by_suit and not sorting.single_cards:
        plan = suit_plan(sorting.suits(hand), sorting.rule, budget)
    else:
        plan = _plan_to(sorting.targets(hand), sorting.single_cards, budget)
    return Plan(plan.moves, plan.lower_bound, sorting=sorting)


def _plan_to(targets: list[Target], single_cards: bool, budget: int) -> Plan:
    return single_card_plan(targets) if single_cards else rank_plan(targets, budget)
