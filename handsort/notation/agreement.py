"""Putting a text to every reader, and choosing what to blame when they do not find one hand."""

from handsort.cards import show
from handsort.errors import quote
from handsort.notation import doubts, odd_words, readers
from handsort.notation.readers import Holding, cards_of, is_by_suit, readings, size
from handsort.notation.spellings import BRIDGE_HAND, RANKS_READ
from handsort.notation.text import Doubt, Span, Text
from handsort.notation.tokens import WORD, Token, cut, span_of, tokenise
from handsort.notation.wrapping import unwrap


def read_holdings(text: Text) -> list[Holding]:
    """Read a text, in each way that its wrapping can come off."""
    ways, refusals = [], []
    for span in unwrap(text.plain):
        try:
            ways.append(_read(text, span))
        except Doubt as doubt:
            refusals.append(doubt)
    if refusals and not any(ways):
        raise max(refusals, key=lambda doubt: doubt.span[1])
    return _agreed(text, [holdings for holdings in ways if holdings])


def _read(text: Text, span: Span) -> list[Holding]:
    if not (tokens := tokenise(text, span)):
        return []
    words = cut(tokens, WORD)
    odd_words.check_words(words)
    if not any(token.rank for token in tokens):
        odd_words.check_suits_alone(words)
    spare_ends = _without_an_end(tokens, words)
    for end, rest in spare_ends:
        is_whole = len(rest) == 4 and size(rest) == BRIDGE_HAND and is_by_suit(rest)
        if is_whole and not {end[0].before, end[-1].after} & {".", ".."}:
            cause = f"stands beside {BRIDGE_HAND} cards in four suits"
            raise Doubt(span_of(end), cause, "leave it out, or list the hand card by card")
    if not (ways := readings(tokens)):
        raise _fault(text, tokens, [end for end, _ in spare_ends])
    holdings = _agreed(text, ways)
    doubts.check_no_queen(holdings)
    doubts.check_one_diagram(holdings)
    doubts.check_no_counts(holdings)
    doubts.check_no_run(holdings)
    odd_words.check_ranks(holdings)
    last, asked = holdings[-1], text.plain.startswith("?", span[1])
    if asked and last.is_suit_first and (not last.ranks or size(holdings) == BRIDGE_HAND - 1):
        raise Doubt(span_of(last.tokens), 'is followed by "?", which may be a card', "write x")
    return holdings


def _agreed(text: Text, ways: list[list[Holding]]) -> list[Holding]:
    hands = list(dict.fromkeys(show(cards_of(holdings)) for holdings in ways))
    if len(hands) > 1:
        advice = f'write "{hands[0]}" or "{hands[1]}"'
        raise Doubt((0, len(text.plain)), "could mean two different hands", advice)
    return ways[0] if ways else []


def _without_an_end(
    tokens: list[Token], words: list[list[Token]]
) -> list[tuple[list[Token], list[Holding]]]:
    """Each word at an end without which the rest can be read, and that reading."""
    after_first = tokens[len(words[0]) :]
    after_first[:1] = [token._replace(before=" ") for token in after_first[:1]]  # A dash goes too.
    rests = (words[0], after_first), (words[-1], tokens[: -len(words[-1])])
    return [(end, way) for end, rest in rests for way in readings(rest)[:1] if size(way) > 1]


def _fault(text: Text, tokens: list[Token], spare: list[list[Token]]) -> Doubt:
    """Say what is missing from a text that no reader accepts, given its spare words at the ends."""
    if len(spare) == 2:
        other = quote(text.typed_at(span_of(spare[1])))
        return Doubt(span_of(spare[0]), f"or {other} is no part of a card")
    if len(tokens) > 1 and not any(token.suit for token in tokens):
        suits = 1 + sum(token.before.count(".") for token in tokens)
        if suits not in (1, 4):
            return Doubt(span_of(tokens), f"has {suits} suits between its dots", "PBN has four")
        advice = f"write cards as in AS KH, or {BRIDGE_HAND} ranks in four groups for ♠ ♥ ♦ ♣"
        return Doubt(span_of(tokens), f"has {len(tokens)} ranks, and the suits are missing", advice)
    card = readers.SUIT_AND_RANKS if readers.is_suit_led(tokens) else readers.ONE_CARD
    for part in spare + cut(tokens, card):
        if not any(token.suit for token in part):
            return Doubt(span_of(part), "has no suit")
        if not any(token.rank for token in part):
            return Doubt(span_of(part), "has no rank", f"drop it, or put ? for one; {RANKS_READ}")
    return Doubt(span_of(tokens), "was not understood")
