"""The package against its plain twins, and at ten times the usual size."""

import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from handsort import Card, fewest_moves
from handsort.cards import RANKS, SUITS
from handsort.decks import deal, draw
from handsort.hand.fewest import reference
from handsort.hand.fewest.solve import BUDGET
from tests.known import ROOT

DECK = [Card(rank, suit) for suit in SUITS for rank in RANKS]
PUBLISHED = (
    "5C QS 5S 7H 6H TH 7S JS 8H 3S KH 3C 9H 5H 4H AS TS 9S JH 2S QH 4C 2C 6S AH 2H 3H 4S 8S KS"
)
COLD = """
import os, time, tracemalloc
from contextlib import redirect_stdout
from random import Random
from handsort import *
from handsort import cli, decks
from handsort.hand.odds import reference
two_packs = decks.GAMES["standard"].cards * 2
if {traced}: tracemalloc.start()
start = time.perf_counter()
with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
    {statement}
seconds = time.perf_counter() - start
# Linux's own figure, since getrusage would count the process that started this one.
process = 1024 * int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
print(seconds, tracemalloc.get_traced_memory()[1] or process)
"""


def cold(statement, *, traced=False):
    """Time a statement in a fresh Python, after its imports.

    Returns the seconds and the peak bytes: of the statement if `traced`, else of the process.
    """
    program = COLD.format(statement=statement, traced=traced)
    return tuple(
        map(float, subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).split())
    )


def timed(function, *arguments, **options):
    start = process_time()
    result = function(*arguments, **options)
    return process_time() - start, result


def deals(cards, count):
    return [deal("standard", Random(seed), cards) for seed in range(count)]


def odds():
    fast = median(cold("[probability(n) for n in range(1, 53)]")[0] for _ in range(5))
    slow = cold("reference.probability(10)")[0]
    figure = f"{slow / fast:,.0f}x ({fast * 1e3:.1f} ms against {slow:.1f} s)"
    yield "Odds for N = 1 to 52, cold, against the reference at N = 10", figure


def against_breadth_first():
    for cards, by, count in ((9, "suit", 500), (8, "rank", 50)):
        hands = deals(cards, count)
        fast = [timed(fewest_moves, hand, by=by) for hand in hands]
        slow = [timed(reference.fewest_moves, list(map(str, hand)), by=by) for hand in hands]
        assert [len(plan.moves) for _, plan in fast] == [moves for _, moves in slow]
        ours, theirs = (sum(seconds for seconds, _ in runs) / count for runs in (fast, slow))
        figure = f"{theirs / ours:,.0f}x ({ours * 1e3:.2f} ms against {theirs * 1e3:.0f} ms a deal)"
        yield f"Fewest moves, {count} deals of {cards} by {by}, against breadth-first", figure


def proved(hands, **options):
    runs = [timed(fewest_moves, hand, **options) for hand in hands]
    times = [1e3 * seconds for seconds, _ in runs]
    gaps = [len(plan.moves) - plan.lower_bound for _, plan in runs]
    rest = f", the rest within {max(gaps)} of the bound" if any(gaps) else ""
    return (
        f"{gaps.count(0):,} of {len(hands):,}{rest}; "
        f"median {median(times):,.1f} ms, worst {max(times):,.0f} ms"
    )


def proofs():
    for cards in (13, 20, 26, 35, 52):
        what = f"Proved shortest, {cards} cards by suit (target: all, each under 2 s)"
        yield what, proved(deals(cards, 2000))
    yield "Proved shortest, 13 cards by rank", proved(deals(13, 1000), by="rank")
    what = "Proved shortest, 13 cards by rank alone (target: 99%)"
    yield what, proved(deals(13, 1000), by="rank-only")
    hands = "(decks.deal('standard', Random(s), n) for n in (26, 52) for s in range(200))"
    peak = cold(f"for hand in {hands}: fewest_moves(hand)")[1]
    yield "Peak memory of a process that solves those 26s and 52s", f"{peak / 1e6:.0f} MB"


def long_hands_by_rank():
    def by_rank(hand, by="rank"):
        return timed(fewest_moves, hand, rule="SHCD", by=by)

    new_deck = [Card(rank, suit) for suit in SUITS for rank in RANKS[::-1]]
    for what, (seconds, plan) in (
        ("A new deck by rank (target: 28 moves)", by_rank(new_deck)),
        ("The published 30 cards (target: 15 moves)", by_rank(PUBLISHED, "rank-ascending")),
    ):
        yield what, f"{len(plan.moves)} moves, bound {plan.lower_bound}, {seconds:.1f} s"
    runs = {cards: by_rank(DECK[:cards][::-1]) for cards in range(3, 53)}
    excess = [len(plan.moves) - (cards // 2 + 1) for cards, (_, plan) in runs.items()]
    worst = max(seconds for seconds, _ in runs.values())
    yield (
        "Reversed hands of 3 to 52 cards (target: within 4 of the fewest)",
        f"within {max(excess)}, and {excess.count(0)} of {len(runs)} at it; worst {worst:.1f} s",
    )
    yield (
        "Proved shortest, 52 cards by rank, SHCD (target: 90%, within 1, median under 300 ms)",
        proved(deals(52, 200), rule="SHCD", by="rank"),
    )


def repeated_cards():
    double_pinochle = [card for card in DECK if card.rank in "ATKQJ"] * 4
    for pack, cards, count in ((double_pinochle, 20, 100), (DECK * 2, 104, 10)):
        hands = [draw(pack, cards, Random(seed)) for seed in range(count)]
        for budget in (200, BUDGET):
            what = f"Proved shortest, {cards} cards with repeats by rank, budget {budget:,}"
            yield what, proved(hands, by="rank", budget=budget)


def growth():
    statements = {
        "Odds at 13 cards": "probability(13)",
        **{
            f"Odds at {n} cards, suits of {n}": f"probability({n}, deck=dict.fromkeys('SHCD', {n}))"
            for n in (130, 1000)
        },
        **{
            f"Fewest moves, 20 deals of {n} by suit": "for seed in range(20): "
            f"fewest_moves(decks.draw(two_packs, {n}, Random(seed)))"
            for n in (13, 104)
        },
        **{f"FreeCell plan for {n} cards": f"freecell.plan({n}, 5, 4)" for n in (13, 130)},
    }
    for what, statement in statements.items():
        seconds, peak = cold(statement)[0], cold(statement, traced=True)[1]
        yield f"{what}, cold", f"{seconds * 1e3:,.1f} ms, {peak / 1e6:.2f} MB allocated"


def files():
    with TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        lines = "".join(" ".join(map(str, hand)) + "\n" for hand in deals(6, 10_000))
        for copies in (1, 10):
            path.write_text(lines * copies)
            seconds, peak = cold(f"cli.main(['check', '--file', {str(path)!r}])")
            figure = f"{seconds:.1f} s, {peak / 1e6:.0f} MB in all"
            yield f"handsort check --file, {10_000 * copies:,} lines", figure


def measure():
    for benchmark in (
        odds,
        against_breadth_first,
        proofs,
        long_hands_by_rank,
        repeated_cards,
        growth,
        files,
    ):
        yield from benchmark()
