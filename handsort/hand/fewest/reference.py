"""Breadth-first search over whole hands: the slow twin of `handsort.fewest_moves`."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise, permutations

from handsort.hand.odds.reference import COLOUR, collapse, is_sorted


def suits_are_done(suits: str, rule: str, trumps: str | None) -> bool:
    """Are the suits grouped as the rule asks, with any trumps first?"""
    if trumps is None or trumps not in suits:
        return is_sorted(suits, rule)
    if suits[0] != trumps:
        return False
    if rule != "if-possible":
        return is_sorted(suits, rule)

    def touching(order: Sequence[str]) -> int:
        return sum(COLOUR[a] == COLOUR[b] for a, b in pairwise(order))

    least = min(touching(order) for order in permutations(set(suits)) if order[0] == trumps)
    return is_sorted(suits, "any-order") and touching(collapse(suits)) == least


def is_done(
    hand: tuple[str, ...],
    rule: str = "if-possible",
    by: str = "suit",
    *,
    ranks: str = "AKQJT98765432",
    trumps: str | None = None,
    into: str | None = None,
) -> bool:
    """Are the suits done and, by rank, is each in order? `into` lists cards such as "JC AS"."""
    if into is not None:
        return list(hand) == sorted(hand, key=into.split().index)
    if by == "rank-only":
        return all(ranks.index(a[0]) <= ranks.index(b[0]) for a, b in pairwise(hand))
    order = ranks[::-1] if by == "rank-ascending" else ranks
    return suits_are_done("".join(card[-1] for card in hand), rule, trumps) and (
        by == "suit"
        or all(order.index(a[0]) <= order.index(b[0]) for a, b in pairwise(hand) if a[-1] == b[-1])
    )


def fewest_moves(
    cards: list[str],
    rule: str = "if-possible",
    by: str = "suit",
    *,
    move: str = "block",
    **order: str,
) -> int | None:
    """Try every move, then every two, and so on. None means that the hand cannot be sorted.

    `order` holds the other options of `is_done`.

    >>> fewest_moves(["2S", "KH", "AS"], by="rank"), fewest_moves(["2S", "2C"], "strict")
    (1, None)
    """
    start = tuple(card[-1] if by == "suit" and "into" not in order else card for card in cards)
    return fewest_until(lambda hand: is_done(hand, rule, by, **order), start, move)


def fewest_until(
    done: Callable[[tuple[str, ...]], bool], start: tuple[str, ...], move: str
) -> int | None:
    """The fewest moves after which a row is done, whatever that means."""
    if done(start):
        return 0
    every = combinations(range(len(start) + 1), 3)
    moves = [(i, j, k) for i, j, k in every if move == "block" or j - i == 1 or k - j == 1]
    distance = {start: 0}
    queue = [start]
    for hand in queue:
        for i, j, k in moves:
            moved = hand[:i] + hand[j:k] + hand[i:j] + hand[k:]
            if moved not in distance:
                distance[moved] = distance[hand] + 1
                if done(moved):
                    return distance[moved]
                queue.append(moved)
    return None
