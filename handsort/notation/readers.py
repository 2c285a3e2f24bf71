"""A reader for each notation. It makes holdings of all the tokens, or says None."""

import re
from itertools import pairwise
from typing import NamedTuple

from handsort.cards import RANK_NAMES, RANKS, Card, Hand
from handsort.notation.spellings import BRIDGE_HAND, BRIDGE_ORDER
from handsort.notation.tokens import WORD, Token, cut, shape_of

# These are shapes: see `shape_of`.
RANK_FIRST = re.compile("(Rs|C)(rs|c)*(?![rsc])")  # "K♥", "AsKh", "king of hearts" or "🂾"
SUIT_FIRST = re.compile("Sr+(sr+)*(?![rsc])")  # "♥K" or "SAQHK"
CARD_LIST = re.compile(f"({RANK_FIRST.pattern}|{SUIT_FIRST.pattern}|RS)+")  # "RS" is "K ♥".
ONE_CARD = re.compile("RS(?![rsc]) | [Rr]s | Rr*(?![rsc]) | [Ss]r* | .", re.X)  # Or a stray token.
SUIT_AND_RANKS = re.compile("sr*", re.I)
RANKS_AND_SUIT = re.compile("r*s", re.I)
IN_TURN = re.compile("(rs)+|(sr)+", re.I)
# These are found in gaps.
VOID = re.compile("-+|void")
DOT, DASH, NO_DASH, LINE_END, CELL_END = map(re.compile, (r"\.", "-", "[^-]", "\n", "[,;/|\t]"))
COUNTS = {name: int(rank) for rank, name in RANK_NAMES.items() if rank.isdigit()}
COUNTS |= dict(a=1, one=1, ten=10) | {str(n): n for n in range(11)}


class Holding(NamedTuple):
    """A suit and the ranks listed with it, "?" for an unknown one, and the tokens that say so."""

    suit: str
    ranks: str
    tokens: list[Token]

    @property
    def is_suit_first(self) -> bool:
        return bool(self.tokens) and not self.tokens[0].rank


def holding(tokens: list[Token]) -> Holding:
    return Holding("".join(t.suit for t in tokens), "".join(t.rank for t in tokens), tokens)


def cards_of(holdings: list[Holding]) -> Hand:
    return tuple(Card(None if r == "?" else r, suit) for suit, ranks, _ in holdings for r in ranks)


def size(holdings: list[Holding]) -> int:
    return sum(len(held.ranks) for held in holdings)


def each_suit_once(holdings: list[Holding]) -> bool:
    return len({held.suit for held in holdings}) == len(holdings)


def is_by_suit(holdings: list[Holding]) -> bool:
    """Whether each suit is named once, and some suit has several cards."""
    return each_suit_once(holdings) and any(len(held.ranks) > 1 for held in holdings)


def falls(ranks: str) -> bool:
    """Whether ranks are in the usual order: high to low, with the unknown ones last."""
    order = RANKS + "?"
    return all(order.index(a) < order.index(b) or b == "?" for a, b in pairwise(ranks))


def readings(tokens: list[Token]) -> list[list[Holding]]:
    naming_suits = suits_alone, card_list, suit_then_ranks, ranks_then_suit, counts
    readers = naming_suits if any(token.suit for token in tokens) else (pbn, four_groups)
    return [way for reader in readers if tokens and (way := reader(tokens))]


def suits_alone(tokens: list[Token]) -> list[Holding] | None:
    """Read suits with no ranks, one for each card: "SHS" or "♦ ♣"."""
    voids = all("-" in t.after for t in tokens) or any("void" in t.before + t.after for t in tokens)
    if voids or any(token.rank or "of" in token.before for token in tokens):
        return None
    return [Holding(suit.suit, "?", [suit]) for suit in tokens]


def card_list(tokens: list[Token]) -> list[Holding] | None:
    """Read cards either way round, or with the rank apart: "5H, S9 ♦2", "5 H" or "ace of clubs"."""
    if not CARD_LIST.fullmatch(shape_of(tokens)) or _is_counted(tokens):
        return None
    return [holding(card) for card in cut(tokens, ONE_CARD)]


def suit_then_ranks(tokens: list[Token]) -> list[Holding] | None:
    """Read suits, each followed by its ranks: "♠AQx ♥— ♦K", "S: A K", or LIN's "SAKHDQC32"."""
    if not is_suit_led(tokens):
        return None
    if tokens[0].before.rstrip().endswith(("-", "void")) and tokens[1].before and tokens[-1].suit:
        return None  # "-♠ AK♥" shows a void before its suit, as it does ranks.
    holdings = [holding(part) for part in cut(tokens, SUIT_AND_RANKS)]
    # A void needs no mark in a diagram. But "♠ ♥ 42 ♦" is suits alone, and something else.
    lone = size(holdings) == max(len(held.ranks) for held in holdings) < BRIDGE_HAND
    diagram = is_by_suit(holdings) and (holdings[0].ranks or not lone)
    for _, ranks, (suit, *_) in holdings:
        if (ranks and "void" in suit.after) or not (ranks or diagram or VOID.search(suit.after)):
            return None
    return holdings


def is_suit_led(tokens: list[Token]) -> bool:
    """Whether each rank may belong to the suit before it, since no word is a card such as "K♥"."""
    shape = shape_of(tokens)
    return shape[0] == "S" and set(shape.lower()) == {"s", "r"} and not RANK_FIRST.search(shape)


def ranks_then_suit(tokens: list[Token]) -> list[Holding] | None:
    """Read ranks from high to low, each lot followed by its suit: "AK4♠ Q♥ void♦"."""
    if tokens[-1].rank or any(token.rank and token.suit for token in tokens):
        return None
    holdings = [holding(part) for part in cut(tokens, RANKS_AND_SUIT)]
    # "AKs" is poker's ace and king of any one suit, and in "A K♥" the ace may have lost its own.
    symbols = all(held.tokens[-1].spelling in ("suit_symbol", "suit_code") for held in holdings)
    compact = symbols and not any(token.after for token in tokens if token.rank)
    full = len(holdings) == 4 and size(holdings) == BRIDGE_HAND
    tidy = all(falls(ranks) if ranks else VOID.search(t[0].before) for _, ranks, t in holdings)
    diagram = is_by_suit(holdings) or any("void" in token.before for token in tokens)
    return holdings if diagram and each_suit_once(holdings) and tidy and (compact or full) else None


def counts(tokens: list[Token]) -> list[Holding] | None:
    """Read how many cards each suit has. If the text is cards too, it will be refused."""
    pairs = _pairs(tokens)
    holdings = [Holding(suit.suit, "?" * n, [suit]) for n, _, suit in pairs]
    too_long = size(holdings) > BRIDGE_HAND and any(n == 10 for n, _, _ in pairs)
    if not size(holdings) or not each_suit_once(holdings) or too_long:
        return holdings if _is_counted(tokens) else None
    # "4♠ 4♥ 3♦ 2♣" is plainly cards, but "5♠ 4♥ 3♦ 1♣" and "♠ 4 ♥ 4 ♦ 3 ♣ 2" are not.
    plain = min(pairs)[0] > 1 and not any(token.before for token in tokens[1::2])
    digits = all(count.written.isdigit() for _, count, _ in pairs)
    is_shape = len(pairs) == 4 and size(holdings) == BRIDGE_HAND and digits and not plain
    return holdings if is_shape or all(_in_english(*pair) for pair in pairs) else None


def _is_counted(tokens: list[Token]) -> bool:
    """Whether the text is counts, of which one is "a heart" or "1 club". Nobody says an ace so."""
    pairs = _pairs(tokens)
    singular = any(n == 1 and count.start < suit.start for n, count, suit in pairs)
    return singular and all(_in_english(*pair) for pair in pairs)


def _pairs(tokens: list[Token]) -> list[tuple[int, Token, Token]]:
    """Each number, as it is written, with its suit, if the text is nothing else."""
    numbers = [token for token in tokens if token.written.lower() in COUNTS]
    suits = [token for token in tokens if not token.rank and "of" not in token.before]
    if len(numbers + suits) < len(tokens) or not IN_TURN.fullmatch(shape_of(tokens)):
        return []
    return [(COUNTS[n.written.lower()], n, suit) for n, suit in zip(numbers, suits, strict=True)]


def _in_english(n: int, count: Token, suit: Token) -> bool:
    """Whether they read as "3 spades", "two ♥" or "clubs: 1" do, and not as data or a code."""
    plural = suit.written.lower().endswith("s")
    if suit.spelling != "suit_word":
        return count.spelling == "rank_word" and count.start < suit.start
    if suit.start < count.start:
        return plural and count.written.lower() != "a" and "," not in count.before
    spoken = suit.before.isspace() or not (suit.before or suit.after.startswith(":"))
    return spoken and plural != (n == 1)


def pbn(tokens: list[Token]) -> list[Holding] | None:
    """Read four suits with dots between them: "84.AJ..T". A dash is a void, or a hand not shown."""
    suits = _split(tokens, DOT)
    closing, spare = tokens[-1].after.count("."), len(suits) - len(BRIDGE_ORDER)
    if len(suits) == closing + 1 and (spare or len(cut(tokens, WORD)) > 1):
        return None  # Its dots end a sentence.
    if len(tokens) < BRIDGE_HAND and any(" ..." in token.after for token in tokens):
        return None  # They may stand for cards left out.
    # Dots to spare are punctuation, after a whole hand or as a full stop.
    punctuation = 0 < spare <= closing and (len(tokens) == BRIDGE_HAND or closing == 1)
    return _implied(suits[:4]) if punctuation or not spare else None


def four_groups(tokens: list[Token]) -> list[Holding] | None:
    """Read 13 ranks in four groups, or on four lines: "AKQJ - T9876 5432" or "AKQJ,,T9876,5432"."""
    if len(tokens) != BRIDGE_HAND or any("." in token.before for token in tokens):
        return None
    ways = [_groups(tokens, separator) for separator in (LINE_END, CELL_END, NO_DASH)]
    ways += [_split(tokens, separator) for separator in (CELL_END, DASH, LINE_END)]
    return next((_implied(suits) for suits in ways if len(suits) == len(BRIDGE_ORDER)), None)


def _split(tokens: list[Token], separator: re.Pattern[str]) -> list[list[Token]]:
    """Cut the ranks at every separator, so that two together leave an empty group."""
    groups: list[list[Token]] = [[]]
    for token in tokens:
        groups += ([] for _ in separator.findall(token.before))
        groups[-1].append(token)
    return groups + [[] for _ in separator.findall(tokens[-1].after)]


def _groups(tokens: list[Token], separator: re.Pattern[str]) -> list[list[Token]]:
    """Cut the ranks where a gap holds the separator. A void that is marked is an empty group."""
    groups: list[list[Token]] = []
    for token in tokens:
        if not groups or separator.search(token.before):
            groups += [[] for _ in VOID.findall(token.before)] + [[]]
        groups[-1].append(token)
    return groups + [[] for _ in VOID.findall(tokens[-1].after)]


def _implied(suits: list[list[Token]]) -> list[Holding]:
    return [holding(ranks)._replace(suit=s) for s, ranks in zip(BRIDGE_ORDER, suits, strict=True)]
