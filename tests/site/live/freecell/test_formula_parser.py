from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from handsort import HandsortError
from site_src.live.freecell.formula_parser import read_formula
from site_src.live.freecell.recurrences import f, first_failure, g, solutions

POINTS = list(product(map(Fraction, range(11)), range(11)))
SHAPES = ["{}+({})", "{}-({})", "-({})*{}", "({})({})", "({})/({})", "({})^({})", "({})²+({})ᵗ"]
FORMULAS = st.recursive(
    st.sampled_from(["1", "12", ".5", "t", "r", "2t", "2^t"]),
    lambda part: st.builds(str.format, st.sampled_from(SHAPES), part, part),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2t + r + 1", 12),
        ("2^t(r+1)", 48),
        ("2ᵗ × (r + 1)", 48),
        ("S(t, r) = 2**T * [R + 1]", 48),
        ("(r+1)2^t", 48),
        ("2^{t+1} − r", 11),
        ("2ᵗ⁺¹r", 80),
        ("2^t r", 40),
        ("r2^t+2^t", 48),
        ("r2ᵗ + 2ᵗ", 48),
        ("2^t.(r+1)", 48),
        ("t² + tr", 24),
        ("2 x t · r", 30),
        ("-t^2", -9),
        ("2^-t", Fraction(1, 8)),
        ("2^t^2", 512),
        ("r - t - 1", 1),
        ("12 / t ÷ 2", 2),
        ("0.5t + .25", Fraction(7, 4)),
        ("(" * 49 + "t" + ")" * 49, 3),
    ],
)
def test_a_formula_is_read_as_people_type_it(text, value):
    assert read_formula(text).function(Fraction(3), 5) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2t +", "but it ends there"),
        ("2(t + 1", r"a closing \)"),
        ("2t + c", 'not "c"'),
        ("t r)", "an operator"),
        ("2 3", "an operator"),
        ("t2", "a power or a factor"),
        ("(r+1).2^t", "multiplies or starts a decimal"),
        ("2^t.2", "multiplies or starts a decimal"),
        ("2^t2^r", "how much is in the power"),
        ("1/r2^t", "how much is the divisor"),
        ("1.2.3", "an operator"),
        ("2^2t", "how much is in the power"),
        ("2^tr", "how much is in the power"),
        ("1/2t", "how much is the divisor"),
        ("abs(t)", 'not "a"'),
        ("t+" * 50 + "t", "limit of 100"),
        ("9^9^9", "limit for a power is 100"),
        ("(99^9)^99", "limit of 40 digits"),
        ("(r+1)4^(t/2)", "at t = 1, r = 0, a power must be a whole number"),
    ],
)
def test_a_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(HandsortError, match=cause):
        first_failure(read_formula(text).function, POINTS)


@given(FORMULAS | st.text("0129.tr+-*/^()[ ²ᵗ⁻x", max_size=12))
def test_any_text_gets_an_exact_verdict_or_a_refusal(text):
    try:
        failure = first_failure(read_formula(text).function, POINTS)
    except HandsortError:
        reject()  # Hypothesis fails a test that has too few examples left.
    assert failure is None or all(isinstance(side, Fraction) for side in failure.sides or ())


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("r2^t+2^t", "r × 2^t + 2^t"),
        ("S = 2ᵗ⁺¹r", "2^(t + 1) × r"),
        ("-T²-.5r", "−t^2 − 0.5 × r"),
        ("2**-t÷3", "2^−t / 3"),
    ],
)
def test_a_formula_is_shown_as_it_was_read(text, reading):
    assert read_formula(text).reading == reading


@given(FORMULAS)
def test_a_formula_is_read_and_its_reading_reads_as_itself(text):
    reading = read_formula(text).reading
    assert read_formula(reading).reading == reading


def test_the_first_failure():
    def failure(text):
        return first_failure(read_formula(text).function, POINTS)

    assert failure("2^t(r + 1)") is None
    assert failure("2t + r + 1") == (1, 0, (3, 2))
    assert failure("2^t(r + 1) + t(t-1)(t-2)(t-3)") == (4, 0, (40, 16))
    assert failure("(r + 1)/t") == (0, 0, None)
    assert failure("2^2^2^t") == (0, 0, (4, 1))


@pytest.mark.parametrize("points", range(1, 5))
def test_f_has_no_solution_and_g_has_every_function_into_0_and_1(points):
    assert solutions(f, points, range(-1, 3)) == []
    assert solutions(g, points, range(-1, 3)) == list(product((0, 1), repeat=points))
