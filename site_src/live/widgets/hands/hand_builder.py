"""Build a hand suit by suit, and see its weight or its pattern."""

import re
from collections import Counter
from fractions import Fraction
from itertools import groupby
from math import prod
from typing import NamedTuple

from handsort.cards import RANKS, SUITS, Hand, suits_of
from handsort.hand.moves import all_moves
from handsort.hand.odds.counting import all_deals
from handsort.hand.patterns import most_runs, pattern_of, sortable_patterns
from handsort.hand.rules import Rule
from handsort.hand.runs import choices, inside_a_run
from handsort.numerals import decimal, plural
from site_src.live.drawing.cards import draw_pattern
from site_src.live.drawing.faces import face
from site_src.live.drawing.markup import Content, button, exact, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.hand_fields import RULE, hand_so_far
from site_src.live.parts.suit_keys import lined_up, press_key, row_of, suit_keys, written

MOST_CARDS, EXAMPLE = 13, "SHS"
# The memory travels in a link, so it holds only so many hands.
MOST_MET = 50
PATTERNS_SHOWN = 3
EMPTY = tag("p.verdict", "No cards yet. Press a suit to deal one.")


class State(NamedTuple):
    hand: Hand
    show: str
    rule: Rule
    # The suits of each hand that was judged before this one.
    earlier: list[str]


def parse(form: Form) -> State:
    hand, met = hand_so_far(form, MOST_CARDS), _met(form)
    earlier = met[:-1] if _is_latest(suits_of(hand), met) else met
    return State(hand, form["show"], Rule(form["rule"]), earlier)


def _met(form: Form) -> list[str]:
    return re.findall(rf"\b[{SUITS}]{{1,{MOST_CARDS}}}\b", form["met"])[-MOST_MET:]


def _is_latest(suits: str, met: list[str]) -> bool:
    return bool(met) and met[-1] == suits


def update(form: Form, action: str) -> Values:
    if action == "edit:rule":  # A verdict holds for one rule only.
        return {"met": suits_of(hand_so_far(form, MOST_CARDS))}
    changes = _twin(form) if action == "twin" else press_key(form, action, MOST_CARDS)
    return changes | _remember(Form(WIDGET.fields, form.values | changes))


def _remember(form: Form) -> Values:
    suits, met = suits_of(hand_so_far(form, MOST_CARDS)), _met(form)
    is_new = form["show"] == "pattern" and suits and not _is_latest(suits, met)
    return {"met": " ".join([*met, suits][-MOST_MET:])} if is_new else {}


def _twin(form: Form) -> Values:
    """Another sequence with the same pattern, and if there is one, with as many cards."""
    suits = suits_of(hand_so_far(form, MOST_CARDS))
    doubles = [n for n in range(len(suits)) if inside_a_run(suits, n)]
    shorter = {suits[:n] + suits[n + 1 :] for n in doubles}
    longer = {s[:n] + s[n] + s[n:] for s in shorter or {suits} for n in range(len(s))}
    twins = sorted(s for s in longer - {suits} or shorter if len(s) <= MOST_CARDS)
    return {"hand": written(form.random().choice(twins))} if twins else {}


def _weight(state: State) -> View:
    suits = suits_of(state.hand)
    factors = choices(suits)
    deck = (
        tag("span", face("", suit), tag("small", f"{left} left"), style=f"--left:{left}")
        for suit, left in ((suit, choices(suits + suit)[-1]) for suit in SUITS)
    )
    beneath = tag("div.beneath.factors", (tag("span", factor) for factor in factors))
    marks = tag("p.marks", "How many of each card’s suit the deck still held")
    figure = lined_up(len(suits), tag("div.deck", deck), row_of(state.hand), beneath, marks)
    if not suits:
        return View(EMPTY, figure)
    weight, deals = prod(factors), all_deals(len(suits), (len(RANKS),) * len(SUITS))
    against_average = decimal(Fraction(weight * all_deals(len(suits), None), deals), 3)
    how_many = "all" if pattern_of(suits) in sortable_patterns(state.rule) else "none"
    average = f"That is {against_average} times the average for {plural(len(suits), 'card')}."
    note = tag("p.note", f"{average} One move sorts {how_many} of them.")
    return View([tag("p.verdict", "Weight: ", exact(weight), " deals"), note], figure)


def _pattern(state: State) -> View:
    suits, sortable = suits_of(state.hand), sortable_patterns(state.rule)
    pattern = pattern_of(suits)
    runs = (
        tag("span", face("", suit), style=f"--cards:{len(list(run))}")
        for suit, run in groupby(suits)
    )
    latest_first = [pattern_of(each) for each in reversed([*state.earlier, suits]) if each]
    memory: list[Content] = []
    for each, times in list(Counter(latest_first).items())[:PATTERNS_SHOWN]:
        known = f"{'sortable' if each in sortable else 'unsortable'}, met {times}×"
        memory += draw_pattern(each), tag("span.now" if each == pattern else "span", known)
    beneath = tag("div.beneath.runs", runs, aria_hidden="true")
    figure = lined_up(len(suits), row_of(state.hand), beneath, tag("div.memory", memory))
    if not suits:
        return View(EMPTY, figure)
    twin = next((each for each in state.earlier if pattern_of(each) == pattern), None)
    verdict = "Sortable" if pattern in sortable else "Unsortable"
    verdict += ", from memory." if twin else ". A new pattern."
    note = ["It was settled for ", draw_pattern(twin), "."] if twin else _work(pattern)
    heading = tag("p.verdict.yes" if pattern in sortable else "p.verdict", verdict)
    return View([heading, tag("p.note", note)], figure)


def _work(pattern: str) -> str:
    if len(pattern) > most_runs(1):
        return f"It has {len(pattern)} runs, so no move needs trying."
    return f"It has {plural(len(list(all_moves(len(pattern)))), 'move')} to try, this once."


WIDGET = Widget(
    title="Build a hand, and weigh it",
    fields=[
        Field("hand", f"Hand, up to {MOST_CARDS} cards", written(EXAMPLE)),
        Field("show", "Show", "weight", {"weight": "Weight", "pattern": "Pattern"}, folded=True),
        RULE,
        Field("met", None, EXAMPLE, kept=True),
    ],
    parse=parse,
    view=lambda state: _weight(state) if state.show == "weight" else _pattern(state),
    update=update,
    after_link=_remember,
    buttons=suit_keys(button("Same pattern", "twin")),
    figure_first=True,
    legend=(
        "A hand’s weight is the number of deals from a standard deck that have its suits in its "
        "order. Its pattern, under the brackets, keeps one symbol for each run of one suit. It "
        "is sortable if at most one move of a block sorts it, and that verdict is remembered "
        "for each pattern met."
    ),
)
