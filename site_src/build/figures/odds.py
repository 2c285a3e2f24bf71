"""Charts of the odds."""

from collections.abc import Sequence
from fractions import Fraction
from math import log10

from handsort import probability
from handsort.hand.odds.chance import mean_moves
from handsort.hand.sorting import check_sorting
from handsort.hand.stored.distribution import RUNS
from handsort.hand.stored.sampled_deals import MOST_CARDS, sample_of
from site_src.build.names import Names, named
from site_src.live.drawing.charts import Axis, Line, line_chart, percent_axis
from site_src.live.drawing.markup import Html
from site_src.live.drawing.powers import SUPERSCRIPTS

SETTING = "The hand is dealt from a standard deck, and sorted by suit. A move takes one block."


def odds_chart(rule: str, most: int) -> Html:
    sizes = range(1, most + 1)
    points = [(n, float(probability(n, rule=rule))) for n in sizes]
    return line_chart(
        f"The chance that one move sorts a hand, under the {rule} rule",
        Axis("Cards in the hand, N", 0.5, most + 0.5, {n: str(n) for n in sizes}),
        percent_axis("Chance of sorting in one move"),
        [Line(rule, points, dots=True)],
        note=f"{SETTING} Computed exactly, after the plot in Laurent Lessard’s “Hand sort”.",
    )


def log_odds_chart(rules: Sequence[str], most: int) -> Html:
    def height(chance: Fraction) -> float:
        return log10(chance.numerator) - log10(chance.denominator)

    curves = [
        Line(rule, [(n, height(probability(n, rule=rule))) for n in range(1, most + 1)])
        for rule in rules
    ]
    powers = {p: "10" + str(p).translate(SUPERSCRIPTS) if p else "1" for p in range(-25, 1, 5)}
    return line_chart(
        f"The chance that one move sorts a hand of up to {most} cards",
        Axis("Cards in the hand, N", 0, most, {n: str(n) for n in range(0, most + 1, 13)}),
        Axis("Chance of sorting in one move (log scale)", -25, 0, dict(powers.items())),
        curves,
        note=f"{SETTING} Computed exactly, under each rule for the colours.",
    )


def mean_chart(rule: str) -> Html:
    exact = [(n, float(mean_moves(n, rule))) for n in range(1, RUNS + 1)]
    sizes, sorting = range(RUNS + 1, MOST_CARDS + 1), check_sorting(rule=rule)
    sampled = [(n, float(sample_of(n, sorting).mean)) for n in sizes]
    return line_chart(
        f"The mean of the fewest moves that sort a hand, under the {rule} rule",
        Axis("Cards in the hand, N", 0, MOST_CARDS, {n: str(n) for n in range(0, 53, 13)}),
        Axis("Mean of the fewest moves", 0, 15, {n: str(n) for n in range(0, 16, 3)}),
        [
            Line("Exact", exact, dots=True),
            Line("Sampled", sampled, dots=True),
            Line("N/4", [(0, 0), (MOST_CARDS, MOST_CARDS / 4)]),
        ],
        note=f"{SETTING} Computed exactly up to {RUNS} cards, and sampled from there on.",
    )


NAMES: Names = named(mean_chart, odds_chart, log_odds_chart)
