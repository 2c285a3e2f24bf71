"""Refusing a text that can be read, but may be more or less than one hand."""

import re
from itertools import pairwise

from handsort.cards import RANKS
from handsort.notation.readers import Holding, each_suit_once, holding, size
from handsort.notation.spellings import BRIDGE_HAND, ONE_HAND, RANKS_READ, SUIT_WORD, SYMBOL
from handsort.notation.text import Doubt
from handsort.notation.tokens import cut, span_of, spelt

CARD = re.compile("s?[rc]s?", re.I)  # A shape: a suit's token goes with the rank next to it.
A_SUIT = re.compile(f"a (?: {SYMBOL} | [SHDC] | (?i:{SUIT_WORD}) )", re.X)
TIMES = re.compile(r"\D+x\d+ | \d+x\D+", re.I | re.X)  # "♠x3" or "3x♠"
NEIGHBOURS = f"{RANKS}A {RANKS[::-1]} ??"


def check_one_diagram(holdings: list[Holding]) -> None:
    """Refuse more cards after a hand that is listed suit by suit, or beside it."""
    listed = [held for held in holdings if held.is_suit_first]
    whole = each_suit_once(listed[:4]) and size(listed[:4]) == BRIDGE_HAND
    # The short hands of an ending are known by their equal size.
    ending = "".join(held.suit for held in listed[:8]) == "SHDCSHDC"
    if len(listed) > 4 and (whole or (ending and size(listed[:4]) == size(listed[4:8]) > 4)):
        raise Doubt(span_of(listed[4].tokens), "follows all four suits", ONE_HAND)
    again = [b for a, b in pairwise(listed) if a.suit == b.suit and size([a, b]) > 2]
    if len(again) > 1:
        raise Doubt(span_of(again[0].tokens), "names its suit again", ONE_HAND)
    bids = [held for held in holdings if not held.is_suit_first]
    if bids and size(listed) > len(listed) and not each_suit_once(holdings):
        raise Doubt(span_of(bids[0].tokens), "stands beside a hand written suit by suit", ONE_HAND)


def check_no_queen(holdings: list[Holding]) -> None:
    """Refuse a suit that may be something else. In "♠ A D 10", D is a French or German queen."""
    suits = [held.tokens[0] for held in holdings if held.is_suit_first]
    for left, right in pairwise(suits):
        if left.spelling != right.spelling and (left.after or right.after or not right.before):
            odd = min(right, left, key=lambda suit: sum(s.spelling == suit.spelling for s in suits))
            raise Doubt(span_of([odd]), "is written unlike the other suits", RANKS_READ)


def check_no_counts(holdings: list[Holding]) -> None:
    """Refuse what may say how many: "a ♠", "♠x3", and the 0 of a void or of a spaced "1 0"."""
    small_ranks = any(token.written in "kqjt" for held in holdings for token in held.tokens)
    several = any(len(held.ranks) > 1 for held in holdings)
    times = all(TIMES.fullmatch(spelt(held.tokens)) for held in holdings if held.ranks)
    for _, ranks, tokens in (held for held in holdings if held.ranks):
        article = A_SUIT.fullmatch(spelt(tokens)) and tokens[0].after == " " and not small_ranks
        zero = several and any(t.written == "0" and (t.before or ranks == "T") for t in tokens)
        if article or zero or times:
            raise Doubt(span_of(tokens), "may be a count", "write out each card")


def check_no_run(holdings: list[Holding]) -> None:
    """Refuse dots or a dash that may mean "down to", as in "A♠…10♠" or "K♥ 9♦-6♦"."""
    cards = [holding(card)._replace(suit=h.suit) for h in holdings for card in cut(h.tokens, CARD)]
    dotted = [(a, b) for a, b in pairwise(cards) if ".." in b.tokens[0].before]
    dashed = [(a, b) for a, b in pairwise(cards) if b.tokens[0].before == "-" and len(cards) > 2]
    for marked in dotted, dashed:
        # It cannot if it also parts two suits or two neighbours, or three cards in a row.
        apart = all(a.suit == b.suit and a.ranks + b.ranks not in NEIGHBOURS for a, b in marked)
        in_a_row = any(one[1] == other[0] for one, other in pairwise(marked))
        if marked and apart and not in_a_row and len(cards) != BRIDGE_HAND:
            run = span_of(marked[0][0].tokens + marked[0][1].tokens)
            raise Doubt(run, "may have cards left out", "write out each card, with spaces between")
