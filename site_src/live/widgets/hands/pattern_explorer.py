"""Filter the sortable patterns, and see which term of the formula each one feeds."""

from typing import NamedTuple

from handsort.cards import SUITS, suits_of
from handsort.hand.odds.closed_form import coefficients, term_of
from handsort.hand.patterns import most_runs, pattern_of, sortable_patterns
from handsort.hand.rules import Rule
from handsort.numerals import plural
from site_src.live.drawing.cards import draw_pattern
from site_src.live.drawing.markup import tag
from site_src.live.drawing.powers import with_powers
from site_src.live.kit.widget import Field, Form, View, Widget
from site_src.live.parts.hand_fields import RULE, hand_so_far

RUNS = {str(runs): plural(runs, "run") for runs in range(1, most_runs(1) + 1)}
TERMS = {term: with_powers(term) for term in coefficients(Rule("any-order"))}


class State(NamedTuple):
    rule: str
    runs: str
    term: str
    start: str


def parse(form: Form) -> State:
    start = pattern_of(suits_of(hand_so_far(form, name="start")))
    return State(form["rule"], form["runs"], form["term"], start)


def view(state: State) -> View:
    every = sortable_patterns(Rule(state.rule)) - {""}
    shown = [
        pattern
        for pattern in sorted(every, key=lambda pattern: list(map(SUITS.index, pattern)))
        if pattern.startswith(state.start)
        and state.runs in ("all", str(len(pattern)))
        and state.term in ("all", term_of(pattern))
    ]
    figure = []
    for term, name in TERMS.items():
        if group := [draw_pattern(pattern) for pattern in shown if term_of(pattern) == term]:
            heading = tag("p.note", tag("strong", f"{len(group)} for {name}"), _meaning(term))
            figure += [heading, tag("p.patterns", group)]
    answer = tag("p.verdict", f"Showing {len(shown)} of the {len(every)} sortable patterns.")
    return View(answer, figure or tag("p.note", "None passes all the filters."))


def _meaning(term: str) -> str:
    parts = [(term.count("A"), "in one run"), (term.count("B"), "in two runs")]
    return ": " + ", ".join(f"{plural(suits, 'suit')} {how}" for suits, how in parts if suits)


WIDGET = Widget(
    title="The sortable patterns",
    fields=[
        RULE,
        Field("runs", "Runs", "7", {"all": "Any number"} | RUNS),
        Field("term", "Term", "all", {"all": "Every term"} | TERMS, folded=True),
        Field("start", "Starts with", "", folded=True),
    ],
    parse=parse,
    view=view,
    legend=(
        "A pattern has one symbol for each run of one suit, and is sortable if at most one move "
        "of a block sorts it. Its term has an A for each suit that lies in one run, and a B for "
        "each that lies in two."
    ),
)
