"""Reading a hand as people write it, or refusing it with the cause.

The wrapping comes off first, and the rest is split into tokens. The hand is what the readers that
accept them agree on, provided that no word in it may be something other than cards.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Reversible, Set
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from handsort import limits
from handsort.cards import Card, Hand, show
from handsort.errors import HandsortError, NotationError, quote
from handsort.notation.agreement import read_holdings
from handsort.notation.readers import cards_of, is_by_suit
from handsort.notation.spellings import ANY_CARDS, EXAMPLE, TOO_MANY
from handsort.notation.text import Doubt, Text

GROUPED = "This notation lists the cards suit by suit, so the order they were dealt in is lost."


class Reading(NamedTuple):
    """A hand, and whether its notation groups the suits."""

    hand: Hand
    grouped: bool

    def notes(self) -> list[str]:
        notes = [GROUPED] if self.grouped else []
        if repeated := [card for card, n in Counter(self.hand).items() if n > 1 and card.rank]:
            notes.append(f"Repeated, as in a game with two packs: {show(repeated)}.")
        return notes


def parse_hand(text: str) -> tuple[Card, ...]:
    """Read a hand, keeping the order of its cards, or raise `NotationError` with the cause.

    Examples:
        >>> print(*parse_hand("5♠ kh, 10 of diamonds"))
        5S KH TD
        >>> print(*parse_hand("♠AQ4 ♥Kx"))
        AS QS 4S KH ?H
    """
    return read_hand(text).hand


def read_hand(text: str, advice: str = "") -> Reading:
    """Read a hand. Any `advice` ends a refusal, in place of the advice on writing a hand."""
    if not isinstance(text, str):
        raise HandsortError(f"a hand to read must be text, not {quote(text)}")
    if len(text) > (most := limits.HAND_CHARACTERS):
        raise NotationError(f"the text is past the limit of {most:,} characters", text[most:], most)
    source = Text(text)
    try:
        holdings = read_holdings(source)
    except Doubt as doubt:
        raise source.refusal(doubt, advice) from None
    if not (hand := cards_of(holdings)):
        raise NotationError(f"there are no cards: {advice or EXAMPLE}", text, 0)
    if len(hand) > limits.HAND_CARDS:
        raise NotationError(f"the text has {len(hand):,} cards, {TOO_MANY}", text, 0)
    return Reading(hand, grouped=len(holdings) > 1 and is_by_suit(holdings))


def as_hand(hand: str | Iterable[Card | str], advice: str = "") -> Hand:
    """Take a hand as one text, or card by card."""
    if isinstance(hand, str):
        return read_hand(hand, advice).hand
    if isinstance(hand, Mapping) or not isinstance(hand, Iterable):
        raise HandsortError(f"cards are given as text or a sequence of cards, not {quote(hand)}")
    # The keys of a dict are a set too, but they keep their order.
    if isinstance(hand, Set) and not isinstance(hand, Reversible):
        raise HandsortError("a set keeps no order: give the cards as a list, in their order")
    cards = tuple(islice(hand, limits.HAND_CARDS + 1))
    if len(cards) > limits.HAND_CARDS:
        raise HandsortError(f"the sequence is {TOO_MANY}")
    return tuple(_one_card(card, n, advice or ANY_CARDS) for n, card in enumerate(cards, 1))


def _one_card(card: object, number: int, advice: str) -> Card:
    if isinstance(card, Card):
        return card
    with suppress(NotationError):
        if isinstance(card, str) and len(read := parse_hand(card)) == 1:
            return read[0]
    raise HandsortError(f'item {number}, {quote(card)}, is not one card such as "7D": {advice}')
