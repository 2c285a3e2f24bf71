"""Still figures for sorting at the table."""

from fractions import Fraction

from handsort.hand.odds.chance import chances_by_moves
from handsort.numerals import percent
from site_src.build.names import Names, named
from site_src.live.drawing.charts import Bar, bar_chart, percent_axis
from site_src.live.drawing.markup import Html, tag


def blocks_and_cards(cards: int, rule: str) -> Html:
    """The two exact distributions, on the same axes."""
    spreads = {
        "block moves": chances_by_moves(cards, rule),
        "single-card moves": chances_by_moves(cards, rule, move="card"),
    }
    most = max(map(len, spreads.values()))
    note = f"Computed exactly, for deals from the standard deck, under the {rule} rule."
    charts = []
    for name, chances in spreads.items():
        padded = [*chances, *[Fraction(0)] * (most - len(chances))]
        bars = [
            Bar(str(moves), float(chance), percent(chance, 2) if 100 * chance >= 1 else "")
            for moves, chance in enumerate(padded)
        ]
        y = percent_axis("Share of deals", 0, 60, 20)
        title = f"The fewest {name} that sort {cards} cards by suit"
        charts.append(bar_chart(title, f"Fewest {name}", y, bars, note=note))
    return tag("div.two-charts", charts)


NAMES: Names = named(blocks_and_cards)
