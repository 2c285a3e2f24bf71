"""Good plans by rank with no search: greedy runs, whose choices come from a fixed seed."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from random import Random

from handsort.decks import draw, pick_below
from handsort.hand.moves import Move
from handsort.hand.search.by_rank.goal import (
    Cycle,
    RankGoal,
    cycle_bound,
    cycles_of,
    gaining_moves,
    in_order,
    order_bound,
    rotated,
    splits,
)
from handsort.hand.search.deepening import Cuts, Moves, State, lift, swap

# How many moves a step compares: of those that lower the bound, and of those that only prepare to.
GAINING_CHOICES = 60
PREPARING_CHOICES = 12


def greedy_plans(orders: Sequence[Sequence[int]]) -> Iterator[Moves]:
    """Plans for each permutation in turn, for as long as its bound leaves room for a better."""
    random = Random(0)
    hopeful = [(order_bound(places), _plans(places, random)) for places in orders]
    hopeful.sort(key=lambda pair: pair[0])
    while hopeful:
        bound, plans = hopeful.pop(0)
        yield (plan := next(plans))
        hopeful = [pair for pair in [*hopeful, (bound, plans)] if pair[0] < len(plan)]


def _plans(places: Sequence[int], random: Random) -> Iterator[Moves]:
    """Runs on the whole hand, and between them the best runs so far on each stretch alone."""
    stretches = _stretches(places)
    best: dict[range, Moves] = {}
    while True:
        yield _run(places, random)
        if len(stretches) > 1:
            for stretch in stretches:
                plan = _run([places[card] - stretch.start for card in stretch], random)
                best[stretch] = min(best.get(stretch, plan), plan, key=len)
            yield tuple(
                Move(*(stretch.start + cut for cut in move))
                for stretch in stretches
                for move in best[stretch]
            )


def _stretches(places: Sequence[int]) -> list[range]:
    """The shortest stretches that hold the right cards, but in the wrong order.

    >>> _stretches([1, 0, 2, 5, 3, 4])
    [range(0, 2), range(3, 6)]
    """
    ends = [card + 1 for card, furthest in enumerate(accumulate(places, max)) if furthest == card]
    return [range(start, end) for start, end in pairwise([0, *ends]) if end - start > 1]


def _run(places: Sequence[int], random: Random) -> Moves:
    """Never look back.

    Each step lowers the bound, or lets the next step lower it, or removes a joint. None raises the
    bound or adds a joint, so the run ends.
    """
    goal = RankGoal(places)
    state, path = goal.glue(goal.labels), []
    while len(state) > 1:
        cycles = cycles_of(state)
        cycles = [rotated(cycle, pick_below(len(cycle), random)) for cycle in cycles]
        cycles = draw(cycles, len(cycles), random)
        choices = (
            _joining_twice(cycles)
            or list(islice(gaining_moves(cycles), GAINING_CHOICES))
            or _preparing(state, cycles, random)
            or [(0, state.index(1) - 1, len(state) - 2)]  # Bring card 1 to the front.
        )
        path.append(max(choices, key=lambda cuts: _falls_removed(state, cuts)))
        state = goal.glue(swap(state, path[-1]))
    return lift(goal, path)


def _joining_twice(cycles: list[Cycle]) -> list[Cuts]:
    """The moves that cut two cycles of one from a cycle, and so remove two joints or three."""
    return [
        in_order(x, y, z)
        for cycle in cycles
        for x, y, z in zip(cycle, rotated(cycle, 1), rotated(cycle, 2), strict=True)
        if splits(x, y, z)
    ]


def _preparing(state: State, cycles: list[Cycle], random: Random) -> list[Cuts]:
    """Some moves that keep the bound, and after which a move can lower it."""
    found, joints = [], range(len(state) - 1)
    for _ in range(PREPARING_CHOICES):
        x, y, *_rest = cycles[pick_below(len(cycles), random)]
        [z] = draw([joint for joint in joints if joint not in (x, y)], 1, random)
        after = cycles_of(swap(state, in_order(x, y, z)))
        if cycle_bound(after) <= cycle_bound(cycles) and any(gaining_moves(after)):
            found.append(in_order(x, y, z))
    return found


def _falls_removed(state: State, cuts: Cuts) -> int:
    """A sorted row never falls from one label to the next, so fewer falls are a good sign."""
    (a, b), (c, d), (e, f) = (state[cut : cut + 2] for cut in cuts)
    before, after = (a > b, c > d, e > f), (a > d, e > b, c > f)
    return before.count(True) - after.count(True)
