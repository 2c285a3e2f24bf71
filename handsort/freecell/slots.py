"""How long a stack the open slots can carry, and what a longer one needs."""

from dataclasses import replace
from typing import NamedTuple

from handsort import limits
from handsort.freecell.task import REAL_CELLS, Task


def capacity(columns: int, cells: int, *, to_empty: bool = False, kings_only: bool = False) -> int:
    """Give S(t, r) = 2ᵗ(r + 1), the longest stack that can be carried.

    `columns` counts every empty column, the destination too when `to_empty`. With `kings_only`,
    only a king may fill an empty column. Then t = 0, and only a stack based on a king can go
    `to_empty`. A card may land only in a free cell, in an empty column or on its own parent, and
    nothing goes to the foundations.

    Examples:
        >>> capacity(2, 2), capacity(1, 3, to_empty=True), capacity(2, 2, kings_only=True)
        (12, 4, 3)
    """
    return Task(0, columns, cells, to_empty, kings_only=kings_only).capacity


class More(NamedTuple):
    """Slots to be freed, beyond those that are open."""

    cells: int
    columns: int


def most_cells(task: Task) -> int:
    """A real board's four, unless the task has gone beyond them already."""
    return REAL_CELLS if task.cells <= REAL_CELLS else limits.SLOTS


def enough(task: Task) -> list[More]:
    """The ways to make room for too long a stack: by the fewest columns, and by columns alone.

    Neither has a slot to spare. Cells are kept within `most_cells`, unless only cells can help.

    >>> enough(Task(5, 1, 1))
    [More(cells=1, columns=0), More(cells=0, columns=1)]
    >>> enough(Task(13, 0, 2))
    [More(cells=1, columns=2), More(cells=0, columns=3)]
    """
    above = task.cards - 1
    if task.kings_only:
        return [More(above - task.cells, 0)]
    ways = []
    for cells in (most_cells(task), task.cells):
        # The least t with 2ᵗ(cells + 1) ≥ cards, and then the least r for that t.
        t = max(task.spare, (above // (cells + 1)).bit_length())
        ways.append(More(max(0, (above >> t) - task.cells), t - task.spare))
    return list(dict.fromkeys(ways))


def just_enough(task: Task) -> list[Task]:
    """A real stack's task with each mix of slots that carries it and has none to spare.

    >>> [(way.columns, way.cells) for way in just_enough(Task(6, 0, 0))]
    [(1, 2), (2, 1), (3, 0)]
    """
    above = task.cards - 1
    if task.kings_only:
        return [replace(task, columns=int(task.to_empty), cells=above)]
    # Each spare column halves the cells that are needed.
    mixes = [(t, above >> t) for t in range(above.bit_length() + 1)]
    return [replace(task, columns=t + task.to_empty, cells=r) for t, r in mixes if r <= REAL_CELLS]
