"""Every public function, given integers of another type, and given nonsense."""

import doctest
import inspect
from fractions import Fraction
from functools import partial, reduce

import pytest

import handsort
from handsort import HandsortError, Move, freecell

HAND = {"hand": "2S KH AS"}
STACK = {"cards": 3, "columns": 1, "cells": 1}
CALLS = {
    handsort.Card: {"rank": "A", "suit": "S"},
    handsort.Move: {"i": 0, "j": 1, "k": 2},
    handsort.Plan: {"moves": [(0, 1, 2)], "lower_bound": 1},
    handsort.fewest_moves: HAND | {"budget": 100},
    handsort.is_sortable: HAND,
    handsort.is_sorted: HAND,
    handsort.parse_hand: {"text": "AS"},
    handsort.probability: {"cards": 6, "moves": 1},
    handsort.sorting_moves: HAND,
    freecell.capacity: {"columns": 100, "cells": 1},
    freecell.move_count: STACK,
    freecell.plan: STACK,
}
HUGE = 10**5000
WRONG = [
    -HUGE,
    Fraction(HUGE, 3),
    [HUGE],
    {HUGE: HUGE},
    {"S": HUGE},
    "z" * 100_000,
    range(10**30),
    reduce(lambda inner, _: [inner], range(2000), []),
    b"AS",
    2.5,
    object(),
]


class Integer:
    """An integer only through `__index__`, so that any other use of it fails."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_every_public_function_is_tried():
    public = [getattr(module, name) for module in (handsort, freecell) for name in module.__all__]
    assert set(filter(inspect.isfunction, public)) <= set(CALLS)


def test_the_examples_need_only_the_public_names():
    public = {name: getattr(m, name) for m in (handsort, freecell) for name in m.__all__}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for name, value in public.items():
        for examples in doctest.DocTestFinder().find(value, name, globs=public):
            runner.run(examples)
    assert runner.tries > len(public)
    assert runner.failures == 0


@pytest.mark.parametrize("function", CALLS)
def test_any_integer_type_is_taken(function):
    plain = CALLS[function]
    other = {name: Integer(v) if isinstance(v, int) else v for name, v in plain.items()}
    assert function(**other) == function(**plain)


def test_a_deck_may_be_counted_in_any_integer_type():
    assert handsort.probability(2, deck={"S": Integer(1), "H": Integer(1)}, moves=0) == 1


@pytest.mark.parametrize("function", CALLS)
def test_a_wrong_argument_is_refused_in_a_short_message(function):
    for name in inspect.signature(function).parameters:
        for value in WRONG:
            with pytest.raises(HandsortError) as refusal:
                function(**CALLS[function] | {name: value})
            assert len(str(refusal.value)) < 400


@pytest.mark.parametrize(
    "call",
    [
        partial(Move, HUGE, 1, 2),
        partial(Move(0, 1, HUGE).apply, "SH"),
        partial(Move(0, 1, 2).apply, HUGE),
        partial(handsort.probability, HUGE),
        partial(handsort.probability, 13, deck=HUGE),
        partial(handsort.is_sorted, HUGE),
        partial(freecell.capacity, HUGE, 1),
        partial(freecell.move_count, HUGE, 1, 1),
        partial(freecell.plan, HUGE, 1000, 1000),
        partial(freecell.plan, 1, 1, HUGE),
    ],
    ids=lambda call: call.func.__name__,
)
def test_a_huge_number_is_refused(call):
    with pytest.raises(HandsortError):
        call()
