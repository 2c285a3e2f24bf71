"""Facts for sorting at the table."""

from itertools import combinations

from handsort import Move, fewest_moves, is_sorted, parse_hand
from handsort.cards import show
from handsort.hand.fewest.rule_of_thumb import extra_moves
from handsort.hand.patterns import runs_in
from handsort.hand.plan import replay
from handsort.hand.stored.sampled_deals import Sample
from handsort.numerals import give_or_take
from site_src.build.names import Names, named
from site_src.live.parts.hand_fields import ORDERS

TRIAL_DEALS = 500


def single_moves(hand: str, **options: str) -> int:
    """The fewest moves of one card."""
    return len(fewest_moves(hand, move="card", budget=0, **options).moves)


def after_moves(hand: str, cuts: list[tuple[int, int, int]]) -> str:
    return show(replay(parse_hand(hand), [Move(*each) for each in cuts])[-1])


def sorted_choices(suits: str, cards: int) -> int:
    """The ways to choose so many cards of a hand that are sorted as they lie."""
    return sum(is_sorted("".join(chosen)) for chosen in combinations(suits, cards))


def thumb_within(extra: int, look_for: int = 3, mindful: bool = True) -> int:
    """On how many trial deals the rule of thumb is within `extra` moves of the fewest."""
    return sum(over <= extra for over in extra_moves(TRIAL_DEALS, look_for, mindful))


def trial_share(deals: int) -> str:
    """A share of the trial, give or take two standard errors."""
    sample = Sample([deals, TRIAL_DEALS - deals])
    share = give_or_take(100 * sample.shares[0], 100 * sample.share_errors[0])
    return f"{share}%".replace(" ", "\xa0")


NAMES: Names = {
    "ORDERS": ORDERS,
    "TRIAL_DEALS": TRIAL_DEALS,
    **named(after_moves, runs_in, single_moves, sorted_choices, thumb_within, trial_share),
}
