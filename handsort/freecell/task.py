"""A question about a stack, checked once. The code inside trusts it."""

from dataclasses import dataclass, replace

from handsort import limits
from handsort.cards import Hand
from handsort.errors import HandsortError, quote
from handsort.freecell.stack import RISING, example_stack, rank_of

# A real board has eight columns, of which the source takes one.
REAL_CARDS, REAL_COLUMNS, REAL_CELLS = len(RISING), 7, 4


@dataclass(frozen=True, slots=True)
class Task:
    """Carry a stack with some open slots. A sound task may still be impossible.

    Attributes:
        cards: How many cards the stack has.
        columns: Every empty column, the destination too when `to_empty`.
        cells: The free cells.
        to_empty: The destination is an empty column, not a parent card.
        whole_column: Nothing lies under the stack, so the source empties.
        kings_only: Only a king may fill an empty column.
        stack: The real cards from base to top, if they are known.

    Examples:
        >>> task = Task(9, 2, 3, to_empty=True)
        >>> task.spare, task.capacity, task.possible
        (1, 8, False)
    """

    cards: int
    columns: int
    cells: int
    to_empty: bool = False
    whole_column: bool = False
    kings_only: bool = False
    stack: Hand = ()

    def __post_init__(self) -> None:
        for name, limit in ("cards", None), ("columns", limits.SLOTS), ("cells", limits.SLOTS):
            # Keep the plain int, since a NumPy integer would overflow.
            object.__setattr__(self, name, limits.check_count(name, getattr(self, name), limit))
        for name in "to_empty", "whole_column", "kings_only":
            if not isinstance(flag := getattr(self, name), bool):  # "no" would count as true.
                raise HandsortError(f"{name} must be True or False, not {quote(flag)}")
        if self.to_empty and self.columns == 0:
            raise HandsortError(
                "columns must be at least 1 when the destination is an empty column, "
                "because it counts as one of them"
            )
        if self.to_empty and self.whole_column:
            raise HandsortError("moving a whole column to an empty column changes nothing")

    @property
    def other_columns(self) -> int:
        """The empty columns apart from the destination."""
        return self.columns - self.to_empty

    @property
    def spare(self) -> int:
        """t, the columns that can hold part of the stack. A king is never parked: it moves last."""
        return 0 if self.kings_only else self.other_columns

    @property
    def bare_end(self) -> bool:
        """Whether the source or the destination can serve as work space."""
        return self.to_empty or self.whole_column

    @property
    def capacity(self) -> int:
        """S(t, r), the longest stack that these slots carry."""
        return (self.cells + 1) << self.spare

    @property
    def needs_king(self) -> bool:
        """Whether the destination takes only a stack based on a king."""
        return self.kings_only and self.to_empty

    @property
    def welcome(self) -> bool:
        """Whether the destination takes the stack's base. Cards that are not known are trusted."""
        if not self.stack:
            return True
        king = rank_of(self.stack[0]) == len(RISING)
        return (king or not self.kings_only) if self.to_empty else not king

    @property
    def possible(self) -> bool:
        return self.welcome and self.cards <= self.capacity

    def is_real(self, cards: int) -> bool:
        """Whether a real pack has the ranks for so many cards, and for their parent if any."""
        ranks = cards if self.to_empty else cards + 1
        return ranks <= REAL_CARDS

    def with_faces(self) -> "Task":
        """This task with real cards, if there can be any. They end on the ace where they may."""
        if self.stack or not self.is_real(self.cards):
            return self
        base = REAL_CARDS if self.needs_king else self.cards
        return replace(self, stack=example_stack(base, self.cards))
