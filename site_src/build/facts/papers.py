"""Facts that only the paper on hands uses."""

from collections import Counter
from itertools import pairwise, permutations

from handsort.hand.search.by_rank.goal import order_bound
from handsort.hand.search.by_rank.parity import parity_bound
from handsort.hand.search.by_suit.goals import SuitGoal
from site_src.build.names import Names, named


def joints_of(pattern: str) -> Counter[tuple[str, str]]:
    return Counter(pairwise(pattern))


def link_test(suits: str, order: str, moves: int, *, stronger: bool = False) -> bool:
    """Whether the test allows so many moves."""
    goal = SuitGoal(suits, order)
    return not goal.rules_out(goal.glue(goal.labels), moves, thorough=stronger)


def orders_helped_by_parity(cards: int) -> int:
    """How many orders have a parity bound above Bafna and Pevzner's."""
    return sum(parity_bound(order) > order_bound(order) for order in permutations(range(cards)))


NAMES: Names = named(joints_of, link_test, orders_helped_by_parity)
