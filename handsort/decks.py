"""Decks: by name, by suit sizes, or infinite."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from handsort import limits
from handsort.cards import RANKS, SUIT_NAMES, SUITS, SYMBOLS, Card, Hand, suits_of
from handsort.errors import HandsortError, quote
from handsort.numerals import listed, plural

T = TypeVar("T")
AS_LETTERS = str.maketrans({symbol: suit for suit, symbol in SYMBOLS.items()})
Deck = str | Mapping[str, int]
# Cards of each suit in the order of SUITS, or None for the infinite deck.
Sizes = tuple[int, ...] | None


@dataclass(frozen=True)
class Game:
    """The ranks in each suit of a game's deck, and how many cards a player is dealt."""

    ranks: str
    hand_size: int
    without: Card | None = None

    @cached_property
    def cards(self) -> Hand:
        deck = (Card(rank, suit) for suit in SUITS for rank in self.ranks)
        return tuple(card for card in deck if card != self.without)


GAMES = {
    "standard": Game(RANKS, 13),
    "bridge": Game(RANKS, 13),
    "pitch": Game(RANKS, 6),
    "euchre": Game("AKQJT9", 5),
    "skat": Game("AKQJT987", 10),
    "piquet": Game("AKQJT987", 12),
    "belote": Game("AKQJT987", 8),
    "jass": Game("AKQJT9876", 9),
    "pinochle": Game("AKQJT9" * 2, 12),
    "double-pinochle": Game("AKQJT" * 4, 20),
    "hearts-3": Game(RANKS, 17, without=Card("2", "D")),
}


def suit_sizes(deck: Deck) -> Sizes:
    """Check a deck and count its suits. A suit left out of a mapping has no cards.

    >>> suit_sizes("hearts-3"), suit_sizes({"H": 2, "S": 1}), suit_sizes("infinite")
    ((13, 13, 13, 12), (1, 2, 0, 0), None)
    """
    if isinstance(deck, Mapping):
        for suit in deck:
            if suit not in (*SUITS,):
                raise HandsortError(f"unknown suit {quote(suit)} in the deck: use S, H, C and D")
        return tuple(
            limits.check_count(f"the size of suit {suit}", deck.get(suit, 0), limits.SUIT_CARDS)
            for suit in SUITS
        )
    if deck == "infinite":
        return None
    if not isinstance(deck, str) or deck not in GAMES:
        raise HandsortError(
            f"unknown deck {quote(deck)}: use {', '.join(GAMES)}, infinite, or suit sizes"
        )
    suits = suits_of(GAMES[deck].cards)
    return tuple(map(suits.count, SUITS))


def read_deck(text: str) -> Deck:
    """Read a deck as it is typed: a name, or the sizes of spades, hearts, clubs and diamonds.

    >>> read_deck("3, 1, 2, 4") == read_deck("D=4 S=3 H=1 C=2") == read_deck("♠3 ♥1 ♦4 ♣2")
    True
    """
    text = text.strip()
    if text[:2].isalpha():
        return text.lower()
    words = re.findall(r"[A-Z]+|[^A-Z\s,/=:\ufe0f]+", text.upper().translate(AS_LETTERS))
    sizes = [word for word in words if not word.isalpha()]
    suits = [word for word in words if word.isalpha()] or list(SUITS)
    # Each size stands beside its suit, on the same side every time.
    in_turn = sizes in (words, words[::2], words[1::2])
    if not (in_turn and len(sizes) == len(suits) == len(set(suits))):
        raise HandsortError(
            f"cannot read {quote(text)} as suit sizes: write 13,13,13,12 for spades, hearts, "
            "clubs and diamonds, or name each suit once, as in S=13,H=13,C=13,D=12"
        )
    pairs = zip(suits, sizes, strict=True)
    return {suit: limits.read_count(f"the size of suit {suit}", size) for suit, size in pairs}


def deck_name(deck: Deck) -> str:
    """Name a deck in a sentence.

    >>> deck_name("skat"), deck_name({"S": 2, "H": 1})
    ('the skat deck', 'a deck of 2 spades, 1 heart, 0 clubs and 0 diamonds')
    >>> deck_name("hearts-3"), deck_name("double-pinochle")
    ('the 51-card deck of three-player Hearts', 'the double pinochle deck')
    """
    if deck == "hearts-3":
        return f"the {len(GAMES['hearts-3'].cards)}-card deck of three-player Hearts"
    if isinstance(deck, str):
        return f"the {deck.replace('-', ' ')} deck"
    suits = [plural(deck.get(suit, 0), name) for suit, name in SUIT_NAMES.items()]
    return f"a deck of {listed(suits)}"


def check_deal(cards: int, sizes: Sizes) -> int:
    """Return a hand size, or refuse it if the deck cannot supply it."""
    cards = limits.check_count("cards", cards, limits.ODDS_CARDS)
    if sizes is not None and cards > sum(sizes):
        raise HandsortError(f"cannot deal {plural(cards, 'card')} from a deck of {sum(sizes)}")
    return cards


def pick_below(limit: int, random: Random) -> int:
    """A whole number from 0 to `limit` − 1.

    Python promises to keep only `random()` the same from one version to the next, and a
    shared seed must give the same cards for ever.
    """
    return int(random.random() * limit)


def draw(items: Sequence[T], count: int, random: Random) -> list[T]:
    """Draw without replacement."""
    left = list(items)
    return [left.pop(pick_below(len(left), random)) for _ in range(count)]


def deal(game: str, random: Random, cards: int | None = None) -> Hand:
    """Deal a hand of a named game, of its usual size unless `cards` is given.

    >>> print(*deal("euchre", Random(1)))
    JS QD 9C AH 9H
    """
    return tuple(draw(GAMES[game].cards, cards or GAMES[game].hand_size, random))
