"""The shortest games of the figures that a reader plays, found without the widgets' help."""

from functools import cache
from itertools import combinations
from operator import attrgetter

from handsort import fewest_moves, parse_hand
from handsort.cards import suits_of
from handsort.freecell.model import Position
from handsort.freecell.task import Task
from site_src.live.freecell.pebbles import opening, parked


def shortest_games(name, start):
    """Every shortest way to win, as the actions of its drags."""
    if name == "hand-play":
        return sorting_games(suits_of(parse_hand(start["hand"])), start["move"])
    cards, columns = int(start["cards"]), int(start["columns"])
    if name == "freecell-pebbles":
        games, won = [(opening(cards, columns), [])], parked
    else:
        games, won = (
            [(Position.of(Task(cards, columns, int(start["cells"]))), [])],
            attrgetter("done"),
        )
    seen = set()
    while not any(won(position) for position, _ in games):
        seen |= {str(position.piles) for position, _ in games}
        games = [
            (after, [*moves, f"move:{step.origin}>{step.destination}"])
            for position, moves in games
            for step in position.legal_steps()
            if str((after := position.after(step)).piles) not in seen
        ]
    return [moves for position, moves in games if won(position)]


@cache
def fewest(suits, move):
    return len(fewest_moves(suits, move=move).moves)


@cache
def sorting_games(suits, move):
    if not fewest(suits, move):
        return [[]]
    return [
        [f"move:{i}-{j}-{k}", *rest]
        for i, j, k in combinations(range(len(suits) + 1), 3)
        if move == "block" or 1 in (j - i, k - j)
        if fewest(after := suits[:i] + suits[j:k] + suits[i:j] + suits[k:], move)
        < fewest(suits, move)
        for rest in sorting_games(after, move)
    ]
