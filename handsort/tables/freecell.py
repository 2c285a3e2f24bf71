"""Tables about FreeCell."""

from itertools import product

from handsort import freecell
from handsort.freecell.task import REAL_CARDS, REAL_CELLS, REAL_COLUMNS
from handsort.freecell.wording import MODEL
from handsort.tables.files import Row, Table

REMARKS = {"status": "proved", "model": MODEL}
LEGEND = f"Proved for FreeCell with so many empty columns and free cells, when {MODEL}."
ENDS = (
    "To empty: the destination is one of those columns, and otherwise a parent card. "
    "Whole column: nothing lies under the stack."
)


def capacity_table() -> Table:
    """S(t, r) for the slots of real FreeCell."""
    rows: list[Row] = [
        {"columns": t, "cells": r, "capacity": freecell.capacity(t, r)}
        for t in range(REAL_COLUMNS + 1)
        for r in range(REAL_CELLS + 1)
    ]
    title = "The longest stack that can be carried to a parent card"
    return Table("freecell-capacity", title, {}, rows, REMARKS, LEGEND)


def moves_table() -> Table:
    """The fewest single moves for every stack of up to 13 cards that a real board's slots carry."""
    rows: list[Row] = []
    for to_empty, whole_column in ((False, False), (True, False), (False, True)):
        ends = {"to_empty": to_empty, "whole_column": whole_column}
        for t, r in product(range(to_empty, REAL_COLUMNS + 1), range(REAL_CELLS + 1)):
            for n in range(1, min(freecell.capacity(t, r, to_empty=to_empty), REAL_CARDS) + 1):
                moves = freecell.move_count(n, t, r, **ends)
                rows.append({"columns": t, "cells": r, **ends, "cards": n, "moves": moves})
    title = "The fewest single moves that carry a stack"
    return Table("freecell-moves", title, {}, rows, REMARKS, f"{LEGEND} {ENDS}")
