"""How many moves a random deal needs: exactly up to 13 cards, and by a sample past that."""

from fractions import Fraction
from typing import NamedTuple

from handsort.decks import suit_sizes
from handsort.hand.odds.chance import exact_chances, mean_of
from handsort.hand.sorting import Sorting, check_sorting
from handsort.hand.stored.distribution import RUNS
from handsort.hand.stored.sampled_deals import MOST_CARDS, NEVER, sample_of
from handsort.hand.wording import rule_name
from handsort.numerals import ERRORS, decimal, give_or_take, percent, plural, tex
from site_src.live.citing.citation import Claim
from site_src.live.drawing.charts import Bar, bar_chart, percent_axis
from site_src.live.drawing.markup import Html, exact, fold, join, status_mark, table, tag
from site_src.live.kit.widget import Field, Form, View, Widget
from site_src.live.parts.hand_fields import ANY_RULE

# A sampled chart shows this many bars, or more if the sample needs them.
BARS = 8
HAVE_MEAN = "the fewest moves that sort by suit have mean"


class State(NamedTuple):
    cards: int
    sorting: Sorting


def parse(form: Form) -> State:
    return State(form.count("cards"), check_sorting(rule=form["rule"]))


def view(state: State) -> View:
    setting = f"from the standard deck, under {rule_name(state.sorting.rule)}"
    return _exact(state, setting) if state.cards <= RUNS else _sampled(state, setting)


def _exact(state: State, setting: str) -> View:
    by_moves = exact_chances(state.cards, state.sorting, suit_sizes("standard"))
    chances = {str(moves): chance for moves, chance in enumerate(by_moves)}
    if never := Fraction(1 - sum(by_moves)):
        chances[NEVER] = never
    mean = mean_of(by_moves)
    deal = f"deal of {plural(state.cards, 'card')}{' that can be sorted' if never else ''}"
    answer = _answer(deal, decimal(mean), "computed", "Exactly ", exact(mean), f", {setting}.")
    bars = [Bar(name, float(chance), _label(chance)) for name, chance in chances.items()]
    rows = [(name, percent(p, 4), exact(p)) for name, p in chances.items() if p]
    numbers = table("The distribution", ("Moves", "Chance", "Exactly"), rows)
    statement = f"For a random {deal}, {setting}, {HAVE_MEAN} ${tex(mean)}$."
    result = "fixed-order-mean" if state.sorting.rule.fixed else "mean-moves"
    figure = _figure(state, bars, numbers, f"Computed exactly, for deals {setting}.")
    return View(answer, figure, Claim(statement, "computed", result))


def _sampled(state: State, setting: str) -> View:
    sample = sample_of(state.cards, state.sorting)
    mean = give_or_take(sample.mean, sample.error)
    deals = f"{sample.deals:,} seeded deals"
    unsorted = f", leaving out {sample.never} that cannot be sorted" if sample.never else ""
    note = f"From {deals} {setting}{unsorted}. The ± and the whiskers are two standard errors."
    answer = _answer(f"deal of {state.cards} cards", mean.replace(" ", "\xa0"), "sampled", note)
    seen = [moves for moves, number in enumerate(sample.needs) if number]
    first = max(0, min(seen[0], round(sample.mean) - BARS // 2))
    found = dict(enumerate(zip(sample.shares, sample.share_errors, strict=True)))
    bars, rows = [], []
    for moves in range(first, max(first + BARS, seen[-1] + 1)):
        share, error = found.get(moves, (Fraction(0), Fraction(0)))
        bars.append(Bar(str(moves), float(share), _label(share), float(ERRORS * error)))
        if share:
            rows.append((moves, sample.needs[moves], give_or_take(100 * share, 100 * error)))
    estimate = f"{mean.replace(' ± ', ', give or take ')} (two standard errors)"
    statement = f"Over {deals} of {state.cards} cards {setting}{unsorted}, {HAVE_MEAN} {estimate}."
    numbers = table("The sample", ("Moves", "Deals", "Share, in per cent"), rows)
    about = f"Sampled: {deals} {setting}{unsorted}. Whiskers are two standard errors."
    return View(
        answer, _figure(state, bars, numbers, about), Claim(statement, "sampled", "sampled-mean")
    )


def _answer(deal: str, mean: str, status: str, *note: str) -> Html:
    verdict = tag("p.verdict", f"A {deal} needs {mean} moves on average. ", status_mark(status))
    return tag("div.spread", verdict, tag("p.note", note))


def _figure(state: State, bars: list[Bar], numbers: Html, note: str) -> Html:
    title = f"The fewest block moves that sort {plural(state.cards, 'card')} by suit"
    chart = bar_chart(title, "Fewest moves", percent_axis("Share of deals"), bars, note=note)
    return join(chart, fold("The chart as a table", numbers))


def _label(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return percent(chance, 2) if chance else ""


WIDGET = Widget(
    title="How many moves a deal needs",
    fields=[Field("cards", "Cards in the hand", str(RUNS), span=(1, MOST_CARDS)), ANY_RULE],
    parse=parse,
    view=view,
    legend=(
        "A move puts a block of neighbouring cards somewhere else. Each bar is the share of "
        "deals that need so many moves, and no fewer, to be sorted by suit."
    ),
)
