"""What "sorted" means and what a move is: a caller's options, checked once into one value."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, Literal, NamedTuple, get_args

from handsort.cards import RANKS, RED, SUIT_NAMES, Card, Hand, show, suits_of
from handsort.decks import Deck
from handsort.errors import HandsortError, ImpossibleError, quote
from handsort.hand import trump_jacks
from handsort.hand.moves import Move
from handsort.hand.rules import Rule, check_rule, check_suit
from handsort.hand.trump_jacks import TrumpJacks
from handsort.notation import as_hand

# An option is annotated `By | str`: an editor offers these values, and any `str` still passes.
By = Literal["suit", "rank", "rank-ascending", "rank-only"]
MoveKind = Literal["block", "card"]
WAYS: tuple[str, ...] = get_args(By)
MOVES: tuple[str, ...] = get_args(MoveKind)

# A number for each card of a hand, which is sorted when they never fall. Cards that may lie in
# either order share a number, and the numbers count up from 0 with none left out.
Target = list[int]


class Sorting(NamedTuple):
    """Checked options.

    Attributes:
        rule: The orders that the suits may take.
        by: One of `WAYS`.
        ranks: The ranks from high to low.
        into: A list of cards whose order replaces those three.
        single_cards: Whether a move takes one card, in place of a block.
        jacks: The jacks that are trumps whatever their suits, if the game has any.
    """

    rule: Rule
    by: str = "suit"
    ranks: str = RANKS
    into: Hand | None = None
    single_cards: bool = False
    jacks: TrumpJacks | None = None

    @property
    def by_suit(self) -> bool:
        """Whether only the suits matter."""
        return self.by == "suit" and self.into is None

    @property
    def groups_suits(self) -> bool:
        """Whether the suits must end together, in an order that the rule allows."""
        return self.by != "rank-only" and self.into is None

    def allows(self, move: Move) -> bool:
        """Whether a move may be made. With single cards, either of its blocks must be one card.

        >>> [check_sorting(move="card").allows(Move(0, j, 4)) for j in (1, 2, 3)]
        [True, False, True]
        """
        return not self.single_cards or 1 in (move.j - move.i, move.k - move.j)

    def suits(self, hand: Hand) -> str:
        """The suit with which each card is sorted.

        >>> check_sorting(trumps="H", deck="euchre").suits(as_hand("JD JS AD"))
        'HSD'
        """
        if self.jacks is None:
            return suits_of(hand)
        jacks, trumps = self.jacks.cards, self.jacks.trumps
        return "".join(trumps if card in jacks else card.suit for card in hand)

    def checked(self, hand: str | Iterable[Card | str]) -> Hand:
        """Take a hand, refusing any card that has no place in the order."""
        cards = as_hand(hand)
        if self.by_suit:
            return cards
        for number, card in enumerate(cards, 1):
            if card.rank is None:
                raise HandsortError(
                    f"card {number} ({card}) is a {SUIT_NAMES[card.suit]} with no rank, "
                    "so the hand cannot be sorted by rank"
                )
            if card.rank not in self.ranks:
                raise HandsortError(f"{_named(card)} is not among the ranks {self.ranks}")
            if self.into is not None and card not in self.into:
                raise HandsortError(f"{_named(card)} is not in the list to sort into")
        return cards

    def targets(self, hand: Hand) -> list[Target]:
        """Each way in which a checked hand may end.

        >>> check_sorting(rule="SHCD", by="rank").targets(as_hand("2S KH AS 2S"))
        [[1, 2, 0, 1]]
        >>> check_sorting().targets(as_hand("2S KH AS"))
        [[0, 1, 0], [1, 0, 1]]
        """
        if self.into is not None:
            return [_counted_up([self.into.index(card) for card in hand])]
        if self.by == "rank-only":
            return [_counted_up([self.ranks.index(str(card.rank)) for card in hand])]
        suits = self.suits(hand)
        orders = self.rule.orders(suits)
        if self.by_suit:
            return [[order.index(suit) for suit in suits] for order in orders]
        placed = list(zip(suits, map(self._place_in_suit, hand), strict=True))
        return [_counted_up([(order.index(s), place) for s, place in placed]) for order in orders]

    def _place_in_suit(self, card: Card) -> int:
        """A card with a lower number ends further left."""
        if self.jacks and card in self.jacks.cards:
            from_the_top = self.jacks.cards.index(card) - len(self.jacks.cards)
        else:
            from_the_top = self.ranks.index(str(card.rank))
        return from_the_top if self.by == "rank" else -from_the_top

    def check_possible(self, hand: Hand) -> None:
        """Raise `ImpossibleError` if no order is allowed, as only the strict rule can make so."""
        held = set(self.suits(hand))
        if self.rule.orders(held):
            return
        colour = "red" if held >= set(RED) else "black"
        aside = "" if len(held) == 2 else ", with trumps at the left,"
        raise ImpossibleError(
            f"this hand can never be sorted under the strict rule: it holds both {colour} suits "
            f"and{aside} nothing to put between them"
        )


def check_sorting(
    *,
    rule: object = "if-possible",
    by: object = "suit",
    move: object = "block",
    ranks: object = None,
    trumps: object = None,
    into: str | Iterable[Card | str] | None = None,
    deck: Deck | None = None,
) -> Sorting:
    """Check the options, each alone and then against one another.

    If the `deck` is that of a game with trumps of its own, those are the trumps.

    >>> check_sorting(ranks="AKQ")
    Traceback (most recent call last):
    handsort.errors.HandsortError: ranks "AKQ" contradicts by "suit", which ignores ranks: ...
    """
    sorting = Sorting(
        rule=check_rule(rule, trumps),
        by=_one_of(WAYS, by, "cannot sort by"),
        ranks=RANKS if ranks is None else _rank_order(ranks),
        into=None if into is None else _card_order(into),
        single_cards=takes_one_card(move),
    )
    if trumps is not None and isinstance(deck, str) and deck in trump_jacks.GAMES:
        sorting = sorting._replace(jacks=TrumpJacks(deck, check_suit(trumps)))
    rule = None if sorting.rule.name == "if-possible" else rule
    by = None if sorting.by == "suit" else by
    if into is not None and (given := _given(rule=rule, ranks=ranks, trumps=trumps, by=by)):
        raise HandsortError(f"into contradicts {given}: its list already gives the whole order")
    if sorting.by == "rank-only" and (given := _given(rule=rule, trumps=trumps)):
        raise HandsortError(f'by "rank-only" contradicts {given}: it ignores the suits')
    if ranks is not None and sorting.by == "suit":
        raise HandsortError(
            f'ranks {quote(ranks)} contradicts by "suit", which ignores ranks: sort by "rank"'
        )
    return sorting


def takes_one_card(move: object) -> bool:
    """Check the option that says what a move takes."""
    return _one_of(MOVES, move, "unknown move") == "card"


def _given(**options: object) -> str:
    return " and ".join(f"{name} {quote(v)}" for name, v in options.items() if v is not None)


def _one_of(choices: tuple[str, ...], value: object, refusal: str) -> str:
    if not isinstance(value, str) or value.lower() not in choices:
        raise HandsortError(f"{refusal} {quote(value)}: use {', '.join(choices)}")
    return value.lower()


def _rank_order(ranks: object) -> str:
    """Read ranks such as "ATKQJ987" or "A, 10, K"."""
    example = "list them from high to low, as in ATKQJ987"
    text = ranks if isinstance(ranks, str) else ""
    order = "".join(text.upper().replace("10", "T").replace(",", " ").split())
    if not order:
        raise HandsortError(f"ranks cannot be {quote(ranks)}: {example}")
    for place, rank in enumerate(order):
        if rank not in RANKS:
            raise HandsortError(f"ranks holds {quote(rank)}, which is no rank: {example}")
        if rank in order[:place]:
            raise HandsortError(f"ranks holds {quote(rank)} twice: {example}")
    return order


def _card_order(into: str | Iterable[Card | str]) -> Hand:
    try:
        # Copies may be listed side by side, as a pinochle player would.
        order = tuple(card for card, _ in groupby(as_hand(into)))
    except HandsortError as error:
        raise HandsortError(f"into cannot be read: {error}") from error
    for place, card in enumerate(order):
        if card.rank is None:
            raise HandsortError(f"into holds a {SUIT_NAMES[card.suit]} with no rank")
        if card in order[:place]:
            raise HandsortError(f"into puts {_named(card)} in two places")
    return order


def _counted_up(keys: list[Any]) -> Target:
    numbers = {key: number for number, key in enumerate(sorted(set(keys)))}
    return [numbers[key] for key in keys]


def _named(card: Card) -> str:
    return f"{show([card])} ({card})"
