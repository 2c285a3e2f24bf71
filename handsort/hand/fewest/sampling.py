"""Solve seeded deals, and check or write the table that `sampled_deals` reads.

Run it as `python -m handsort.hand.fewest.sampling`. The seed is the number of cards, so every
rule meets the same deals.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random

from handsort.cards import SUITS, Hand, show, suits_of
from handsort.decks import deal
from handsort.errors import ImpossibleError
from handsort.hand.fewest.solve import BUDGET, plan_for
from handsort.hand.rules import RULES, Rule
from handsort.hand.sorting import Sorting
from handsort.hand.stored.distribution import RUNS
from handsort.hand.stored.rebuild import rebuild, with_progress
from handsort.hand.stored.sampled_deals import MOST_CARDS, NEVER, TABLE

SUMMARY = "Solve the seeded deals of the sampled tables, which takes some minutes on every core."
DEALS = {"suit": 200, "rank": 4_000}
SAMPLED_RULES = [Rule(name) for name in (*RULES, SUITS)]
# Each question is a hand size, a way of sorting, and whether a move takes a single card.
QUESTIONS = [
    *((cards, "suit", False) for cards in range(RUNS + 1, MOST_CARDS + 1)),
    (RUNS, "rank", False),
    (RUNS, "rank", True),
]


def proved_fewest(hand: Hand, sorting: Sorting) -> int | None:
    """The fewest moves, or None if there is no plan. To skip a hard deal would bias the sample."""
    try:
        plan = plan_for(hand, sorting, 100 * BUDGET)
    except ImpossibleError:
        return None
    if not plan.optimal:
        raise RuntimeError(f"the fewest moves for {show(hand)} were not established")
    return len(plan.moves)


def lines_for(question: tuple[int, str, bool], rules: Sequence[Rule] = SAMPLED_RULES) -> str:
    """Deal and solve the hands for one question, and give its lines of the table."""
    cards, by, single_cards = question
    random = Random(cards)
    tallies: dict[Rule, Counter[int | None]] = {rule: Counter() for rule in rules}
    for _ in range(DEALS[by]):
        hand = deal("standard", random, cards)
        # Two rules that allow a hand the same orders need only one search.
        found: dict[tuple[str, ...], int | None] = {}
        for rule, tally in tallies.items():
            if (orders := rule.orders(suits_of(hand))) not in found:
                found[orders] = proved_fewest(hand, Sorting(rule, by, single_cards=single_cards))
            tally[found[orders]] += 1
    move = "card" if single_cards else "block"
    return "".join(
        f"{cards},{rule.name},{by},{move},{NEVER if moves is None else moves},{tally[moves]}\n"
        for rule, tally in tallies.items()
        for moves in (*range(cards), None)
        if tally[moves]
    )


def table_text() -> str:
    with ProcessPoolExecutor() as pool:
        solved = with_progress(pool.map(lines_for, QUESTIONS), len(QUESTIONS), "Samples solved")
        return "cards,rule,by,move,moves,deals\n" + "".join(solved)


if __name__ == "__main__":
    sys.exit(rebuild("handsort.hand.fewest.sampling", SUMMARY, {TABLE: table_text}))
