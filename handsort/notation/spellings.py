"""Every spelling of a rank, a suit and a separator, and the things that are known not to be one."""

import re

from handsort.cards import RANK_NAMES, SUIT_NAMES
from handsort.limits import HAND_CARDS

# Bridge lists the suits in this order, and deals so many cards.
BRIDGE_ORDER, BRIDGE_HAND = "SHDC", 13
RANK_WORDS = {name: rank for rank, name in RANK_NAMES.items()} | dict(one="A", deuce="2", trey="3")
RANKS_SPELT = RANK_WORDS | {"10": "T", "0": "T", "🔟": "T", "1": "A", "x": "?"}
SUIT_SYMBOLS = dict(zip("♠♤♥♡❤♣♧♦♢◆◇", "SSHHHCCDDDD", strict=True))

EXAMPLE = "write a hand such as 5S KH 2D"
RANKS_READ = "the ranks are A, K, Q, J, 10 or T, and 9 to 2, and the suits S, H, D, C or ♠ ♥ ♦ ♣"
ONE_HAND = "give one hand at a time"
ANY_CARDS = "leave it out, or sort any cards in Python with handsort.fewest_moves(items, key=...)"
TOO_MANY = f"past the limit of {HAND_CARDS} cards"

RANK = "(?:10|[2-9akqjt])"
RANK_WORD = f"(?:{'|'.join(RANK_WORDS)})"
SUIT_WORD = f"(?:{'|'.join(SUIT_NAMES.values())})"
SYMBOL = f"[{''.join(SUIT_SYMBOLS)}]"
CHAT_CODE = f":{SUIT_WORD}(?:s|_suit)?:"
PICTURE = "[🂡-🂮🂱-🂾🃁-🃎🃑-🃞]"
PBN_HAND = r"[-\dakqjtx]*+(?:\.[-\dakqjtx]*+){3}"
# The edges of a word. Digits may touch one, as in "7hearts".
START, END = "(?<![a-z])", "(?![a-z])"
RANK_FIRST = rf"(?: {RANK} (?: [shdc]{END} | {SYMBOL} | {CHAT_CODE} | \s+of{END} ) | {PICTURE} )"
# "a" is an article where it cannot be an ace.
ARTICLE = rf"""(?<![a-z0-9]) (?<!{SYMBOL}) (?: an\s
    | a\s+ (?= {RANK_WORD}{END} | \d+\s+of{END} )                       # A king, A 7 of hearts
    | (?-i:a)\s+ (?={RANK_FIRST})                                       # a K♥
    | (?<![^a-z][\dkqjtx][-\ ,]) (?<!{SYMBOL}\ )                        # If no rank or suit leads,
      (?-i: a\s+ (?={SYMBOL}|[SHDC]) ) (?=.{RANK})                      # a ♥K
    | a\s+ (?= {RANK_FIRST} .{{0,40}} \b(?:and|an?|the)\s )             # A K♥ and 7♠
    | a\s+ (?= {SYMBOL}{RANK} .{{0,40}} \b(?-i:an?)\s ) )               # A ♥K, a ♠7
"""

# At each place the first of these that matches wins.
SPELLINGS = {
    "object": r"""\{ \s* ["']\w+["'] \s* :""",
    "link": r"https?://\S* | www\.\S*",
    "record": rf"{START} (?:md|pn|qx|vg) \|",
    "deal": rf"""(?<![-\w.]) (?: (?=[-.]*+\w) {PBN_HAND} (?:[-\s",;']++|$) ){{2,}}""",
    "joker": rf"{START} (?:jokers?|jkr) {END} | [🂿🃏🃟]",
    "star": r"\*+",
    "knight": "[🂬🂼🃌🃜]",
    "hidden": rf"🂠 | \?{{2,}} | \?(?![shdc]|{SYMBOL}) | (?<!\S)_+(?!\S)",
    "face": r"(?<!\S) :-?d (?![\w:])",
    "garbled": r"[\0\ufffd] | â(?=TM)",
    "picture": PICTURE,
    "python": rf"""Card\( \s* (?: ["']{RANK}["'] | None ), \s* ["'][shdc]["'] \s* \)""",
    "article": rf"{ARTICLE} | {START}the{END}",
    "joining": rf"of (?=[^a-z]|{SUIT_WORD}) | {START}(?:and|void){END}",
    "rank_word": rf"{START} {RANK_WORD} (?=of|{SUIT_WORD}|{END})",
    "suit_word": rf"{SUIT_WORD}s? {END}",
    "suit_symbol": SYMBOL,
    "suit_code": f"{CHAT_CODE} | ![shdc]",
    "separator": r"""[-.\s,;:/\\|_&+·•、。'"`“”«»()\[\]{}]""",
    # "1" and "0" are cards only away from other digits, or the 13 of "S13" would be two cards.
    "number": r"1[1-9]\d* | (?<=\d)(?:0|1(?!0)) | 0\d+",
    "rank": "10 | [0-9akqjtx?🔟]",
    "suit_letter": "[shdc]",
    "unknown": "<3 | .",
}
SPELLING = re.compile(
    "|".join(f"(?P<{name}>{form})" for name, form in SPELLINGS.items()), re.I | re.A | re.S | re.X
)
GAPS = ("article", "joining", "separator")
NO_CARDS = {
    "object": ("begins a JSON object, which keeps no order of cards", "give a list"),
    "link": ("is a link, and links are not opened", "give the cards"),
    "record": ("begins a LIN record of a deal", ONE_HAND),
    "deal": ("is a deal of several hands", ONE_HAND),
    "joker": ("is a joker, which has no suit", ANY_CARDS),
    "star": ("may stand for a joker, which has no suit", ANY_CARDS),
    "knight": ("is a knight, which these decks do not have", ANY_CARDS),
    "hidden": ("shows no suit", "a hidden card needs one, and a file with symbols needs UTF-8"),
    "face": ("is a face, not a card", "leave it out"),
    "garbled": ("is a garbled character", "save and open files as UTF-8"),
    "number": ("is not a rank", RANKS_READ),
}
