"""What people put round a hand: labels and seats before it, counts and punctuation after it."""

import re

from handsort.limits import LEAD_PIECES
from handsort.notation import spellings
from handsort.notation.spellings import CHAT_CODE, PBN_HAND, RANK, RANK_FIRST, SUIT_WORD, SYMBOL
from handsort.notation.text import Doubt, Span

LEAD_WORDS = r"""north|east|south|west|dealer|declarer|dummy|partner|hero|player|hands?|cards?|deal
    |board|flop|i|i'm|i've|me|my|you|your|we|our|he|his|she|her|they|their|this|here|here's|it|it's
    |is|are|was|were|have|has|had|holds?|holding|held|got|dealt|picked\ up|shows|showed|with|sorted
"""
SUIT = f"(?:[shdc]|{SYMBOL})"
OPENING = r"""[\s"'`“«*_(\[]*+"""
DATE = r"\d{1,4} [-./] \d\d? [-./] \d{2,4}"
TIME = rf"(?<!\d) \d\d?:[0-5]\d (?::\d\d)? (?: \s?[ap]\.?m\b\.? | z\b )? (?! \w | {SYMBOL} | \.\S )"
STAMP = rf"(?: (?:{DATE}[,t]?\s?)? {TIME} (?:,?\ {DATE})? | (?=\S{{0,6}}20\d\d) {DATE} )"
LEAD = re.compile(rf"""(?ix) {OPENING} (?:
      {STAMP} [\])]? :? (?: \ - (?=\ [^\n:]+:) )?                           # [18:42]
    | <\w{{3,}}>\s | >[\s>]*                                                # <ann>, or a quotation
    | \d+\ cards\b :? | (?<!\() \d+\)\s                                     # 5 cards:, or 3)
    | dealt\ to\ [^\n\[]{{1,40}} (?=\[)                                     # Dealt to Ann [
    | [new] (?: :(?!{SUIT_WORD}) | \s(?::\s)? )                             # N:
    | s\s*: (?=\s*+ (?: [s♠]: | {PBN_HAND} | (?:{SUIT}[\s,;.]*+){{2,}}$ ))  # S:, if not spades
    | [1-4] (?=\w{{17}}) (?=s{RANK}*h{RANK}*d{RANK}*c{RANK}*\b)             # LIN's dealer
    | (?: \# | (?:board|seat|player)\ ?\#? ) \d+ (?=[\s,:])                 # Board 7
    | [shdc]\d+:\s (?={RANK_FIRST}) | (?:jack|king)\ \w:\s                  # H1: K♥, or Jack D:
    | (?! (?-i:HA[DS]) | card\( ) (?:{LEAD_WORDS}) (?![\w']|{SYMBOL}) [,:=]?  # had, but not HAD
)""")
# A label ends in a colon, as "Line 3:" and '"hand":' do, or at "=" or a time stamp.
COLON = rf"(?! {CHAT_CODE} | :// | (?<=[\s(\[]):(?:\w+:|\w$) ) [:=]"
LABEL = re.compile(rf"(?ix) {OPENING} ([^\n:={{]{{1,120}}?) (?: (?={STAMP}) | {COLON} )")
# It may hold a word that could be cards, such as "AJ", but not two together, nor a sure card.
CODE = rf"(?!\d+\b)(?-i:[AKQJTSHDCx\d]+) | {RANK}[shdc] | [shdc]{RANK} | {SUIT_WORD}s?"
CARDS = re.compile(rf"""(?ix) (?: (?: {SYMBOL} | \b(?:{CODE})\b ) \W*? ){{2}}    # AJ Kh
    | (?-i:\b[SHDC]{{3,}}\b) | \b\d+[shdc]\b | \d{SYMBOL} | {SYMBOL}\d            # SHD, 5s, 5♠, ♠5
    | \b(?:{RANK}|{spellings.RANK_WORD})\ of\ {SUIT_WORD} | {spellings.PICTURE}  # 5 of spades""")
OTHER_LABEL = re.compile(r"""(?ix) \b (?:
      auction|bids?|bidding|contract|trumps?|rule|suit\ order|suit|rank      # of something else
    | voids?|shape|distribution|points|hcp|score|missing|without|except|not  # of no cards held
    | piques?|c(?:oe|œ)urs?|carreaux?|tr[eè]fles?|pik|herz|karo|kreuz|treff  # of a foreign suit
) \W*$""")
ABOUT_A_HAND = re.compile(r"(?ix) \b (?:hand|cards|after|before|by) \b")
NAME = rf"(?!{SUIT_WORD}) (?-i: [A-Z][a-z]{{2,}} (?:\ [A-Z][a-z]+)? )"
NO_MORE_COLONS = rf"(?= (?: [^:] | (?<![a-z]):\w++: | {CHAT_CODE} )*+ $)"
# These may be a label or the start of the hand, so the text is read both ways.
SHORT_LABEL = re.compile(rf"""(?isx)
      (?<=hand|deal) \ \d+\s (?! of | {SUIT_WORD} | {SUIT}\W*$ )                # Hand 3
    | {OPENING} {NAME} (?: ,?\ (?={STAMP}) | :\s )                              # Chad:
    | {OPENING} (?: {SYMBOL}?\w++(?:\ \w)?{SYMBOL}?:\s | s: ) {NO_MORE_COLONS}  # JD:
    | {OPENING} (?: (?<!\()\d+\.\s | s\s(?!.*{SUIT}) )                          # 3., or S""")

ENDING = " \t\n.?!\"'”»*_)]"
POINTS = r"\d++\s?(?:hcps?|points?|pts?|cards) | (?:hcps?|points?|pts?)[:=]?\ ?\d+"
COUNT = re.compile(rf"(?ix) [\s,;(\[] (?: {POINTS} | {TIME} ) [)\]]?,? $")
SHAPE = re.compile(r"(?x) (?<![^\s(\[]) (\d)[-=.]? (\d)[-=.]? (\d)[-=.]? (\d) $")  # 5-4-3-1
BARE_SUIT = re.compile(rf"(?ix) (?<!\S) {SUIT} :? \s++ $")
CLOSING = re.compile(r"""(?x) ! | (?<![\s,;?!(\["']) \?""")  # A "?" set apart may be a card.


def unwrap(plain: str) -> list[Span]:
    """Find where the hand itself may start and stop: in "Jack: A♠ K♥!", at J or at A."""
    plain = _without_ending(plain)
    spans, waiting = [], {0}
    for _ in range(LEAD_PIECES + 1):
        start = min(waiting)
        wrapping = [LEAD.match(plain, start), _label(plain, start)]
        if not any(wrapping):
            spans.append((start, len(plain)))
            wrapping = [SHORT_LABEL.match(plain, start)]
        waiting = (waiting | {match.end() for match in wrapping if match}) - {start}
        if not waiting:
            return spans
    raise Doubt((0, start), "is too much text before a hand", "leave it out")


def _label(plain: str, start: int) -> re.Match[str] | None:
    """Match a label of which some part is surely no card, and no part is surely one."""
    label = LABEL.match(plain, start)
    parts = {part.lastgroup for part in spellings.SPELLING.finditer(label[1] if label else "")}
    if not label or not parts & {"unknown", "number"} or CARDS.search(label[1]):
        return None
    if OTHER_LABEL.search(label[1]) and not ABOUT_A_HAND.search(plain, 0, label.end()):
        raise Doubt(label.span(1), "labels something other than a hand")
    return label


def _without_ending(plain: str) -> str:
    """Take off a shape, a point count or a time, as in "(10 HCP, 4333)", and closing marks."""
    shape = SHAPE.search(plain.rstrip(ENDING))
    # Four different ranks would add up to more.
    if shape and sum(map(int, shape.groups())) == spellings.BRIDGE_HAND and "10" not in shape[0]:
        before = plain[: shape.start()]
        if not before.strip("([ \t\n"):
            raise Doubt(shape.span(), "is a shape, which keeps no order", "give the cards")
        # Dots make it PBN, and after a suit that has no ranks yet it may be that suit's.
        if "." not in shape[0] and not BARE_SUIT.search(before):
            plain = before
    if count := COUNT.search(plain.rstrip(ENDING + "([")):
        plain = plain[: count.start()]
    # Full stops stay, as they may end a PBN hand.
    closing = CLOSING.search(plain, len(plain.rstrip(ENDING)))
    return plain[: closing.start()] if closing else plain
