"""Deal hands by the thousand, and watch the share that is sortable settle."""

from fractions import Fraction
from itertools import accumulate
from math import ceil, floor
from random import Random
from typing import NamedTuple

from handsort.cards import suits_of
from handsort.decks import GAMES, draw, suit_sizes
from handsort.hand.odds.chance import chance_within
from handsort.hand.patterns import pattern_of, sortable_patterns
from handsort.hand.rules import Rule, check_rule
from handsort.hand.sorting import Sorting
from handsort.hand.wording import rule_name
from handsort.numerals import percent, plural
from site_src.live.drawing.charts import Axis, Line, line_chart, percent_axis
from site_src.live.drawing.markup import button, exact, fold, status_mark, table, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.actions import plain_edit
from site_src.live.parts.hand_fields import RULE

BATCH, MOST_BATCHES, MOST_SEED = 1000, 20, 999_999
POINTS, TICKS = 100, 4
# Room on the chart on each side of the exact value.
MARGIN = Fraction(3, 100)


class State(NamedTuple):
    cards: int
    rule: Rule
    seed: int
    deals: int


def parse(form: Form) -> State:
    deals = BATCH * form.count("thousands")
    return State(form.count("cards"), check_rule(form["rule"]), form.count("seed"), deals)


def update(form: Form, action: str) -> Values:
    if action == "deal":
        return {"thousands": str(min(form.count("thousands") + 1, MOST_BATCHES))}
    if action == "reseed":
        return {"seed": str(form.random().randrange(MOST_SEED))}
    return plain_edit(action)


def view(state: State) -> View:
    cards, rule, seed, deals = state
    random, deck = Random(seed), GAMES["standard"].cards
    hands = (draw(deck, cards, random) for _ in range(deals))
    sortable = sortable_patterns(rule)
    good = list(accumulate((pattern_of(suits_of(hand)) in sortable for hand in hands), initial=0))
    chance = chance_within(1, cards, Sorting(rule), suit_sizes("standard"))

    def share(dealt: int) -> Fraction:
        return Fraction(good[dealt], dealt)

    def marks(count: int) -> range:
        return range(deals // count, deals + 1, deals // count)

    found = f"{good[-1]:,} of {deals:,} deals were sortable: {percent(share(deals), 4)} "
    setting = f"For {plural(cards, 'card')} from the standard deck under {rule_name(rule)}"
    limit = f" The limit is {deals:,} deals." if deals == BATCH * MOST_BATCHES else None
    note = f"{setting}, the exact chance is ", exact(chance), f" ({percent(chance, 4)}).", limit
    answer = tag("p.verdict", found, status_mark("sampled")), tag("p.note", note)
    drawn = [chance - MARGIN, chance + MARGIN, *map(share, marks(POINTS))]
    low, high = max(0, 10 * ceil(10 * min(drawn)) - 10), min(100, 10 * floor(10 * max(drawn)) + 10)
    chart = line_chart(
        f"The share of deals of {plural(cards, 'card')} that one move sorts",
        Axis("Hands dealt", 0, deals * 1.03, {n: f"{n:,}" for n in (0, *marks(TICKS))}),
        percent_axis("Sortable so far", low, high, 5 if high - low < 40 else 10),
        [
            Line("Dealt", [(n, float(share(n))) for n in marks(POINTS)]),
            Line("Exact", [(0, float(chance)), (deals, float(chance))]),
        ],
        note=f"Sampled: {deals:,} deals from the standard deck with seed {seed}, "
        f"under {rule_name(rule)}.",
    )
    rows = [(f"{n:,}", f"{good[n]:,}", percent(share(n), 4)) for n in marks(10)]
    numbers = table("The simulation", ("Dealt", "Sortable", "Share"), rows)
    return View(tag("div.spread", answer), [chart, fold("The chart as a table", numbers)])


WIDGET = Widget(
    title="Simulation: deal and count",
    fields=[
        Field("cards", "Cards in the hand", "6", span=(1, 13)),
        Field("seed", "Seed", "1", span=(0, MOST_SEED), folded=True),
        RULE,
        Field("thousands", None, "1", span=(1, MOST_BATCHES)),
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=tag(
        "div.buttons",
        button(f"Deal {BATCH:,} hands", "deal", primary=True),
        button("New seed", "reseed"),
    ),
    legend=(
        "A deal is sortable if at most one move of a block of cards sorts it by suit. The same "
        "seed always gives the same deals."
    ),
)
