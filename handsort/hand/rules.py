"""The orders in which a sorted hand may hold its suits."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, permutations
from typing import Literal, NamedTuple, get_args

from handsort.cards import RED, SUIT_NAMES, SUITS, SYMBOLS
from handsort.errors import HandsortError, quote

RuleName = Literal["if-possible", "strict", "any-order"]
RULES: tuple[str, ...] = get_args(RuleName)
# What a caller may write for a suit, in lower case.
SUIT_SPELLINGS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit.lower(), SYMBOLS[suit], name, f"{name}s")
}


class Rule(NamedTuple):
    """A checked rule: one of `RULES` or a fixed order, and the suit that must end at the left."""

    name: str
    trumps: str | None = None

    @property
    def fixed(self) -> bool:
        """Whether the name is itself the one order allowed."""
        return self.name not in RULES

    def orders(self, suits: Iterable[str]) -> tuple[str, ...]:
        """The orders in which a sorted hand may hold these suits.

        >>> Rule("strict").orders("HHDS"), Rule("strict").orders("HD"), Rule("CDSH").orders("HD")
        (('HSD', 'DSH'), (), ('DH',))
        >>> Rule("if-possible", trumps="S").orders("HDS")
        ('SHD', 'SDH')
        """
        return _orders(self, frozenset(suits))


def check_rule(rule: object, trumps: object = None) -> Rule:
    """Check a named rule or an order of the four suits, in either case, and the trump suit.

    >>> check_rule("shcd"), check_rule("Strict", "hearts")
    (Rule(name='SHCD', trumps=None), Rule(name='strict', trumps='H'))
    """
    typed = rule if isinstance(rule, str) else ""
    name = typed.lower() if typed.lower() in RULES else typed.upper()
    checked = Rule(name, None if trumps is None else check_suit(trumps))
    if not checked.fixed:
        return checked
    if sorted(checked.name) != sorted(SUITS):
        raise HandsortError(
            f"unknown rule {quote(rule)}: use {', '.join(RULES)}, "
            "or an order of the four suits such as SHCD"
        )
    if checked.trumps not in (None, checked.name[0]):
        raise HandsortError(
            f"trumps {quote(trumps)} contradicts rule {quote(rule)}, "
            f"a fixed order that puts {SUIT_NAMES[checked.name[0]]}s at the left"
        )
    return Rule(checked.name)


def clashes(order: str) -> list[tuple[str, str]]:
    """The neighbouring suits that share a colour.

    >>> clashes("SHDC")
    [('H', 'D')]
    """
    return [(a, b) for a, b in pairwise(order) if (a in RED) == (b in RED)]


def check_suit(trumps: object) -> str:
    """Read the suit of trumps from its letter, symbol or name."""
    if not isinstance(trumps, str) or trumps.lower() not in SUIT_SPELLINGS:
        raise HandsortError(f"trumps must be one suit, S, H, C or D, not {quote(trumps)}")
    return SUIT_SPELLINGS[trumps.lower()]


@lru_cache(maxsize=512)
def _orders(rule: Rule, held: frozenset[str]) -> tuple[str, ...]:
    if rule.fixed:
        return ("".join(suit for suit in rule.name if suit in held),)
    orders = ["".join(order) for order in permutations(suit for suit in SUITS if suit in held)]
    if rule.trumps in held:
        orders = [order for order in orders if order[0] == rule.trumps]
    if rule.name == "any-order":
        return tuple(orders)
    allowed = 0 if rule.name == "strict" else min(len(clashes(order)) for order in orders)
    return tuple(order for order in orders if len(clashes(order)) == allowed)
