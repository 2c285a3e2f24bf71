"""Fields that several widgets about hands share, and how to read them."""

from functools import lru_cache
from itertools import permutations

from handsort import limits
from handsort.cards import SUIT_NAMES, SUITS, SYMBOLS, Hand
from handsort.decks import GAMES, Deck
from handsort.errors import HandsortError
from handsort.hand.sorting import Sorting, check_sorting
from handsort.notation import read_hand
from site_src.live.kit.widget import Field, Form, beside

NAMED_RULES = {
    "if-possible": "Alternate colours if possible",
    "strict": "Alternate colours strictly",
    "any-order": "Suits in any order",
}
# A phone draws an open menu in its own font. This mark asks it for plain suits, not emoji.
AS_TEXT = "\N{VARIATION SELECTOR-15}"
FIXED_ORDERS = {
    "".join(order): "Fixed order " + " ".join(SYMBOLS[suit] + AS_TEXT for suit in order)
    for order in permutations(SUITS)
}
ORDERS = {
    "suit": "By suit",
    "rank": "By suit, high to low",
    "rank-ascending": "By suit, low to high",
    "rank-only": "By rank, ignoring suits",
}
GAME_NAMES = {
    name: name.replace("-3", " for three").replace("-", " ").capitalize() for name in GAMES
}
TRUMP_NAMES = {suit: f"{name.title()}s trumps" for suit, name in SUIT_NAMES.items()}

RULE = Field("rule", "Order of the suits", "if-possible", NAMED_RULES, folded=True)
ANY_RULE = Field(
    "rule", "Order of the suits", "if-possible", NAMED_RULES | FIXED_ORDERS, folded=True
)
MOVE = Field(
    "move", "A move takes", "block", {"block": "Blocks", "card": "Single cards"}, folded=True
)
TRUMPS = Field(
    "trumps", "Trumps, at the left", "none", {"none": "No trumps"} | TRUMP_NAMES, folded=True
)

# Every move of a game reads the same hand again.
_read_hand = lru_cache(maxsize=64)(read_hand)


def sorting_of(form: Form, deck: Deck, by: str = "suit", ranks: str | None = None) -> Sorting:
    """Read the menus for the order, the trumps and the move. A game's trumps are its own."""
    rule, trumps = form["rule"], None if form["trumps"] == "none" else form["trumps"]
    with beside("trumps"):
        if trumps and rule in FIXED_ORDERS and trumps != rule[0]:
            raise HandsortError(
                f"“{TRUMP_NAMES[trumps]}” puts {SUIT_NAMES[trumps]}s at the left, which "
                f"contradicts “{FIXED_ORDERS[rule]}”. Choose “No trumps”, or another order"
            )
        return check_sorting(
            rule=rule, by=by, move=form["move"], ranks=ranks, trumps=trumps, deck=deck
        )


def short_hand(form: Form, most: int, name: str = "hand") -> Hand:
    """Read the hand of a widget that has room for only so many cards, and note how it was read."""
    with beside(name):
        reading = _read_hand(form[name])
        if (cards := len(reading.hand)) > most:
            raise HandsortError(f"this figure's limit is {most} cards, and the hand has {cards}")
    for note in reading.notes():
        form.note(name, note)
    return reading.hand


def hand_so_far(form: Form, most: int = limits.HAND_CARDS, name: str = "hand") -> Hand:
    """Read a hand that may have no cards yet."""
    return short_hand(form, most, name) if form[name].strip() else ()
