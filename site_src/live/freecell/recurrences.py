"""A recurrence read as an equation: which functions satisfy it?"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from handsort.errors import HandsortError

# The right-hand side of an equation at x, given the function's own value at x.
Equation = Callable[[int], int]
Candidate = Callable[[Fraction, int], Fraction]


def f(value: int) -> int:
    """f(x) = 0 if f(x) = 1, else 1."""
    return 0 if value == 1 else 1


def g(value: int) -> int:
    """g(x) = 0 if g(x) = 0, else 1."""
    return 0 if value == 0 else 1


def failures(equation: Equation, function: Sequence[int]) -> list[int]:
    """The points at which a function, given as its values at 0, 1, …, breaks an equation."""
    return [x for x, value in enumerate(function) if value != equation(value)]


def solutions(equation: Equation, points: int, values: Iterable[int]) -> list[tuple[int, ...]]:
    """Try every function from so many points into `values`.

    >>> solutions(f, 2, range(3)), solutions(g, 2, range(3))
    ([], [(0, 0), (0, 1), (1, 0), (1, 1)])
    """
    functions = product(values, repeat=points)
    return [function for function in functions if not failures(equation, function)]


class Sides(NamedTuple):
    """The two sides of an equation at one point."""

    left: Fraction
    right: Fraction


def sides_of_s(candidate: Candidate, t: Fraction, r: int) -> Sides:
    """Put a candidate into S(0, r) = r + 1 and, for t > 0, S(t, r) = 2·S(t − 1, r).

    >>> sides_of_s(lambda t, r: t + r + 1, Fraction(1), 1)
    Sides(left=Fraction(3, 1), right=Fraction(4, 1))
    """
    return Sides(candidate(t, r), Fraction(r + 1) if t == 0 else 2 * candidate(t - 1, r))


class Failure(NamedTuple):
    """A point at which a candidate breaks the equation. It has no `sides` if it divides by zero."""

    t: Fraction
    r: int
    sides: Sides | None


def first_failure(candidate: Candidate, points: Iterable[tuple[Fraction, int]]) -> Failure | None:
    """Try a candidate for S at each point in turn.

    >>> first_failure(lambda t, r: t + r + 1, product(map(Fraction, range(3)), range(3)))[:2]
    (Fraction(1, 1), 1)
    """
    for t, r in points:
        try:
            sides = sides_of_s(candidate, t, r)
        except ZeroDivisionError:
            return Failure(t, r, None)
        except HandsortError as error:
            raise HandsortError(f"at t = {t}, r = {r}, {error}") from error
        if sides.left != sides.right:
            return Failure(t, r, sides)
    return None
