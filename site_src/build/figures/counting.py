"""Still figures for counting the deals."""

from itertools import product

from handsort import is_sortable
from handsort.cards import SUITS
from site_src.build.figures.cards import hand
from site_src.build.names import Names, named
from site_src.live.drawing.markup import Html, tag


def two_card_hands() -> Html:
    """The 16 sequences of two suits, marking those that fail the strict rule."""
    cells = []
    for suits in map("".join, product(SUITS, repeat=2)):
        if is_sortable(suits, rule="strict"):
            cells.append(tag("div", hand(suits), tag("small")))
        else:
            cells.append(tag("div.fails", hand(suits), tag("small", "fails")))
    return tag("div.pairs", cells)


NAMES: Names = named(two_card_hands)
