"""The goal of putting every card in one given place: sorting by transpositions.

The bound is Bafna and Pevzner's. From each joint a|b step to the joint just before a + 1. The
joints fall into cycles, a sorted row has only cycles of one, and a move adds at most two cycles
of odd length. So with E joints and c odd cycles, at least (E − c)/2 moves are needed.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

from handsort.hand.search.by_rank.parity import parity_bound
from handsort.hand.search.deepening import Cuts, State

# Joints, in the order of the steps from one to the next.
Cycle = list[int]


class RankGoal:
    """A card's label is the place where it belongs, so a state is a permutation."""

    def __init__(self, places: Sequence[int]) -> None:
        self.labels = bytes([0, *(place + 1 for place in places), len(places) + 1])

    def joints(self, labels: bytes) -> list[int]:
        return [gap for gap, (a, b) in enumerate(pairwise(labels)) if a + 1 != b]

    def glue(self, labels: bytes) -> State:
        heads = bytes([0, *[b for a, b in pairwise(labels) if a + 1 != b]])
        close_up = bytes.maketrans(bytes(sorted(heads)), bytes(range(len(heads))))
        return heads.translate(close_up)

    def key(self, state: State) -> bytes:
        # Bend the row into a ring. Turning the ring, or all its labels, keeps the distance.
        size = len(state) - 1
        twice_round = bytes([(b - a) % size for a, b in pairwise(state)]) * 2
        turnings = [twice_round[start : start + size] for start in range(size)]
        return min(turnings, default=b"")

    def bound(self, state: State) -> int:
        return cycle_bound(cycles_of(state))

    def rules_out(self, state: State, moves: int, *, thorough: bool = False) -> bool:
        return thorough and moves < parity_bound(state)

    def moves(self, state: State, within: int, tries: int) -> Iterator[Cuts]:
        cycles = [rotated(cycle, tries) for cycle in cycles_of(state)]
        bound = cycle_bound(cycles)
        if within >= bound - 1:
            yield from gaining_moves(cycles)
        if within >= bound:
            yield from _other_moves(cycles, may_lose=within > bound)


def cycles_of(state: State) -> list[Cycle]:
    """Follow the steps from joint to joint.

    >>> cycles_of(bytes([0, 3, 2, 1, 4]))
    [[3, 1], [2, 0]]
    """
    onward = {joint: state.index(a + 1) - 1 for joint, a in enumerate(state[:-1])}
    cycles = []
    while onward:
        first, joint = onward.popitem()
        cycles.append([first])
        while joint != first:
            cycles[-1].append(joint)
            joint = onward.pop(joint)
    return cycles


def cycle_bound(cycles: list[Cycle]) -> int:
    """(E − c)/2, to which each cycle gives half its length, rounded down."""
    return sum([len(cycle) // 2 for cycle in cycles])


def order_bound(places: Sequence[int]) -> int:
    """The bound for cards that belong in these places."""
    return cycle_bound(cycles_of(RankGoal(places).labels))


def rotated(cycle: Cycle, steps: int) -> Cycle:
    """The same cycle, begun so many steps later."""
    start = steps % len(cycle)
    return cycle[start:] + cycle[:start]


def splits(x: int, y: int, z: int) -> bool:
    """Whether a cycle that visits these joints in this order falls into three when they are cut."""
    return x < y < z or y < z < x or z < x < y


def in_order(x: int, y: int, z: int) -> Cuts:
    """The move that cuts these three joints."""
    i, j, k = sorted((x, y, z))
    return i, j, k


def gaining_moves(cycles: list[Cycle]) -> Iterator[Cuts]:
    """The moves that add two odd cycles, and so lower the bound."""
    # Two even cycles become odd when a piece of odd length is cut from one and the rest merge.
    even_cycles = [cycle for cycle in cycles if len(cycle) % 2 == 0]
    for one, other in permutations(even_cycles, 2):
        at_even_steps, at_odd_steps = one[::2], one[1::2]
        for x, y, z in product(at_even_steps, at_odd_steps, other):
            yield in_order(x, y, z)
    # An odd cycle must fall into three odd pieces, and an even cycle into two odd and one even.
    for cycle in cycles:
        even_pieces = 1 - len(cycle) % 2
        for p, q in combinations(range(len(cycle) - 1), 2):
            first_is_even = (q - p) % 2 == 0
            if first_is_even and not even_pieces:
                continue
            second_may_be_even = even_pieces and not first_is_even
            x, y = cycle[p], cycle[q]
            for z in cycle[q + 1 :] if second_may_be_even else cycle[q + 1 :: 2]:
                if splits(x, y, z):
                    yield in_order(x, y, z)


def _other_moves(cycles: list[Cycle], *, may_lose: bool) -> Iterator[Cuts]:
    """The moves that keep the number of odd cycles and, if `may_lose`, those that lose two."""
    gaining = set(gaining_moves(cycles))
    cycle_at = {joint: number for number, cycle in enumerate(cycles) for joint in cycle}
    step_at = {joint: step for cycle in cycles for step, joint in enumerate(cycle)}
    odd_cycles = {number for number, cycle in enumerate(cycles) if len(cycle) % 2}

    def loses(i: int, j: int, k: int) -> bool:
        odd_cycles_cut = odd_cycles & {cycle_at[i], cycle_at[j], cycle_at[k]}
        if len(odd_cycles_cut) < 2:
            return False
        for x, y in ((i, j), (j, k), (k, i)):
            if cycle_at[x] == cycle_at[y]:  # The piece from x to y is cut off, and the rest merge.
                piece = (step_at[y] - step_at[x]) % len(cycles[cycle_at[x]])
                return piece % 2 == 0
        return True  # Three cycles merge.

    for cuts in combinations(range(len(cycle_at)), 3):
        if cuts not in gaining and (may_lose or not loses(*cuts)):
            yield cuts
