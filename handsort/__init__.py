"""Exact answers to two card puzzles: sorting a hand, and FreeCell's open slots.

The names in `__all__`, here and in `handsort.freecell`, are the public interface.
"""

from handsort import freecell
from handsort.cards import Card
from handsort.errors import HandsortError, ImpossibleError, NotationError
from handsort.hand.fewest.solve import fewest_moves
from handsort.hand.instructions import PlanStep
from handsort.hand.moves import Move
from handsort.hand.odds.chance import probability
from handsort.hand.one_move import is_sortable, is_sorted, sorting_moves
from handsort.hand.plan import Plan
from handsort.notation import parse_hand

__version__ = "2.0.0"
__all__ = [
    "Card",
    "HandsortError",
    "ImpossibleError",
    "Move",
    "NotationError",
    "Plan",
    "PlanStep",
    "fewest_moves",
    "freecell",
    "is_sortable",
    "is_sorted",
    "parse_hand",
    "probability",
    "sorting_moves",
]
