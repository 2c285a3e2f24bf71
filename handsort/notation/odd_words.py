"""Refusing a word that can be read as cards, but is not written as the sure cards are."""

import re
from collections import Counter
from itertools import pairwise

from handsort.notation.readers import Holding, falls, size
from handsort.notation.spellings import BRIDGE_HAND
from handsort.notation.text import Doubt
from handsort.notation.tokens import WORD, Token, cut, span_of, spelt

ADVICE = "leave it out, or write it as the other cards are written"
# Of the letters that spell cards, only "a" is a vowel. Whatever does not match is surely cards.
MAY_BE_A_WORD = re.compile(r"""(?ix) xd | thx | thks |
    (?= (?-i: .[a-z]+ | [A-Z]+ ) $ )                   # Its capitals are those of prose,
    (?! (?-i: AS | A[Dd] | [SDC]A ) $ )                # and it is none of these aces.
    (?: s[kth] | [ct]h | [shdckjt] )?                  # A syllable opens,
    (?: a++ (?:[shdtj]|[sct]h|ck) (?=a) )* a++         # others may follow,
    (?: (?:[stdx]|h+|[cs]k|[sct]h|[cs]t|tch|dd) s? )?  # and the last one closes.""")
# With nothing else to go by, "asks" is two different cards, but "haha" and "Skat" are words.
CARD_BY_CARD = re.compile(r"(?ix) (?! .*(..).*\1 ) (?: ([akqjtx][shdc])+ | ([shdc][akqjt])+ )")


def check_words(words: list[list[Token]]) -> None:
    """Refuse letters such as "ah" or "Skat", unless they are spelt as a sure card is."""
    cards = [word for word in words if any(t.suit for t in word) and any(t.rank for t in word)]
    unsure = [w for w in cards if MAY_BE_A_WORD.fullmatch(spelt(w)) and "of" not in w[1].before]
    sure = [word for word in cards if word not in unsure]
    for word in unsure:
        others = sure or [other for other in unsure if other != word]
        kinds = list(map(_kind, word))
        alike = [other for other in others if list(map(_kind, other[: len(word)])) == kinds]
        # Where every rank is a digit, a small suit may go with a rank in either case.
        cases = _capitals(alike) or {True, "capital suit" in kinds}
        is_list = len(words) == 1 and CARD_BY_CARD.fullmatch(spelt(word))
        is_sigh = spelt(word).lower() in ("ah", "ha") and _end_mark(word, words) in (",", "...")
        if is_sigh or not (is_list or (alike and _capitals([word]) <= cases)):
            raise Doubt(span_of(word), "may be a word and not a card", ADVICE)


def check_suits_alone(words: list[list[Token]]) -> None:
    """Refuse a suit that is unlike the others, as a title or a smile would be."""
    kinds = Counter(_kind(suit) for word in words for suit in word)
    has_heart = any(token.written in "♥♡" for word in words for token in word)
    for word in words:
        is_rare = len(kinds) > 1 and kinds.most_common()[-1][0] in map(_kind, word)
        is_title = word[0].spelling == "suit_word" and _end_mark(word, words) in ("-", "\n")
        is_aside = _end_mark(word, words) in ("(", ")") or (has_heart and "❤" in spelt(word))
        if is_rare or is_title or is_aside:
            raise Doubt(span_of(word), "is unlike the other suits, and may not be a card", ADVICE)


def check_ranks(holdings: list[Holding]) -> None:
    """Refuse a rank that a reader has given to a suit, if it is unlike the other ranks."""
    ranks = [token for held in holdings for token in held.tokens if token.rank not in ("", "?")]
    for held in holdings:
        for word in cut(held.tokens, WORD):
            if any(token.suit for token in word) or len(word) == len(held.ranks) < len(held.tokens):
                continue  # It has its suit, or is all that its suit has.
            others = [rank for rank in ranks if rank not in word]
            names_fit = held.tokens[0].spelling == "suit_word" and not _capitals([others])
            is_name = word == [rank for rank in ranks if rank.spelling == "rank_word"]
            is_small = _capitals([word]) == {False} and _capitals([others]) == {True}
            if (is_name and not names_fit) or is_small or _is_spaced_unlike(word, held, holdings):
                raise Doubt(span_of(word), "may not be a card of the suit beside it", ADVICE)


def _is_spaced_unlike(word: list[Token], held: Holding, holdings: list[Holding]) -> bool:
    followers = [b for h in holdings for a, b in pairwise(h.tokens) if a.rank and b.rank]
    marks = Counter(_mark(t) for t in followers if t not in word and "and" not in t.before)
    mark, in_order = _mark(word[0]), falls(held.ranks)
    if word[0] not in followers or "and" in mark or (in_order and size(holdings) == BRIDGE_HAND):
        return False
    if not marks:  # All else is single cards, as in "♠A ♥K 4" and "♠ A, ♥ K, 4".
        suit, is_last = held.tokens[0], word[-1] == holdings[-1].tokens[-1]
        set_off = not suit.after or mark in {_mark(suit), "("} - {" "}
        return set_off and len(holdings) > 1 and (is_last or not in_order or mark == "(")
    spaced_ten = mark == " " and in_order and "10" in spelt(held.tokens)  # As in "♠AK 10 4".
    return not spaced_ten and (marks[mark] < max(marks.values()) or len(word) > 1)


def _kind(token: Token) -> str:
    """How a token is spelt, leaving aside which rank or suit it is."""
    if token.spelling == "suit_letter":
        return "capital suit" if token.written.isupper() else "small suit"
    if token.spelling == "suit_word":
        return "plural" if token.written.lower().endswith("s") else "singular"
    return "x" if token.rank == "?" and token.before else token.spelling


def _capitals(words: list[list[Token]]) -> set[bool]:
    """For each rank that is a letter, whether it is a capital. The x of "AKxx" is always small."""
    return {t.written.isupper() for word in words for t in word if t.written in set("AKQJTakqjt")}


def _end_mark(word: list[Token], words: list[list[Token]]) -> str:
    """The mark that parts a word at an end from two or more others, if it parts no others."""
    marks = [_mark(other[0]) for other in words[1:]]
    if len(marks) < 2 or word not in (words[0], words[-1]):
        return ""
    mark = marks[0] if word == words[0] else marks[-1]
    return mark if marks.count(mark) == 1 else ""


def _mark(token: Token) -> str:
    """The gap before a token, without quotes or colons, or spaces beside another separator."""
    return "".join(c for c in token.before if c not in " \t\"'`:") or (" " if token.before else "")
