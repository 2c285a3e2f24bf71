"""Pick a pattern, and see its polynomials multiply into a count of deals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from handsort.cards import SYMBOLS, Card, suits_of
from handsort.hand.odds.closed_form import LETTERS, polynomial, shares, term_of
from handsort.hand.patterns import pattern_of, sortable_patterns
from handsort.hand.rules import Rule
from handsort.numerals import plural
from site_src.live.drawing.markup import Content, Html, button, exact, fold, join, suited, tag
from site_src.live.drawing.powers import power, with_powers
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.hand_fields import RULE, hand_so_far
from site_src.live.parts.suit_keys import lined_up, press_key, row_of, suit_keys, written

MOST_CARDS = 13
TERMS_SHOWN = 3
SHARES_SHOWN = 6


class State(NamedTuple):
    pattern: str
    cards: int
    rule: Rule


def parse(form: Form) -> State:
    return State(_pattern(form), form.count("cards"), Rule(form["rule"]))


def _pattern(form: Form) -> str:
    return pattern_of(suits_of(hand_so_far(form, MOST_CARDS)))


def update(form: Form, action: str) -> Values:
    match action.split(":"):
        case ["pick"]:
            patterns = sorted(sortable_patterns(Rule(form["rule"])) - {""})
            first, second = form.random().sample(patterns, 2)
            return _showing(form, second if written(first) == form["hand"] else first)
        case ["add", suit]:
            return _showing(form, pattern_of(_pattern(form) + suit)[:MOST_CARDS])
        case ["remove"]:
            return _showing(form, _pattern(form)[:-1])
    return press_key(form, action, MOST_CARDS)


def _showing(form: Form, pattern: str) -> Values:
    """Each run needs a card."""
    return {"hand": written(pattern), "cards": str(max(form.count("cards"), len(pattern)))}


def view(state: State) -> View:
    pattern, cards, rule = state
    table = lined_up(len(pattern), row_of(tuple(Card(None, suit) for suit in pattern)))
    if not pattern:
        return View(tag("p.verdict", "No pattern yet. Press a suit to add a run."), table)
    runs = Counter(pattern)
    product = polynomial(runs.values(), max(cards, len(pattern)) + TERMS_SHOWN)
    if pattern in sortable_patterns(rule):
        part = f"It is sortable, and feeds the term {with_powers(term_of(pattern))}."
    else:
        part = "It is not sortable, so the formula leaves it out."
    count = tag("p.verdict", exact(product[cards]), f" deals of {plural(cards, 'card')}")
    factors = [
        _line([suited(SYMBOLS[suit]), " ", _letter(n)], _series(polynomial([n], MOST_CARDS)))
        for suit, n in runs.items()
    ]
    working = tag("dl.multiplied", factors, _line("Product", _series(product, cards)))
    return View([count, tag("p.note", part)], [table, working, _shares(runs, cards)])


def _letter(runs: int) -> Content:
    return LETTERS[runs - 1] if runs <= len(LETTERS) else ["R", tag("sub", runs)]


def _line(name: Content, value: Content) -> Html:
    return tag("div", tag("dt", name), tag("dd", value))


def _series(coefficients: Sequence[int], wanted: int | None = None) -> Content:
    """The first terms of a polynomial. If one is wanted, the first and that one."""
    powers = [n for n, coefficient in enumerate(coefficients) if coefficient]
    shown = sorted({powers[0], wanted} & set(powers)) if wanted else powers[:TERMS_SHOWN]
    parts: list[Content] = []
    for n in shown:
        term = tag("mark" if n == wanted else "span", exact(coefficients[n]), power("x", n))
        skips = n + 1 not in shown and n < powers[-1]
        parts.append([term, " +\xa0…"] if skips else term)
    return _between(" + ", parts)


def _between(sign: str, parts: Iterable[Content]) -> Html:
    return Html(sign.join(map(join, parts)))


def _shares(runs: Counter[str], cards: int) -> Html:
    """Where the wanted coefficient comes from: one term of each factor, in every way."""
    factors = [polynomial([n], cards) for n in runs.values()]
    every = list(shares(runs.values(), cards))
    ways = [[factor[n] for factor, n in zip(factors, share, strict=True)] for share in every]
    rows = []
    for share, terms in zip(every[:SHARES_SHOWN], ways, strict=False):
        held = ", ".join(f"{n}\xa0of\xa0{SYMBOLS[s]}" for s, n in zip(runs, share, strict=True))
        times = _between(" · ", map(exact, terms))
        rows.append(_line(suited(held), [times, " = ", exact(prod(terms))]))
    if rest := ways[SHARES_SHOWN:]:
        rows.append(_line(plural(len(rest), "more way"), exact(sum(map(prod, rest)))))
    listed = tag("dl.shares", rows) if rows else tag("p.note", "Each run needs a card.")
    return fold(f"{plural(len(ways), 'way')} to make {power('x', cards)}", listed)


WIDGET = Widget(
    title="Count the deals that have a pattern",
    fields=[
        Field("hand", "Pattern, or a hand", "♠ ♥ ♠ ♦"),
        Field("cards", "Cards dealt, N", "5", span=(1, MOST_CARDS)),
        RULE,
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=suit_keys(button("Pick a sortable pattern", "pick")),
    figure_first=True,
    legend=(
        "A pattern has one symbol for each run of one suit, and is sortable if at most one move "
        "of a block sorts it. A is the polynomial of a suit in one run, B of a suit in two, and "
        "R of a suit in more. The power of x counts cards, so the marked term of the product "
        "counts the deals of N cards from a standard deck."
    ),
)
