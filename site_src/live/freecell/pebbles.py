"""With no cells, a stack is Bennett's pebble game: a card off its parent is a pebbled square."""

from collections.abc import Sequence

from handsort.errors import HandsortError
from handsort.freecell.model import DESTINATION, SOURCE, Kind, Position, Step


def opening(cards: int, columns: int) -> Position:
    """A stack that may be parked in any of the columns, so the board has no destination."""
    start = Position.start(cards, columns, 0)
    kinds = {place: kind for place, kind in start.kinds.items() if place != DESTINATION}
    return Position(start.task, kinds, {place: start.piles[place] for place in kinds})


def pebbled(position: Position) -> set[int]:
    """The squares that have a pebble, which are the bases of the columns."""
    return {pile[0] for place, pile in position.piles.items() if pile and place != SOURCE}


def parked(position: Position) -> bool:
    """Whether the last square has the only pebble, so that the stack is one pile in a column."""
    return pebbled(position) == {position.task.cards}


def flip(position: Position, square: int) -> Step:
    """The card's move that puts a pebble on a square or takes it off, or why there is none.

    >>> flip(opening(3, 2), 1)
    Step(card=1, origin='source', destination='column 1')
    >>> flip(opening(3, 2), 2)
    Traceback (most recent call last):
    handsort.errors.HandsortError: square 2 is closed until square 1 has a pebble
    """
    pebbles = pebbled(position)
    places = {card: place for place, pile in position.piles.items() for card in pile}
    # No later move can change this, so it comes before any cause that one could.
    if square in pebbles and square == position.task.cards:
        raise HandsortError(f"square {square} is the last, so its pebble stays")
    if square > 1 and square - 1 not in pebbles:
        raise HandsortError(f"square {square} is closed until square {square - 1} has a pebble")
    if square in pebbles:
        return position.step(places[square], places[square + 1])
    empty = [column for column in position.places(Kind.COLUMN) if not position.piles[column]]
    if not empty:
        raise HandsortError("every pebble is in use: take one off first")
    return position.step(places[square], empty[0])


def turning_point(positions: Sequence[Position]) -> int:
    """Of the moments when two columns or more are in use, one whose smallest base is greatest."""
    crowded = [moment for moment, position in enumerate(positions) if len(pebbled(position)) > 1]
    return max(crowded, key=lambda moment: min(pebbled(positions[moment])))
