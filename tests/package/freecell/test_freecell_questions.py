"""A player's questions: their own cards, what would be enough, kings only, and dead ends."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort import HandsortError, ImpossibleError
from handsort.cards import show
from handsort.freecell import capacity, move_count, plan, reference
from handsort.freecell.model import Position
from handsort.freecell.shortest import shortest_plan
from handsort.freecell.slots import enough
from handsort.freecell.stack import read_stack
from handsort.freecell.task import Task
from handsort.freecell.wording import advice, capacity_statement, moves_statement


def fewest_by_search(task):
    """Try every legal move of the model, or give None."""
    start = Position.of(task)
    seen, queue = {tuple(start.piles.values())}, [(start, 0)]
    for position, moves in queue:
        if position.done:
            return moves
        for following in map(position.after, position.legal_steps()):
            if (piles := tuple(following.piles.values())) not in seen:
                seen.add(piles)
                queue.append((following, moves + 1))
    return None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9H 8D", "8♦ cannot lie on 9♥: both are red"),
        ("9H 8S 7C", "7♣ cannot lie on 8♠: both are black"),
        ("9H 7S", "not one rank lower"),
        ("9H 9S", "not one rank lower"),
        ("6C 7D", "start from its highest card"),
        ("AH KS", "start from its highest card"),
        ("9H xS", "needs its rank"),
    ],
)
def test_cards_that_form_no_stack_are_refused(text, cause):
    with pytest.raises(HandsortError, match=cause):
        read_stack(text)


def test_cards_are_real_only_where_a_real_stack_could_exist():
    def faces(*question, **options):
        return show(Task(*question, **options).with_faces().stack)

    assert faces(3, 1, 1) == "3♥ 2♠ A♥"
    assert faces(12, 3, 1).startswith("Q♠ J♥ 10♠")
    assert faces(13, 3, 1) == faces(14, 3, 1, to_empty=True) == ""
    assert len(read_stack(faces(13, 3, 1, to_empty=True))) == 13
    assert faces(2, 1, 1, to_empty=True, kings_only=True) == "K♥ Q♠"


@given(st.integers(0, 6), st.integers(0, 9), st.integers(1, 300))
def test_what_would_be_enough_is_enough_and_no_less_is(columns, cells, excess):
    cards = reference.capacity(columns, cells) + excess
    ways = enough(Task(cards, columns, cells))
    assert ways[-1].cells == 0
    for way in ways:
        t, r = columns + way.columns, cells + way.cells
        assert reference.capacity(t, r) >= cards
        assert not way.columns or reference.capacity(t - 1, r) < cards
        assert not way.cells or reference.capacity(t, r - 1) < cards
        assert r <= 4 or cells > 4


@pytest.mark.parametrize(
    ("task", "words"),
    [
        (Task(4, 1, 0), "free one more cell, or one more column"),
        (Task(11, 1, 4), "free one more column"),
        (Task(14, 1, 4), "free one more column"),
        (Task(2000, 0, 1000), "free one more column"),
        (Task(9, 0, 5, kings_only=True), "free three more cells"),
        (
            Task(2000, 0, 5, kings_only=True),
            "it would take 1,999 free cells, and the limit is 1,000",
        ),
        (Task(5, 1, 3, to_empty=True), "free one more cell, or one more column"),
        (Task(4, 3, 1, kings_only=True), "free two more cells"),
        (Task(6, 3, 1, kings_only=True), "it would take 5 free cells, and a real board has four"),
    ],
)
def test_advice(task, words):
    assert advice(task) == words


@pytest.mark.parametrize("ends", [{}, {"to_empty": True}, {"whole_column": True}])
def test_kings_only_agrees_with_a_search(ends):
    for columns, cells in product((1, 2), range(3)):
        most = capacity(columns, cells, to_empty="to_empty" in ends, kings_only=True)
        task = Task(most, columns, cells, kings_only=True, **ends)
        steps = plan(most, columns, cells, kings_only=True, **ends)
        assert Position.of(task).replay(steps)[-1].done
        assert len(steps) == fewest_by_search(task)
        assert fewest_by_search(Task(most + 1, columns, cells, kings_only=True, **ends)) is None
        with pytest.raises(ImpossibleError, match="only a king"):
            move_count(most + 1, columns, cells, kings_only=True, **ends)


def test_the_destination_must_take_the_base():
    kings, nines = read_stack("KH QS"), read_stack("9H 8S")
    assert len(shortest_plan(Task(2, 1, 1, True, kings_only=True, stack=kings))) == 3
    with pytest.raises(ImpossibleError, match="K♥ has no parent"):
        shortest_plan(Task(2, 1, 1, stack=kings))
    with pytest.raises(ImpossibleError, match="only a stack based on a king"):
        shortest_plan(Task(2, 1, 1, True, kings_only=True, stack=nines))


def test_a_statement_has_all_its_hypotheses():
    kings = Task(3, 2, 2, to_empty=True, kings_only=True)
    for statement in capacity_statement(kings), moves_statement(kings, 5):
        for words in "only a king may fill", "landing place", "based on a king", "to an empty col":
            assert words in statement
        assert "a free cell, an empty column and its own parent" in statement
        assert "to a parent" not in statement
    assert "any number of ranks" in capacity_statement(Task(0, 2, 3))
    assert "any number of ranks" in moves_statement(Task(13, 2, 3), 1)
    assert "any number of ranks" not in capacity_statement(Task(0, 2, 2))
