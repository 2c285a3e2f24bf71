"""Facts about the fewest moves, and the bounds on them."""

import handsort
from handsort.hand import worst_case
from handsort.hand.fewest.solve import BUDGET
from handsort.hand.rules import Rule
from handsort.hand.search.by_rank.parity import parity_bound
from handsort.hand.search.by_suit.bound import STEPS_BACK, most_odd_cycles, tally_of
from handsort.hand.search.by_suit.goals import SuitGoal
from site_src.build.names import Names, named


def fewest(hand: str, by: str = "suit", rule: str = "if-possible") -> int:
    """The fewest moves. A page may not call an unproved plan the shortest."""
    plan = handsort.fewest_moves(hand, by=by, rule=rule)
    if not plan.optimal:
        raise ValueError(f"the fewest moves for {hand} are not established")
    return len(plan.moves)


def enough_moves(runs: int) -> int:
    return worst_case.enough_moves(runs, Rule("if-possible"))


def joints_and_cycles(suits: str, order: str) -> tuple[int, int]:
    """The E and c of the cycle bound."""
    goal = SuitGoal(suits, order)
    framed = goal.glue(goal.labels)
    return len(framed) - 1, most_odd_cycles(tally_of(framed), STEPS_BACK[len(order)])


NAMES: Names = {
    "BUDGET": BUDGET,
    **named(enough_moves, fewest, joints_and_cycles, parity_bound),
}
