"""Offer a function to the equation for f or g, and see where it fails."""

from typing import NamedTuple

from handsort.errors import HandsortError, quote
from handsort.limits import read_count
from handsort.numerals import plural
from site_src.live.drawing.markup import table, tag
from site_src.live.freecell import recurrences
from site_src.live.kit.widget import Field, Form, View, Widget, beside

EQUATIONS = {"g": recurrences.g, "f": recurrences.f}
MOST_POINTS, MOST_VALUE = 6, 2


class State(NamedTuple):
    name: str
    function: list[int]


def parse(form: Form) -> State:
    words = form["values"].replace(",", " ").split()
    # Each value is one digit, so digits alone need no spaces.
    if len(words) == 1 and words[0].isdecimal():
        words = list(words[0])
    with beside("values"):
        if not 1 <= len(words) <= MOST_POINTS:
            raise HandsortError(f"give from 1 to {MOST_POINTS} values, such as 0 1 1")
        for word in words:
            if len(word) > 1 and word.isdecimal():
                raise HandsortError(f"each value is one digit: put spaces in {quote(word)}")
        return State(form["equation"], [read_count("a value", word, MOST_VALUE) for word in words])


def view(state: State) -> View:
    name, function = state
    equation, points = EQUATIONS[name], len(function)
    failures = recurrences.failures(equation, function)
    solutions = recurrences.solutions(equation, points, range(MOST_VALUE + 1))
    found = plural(len(solutions), "solution")
    verdict = (
        tag(
            "p.verdict",
            f"Not a solution for {name}: it fails at ",
            tag("span.points", f"x = {', '.join(map(str, failures))}."),
        )
        if failures
        else tag("p.verdict.yes", f"A solution for {name}: both sides agree everywhere.")
    )
    tried = (
        f"On {plural(points, 'point')} there are {(MOST_VALUE + 1) ** points} functions with "
        f"values from 0 to {MOST_VALUE}. Trying them all finds {found}."
    )
    rows = [
        (x, value, equation(value), tag("strong.fails", "fails") if x in failures else "holds")
        for x, value in enumerate(function)
    ]
    sides = table(f"The two sides for {name}", ("x", f"{name}(x)", "Right side", "Equation"), rows)
    return View(tag("div.steady", verdict, tag("p", tried)), sides)


WIDGET = Widget(
    title="Test a function against f or g",
    fields=[
        Field("values", f"Values (0 to {MOST_VALUE}) at x = 0, 1, 2, …", "0 1 2 1"),
        Field("equation", "Equation", "g", {name: f"The one for {name}" for name in EQUATIONS}),
    ],
    parse=parse,
    view=view,
    legend="The equation for g is: g(x) = 0 if g(x) = 0, and 1 otherwise. The one for f is: "
    "f(x) = 0 if f(x) = 1, and 1 otherwise. Each row sets your value at x beside the right side "
    "of the equation, which holds there if they agree.",
)
