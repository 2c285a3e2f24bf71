"""A move: three cuts, and the two blocks between them change places."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar, overload

from handsort.errors import HandsortError, quote
from handsort.limits import check_count
from handsort.notation import parse_hand
from handsort.notation.spellings import SUIT_SYMBOLS

T = TypeVar("T")
SUIT_SIGNS = {*"SHCDshcd", *SUIT_SYMBOLS}


@dataclass(frozen=True, slots=True, order=True)
class Move:
    """Swap the blocks `hand[i:j]` and `hand[j:k]`. Cut 0 lies before the first card.

    Attributes:
        i: The first cut.
        j: The middle cut.
        k: The last cut.

    Examples:
        >>> tuple(Move(0, 2, 3))
        (0, 2, 3)
    """

    i: int
    j: int
    k: int

    def __post_init__(self) -> None:
        for name, cut in zip("ijk", self, strict=True):
            object.__setattr__(self, name, check_count("a cut", cut))
        if not self.i < self.j < self.k:
            cuts = ", ".join(map(quote, self))
            raise HandsortError(f"the cuts of a move must increase: ({cuts})")

    def __iter__(self) -> Iterator[int]:
        return iter((self.i, self.j, self.k))

    @overload
    def apply(self, cards: str) -> tuple[Any, ...]: ...
    @overload
    def apply(self, cards: Sequence[T]) -> tuple[T, ...]: ...
    def apply(self, cards: Sequence[Any]) -> tuple[Any, ...]:
        """Return the cards, or the items of any sequence, as they lie after this move.

        A text is read as a hand, or refused. A string of suits keeps its characters.

        Examples:
            >>> Move(0, 2, 3).apply([1, 2, 3, 4])
            (3, 1, 2, 4)
            >>> print(*Move(0, 2, 4).apply("5S KH 2D 9S"))
            2D 9S 5S KH
            >>> Move(0, 1, 2).apply("SHD")
            ('H', 'S', 'D')
        """
        i, j, k = self
        if isinstance(cards, str) and not set(cards) <= SUIT_SIGNS:
            cards = parse_hand(cards)
        # Arrays are not registered as sequences, so it is enough to be indexed.
        indexed = hasattr(cards, "__getitem__") and isinstance(cards, Sized)
        if isinstance(cards, Mapping) or not indexed:
            raise HandsortError(f"a move needs a sequence of cards, not {quote(cards)}")
        row = tuple(cards)
        if k > len(row):
            raise HandsortError(f"cut {quote(k)} lies beyond a hand of {len(row)}")
        return row[:i] + row[j:k] + row[i:j] + row[k:]


def all_moves(cards: int) -> Iterator[Move]:
    """The C(n + 1, 3) moves on a hand of n cards.

    >>> len(list(all_moves(6)))
    35
    """
    return (Move(*cuts) for cuts in combinations(range(cards + 1), 3))
