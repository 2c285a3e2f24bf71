"""A plan: moves that sort a hand, and how sure we are that none is shorter."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic, overload

from handsort.cards import Card
from handsort.errors import HandsortError, quote
from handsort.hand.by_key import ByKey
from handsort.hand.instructions import Item, ItemStep, PlanStep, Steps
from handsort.hand.moves import Move
from handsort.hand.one_move import lies_sorted
from handsort.hand.sorting import Sorting
from handsort.limits import check_count
from handsort.notation import as_hand


@dataclass(frozen=True)
class Plan(Generic[Item]):
    """Moves that sort a hand.

    Attributes:
        moves: The moves in order. Each counts its cuts in the hand as it then lies. A move may
            be given as its three cuts, as the command's JSON lists it.
        lower_bound: No plan has fewer moves than this.
        sorting: What "sorted" meant to `fewest_moves`, in a form that is internal. Plans that
            differ only in this are equal.

    Examples:
        >>> from handsort import fewest_moves
        >>> plan = fewest_moves("SHSHS")
        >>> len(plan.moves), plan.lower_bound, plan.optimal
        (2, 2, True)
        >>> Plan([(0, 1, 2)], 1)
        Plan(moves=(Move(i=0, j=1, k=2),), lower_bound=1)
    """

    moves: tuple[Move, ...]
    lower_bound: int
    sorting: Sorting | ByKey | None = field(default=None, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.moves, list | tuple):
            raise HandsortError(f"moves must be a list of moves, not {quote(self.moves)}")
        if not isinstance(self.sorting, Sorting | ByKey | None):
            raise HandsortError(f"sorting is set by fewest_moves, and is not {quote(self.sorting)}")
        object.__setattr__(self, "moves", tuple(map(_as_move, self.moves)))
        object.__setattr__(self, "lower_bound", check_count("lower_bound", self.lower_bound))
        if self.lower_bound > len(self.moves):
            raise HandsortError(f"lower_bound is {quote(self.lower_bound)}, more than the moves")

    @property
    def optimal(self) -> bool:
        """Whether the plan is proved to be a shortest one."""
        return len(self.moves) == self.lower_bound

    @overload
    def steps(self: "Plan[Card]", hand: str | Iterable[Card | str]) -> list[PlanStep[Card]]: ...
    @overload
    def steps(self, hand: Iterable[Item]) -> list[PlanStep[Item]]: ...
    def steps(self, hand: str | Iterable[Any]) -> list[PlanStep[Any]]:
        """Play the plan on a hand, and give one step for each move.

        A plan that was made with a `key` takes the items, and its steps hold those very objects.
        In Jupyter the list shows as a table.

        A hand is refused if a cut lies beyond it, or if a plan from `fewest_moves` would leave
        it unsorted.

        Examples:
            >>> from handsort import fewest_moves
            >>> print(*fewest_moves([30, 10, 20], key=int).steps([30, 10, 20]))
            take 30 and put it after 20
        """
        sorting = self.sorting
        stages = replay(sorting.checked(hand) if sorting else as_hand(hand), self.moves)
        if sorting and not lies_sorted(stages[-1], sorting):
            left = " ".join(map(str, stages[-1]))
            raise HandsortError(f"the plan is for another hand: it would leave {left}")
        step = ItemStep if isinstance(sorting, ByKey) else PlanStep
        return Steps(map(step.of, stages, self.moves))


def _as_move(move: object) -> Move:
    if isinstance(move, Move):
        return move
    if isinstance(move, list | tuple) and len(move) == 3:
        return Move(*move)
    raise HandsortError(f"a move is three cuts, such as (0, 1, 2), not {quote(move)}")


def replay(cards: Sequence[Item], moves: Sequence[Move]) -> list[tuple[Item, ...]]:
    """The cards as they lie at the start and after each move."""
    return list(accumulate(moves, lambda now, move: move.apply(now), initial=tuple(cards)))
