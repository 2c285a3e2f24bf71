"""Goals for sorting by suit, whose states are patterns."""

from bisect import bisect
from collections.abc import Iterator
from itertools import count, groupby, pairwise

from handsort.hand.moves import Move
from handsort.hand.patterns import moves_removing, runs_in, sortable_patterns
from handsort.hand.plan import Plan
from handsort.hand.rules import Rule
from handsort.hand.search.by_suit.bound import JOINT, lower_bound, tally_of
from handsort.hand.search.by_suit.links import can_link, can_link_together
from handsort.hand.search.deepening import Cuts, Goal, Moves, Searcher, State, lift, shortest_plan
from handsort.hand.worst_case import SMALL_RUNS

# Up to this many runs, trying every move is quicker than working out the cycle bound.
FEW_RUNS = 9


def suit_plan(suits: str, rule: Rule, budget: int) -> Plan:
    """Search the goals that together cover every order the rule allows."""
    goals: list[Goal]
    if runs_in(suits) <= FEW_RUNS:
        goals = [FewRunsGoal(suits, rule)]
    else:
        goals = [SuitGoal(suits, order) for order in rule.orders(suits)]
    return shortest_plan(goals, budget, _sure_plan(suits, rule))


def _sure_plan(suits: str, rule: Rule) -> Iterator[Moves]:
    """Yield one plan no longer than `worst_case.enough_moves`.

    While the pattern is not small, some move removes two runs or more, and we take the one that
    leaves the least bound. A small pattern is then solved exactly.
    """
    order = min(rule.orders(suits), key=lambda order: Searcher(SuitGoal(suits, order)).bound)
    opening = []
    while runs_in(suits) > SMALL_RUNS:
        opening.append(_removing_two(suits, order))
        suits = "".join(opening[-1].apply(suits))
    small = FewRunsGoal(suits, rule)
    yield (*opening, *lift(small, Searcher(small).finish()))


def _removing_two(suits: str, order: str) -> Move:
    goal, runs = SuitGoal(suits, order), runs_in(suits)
    state, joints = goal.glue(goal.labels), goal.joints(goal.labels)
    by_bound = (
        Move(*(joints[cut] for cut in cuts))
        for within in count(goal.bound(state) - 1)
        for cuts in goal.moves(state, within, 0)
    )
    return next(move for move in by_bound if runs_in(move.apply(suits)) <= runs - 2)


class Runs:
    """Neighbours of one suit belong together."""

    def joints(self, labels: bytes) -> list[int]:
        return [gap for gap, (a, b) in enumerate(pairwise(labels)) if a != b]

    def glue(self, labels: bytes) -> State:
        return bytes([label for label, _ in groupby(labels)])

    def key(self, state: State) -> bytes:
        return state


class FewRunsGoal(Runs):
    """Any allowed order. The list of sortable patterns settles the last move at a glance."""

    def __init__(self, suits: str, rule: Rule) -> None:
        self.labels = f"<{suits}>".encode()
        self.within = (rule.orders(suits), sortable_patterns(rule))

    def bound(self, state: State) -> int:
        pattern = state[1:-1].decode()
        is_sorted, is_sortable = (pattern in patterns for patterns in self.within)
        if is_sorted:
            return 0
        return 1 if is_sortable else 2

    def rules_out(self, state: State, moves: int, *, thorough: bool = False) -> bool:
        return False

    def moves(self, state: State, within: int, tries: int) -> Iterator[Cuts]:
        pattern = state[1:-1].decode()
        needed = len(pattern) - len(set(pattern)) - 3 * within
        if within < len(self.within):
            good = self.within[within]
            yield from (cuts for cuts, after in moves_removing(needed, pattern) if after in good)
            return
        for removed in range(3, max(needed, 0) - 1, -1):
            moves = moves_removing(removed, pattern)
            yield from (cuts for cuts, after in moves if len(after) == len(pattern) - removed)


class SuitGoal(Runs):
    """One order. A card's label is its suit's place in it, and the bound counts cycles."""

    def __init__(self, suits: str, order: str) -> None:
        self.suits = len(order)
        self.labels = bytes([0, *map(order.index, suits), self.suits - 1])

    def bound(self, state: State) -> int:
        return lower_bound(tally_of(state), self.suits)

    def rules_out(self, state: State, moves: int, *, thorough: bool = False) -> bool:
        tests = (can_link, can_link_together) if thorough else (can_link,)
        return not all(test(state, self.suits, moves) for test in tests)

    def moves(self, state: State, within: int, tries: int) -> Iterator[Cuts]:
        # The bound sees only what kinds of joint are cut, so it is asked once for each three kinds.
        places: dict[tuple[int, int], list[int]] = {}
        for joint, kind in enumerate(pairwise(state)):
            places.setdefault(kind, []).append(joint)
        tally = tally_of(state)
        kinds = list(places)
        kinds = kinds[tries % len(kinds) :] + kinds[: tries % len(kinds)]
        for first, second, third in _by_runs_removed(kinds, len(state) - self.suits - 3 * within):
            (a, b), (c, d), (e, f) = first, second, third
            lefts, rights = places[first], places[third]
            middles = [j for j in places[second] if lefts[0] < j < rights[-1]]
            if not middles:
                continue
            cut = JOINT[a][b] + JOINT[c][d] + JOINT[e][f]
            made = JOINT[a][d] + JOINT[e][b] + JOINT[c][f]
            if lower_bound(tally - cut + made, self.suits) <= within:
                for j in middles:
                    for i in lefts[: bisect(lefts, j - 1)]:
                        for k in rights[bisect(rights, j) :]:
                            yield i, j, k


def _by_runs_removed(
    kinds: list[tuple[int, int]], least: int
) -> Iterator[tuple[tuple[int, int], ...]]:
    """Each three kinds of joint that remove at least `least` runs, those that remove most first."""
    present = set(kinds)
    for removed in range(3, max(least, 0) - 1, -1):
        for a, b in kinds:
            for c, d in kinds:
                # Cutting a|b, c|d and e|f makes the joints a|d, e|b and c|f.
                still_wanted = removed - 1 if a == d else removed
                if still_wanted == 2 and (b, c) in present:
                    yield (a, b), (c, d), (b, c)
                elif 0 <= still_wanted < 2:
                    for e, f in kinds:
                        if [e == b, c == f].count(True) == still_wanted:
                            yield (a, b), (c, d), (e, f)
