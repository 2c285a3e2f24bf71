import pytest

from handsort.freecell import Step, plan
from handsort.freecell.model import Position
from site_src.live.freecell.dead_ends import must_go_back


def test_a_dead_end_is_told_only_when_every_move_goes_back():
    aside = [
        Step(1, "source", "column 1"),
        Step(2, "source", "cell 2"),
        Step(3, "source", "cell 1"),
    ]
    back = [Step(card, place, "source") for card, _, place in reversed(aside)]
    game = Position.start(6, 1, 2).replay(aside + back)
    assert [n for n in range(7) if must_go_back(game[: n + 1])] == [3]


@pytest.mark.parametrize("question", [(4, 1, 1), (4, 2, 0), (8, 2, 1), (1, 0, 0), (6, 1, 2)])
def test_a_shortest_plan_meets_no_dead_end(question):
    game = Position.start(*question).replay(plan(*question))
    assert not any(must_go_back(game[: n + 1]) for n in range(len(game)))
