"""The hypotheses of an answer in words, shared by the command and the site."""

from fractions import Fraction

from handsort.cards import SUIT_NAMES, show
from handsort.decks import Deck, deck_name
from handsort.hand.plan import Plan
from handsort.hand.rules import Rule
from handsort.hand.sorting import Sorting
from handsort.numerals import percent, plural, tex


def rule_name(rule: Rule) -> str:
    """Name a rule in a sentence.

    >>> rule_name(Rule("SHCD")), rule_name(Rule("strict", "H"))
    ('the fixed order SHCD', 'the strict rule with hearts as trumps')
    """
    name = f"the fixed order {rule.name}" if rule.fixed else f"the {rule.name} rule"
    return f"{name} with {SUIT_NAMES[rule.trumps]}s as trumps" if rule.trumps else name


def order_name(sorting: Sorting) -> str:
    """Name the rule, and the game's own trumps if it has any.

    >>> from handsort.hand.sorting import check_sorting
    >>> order_name(check_sorting(rule="HSDC", trumps="H", deck="skat"))
    'the fixed order HSDC with hearts as trumps (in skat all four jacks are trumps)'
    """
    if sorting.jacks is None:
        return rule_name(sorting.rule)
    return f"{rule_name(sorting.rule._replace(trumps=sorting.jacks.trumps))} ({sorting.jacks})"


def sorting_name(sorting: Sorting) -> str:
    """Say how a hand is sorted, in words that follow "sorted".

    >>> sorting_name(Sorting(Rule("strict"), "rank", "ATK", single_cards=True))
    'by suit, high to low (ATK from left to right) under the strict rule, one card at a time'
    """
    moves = ", one card at a time" if sorting.single_cards else ""
    if sorting.into is not None:
        return f"into the order {show(sorting.into)}{moves}"
    if sorting.by == "rank-only":
        return f"by rank, ignoring suits ({sorting.ranks} from left to right){moves}"
    way = {
        "suit": "suit",
        "rank": f"suit, high to low ({sorting.ranks} from left to right)",
        "rank-ascending": f"suit, low to high ({sorting.ranks[::-1]} from left to right)",
    }[sorting.by]
    return f"by {way} under {order_name(sorting)}{moves}"


def moves_name(moves: int, sorting: Sorting) -> str:
    """Count moves, and say so if each takes one card.

    >>> moves_name(2, Sorting(Rule("strict"), single_cards=True))
    '2 single-card moves'
    """
    return plural(moves, "single-card move" if sorting.single_cards else "move")


def standing(plan: Plan) -> str:
    """Say how long a plan is, calling it the fewest only when that is proved."""
    moves = plural(len(plan.moves), "move")
    if plan.optimal:
        return f"The fewest is {moves}, proved shortest."
    return (
        f"This plan takes {moves}, and no plan takes fewer than {plan.lower_bound}. "
        "The search ran out of budget before it could settle the fewest."
    )


def odds_statement(
    chance: Fraction, cards: int, sorting: Sorting, deck: Deck, moves: int, *, in_tex: bool = False
) -> str:
    """State a chance with all its hypotheses.

    >>> odds_statement(Fraction(38, 51), 2, Sorting(Rule("strict")), "standard", 1)
    'A random deal of 2 cards from the standard deck can be sorted by suit in at most 1 move ...'
    """
    within = f"can be sorted by suit in at most {moves_name(moves, sorting)}"
    return (
        f"A random deal of {plural(cards, 'card')} from {deck_name(deck)} "
        f"{within if moves else 'is already sorted by suit'} under {order_name(sorting)} "
        f"with probability {f'${tex(chance)}$' if in_tex else chance} ({percent(chance)}"
        f"{'' if chance.denominator == 1 else ', rounded'})."
    )
