"""From text to tokens: the ranks, suits and whole cards, each with the gaps beside it."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from handsort import limits
from handsort.notation import spellings
from handsort.notation.text import Doubt, Span, Text

QUOTED = re.compile(r"""["'](\w+)["']""")
WORD = re.compile("[RSC][rsc]*")  # A shape: see `shape_of`.


class Token(NamedTuple):
    """A rank, a suit, or a whole card, which has both."""

    rank: str  # One of `RANKS`, "?" for an unknown one, or nothing.
    suit: str  # One of `SUITS`, or nothing.
    spelling: str  # Its name in `SPELLINGS`.
    written: str
    start: int
    before: str  # The gap since the last token, in lower case. The ends of the text get a space.
    after: str


def tokenise(text: Text, span: Span) -> list[Token]:
    """Split part of a text into tokens, refusing whatever is no part of a card."""
    matches = spellings.SPELLING.finditer(text.plain, *span)
    found = [match for match in matches if match.lastgroup not in spellings.GAPS]
    edges = [span[0], *(edge for match in found for edge in match.span()), span[1]]
    gaps = [text.plain[edges[n] : edges[n + 1]].lower() for n in range(0, len(edges), 2)]
    gaps[0], gaps[-1] = " " + gaps[0], gaps[-1] + " "
    tokens = [
        Token(*_meaning(text, match), str(match.lastgroup), match[0], match.start(), *beside)
        for match, beside in zip(found, pairwise(gaps), strict=True)
    ]
    if spelt(tokens[1:]).replace("x", "").islower():  # A phone adds a capital at the start.
        tokens[0] = tokens[0]._replace(written=tokens[0].written.lower())
    # No notation takes more than two tokens for a card, and the voids are few.
    if len(tokens) > 3 * limits.HAND_CARDS:
        raise Doubt(span_of(tokens), f"is {spellings.TOO_MANY}", spellings.ONE_HAND)
    return tokens


def _meaning(text: Text, match: re.Match[str]) -> tuple[str, str]:
    written = match[0].lower()
    match match.lastgroup:
        case "rank" | "rank_word":
            return spellings.RANKS_SPELT.get(written, written.upper()), ""
        case "suit_letter" | "suit_word" | "suit_symbol" | "suit_code":
            # A word or a chat code starts with its suit's letter.
            return "", spellings.SUIT_SYMBOLS.get(written) or written.lstrip(":!")[0].upper()
        case "picture":
            row, column = divmod(ord(written) - ord("🂡"), 16)
            return "A23456789TJ.QK"[column], "SHDC"[row]
        case "python":
            *_, rank, suit = "?", *QUOTED.findall(written.upper())
            return rank.replace("10", "T"), suit
        case spelling if spelling in spellings.NO_CARDS:
            raise Doubt(match.span(), *spellings.NO_CARDS[spelling])
    start, stop = word = text.word_at(match.span())
    if stop - start > 2 or not written.isalnum():
        raise Doubt(word, "was not understood")
    # A Cyrillic or Greek letter may look just like one of ours.
    holds = "" if written.isascii() else f"holds {unicodedata.name(match[0], '?').lower()}, which "
    raise Doubt(word, f"{holds}is not a rank or a suit", spellings.RANKS_READ)


def span_of(tokens: list[Token]) -> Span:
    return tokens[0].start, tokens[-1].start + len(tokens[-1].written)


def shape_of(tokens: list[Token]) -> str:
    """Write a rank as r, a suit as s, a card as c, a word's start large: "K♥ ♠AQ" is "RsSrr"."""
    shape = ""
    for token in tokens:
        letter = "c" if token.rank and token.suit else "r" if token.rank else "s"
        shape += letter if shape and (not token.before or "of" in token.before) else letter.upper()
    return shape


def cut(tokens: list[Token], shape: re.Pattern[str]) -> list[list[Token]]:
    """Find the stretches of tokens whose shape matches a pattern."""
    return [tokens[slice(*match.span())] for match in shape.finditer(shape_of(tokens))]


def spelt(tokens: list[Token]) -> str:
    return "".join(token.written for token in tokens)
