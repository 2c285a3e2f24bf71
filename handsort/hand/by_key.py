"""Sorting a caller's own items, whatever they are, by a key."""

from collections.abc import Callable, Iterable, Mapping, Reversible, Set
from functools import cmp_to_key
from itertools import groupby, islice
from typing import Any, NamedTuple

from handsort import limits
from handsort.errors import HandsortError, quote
from handsort.hand.sorting import Target


class ByKey(NamedTuple):
    """What "sorted" means when the caller gives a key."""

    key: Callable[[Any], Any]

    def checked(self, items: Iterable[Any]) -> tuple[Any, ...]:
        """Take a row of items."""
        if isinstance(items, str | bytes):
            raise HandsortError(
                f"key needs a sequence of items, and {quote(items)} is a text: split it into items"
            )
        # The keys of a dict are a set too, but they keep their order.
        if isinstance(items, Set) and not isinstance(items, Reversible):
            raise HandsortError("a set has no order to sort from: give the items as a list")
        if isinstance(items, Mapping) or not isinstance(items, Iterable):
            raise HandsortError(f"key needs a sequence of items, not {quote(items)}")
        row = tuple(islice(items, limits.HAND_CARDS + 1))
        if len(row) > limits.HAND_CARDS:
            raise HandsortError(f"the hand is past the limit of {limits.HAND_CARDS} cards")
        return row

    def targets(self, row: tuple[Any, ...]) -> list[Target]:
        """The one way in which a checked row may end.

        >>> ByKey(len).targets(("king", "ace", "jack"))
        [[1, 0, 1]]
        """
        keys = [self.key(item) for item in row]

        @cmp_to_key
        def by_key(a: int, b: int) -> int:
            if (order := _compare(keys[a], keys[b])) is None:
                raise HandsortError(
                    f"the keys of items {b + 1} and {a + 1}, {quote(keys[b])} and "
                    f"{quote(keys[a])}, cannot be compared"
                )
            return order

        ties = groupby(sorted(range(len(row)), key=by_key), key=by_key)
        numbers = {place: number for number, (_, places) in enumerate(ties) for place in places}
        return [[numbers[place] for place in range(len(row))]]


def check_key(key: object, **others: object) -> ByKey:
    """Check a key, and that each of the `others` is None."""
    if not callable(key):
        raise HandsortError(f"key must be a function of one item, not {quote(key)}")
    if given := [name for name, value in others.items() if value is not None]:
        raise HandsortError(f"key contradicts {' and '.join(given)}: it gives the whole order")
    return ByKey(key)


def _compare(a: Any, b: Any) -> int | None:
    """−1, 0 or 1 as `a` is less, equal or more, and None if it is none of those."""
    try:
        if a < b:
            return -1
        if b < a:
            return 1
    except (TypeError, ValueError, ArithmeticError):
        return None
    try:
        return 0 if a <= b else None  # NaN is neither, nor are two sets that differ both ways.
    except TypeError:
        return 0  # Like `sorted`, we need only `<`.
