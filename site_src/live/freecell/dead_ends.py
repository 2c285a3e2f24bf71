"""Where a player's game can go from here: nearer to the goal, or only back."""

from collections.abc import Callable, Hashable, Sequence

from handsort.freecell.model import DESTINATION, SOURCE, Position, Step


def must_go_back(game: Sequence[Position]) -> bool:
    """Whether every legal move returns to a position on the way to the game's last one.

    >>> from handsort.freecell import Step
    >>> steps = [Step(1, "source", "column 1"), Step(2, "source", "cell 1")]
    >>> game = Position.start(4, 1, 1).replay(steps)
    >>> must_go_back(game[:2]), must_go_back(game)
    (False, True)
    """
    way: list[Hashable] = []
    for shape in map(_shape, game):
        # A detour that the player has already come back from is no part of the way.
        way = [*way[: way.index(shape)], shape] if shape in way else [*way, shape]
    now = game[-1]
    if now.done or len(way) == 1:
        return False
    return all(_shape(now.after(step)) in way for step in now.legal_steps())


def best_steps(now: Position, won: Callable[[Position], bool]) -> list[Step]:
    """The steps that begin a shortest way to win, by a search that suits only a small board.

    >>> best_steps(Position.start(2, 0, 1), lambda position: position.done)
    [Step(card=1, origin='source', destination='cell 1')]
    """
    ways = {(step, _shape(end := now.after(step))): end for step in now.legal_steps()}
    seen = {_shape(now)}
    while ways and not any(map(won, [now, *ways.values()])):
        seen |= {shape for _, shape in ways}
        onward = (
            (first, at.after(step)) for (first, _), at in ways.items() for step in at.legal_steps()
        )
        ways = {(first, _shape(end)): end for first, end in onward if _shape(end) not in seen}
    return [] if won(now) else sorted({first for (first, _), end in ways.items() if won(end)})


def _shape(position: Position) -> Hashable:
    """A position, forgetting which cell is which and which spare column is which."""
    piles = position.piles
    slots = frozenset(
        (kind, piles[place]) for place, kind in position.kinds.items() if piles[place]
    )
    return piles[SOURCE], piles.get(DESTINATION), slots
