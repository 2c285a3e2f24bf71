"""Real cards that form a stack."""

from collections.abc import Iterable
from itertools import pairwise

from handsort.cards import RED, Card, Hand, show
from handsort.errors import HandsortError
from handsort.notation import as_hand

# In FreeCell the ace is low.
RISING = "A23456789TJQK"


def read_stack(cards: str | Iterable[Card | str]) -> Hand:
    """Read a stack from its base to its top, as it lies on the table.

    >>> show(read_stack("9H 8S 7D"))
    '9♥ 8♠ 7♦'
    >>> read_stack("9H 8D")
    Traceback (most recent call last):
    handsort.errors.HandsortError: 8♦ cannot lie on 9♥: both are red. In a game that builds ...
    """
    stack = as_hand(cards, advice="write a stack such as 9H 8S 7D")
    if not all(card.rank for card in stack):
        raise HandsortError("every card of a stack needs its rank, as in 9H 8S 7D")
    for under, over in pairwise(stack):
        if fault := _fault(under, over):
            refusal = f"{show([over])} cannot lie on {show([under])}: {fault}"
            if all(rank_of(a) == rank_of(b) + 1 for a, b in pairwise(stack)):
                refusal += (
                    ". In a game that builds by suit the count is the same: "
                    f"leave the cards out, and give their number, {len(stack)}"
                )
            raise HandsortError(refusal)
    return stack


def _fault(under: Card, over: Card) -> str | None:
    if rank_of(over) > rank_of(under):
        return "a stack runs downward, so start from its highest card"
    if rank_of(over) != rank_of(under) - 1:
        return "it is not one rank lower"
    if (over.suit in RED) == (under.suit in RED):
        return f"both are {'red' if over.suit in RED else 'black'}"
    return None


def rank_of(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return RISING.index(str(card.rank)) + 1


def example_stack(base: int, cards: int) -> Hand:
    """A stack whose base has the given rank.

    >>> show(example_stack(3, 3))
    '3♥ 2♠ A♥'
    """
    return tuple(Card(RISING[rank - 1], "SH"[rank % 2]) for rank in range(base, base - cards, -1))


def parent_of(card: Card) -> Card:
    """One of the two cards on which a card below a king may lie."""
    return Card(RISING[rank_of(card)], "S" if card.suit in RED else "H")
