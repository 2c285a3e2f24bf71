"""The theorems are about the game that the package plays, and the numbers that it gives."""

import json
import subprocess
from itertools import product
from pathlib import Path

import pytest

from handsort.errors import ImpossibleError
from handsort.freecell import capacity, move_count
from handsort.freecell.model import DESTINATION, SOURCE, Kind, Position
from handsort.freecell.task import Task

# Three slots carry eight cards at most, so every board meets a stack that is too long for it.
SLOTS, CARDS = 3, 9
ENDS = {"toParent": {}, "toEmpty": {"to_empty": True}, "wholeColumn": {"whole_column": True}}
BOARDS = [
    (ends, t, r)
    for ends, t, r in product(ENDS, range(SLOTS + 1), range(SLOTS + 1))
    # The package refuses to look for an empty column among none.
    if t + r <= SLOTS and (ends, t) != ("toEmpty", 0)
]
STACKS = range(1, CARDS + 1)


@pytest.fixture(scope="module")
def by_lean(proof):
    """For each task, the value of its recurrence, and every move that can arise."""
    script = Path(__file__).with_name("SmallBoards.lean")
    command = ["lake", "env", "lean", "--run", script, str(SLOTS), str(CARDS)]
    rows = map(json.loads, subprocess.check_output(command, cwd=proof).splitlines())
    return {
        (ends, n, t, r): {"fewest": fewest, "moves": moves} for ends, n, t, r, fewest, moves in rows
    }


def piles(position):
    """As Lean lists them. There a destination that is an empty column is one of the columns."""
    columns, cells = position.places(Kind.COLUMN), position.places(Kind.CELL)
    pile = {place: list(reversed(cards)) for place, cards in position.piles.items()}
    if position.task.to_empty:
        return [pile[SOURCE], [], *map(pile.get, [DESTINATION, *columns, *cells])]
    return [*map(pile.get, [SOURCE, DESTINATION, *columns, *cells])]


def all_moves(task):
    reached = [Position.of(task)]
    seen = {str(piles(reached[0]))}
    for before in reached:
        for after in map(before.after, before.legal_steps()):
            yield [piles(before), piles(after)]
            if str(piles(after)) not in seen:
                seen.add(str(piles(after)))
                reached.append(after)


def fewest(n, t, r, ends):
    try:
        return move_count(n, t, r, **ENDS[ends])
    except ImpossibleError:
        return None


@pytest.mark.parametrize(("ends", "t", "r"), BOARDS)
def test_the_same_moves_are_legal(by_lean, ends, t, r):
    for n in STACKS:
        moves = all_moves(Task(n, t, r, **ENDS[ends]))
        assert sorted(by_lean[ends, n, t, r]["moves"]) == sorted(moves), n


@pytest.mark.parametrize(("ends", "t", "r"), BOARDS)
def test_the_recurrences_give_the_same_fewest_moves_and_longest_stack(by_lean, ends, t, r):
    values = {n: by_lean[ends, n, t, r]["fewest"] for n in STACKS}
    assert values == {n: fewest(n, t, r, ends) for n in STACKS}
    longest = max(n for n in STACKS if values[n] is not None)
    assert longest == capacity(t, r, to_empty=ends == "toEmpty") < CARDS
