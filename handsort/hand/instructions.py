"""A plan step by step: in words for a person, and in places for a program."""

from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from handsort.cards import RED, Card, show
from handsort.hand.moves import Move

if TYPE_CHECKING:
    import typing_extensions

    # A plain `Plan` is one for cards. Python's own `TypeVar` takes no default before 3.13.
    Item = typing_extensions.TypeVar("Item", default=Card)
else:
    Item = TypeVar("Item")


class PlanStep(NamedTuple, Generic[Item]):
    """One move of a plan, as a person makes it. Its `str` is the instruction in words.

    The cards `hand[start:stop]` are lifted, and go in at index `to` of what remains.

    Attributes:
        move: The move's three cuts.
        lifted: The cards that are picked up.
        after: The hand that the move leaves.

    Examples:
        >>> from handsort import fewest_moves
        >>> [step] = fewest_moves("5♠ K♥ 9♠").steps("5♠ K♥ 9♠")
        >>> print(step)
        take 5♠ and put it after K♥
        >>> step.start, step.stop, step.to, step.lifted
        (0, 1, 1, (Card('5', 'S'),))
        >>> print(*step.after)
        KH 5S 9S
    """

    move: Move
    lifted: tuple[Item, ...]
    after: tuple[Item, ...]

    @classmethod
    def of(cls, hand: tuple[Item, ...], move: Move) -> Self:
        return cls(move, tuple(hand[place] for place in lifted(move)), move.apply(hand))

    @property
    def start(self) -> int:
        """The index of the first card that is lifted."""
        return lifted(self.move).start

    @property
    def stop(self) -> int:
        """The index just past the last card that is lifted."""
        return lifted(self.move).stop

    @property
    def to(self) -> int:
        """The index at which they go in, among the cards that remain."""
        i, j, k = self.move
        return i + k - j if self.start == i else i

    def __str__(self) -> str:
        gap = self.move.k if self.start == self.move.i else self.move.i
        where = f"after {self._point_at(gap - 1, gap)}" if gap else "at the front"
        them = "it" if len(self.lifted) == 1 else "them"
        return f"take {self._point_at(self.start, self.stop)} and put {them} {where}"

    def _before(self) -> tuple[Item, ...]:
        i, j, k = self.move
        return Move(i, i + k - j, k).apply(self.after)

    def _point_at(self, start: int, stop: int) -> str:
        """Name some cards, with their places if the hand has the like elsewhere."""
        hand = self._before()
        named, names = self._words(hand[start:stop]), [str(card) for card in hand]
        stretches = [names[place : place + stop - start] for place in range(len(hand))]
        if stretches.count(names[start:stop]) == 1:
            return named
        places = f"card {stop}" if stop - start == 1 else f"cards {start + 1}–{stop}"
        return f"{named} ({places})"

    def _words(self, cards: tuple[Any, ...]) -> str:
        return show(cards)

    def _html(self, cards: tuple[Any, ...]) -> str:
        # This red can be read on a light page and on a dark one.
        return " ".join(
            f'<span style="color: #e02b2b">{face}</span>' if card.suit in RED else face
            for card, face in zip(cards, show(cards).split(), strict=True)
        )


class ItemStep(PlanStep[Item]):
    """A step among the caller's own items, each of which goes by its `str`."""

    def _words(self, cards: tuple[Any, ...]) -> str:
        names = [str(item) for item in cards]
        return (", " if any(" " in name for name in names) else " ").join(names)

    def _html(self, cards: tuple[Any, ...]) -> str:
        return self._words(cards).replace("&", "&amp;").replace("<", "&lt;")


class Steps(list[PlanStep[Item]]):
    """A list of steps, which a notebook shows as a table."""

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><th>{number}</th><td>{step._html(step._before())}</td>"
            f"<td>{step._html(step.lifted)}</td><td>{step._html(step.after)}</td></tr>"
            for number, step in enumerate(self, 1)
        )
        headings = "".join(f"<th>{name}</th>" for name in ("Move", "Before", "Lifted", "After"))
        return f"<table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>"


def lifted(move: Move) -> range:
    """Where the block to pick up lies. Either block would do, and the shorter is easier."""
    left, right = range(move.i, move.j), range(move.j, move.k)
    return left if len(left) <= len(right) else right
