from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort import HandsortError, ImpossibleError
from handsort.freecell import Step, capacity, move_count, plan, reference
from handsort.freecell.model import Position
from handsort.freecell.seats import simple_fares
from handsort.freecell.shortest import halving_plan
from handsort.freecell.task import Task
from tests.known import cases

ENDS = [(False, False), (True, False), (False, True)]


def carries(steps, *question):
    return Position.of(Task(*question)).replay(steps)[-1].done


@pytest.mark.parametrize("row", cases("freecell"))
def test_known_capacities_and_plans(row):
    slots = row["columns"], row["cells"]
    ends = {"to_empty": row["to_empty"], "whole_column": row["whole_column"]}
    assert capacity(*slots, to_empty=row["to_empty"]) == row["capacity"]
    for cards, moves in enumerate(row["fewest_moves"], 1):
        steps = plan(cards, *slots, **ends)
        assert move_count(cards, *slots, **ends) == len(steps) == moves
        assert carries(steps, cards, *slots, *ends.values())
    with pytest.raises(ImpossibleError, match=f"{row['capacity']} is the most"):
        plan(row["capacity"] + 1, *slots, **ends)


def test_cases_that_programs_often_get_wrong():
    assert [capacity(*slots) for slots in [(2, 2), (2, 0), (1, 1), (0, 0)]] == [12, 4, 4, 1]
    assert capacity(1, 3, to_empty=True) == 4
    assert len(plan(4, 2, 0)) == 9
    with pytest.raises(ImpossibleError, match="2 is the most"):
        move_count(4, 1, 0)


@given(st.integers(0, 200), st.integers(0, 1000))
def test_capacity_obeys_the_recurrence_as_written(columns, cells):
    assert capacity(columns, cells) == reference.capacity(columns, cells)


@given(st.integers(1, 130), st.integers(0, 8), st.integers(0, 5), st.sampled_from(ENDS))
def test_the_fares_equal_trying_every_split(cards, spare, cells, ends):
    to_empty, whole_column = ends
    cards = min(cards, capacity(spare, cells))
    question = cards, spare + to_empty, cells
    steps = plan(*question, to_empty=to_empty, whole_column=whole_column)
    assert len(steps) == reference.move_count(cards, spare, cells, whole_column, to_empty)
    assert len(steps) == move_count(*question, to_empty=to_empty, whole_column=whole_column)
    assert carries(steps, *question, *ends)


@pytest.mark.parametrize(("spare", "cells", "ends"), list(product(range(3), range(3), ENDS)))
def test_searching_every_position_gives_the_formula(spare, cells, ends):
    to_empty, whole_column = ends
    most = capacity(spare, cells)
    for cards in range(1, min(most, 7) + 1):
        moves = move_count(
            cards, spare + to_empty, cells, to_empty=to_empty, whole_column=whole_column
        )
        assert reference.search(cards, spare, cells, whole_column, to_empty) == moves
    assert reference.search(most + 1, spare, cells, whole_column, to_empty) is None


@given(st.integers(1, 13), st.integers(0, 4), st.integers(0, 4), st.booleans())
def test_halving_is_legal_and_never_shorter(cards, spare, cells, to_empty):
    question = min(cards, capacity(spare, cells)), spare + to_empty, cells
    steps = halving_plan(Task(*question, to_empty))
    assert carries(steps, *question, to_empty)
    assert len(steps) >= move_count(*question, to_empty=to_empty)


def test_the_ends_shorten_a_long_stack():
    assert move_count(16, 3, 1) == 77


def test_the_limits():
    assert capacity(1000, 1000) == 1001 * 2**1000
    assert move_count(2001, 1000, 1000) == 4001
    assert move_count(10**9, 1000, 1000) > move_count(10**9, 1000, 1000, whole_column=True)
    assert len(plan(26_000, 1000, 1000)) == 2 * 26_000 - 1 + 2 * (26_000 - 2001)
    assert move_count(0, 0, 0) == len(plan(0, 0, 0)) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: capacity(-1, 0), "columns cannot be negative"),
        (lambda: capacity(1, 2.0), "cells must be a whole number"),
        (lambda: capacity(True, 2), "bool"),
        (lambda: capacity(1001, 0), "1,000"),
        (lambda: capacity(0, 1001), "1,000"),
        (lambda: capacity(0, 2, to_empty=True), "at least 1"),
        (lambda: capacity(1, 2, to_empty="no"), "True or False"),
        (lambda: plan(2, 2, 2, to_empty=True, whole_column=True), "changes nothing"),
        (lambda: plan(30_000, 1000, 1000), "100,000"),
        (lambda: move_count(10**9 + 1, 1000, 0), "1,000,000,000"),
        (lambda: move_count(10**5000, 1, 0), "2 is the most"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(HandsortError, match=cause):
        call()


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Step(3, "source", "cell 1"), "a cell holds one card"),
        (Step(3, "source", "column 1"), "not one rank below card 2"),
        (Step(3, "source", "destination"), "takes only card 4"),
        (Step(1, "cell 1", "source"), "not one rank below card 3"),
        (Step(4, "source", "column 2"), "card 4 is not on top"),
        (Step(1, "column 2", "cell 1"), "no card to move"),
        (Step(3, "source", "cell 2"), "no place called"),
        (Step(3, "source", "source"), "there already"),
    ],
)
def test_an_illegal_step_is_refused_with_its_cause(step, cause):
    opening = [Step(1, "source", "cell 1"), Step(2, "source", "column 1")]
    with pytest.raises(HandsortError, match=cause):
        Position.start(4, 2, 1).replay([*opening, step])


def test_the_simple_fares_are_exact_between_parents_up_to_thirteen_cards():
    for columns, cells in product(range(8), range(5)):
        for cards in range(1, min(capacity(columns, cells), 13) + 1):
            assert simple_fares(cards, columns, cells) == reference.move_count(
                cards, columns, cells
            )
    assert simple_fares(16, 3, 1) == 81
