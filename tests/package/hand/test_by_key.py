"""Plans for a caller's own items."""

from collections import deque
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, product
from operator import attrgetter

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from handsort import HandsortError, PlanStep, fewest_moves, parse_hand
from handsort.hand.fewest.reference import fewest_until


@dataclass
class Sprite:
    """It cannot be hashed, and has `<` but no `<=`."""

    worth: int
    name: str = ""

    def __str__(self):
        return self.name

    def __lt__(self, other):
        return self.worth < other.worth


def slowly(row, move):
    return fewest_until(lambda now: list(now) == sorted(now), tuple(row), move)


@pytest.mark.parametrize("move", ["block", "card"])
def test_every_short_row_equals_the_slow_twin(move):
    for row in (row for size in range(6) for row in product("abc", repeat=size)):
        plan = fewest_moves(row, key=str, move=move)
        assert (len(plan.moves), plan.optimal) == (slowly(row, move), True), row


@given(st.text("abcde", max_size=7), st.sampled_from(["block", "card"]))
def test_longer_rows_equal_the_slow_twin(row, move):
    assert len(fewest_moves(list(row), key=ord, move=move).moves) == slowly(row, move)


@given(st.lists(st.integers(0, 6), max_size=20), st.sampled_from([0, 50]))
def test_the_steps_sort_the_callers_own_objects(worths, budget):
    row = [Sprite(worth) for worth in worths]
    for step in fewest_moves(row, key=attrgetter("worth"), budget=budget).steps(row):
        lifted = row[step.start : step.stop]
        del row[step.start : step.stop]
        row[step.to : step.to] = lifted
        assert isinstance(step, PlanStep)
        assert [*map(id, step.lifted), *map(id, step.after)] == [*map(id, lifted), *map(id, row)]
    assert [sprite.worth for sprite in row] == sorted(worths)


def test_keys_need_only_less_than():
    row = deque([Sprite(1, "a"), Sprite(2, "b"), Sprite(1, "c"), Sprite(2, "d")])
    assert len(fewest_moves(row, key=lambda sprite: sprite).moves) == 1


@pytest.mark.parametrize(
    ("row", "key", "words"),
    [
        ([3, 4, 1, 2], int, "take 3 4 and put them after 2"),
        (["*", "5S", "*"], len, "take 5S and put it after * (card 3)"),
        (["The Sun", "The World", "I", "II"], len, "take The Sun, The World and put them after II"),
        (parse_hand("KH 2S"), str, "take KH and put it after 2S"),
    ],
)
def test_a_step_is_worded_with_each_items_str(row, key, words):
    assert [str(step) for step in fewest_moves(row, key=key).steps(row)] == [words]


def test_the_keys_of_a_dict_keep_their_order():
    row = dict.fromkeys([3, 1, 2]).keys()
    assert [step.after for step in fewest_moves(row, key=int).steps(row)] == [(1, 2, 3)]


def test_an_items_name_stays_text_in_a_notebook():
    row = ["<b>&amp;", "!"]
    table = BeautifulSoup(fewest_moves(row, key=str).steps(row)._repr_html_(), "html.parser")
    assert [cell.text for cell in table.select("td")] == ["<b>&amp; !", "<b>&amp;", "! <b>&amp;"]


@pytest.mark.parametrize(
    ("row", "options", "cause"),
    [
        ("5S KH", {}, "is a text"),
        (b"5S KH", {}, "is a text"),
        ({1, 2}, {}, "a set has no order"),
        ({1: 2}, {}, "a sequence of items"),
        (7, {}, "a sequence of items"),
        (count(), {}, "limit of 104"),
        ([1, None], {}, "items 1 and 2, 1 and None, cannot be compared"),
        ([2, float("nan"), 1], {}, "nan.* cannot be compared"),
        ([Decimal("nan"), 1], {}, "cannot be compared"),
        ([{1}, {2}], {}, "cannot be compared"),
        ([1], {"key": "worth"}, "key must be a function"),
        ([1], {"move": "pair"}, "unknown move"),
        ([1], {"rule": "strict"}, "key contradicts rule"),
        ([1], {"by": "rank", "ranks": "AK"}, "key contradicts by and ranks"),
        ([1], {"trumps": "H"}, "key contradicts trumps"),
        ([1], {"into": "AS"}, "key contradicts into"),
    ],
)
def test_a_refusal_names_its_cause(row, options, cause):
    with pytest.raises(HandsortError, match=cause):
        fewest_moves(row, **{"key": lambda item: item} | options)


def test_an_error_in_the_key_is_the_callers_own():
    with pytest.raises(KeyError, match="joker"):
        fewest_moves(["joker"], key={}.__getitem__)


@pytest.mark.parametrize(("other", "cause"), [([1, 2, 3], "another hand"), ("321", "is a text")])
def test_a_plan_refuses_items_that_it_would_not_sort(other, cause):
    with pytest.raises(HandsortError, match=cause):
        fewest_moves([3, 1, 2], key=int).steps(other)
