"""The positions Y and Z of the FreeCell paper's Lemma E, found in a real plan."""

from typing import NamedTuple

from handsort.freecell import plan
from handsort.freecell.model import SOURCE, Kind, Position
from handsort.freecell.task import Task
from site_src.build.names import Names, named
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import Html, tag


class YAndZ(NamedTuple):
    """The picture, and the numbers that the lemma reads from it."""

    boards: Html
    m: int
    j: int
    q: int


def y_and_z(cards: int, columns: int, cells: int) -> YAndZ:
    """Where the lemma leaves a choice, Y has the most low cards in cells, and Z the most high."""
    start = Position.of(Task(cards, columns, cells, to_empty=True))
    positions = start.replay(plan(cards, columns, cells, to_empty=True))
    m = max(min(_bases(p)) for p in positions if len(_bases(p)) >= 2)
    low = set(range(1, m + 1))
    y = max(
        (p for p in positions if len(_bases(p)) >= 2 and min(_bases(p)) == m),
        key=lambda p: len(_in_cells(p) & low),
    )
    m_is_off = [moment for moment, p in enumerate(positions) if m in _bases(p) | _in_cells(p)]
    stretch = positions[m_is_off[0] : m_is_off[-1] + 1]
    z = min(
        (p for p in stretch if len(_bases(p) & low) <= 1),
        key=lambda p: (len(_in_cells(p) & low), -len(_in_cells(p))),
    )
    boards = (
        tag("div", tag("i", name), f", after {moment} moves", draw_board(p, low=m, plain=True))
        for moment, p in enumerate(positions)
        for name, chosen in (("Y", y), ("Z", z))
        if p == chosen
    )
    j, q = len(_in_cells(y) & low), len(_in_cells(z) & low)
    return YAndZ(tag("div.positions", boards), m, j, q)


def _in_cells(position: Position) -> set[int]:
    return {card for cell in position.places(Kind.CELL) for card in position.piles[cell]}


def _bases(position: Position) -> set[int]:
    lowest = {pile[0] for place, pile in position.piles.items() if pile and place != SOURCE}
    return lowest - _in_cells(position)


NAMES: Names = named(y_and_z)
