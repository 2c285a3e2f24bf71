"""Pick a candidate for S, or type one, and see where it fails."""

from fractions import Fraction
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from handsort.errors import HandsortError
from site_src.live.drawing.markup import Content, exact, table, tag
from site_src.live.freecell.formula_parser import read_formula
from site_src.live.freecell.recurrences import Candidate, Failure, first_failure, sides_of_s
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside

TWO = Fraction(2)
# t and r are tried up to here. The table shows a few, among them the first that fails.
FURTHEST = 10
WHOLE = [Fraction(t) for t in range(FURTHEST + 1)]
HALVES = [Fraction(t, 2) for t in range(2 * FURTHEST + 1)]
ROWS, CELLS = 4, 3
OWN = "own"


class Guess(NamedTuple):
    label: str
    function: Candidate
    columns: list[Fraction] = WHOLE


def _named(formula: str) -> Guess:
    return Guess(formula, read_formula(formula).function)


GUESSES = {
    "sum": _named("t + r + 1"),
    "product": _named("(t + 1)(r + 1)"),
    "power-plus": _named("2ᵗ + r"),
    "power": _named("2ᵗ"),
    "formula": _named("2ᵗ(r + 1)"),
    "floor": Guess("2ᵗ(r + 1), t rounded down", lambda t, r: TWO ** floor(t) * (r + 1), HALVES),
    "ceiling": Guess("2ᵗ(r + 1), t rounded up", lambda t, r: TWO ** ceil(t) * (r + 1), HALVES),
}


class Trial(NamedTuple):
    guess: Guess
    failure: Failure | None


def parse(form: Form) -> Trial | None:
    """The trial of the formula if there is one, and otherwise of the chosen candidate."""
    with beside("formula"):
        guess = GUESSES.get(form["candidate"])
        if form["formula"].strip():
            function, reading = read_formula(form["formula"])
            guess = Guess(reading, function)
        if guess is None:
            return None
        points = product(guess.columns, range(FURTHEST + 1))
        return Trial(guess, first_failure(guess.function, points))


def update(form: Form, action: str) -> Values:
    """Keep the menu and the typed formula from naming two candidates."""
    if action == "edit:formula" and form["formula"].strip():
        return {"candidate": OWN}
    if action == "edit:candidate" and form["candidate"] != OWN:
        return {"formula": ""}
    return {}


def view(trial: Trial | None) -> View:
    if trial is None:
        return View(tag("div.steady", tag("p.verdict", "Type a formula in t and r.")), None)
    guess, failure = trial
    if failure:
        verdict = tag("p.verdict", f"{guess.label} is not a solution.")
        detail = _where(failure)
    else:
        verdict = tag("p.verdict.yes", f"{guess.label} passes.")
        halves = ", halves of t included" if guess.columns is HALVES else ""
        detail = (
            f"Both sides agree for t and r from 0 to {FURTHEST}{halves}. That is not yet a proof."
        )
    row, cell = (guess.columns.index(failure.t), failure.r) if failure else (0, 0)
    columns = guess.columns[: max(ROWS, row + 1)][-ROWS:]
    cells = range(max(CELLS, cell + 1))[-CELLS:]
    rows = [(f"t = {t}", *(_entry(guess.function, t, r) for r in cells)) for t in columns]
    sides = table("The two sides for S", ("Columns", *(f"r = {r}" for r in cells)), rows)
    return View(tag("div.steady", verdict, tag("p", detail)), sides)


def _where(failure: Failure) -> Content:
    t, r, sides = failure
    before = "It fails from the start" if t == 0 else f"It holds while t < {t}"
    if sides is None:
        return f"{before}. At t = {t}, r = {r} it divides by zero."
    gives, asks = map(exact, sides)
    return [
        f"{before}. At t = {t}, r = {r} it gives ",
        gives,
        ", where the equation asks for ",
        asks,
        ".",
    ]


def _entry(function: Candidate, t: Fraction, r: int) -> Content:
    try:
        left, right = sides_of_s(function, t, r)
    except ZeroDivisionError:
        return tag("strong.fails", "no value")
    except HandsortError:  # Past the first failure, so the verdict stands.
        return "not tried"
    both = exact(left), " = " if left == right else " ≠ ", exact(right)
    return both if left == right else tag("strong.fails", both)


WIDGET = Widget(
    title="Test a candidate for S",
    fields=[
        Field(
            "candidate",
            "Candidate for S(t, r)",
            "product",
            {name: guess.label for name, guess in GUESSES.items()} | {OWN: "Your own"},
        ),
        Field("formula", "Or your own, such as 2t + r + 1", ""),
    ],
    parse=parse,
    view=view,
    update=update,
    after_link=lambda form: update(form, "edit:formula"),
    legend="S(t, r) is the longest FreeCell stack that t empty columns and r free cells carry. Its "
    "equation asks for S(0, r) = r + 1 and, when t > 0, S(t, r) = 2 × S(t − 1, r). Each entry has "
    "the candidate’s value on the left, and what the equation asks for on the right.",
)
