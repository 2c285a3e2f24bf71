"""The fewest single-card moves, for every short sequence of suits.

That is the number of cards less the longest subsequence in an allowed order. Deal card by card,
and merge the sequences that agree in the longest subsequence at each stage of those orders.
"""

from collections import Counter, defaultdict
from functools import cache

from handsort.cards import SUITS
from handsort.hand.fewest.census import Tally
from handsort.hand.stored.distribution import Counts, Goal

# For each stage, the longest subsequence in order that has gone no further than that stage.
Lengths = tuple[int, ...]


def stages(goal: Goal) -> list[tuple[str, set[int]]]:
    """Each stage's suit, and the stages that may come just before it.

    Beginnings of orders are one stage if they end in the same suit and may go on in the same ways.

    >>> stages(("SHC", "HSC"))
    [('S', set()), ('H', set()), ('H', {0}), ('S', {1}), ('C', {2, 3})]
    """

    def stage(beginning: str) -> frozenset[str]:
        return frozenset(o[len(beginning) - 1 :] for o in goal if o.startswith(beginning))

    numbers: dict[frozenset[str], int] = {}
    found: list[tuple[str, set[int]]] = []
    for place in range(len(goal[0])):
        for order in goal:
            number = numbers.setdefault(stage(order[: place + 1]), len(found))
            if number == len(found):
                found.append((order[place], set()))
            if place:
                found[number][1].add(numbers[stage(order[:place])])
    return found


def tally_cards(goal: Goal, cards: int) -> Tally:
    """Count the shapes of up to `cards` cards that hold just the goal's suits."""
    held, steps = len(goal[0]), stages(goal)

    @cache
    def lengthened(lengths: Lengths, dealt: str, to_come: int) -> Lengths:
        after: list[int] = []
        for length, (suit, earlier) in zip(lengths, steps, strict=True):
            for stage in earlier:
                length = max(length, after[stage])
            after.append(length + 1 if suit == dealt else length)
        # A stage too far behind can never take the lead, so forget just how far it is.
        hopeless = max(after) - to_come
        return tuple([length if length > hopeless else hopeless for length in after])

    @cache
    def next_cards(counts: Counts) -> list[tuple[str, Counts]]:
        """A shape goes on with a suit that it has, or with the first that it lacks."""
        choices = min(held, sum(map(bool, counts)) + 1)
        return [(SUITS[n], (*counts[:n], counts[n] + 1, *counts[n + 1 :])) for n in range(choices)]

    tally: Tally = Counter()
    states = {((0,) * len(SUITS), (0,) * len(steps)): 1}
    for size in range(cards + 1):
        following: dict[tuple[Counts, Lengths], int] = defaultdict(int)
        for (counts, lengths), number in states.items():
            if sum(map(bool, counts)) == held:
                tally[counts, size - max(lengths, default=0)] += number
            for dealt, more in next_cards(counts) if size < cards else ():
                following[more, lengthened(lengths, dealt, cards - size - 1)] += number
        states = following
    return tally
