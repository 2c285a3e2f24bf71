from contextlib import suppress

import pytest

from handsort import HandsortError
from handsort.freecell import move_count
from site_src.live.freecell.dead_ends import best_steps
from site_src.live.freecell.pebbles import flip, opening, parked, pebbled


@pytest.mark.parametrize(("cards", "columns"), [(1, 1), (4, 3), (5, 4), (8, 4)])
def test_the_cards_and_the_pebbles_have_the_same_moves(cards, columns):
    queue, seen, wins = [(opening(cards, columns), 0)], {frozenset()}, []
    for position, moves in queue:
        pebbles = pebbled(position)
        by_rule = {
            square
            for square in range(1, cards + 1)
            if (square == 1 or square - 1 in pebbles)
            and (square < cards if square in pebbles else len(pebbles) < columns)
        }
        by_card = {
            step.card for step in position.legal_steps() if pebbled(position.after(step)) != pebbles
        }
        by_flip = {}
        for square in range(1, cards + 1):
            with suppress(HandsortError):
                by_flip[square] = position.after(flip(position, square))
        assert by_rule == by_card == by_flip.keys()
        wins += [moves] * parked(position)
        for square, following in by_flip.items():
            assert pebbled(following) == pebbles ^ {square}
            if (key := frozenset(pebbled(following))) not in seen:
                seen.add(key)
                queue.append((following, moves + 1))
    assert wins == [move_count(cards, columns, 0, to_empty=True)]


@pytest.mark.parametrize(("cards", "columns"), [(3, 3), (4, 3), (4, 4)])
@pytest.mark.parametrize("choose", [min, max])
def test_the_best_steps_park_a_stack_in_the_fewest_moves(cards, columns, choose):
    game = [opening(cards, columns)]
    assert len(best_steps(game[0], parked)) == columns
    while steps := best_steps(game[-1], parked):
        game.append(game[-1].after(choose(steps)))
    assert parked(game[-1])
    assert len(game) - 1 == move_count(cards, columns, 0, to_empty=True)


def test_a_hopeless_game_has_no_best_step():
    assert best_steps(opening(5, 3), parked) == []
