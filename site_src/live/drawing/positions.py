"""FreeCell positions for figures, reached by playing moves, so that each is a legal one."""

from handsort.freecell.model import Position, Step


def position_after(cards: int, columns: int, cells: int, moves: str) -> Position:
    """Play moves written as a card and where it goes, as in "1 cell 1, 2 destination"."""
    position = Position.start(cards, columns, cells)
    for words in filter(None, moves.split(", ")):
        card, target = words.split(" ", 1)
        origin = next(place for place, pile in position.piles.items() if int(card) in pile)
        position = position.after(Step(int(card), origin, target))
    return position
