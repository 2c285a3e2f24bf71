"""The numbered results: what each is about, and who else gives it."""

from collections.abc import Mapping

ODDS = "The odds of sorting a hand of cards by suit"
BLOCKS = "The fewest block moves that sort a hand of cards"
CARDS = "The fewest single-card moves that sort a hand of cards"
STACKS = "Moving a stack in FreeCell"

UNREAD = (
    "have not read {eriksson2001}, whose abstract claims a complete answer for sorting by suit."
)
OURS = f"We have not found it published, but {UNREAD}"
WORST_CASE = f"It may well be known: we {UNREAD}"
LESSARD = "Given by {lessard2018}."
BOTH = "Given by {lessard2018}, and independently by {norvig2018}."
NO_CELLS = (
    "The case of no cells is proved by {knill1995}, for the game of {bennett1989}. "
    "We have not found the case with cells published, and its proof has had no outside referee."
)
SMALL_CASE = (
    "These values come from recurrences that extend those of {knill1995} to free cells. "
    "We have not found them published, and their proof has had no outside referee."
)

# In the order of their numbers, which never change: a new result goes last.
RESULTS = {
    "six-cards": (ODDS, BOTH),
    "six-cards-strict": (ODDS, LESSARD),
    "thirteen-cards": (ODDS, BOTH),
    "thirteen-cards-strict": (ODDS, LESSARD),
    "two-cards": (ODDS, f"{LESSARD} He credits Guy Moore for the weights."),
    "infinite-deck": (ODDS, "The method, here with equal weights, is that of {lessard2018}."),
    "closed-form": (
        ODDS,
        "The one-move odds up to 13 cards from a standard deck are given by {lessard2018}, and for "
        "the if-possible rule by {norvig2018}. We have not found the closed form published, but "
        + UNREAD,
    ),
    "six-moves": (BLOCKS, WORST_CASE),
    "mean-moves": (BLOCKS, OURS),
    "hardest-by-rank": (
        BLOCKS,
        "The worst case is given by {eriksson2001}, whose bound shows that no order needs more.",
    ),
    "capacity": (
        STACKS,
        "The formula is stated by {keller2002}, and derived in {openslots2009}. That it is the "
        "limit is proved for no cells by {knill1995}; we have not found it published with cells.",
    ),
    "freecell-moves": (STACKS, SMALL_CASE),
    "bare-end": (STACKS, SMALL_CASE),
    "long-stacks": (STACKS, NO_CELLS),
    "pebbles": (
        STACKS,
        "The game is that of {bennett1989}. Its reach and its fewest moves are given by "
        "{knill1995}, and {li1997} also treat its reach.",
    ),
    "kings-only": (STACKS, "This is well known to players."),
    "single-cards": (CARDS, "For distinct cards in one order it is well known as Ulam’s distance."),
    "single-card-mean": (CARDS, OURS),
    "cycle-bound": (BLOCKS, "The bound for distinct cards is given by {bafna1998}."),
    "worst-case": (BLOCKS, WORST_CASE),
    "fixed-order-mean": (BLOCKS, OURS),
    "long-hands": (
        BLOCKS,
        OURS + " Nor have we read {radcliffe2005}, which treats random strings.",
    ),
    "sampled-mean": (BLOCKS, OURS),
    "sortable-sequences": (ODDS, OURS),
}
# Those that docs/proofs/lean/FreeCell.lean proves whole.
CHECKED_IN_LEAN = {"capacity", "freecell-moves", "bare-end", "long-stacks"}


def number(anchor: str) -> int:
    return list(RESULTS).index(anchor) + 1


def credit(anchor: str, sources: Mapping[str, object]) -> str:
    """Who else gives a result, with each source named as `sources` names it.

    >>> credit("six-cards-strict", {"lessard2018": "Lessard"})
    'Given by Lessard.'
    """
    return RESULTS[anchor][1].format_map(sources)
