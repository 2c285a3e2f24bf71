"""Count the hands that need each number of moves, for the tables that `distribution` reads.

Only shapes are counted. A hand's shape is the hand renamed so that its suits first appear in the
order S, H, C, D, and one shape stands for up to 24 hands.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import permutations

from handsort.cards import SUITS
from handsort.hand.patterns import sorted_patterns
from handsort.hand.rules import RULES, Rule
from handsort.hand.stored.distribution import Counts, Goal, goal_of, named_back
from handsort.hand.stored.rebuild import with_progress

# How many shapes have each counts and each fewest moves.
Tally = Counter[tuple[Counts, int]]
# Every other rule is one of these with the suits renamed.
KINDS_OF_RULE = [*(Rule(name, trumps) for trumps in (None, "S") for name in RULES), Rule(SUITS)]


def table_text(tally_shapes: Callable[[Goal], Tally]) -> str:
    """A table as CSV, without the rows that `distribution` gets by renaming."""
    goals = {
        goal_of(rule.orders(order), order)
        for rule in KINDS_OF_RULE
        for order in sorted_patterns(rule)
    }
    tally_once = cache(tally_shapes)
    in_order = sorted(goals, key=lambda goal: (len(goal[0]), len(goal), goal))
    rows = {
        (goal, counts): row
        for goal in with_progress(in_order, len(goals), "Counting for each set of allowed orders")
        for counts, row in _rows(goal, tally_once).items()
        if counts == max(named_back(counts, order) for order in goal)
    }
    columns = range(max(max(row) for row in rows.values()) + 1)
    lines = [["orders", *SUITS, *(f"need_{moves}" for moves in columns)]]
    for (goal, counts), row in rows.items():
        lines.append([" ".join(goal), *map(str, counts), *(str(row[moves]) for moves in columns)])
    return "".join(",".join(line) + "\n" for line in lines)


def _rows(goal: Goal, tally_shapes: Callable[[Goal], Tally]) -> dict[Counts, Counter[int]]:
    """Add up the hands, by the order in which their suits first appear."""
    rows: dict[Counts, Counter[int]] = defaultdict(Counter)
    for naming in map("".join, permutations(goal[0])):
        for (counts, moves), number in tally_shapes(goal_of(goal, naming)).items():
            rows[named_back(counts, naming)][moves] += number
    return {counts: rows[counts] for counts in sorted(rows, key=lambda c: (sum(c), c))}
