"""How large a question may be, and the checks that refuse the rest before any work."""

import operator
import re
from typing import Any

from handsort.errors import HandsortError, quote

HAND_CARDS = 104
HAND_CHARACTERS = 10_000
# Each label or word in front of a hand may cost a pass over the text.
LEAD_PIECES = 30
ROW_CHARACTERS = 100_000
HEADER_LINES = 20
ODDS_CARDS = 1_000
SUIT_CARDS = 1_000
SLOTS = 1_000
STACK_CARDS = 1_000_000_000
PLAN_STEPS = 100_000
NUMBER_DIGITS = 4_000


def check_count(name: str, value: Any, limit: int | None = None) -> int:
    """Return `value` as an `int`, if it is an integer of any type from 0 to `limit`.

    Use what is returned: a NumPy integer, left as it came, would overflow.

    >>> check_count("cells", True)
    Traceback (most recent call last):
    handsort.errors.HandsortError: cells must be a whole number, not the bool True
    """
    try:
        count = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        count = None
    if count is None:
        kind = type(value).__name__
        raise HandsortError(f"{name} must be a whole number, not the {kind} {quote(value)}")
    if count < 0:
        raise HandsortError(f"{name} cannot be negative, and {quote(count)} is")
    if limit is not None and count > limit:
        raise HandsortError(f"the limit for {name} is {limit:,}, and {quote(count)} is past it")
    return count


def read_count(name: str, text: str, limit: int | None = None) -> int:
    """Read a count as it is typed into a field or on the command line.

    >>> read_count("cells", " 4 "), read_count("cards", "1,000")
    (4, 1000)
    """
    typed = text.strip()
    if not typed:
        raise HandsortError(f"{name} is empty: give a whole number")
    # Thousands may be set off by commas, underscores or spaces. "1.000" could be one.
    if not re.fullmatch(r"[+-]?(\d+|[1-9]\d{0,2}([,_\s]\d{3})+)", typed):
        raise HandsortError(f"{name} must be a whole number, not {quote(text)}")
    digits = re.sub(r"[,_\s]", "", typed)
    if len(digits) > NUMBER_DIGITS:
        raise HandsortError(f"{name} is past the limit of {NUMBER_DIGITS:,} digits")
    return check_count(name, int(digits), limit)
