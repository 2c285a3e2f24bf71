"""The fewest block moves from every short pattern to each of the 24 orders of the suits.

A pattern needs one move more than the best of its neighbours. That is applied over and over
until nothing changes, and relies on no lower bound. A rule then needs the least over its orders.
"""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import permutations
from operator import itemgetter, or_

from handsort.cards import SUITS
from handsort.hand.fewest.census import Tally
from handsort.hand.patterns import moves_removing, run_counts
from handsort.hand.rules import Rule
from handsort.hand.stored.distribution import Goal
from handsort.hand.stored.rebuild import with_progress

ORDERS = ["".join(order) for order in permutations(SUITS)]

# A pattern's reach has a byte for each order, whose bit m is set if m moves are enough. So one
# `|` takes the better of two neighbours for all 24 orders, and one `<<` adds a move.
Reach = int
BITS = 8
ALREADY = 0b11111111
AFTER_A_MOVE = int.from_bytes([0b11111110] * len(ORDERS))


def shapes(runs: int) -> list[str]:
    """The patterns of so many runs whose suits first appear in the order of SUITS.

    >>> shapes(4)
    ['SHSH', 'SHSC', 'SHCS', 'SHCH', 'SHCD']
    """
    found = [""]
    for _ in range(runs):
        found = [p + suit for p in found for suit in SUITS[: len(set(p)) + 1] if suit != p[-1:]]
    return found


class BlockCensus:
    """The answers for every pattern of up to `runs` runs, which may be at most 14."""

    def __init__(self, runs: int) -> None:
        self._reach: dict[str, Reach] = {}
        self._symmetries = list(_symmetries())
        # The run counts of each shape and its answers, by the number of suits that it holds.
        self._shapes: list[list[tuple[tuple[int, ...], bytes]]] = [[] for _ in range(5)]
        # A move between runs never adds a run, so the shorter patterns can be settled first.
        noun = "Solving each length of pattern, the last for longest"
        for length in with_progress(range(runs + 1), runs + 1, noun):
            self._settle([p for p in shapes(length) if p <= _shape_of(p[::-1])])
            for shape in shapes(length):
                self._shapes[len(set(shape))].append((run_counts(shape), self.fewest(shape)))

    def fewest(self, pattern: str) -> bytes:
        """The fewest moves to each of `ORDERS`.

        >>> BlockCensus(4).fewest("DCHS")[ORDERS.index("SHCD")]
        3
        """
        return bytes(BITS - byte.bit_count() for byte in self._reach[pattern].to_bytes(len(ORDERS)))

    def tally(self, goal: Goal) -> Tally:
        """Count the shapes that hold just the goal's suits."""
        held = len(goal[0])
        columns = [ORDERS.index(order + SUITS[held:]) for order in goal]
        return Counter(
            (counts, min([fewest[column] for column in columns]))
            for counts, fewest in self._shapes[held]
        )

    def _settle(self, patterns: list[str]) -> None:
        for pattern in patterns:
            if len(pattern) <= len(SUITS):
                reach = [ALREADY if pattern in Rule(o).orders(pattern) else 0 for o in ORDERS]
                self._record(pattern, int.from_bytes(reach))
        while sum(map(self._improve, patterns)):
            pass

    def _improve(self, pattern: str) -> bool:
        """Look one move ahead, and tell whether that found a shorter way to some order."""
        known = self._reach.get
        nearby = reduce(or_, [known(after, 0) for _, after in moves_removing(0, pattern)], 0)
        reach = known(pattern, 0) | (nearby << 1) & AFTER_A_MOVE
        if reach == known(pattern):
            return False
        self._record(pattern, reach)
        return True

    def _record(self, pattern: str, reach: Reach) -> None:
        """Renaming or reversing both a pattern and an order keeps the moves between them."""
        by_order = reach.to_bytes(len(ORDERS))
        for names, step, reorder in self._symmetries:
            self._reach[pattern.translate(names)[::step]] = int.from_bytes(reorder(by_order))


def _symmetries() -> Iterator[tuple[dict[int, int], int, "itemgetter[tuple[int, ...]]"]]:
    """Each renaming, forward and reversed, with the way in which it shuffles `ORDERS`."""
    for naming in ORDERS:
        names = str.maketrans(SUITS, naming)
        for step in (1, -1):
            images = [order.translate(names)[::step] for order in ORDERS]
            yield names, step, itemgetter(*map(images.index, ORDERS))


def _shape_of(pattern: str) -> str:
    naming = "".join(dict.fromkeys(pattern))
    return pattern.translate(str.maketrans(naming, SUITS[: len(naming)]))
