"""The exact chance that a random deal can be sorted."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from handsort import limits
from handsort.cards import SUITS
from handsort.decks import Deck, Sizes, check_deal, suit_sizes
from handsort.errors import HandsortError
from handsort.hand.odds.counting import all_deals, count_deals, deals_holding, weigh_sequences
from handsort.hand.patterns import RunCounts, run_counts, sortable_patterns, sorted_patterns
from handsort.hand.rules import Rule, RuleName
from handsort.hand.sorting import MoveKind, Sorting, check_sorting
from handsort.hand.stored import distribution
from handsort.hand.stored.sampled_deals import sample_of
from handsort.hand.wording import moves_name
from handsort.hand.worst_case import enough_moves

# Hand sizes are worked out in batches, so that a whole table costs little more than one row.
BATCHES = (52, 200, limits.ODDS_CARDS)


def probability(
    cards: int,
    *,
    rule: RuleName | str = "if-possible",
    deck: Deck = "standard",
    moves: int = 1,
    move: MoveKind | str = "block",
    trumps: str | None = None,
) -> Fraction:
    """Give the exact chance that at most `moves` moves sort a random deal by suit.

    Any number of moves is within reach up to 13 cards. For a longer hand, so are up to 3 block
    moves, and as many moves as are proved to be enough. Anything else is refused.

    With `trumps`, euchre's left bower and all four of skat's jacks count as trumps.

    Examples:
        >>> probability(6)
        Fraction(51083, 83895)
        >>> probability(6, deck="infinite")
        Fraction(79, 128)
        >>> probability(13, moves=2)
        Fraction(159450997, 2001093150)
        >>> probability(6, moves=2, move="card")
        Fraction(951059, 978775)
        >>> probability(52, moves=25)
        Fraction(1, 1)
    """
    sizes = suit_sizes(deck)
    sorting = check_sorting(rule=rule, move=move, trumps=trumps, deck=deck)
    cards = check_deal(cards, sizes)
    return chance_within(limits.check_count("moves", moves), cards, sorting, sizes)


def chance_within(moves: int, cards: int, sorting: Sorting, sizes: Sizes) -> Fraction:
    """`probability`, for arguments that are checked already."""
    return Fraction(deals_within(moves, cards, sorting, sizes), all_deals(cards, sizes))


def deals_within(moves: int, cards: int, sorting: Sorting, sizes: Sizes) -> int:
    """Count the ordered deals that at most `moves` moves sort."""
    check_deal(cards, sizes)
    if not in_reach(moves, cards, sorting):
        few = "0" if sorting.single_cards else f"up to {distribution.MOVES_AT_ANY_SIZE}"
        raise HandsortError(
            f"{moves_name(moves, sorting)} with {cards} cards is out of reach: the "
            f"odds are known for any number of moves up to {distribution.RUNS} cards, and with "
            f"{cards} cards for {few} moves, or for {_enough(cards, sorting)} or more"
            f"{_estimate(cards, sorting, sizes)}"
        )
    if sorting.jacks:
        sizes = sorting.jacks.regrouped(sizes)
    if moves > 1 and moves >= _enough(cards, sorting):
        holdings = {frozenset(order) for order in sorted_patterns(sorting.rule)}
        return sum(deals_holding(held, cards, sizes) for held in holdings)
    if moves and sorting.single_cards:
        return _by_single_cards(sorting.rule, sizes, moves)[cards]
    most = next(batch for batch in BATCHES if cards <= batch)
    return _by_blocks(sorting.rule, sizes, moves, most)[cards]


def in_reach(moves: int, cards: int, sorting: Sorting) -> bool:
    """Whether the exact chance is known."""
    few = 0 if sorting.single_cards else distribution.MOVES_AT_ANY_SIZE
    return cards <= distribution.RUNS or moves <= few or moves >= _enough(cards, sorting)


def patterns_within(moves: int, rule: Rule) -> Mapping[RunCounts, int]:
    """How many patterns of each run counts at most `moves` block moves sort."""
    if moves > 1:
        return distribution.within(moves, rule)
    return Counter(map(run_counts, sortable_patterns(rule) if moves else sorted_patterns(rule)))


def exact_chances(cards: int, sorting: Sorting, sizes: Sizes) -> list[Fraction]:
    """The chance that a deal needs exactly 0, 1, … moves. The rest can never be sorted.

    The list is as long as the hardest hand of 13 cards makes it, whatever `cards` is.
    """
    check_deal(cards, sizes)
    if cards > distribution.RUNS:
        raise HandsortError(
            f"the distribution for {cards} cards is out of reach: "
            f"it is known exactly up to {distribution.RUNS} cards{_estimate(cards, sorting, sizes)}"
        )
    row, *_ = distribution.table(sorting.rule, single_cards=sorting.single_cards).values()
    within = [chance_within(moves, cards, sorting, sizes) for moves in range(len(row))]
    return [now - before for before, now in pairwise([Fraction(0), *within])]


def mean_of(chances: list[Fraction]) -> Fraction:
    """The average of the fewest moves, over the deals that can be sorted."""
    return Fraction(sum(moves * chance for moves, chance in enumerate(chances)), sum(chances))


def chances_by_moves(
    cards: int, rule: str, deck: Deck = "standard", *, move: str = "block"
) -> list[Fraction]:
    """`exact_chances`, for options that are not yet checked.

    >>> [str(chance) for chance in chances_by_moves(2, "strict")[:2]]
    ['38/51', '0']
    """
    return exact_chances(cards, check_sorting(rule=rule, move=move), suit_sizes(deck))


def mean_moves(cards: int, rule: str, deck: Deck = "standard", *, move: str = "block") -> Fraction:
    """The mean of `chances_by_moves`."""
    return mean_of(chances_by_moves(cards, rule, deck, move=move))


@lru_cache(maxsize=64)
def _by_blocks(rule: Rule, sizes: Sizes, moves: int, most: int) -> list[int]:
    return count_deals(patterns_within(moves, rule), sizes, most)


@lru_cache(maxsize=64)
def _by_single_cards(rule: Rule, sizes: Sizes, moves: int) -> Counter[int]:
    return weigh_sequences(distribution.within(moves, rule, single_cards=True), sizes)


def _estimate(cards: int, sorting: Sorting, sizes: Sizes) -> str:
    """The end of a refusal, if deals were sampled for this very question."""
    if sizes != suit_sizes("standard"):
        return ""
    try:
        deals = sample_of(cards, sorting).deals
    except HandsortError:
        return ""
    return f". The sampled table has an estimate, from {deals} deals: handsort table --of sampled"


def _enough(cards: int, sorting: Sorting) -> int:
    """So many moves sort every deal that can be sorted at all."""
    if sorting.single_cards:
        # The longest suit can stay where it is, and it has at least a quarter of the cards.
        return cards * (len(SUITS) - 1) // len(SUITS)
    return enough_moves(cards, sorting.rule)
