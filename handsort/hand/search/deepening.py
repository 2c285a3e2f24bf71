"""Iterative deepening towards several goals, within a budget of states.

A goal is a way for the hand to end sorted. It sees the hand as a row of labels with a fixed
label at each end, and as a state once the neighbours that already belong together are glued.
Cutting between glued cards never shortens a plan, so only a state's joints are cut.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from handsort.hand.moves import Move
from handsort.hand.plan import Plan

State = bytes
# Three joints of a state, joint n lying between its labels n and n + 1.
Cuts = tuple[int, int, int]
Moves = tuple[Move, ...]
# States allowed to the first try at each goal. Each later round allows half as many again.
FIRST_TRY = 40
# So many failed tries make the thorough test of a start worth its cost.
STUCK = 3
# A move of a guess takes about as long as this many states.
GUESSED_MOVE = 2


class Goal(Protocol):
    """What the search needs to know about one way to end sorted."""

    labels: bytes

    def joints(self, labels: bytes) -> list[int]:
        """The gaps between labels that do not belong together."""

    def glue(self, labels: bytes) -> State:
        """Shrink each stretch that belongs together to one label."""

    def key(self, state: State) -> bytes:
        """A name shared only by states that need the same number of moves."""

    def bound(self, state: State) -> int:
        """A lower bound on the moves left, which is 0 only for the sorted state."""

    def rules_out(self, state: State, moves: int, *, thorough: bool = False) -> bool:
        """Tests dearer than the bound. True only if so many moves are too few."""

    def moves(self, state: State, within: int, tries: int) -> Iterator[Cuts]:
        """Every move that leaves a bound of at most `within`, likeliest first.

        The number of failed `tries` varies the order among moves that look equally good.
        """


def swap(labels: bytes, cuts: Sequence[int]) -> bytes:
    """Make a move on a row of labels."""
    i, j, k = cuts
    return labels[: i + 1] + labels[j + 1 : k + 1] + labels[i + 1 : j + 1] + labels[k + 1 :]


def lift(goal: Goal, path: Iterable[Cuts]) -> Moves:
    """Turn cuts among the joints of states into cuts among the cards."""
    labels, moves = goal.labels, []
    for cuts in path:
        joints = goal.joints(labels)
        gaps = [joints[cut] for cut in cuts]
        moves.append(Move(*gaps))
        labels = swap(labels, gaps)
    return tuple(moves)


class OutOfStates(Exception):
    """A try has used all the states that it was allowed."""


class Searcher:
    """Depth-first search for one goal, which remembers its dead ends from try to try."""

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self.start = goal.glue(goal.labels)
        self.bound = goal.bound(self.start)
        self.too_few: dict[bytes, int] = {}
        self.states_left = self.tries = 0

    def attempt(self, states: int) -> list[Cuts] | None:
        """Find a plan as short as the bound. If there is provably none, raise the bound."""
        self.states_left = states
        try:
            path = self._descend(self.start, self.bound)
        except OutOfStates:
            self.tries += 1
            return None
        if path is None:
            self.bound += 1
        return path

    def finish(self) -> list[Cuts]:
        """Find a shortest plan with no budget, for a small state that can be sorted."""
        while (path := self.attempt(FIRST_TRY << self.tries)) is None:
            pass
        return path

    def _descend(self, state: State, moves: int) -> list[Cuts] | None:
        goal = self.goal
        if moves == 0:  # Only the sorted state passes the bound with no move to spare.
            return []
        key = goal.key(state)
        if self.too_few.get(key, 0) >= moves:
            return None
        if not self.states_left:
            raise OutOfStates
        self.states_left -= 1
        stuck = state is self.start and self.tries >= STUCK
        # Most first tries go straight to the goal, and need no further test.
        if self.tries == 0 or not goal.rules_out(state, moves, thorough=stuck):
            for cuts in goal.moves(state, moves - 1, self.tries):
                rest = self._descend(goal.glue(swap(state, cuts)), moves - 1)
                if rest is not None:
                    return [cuts, *rest]
        self.too_few[key] = moves
        return None


def shortest_plan(
    goals: Sequence[Goal], budget: int, guesses: Iterator[Moves], best: Moves | None = None
) -> Plan:
    """Find a shortest plan to any goal or, when the budget ends, the best guess and a true bound.

    One early wrong turn can cost a depth-first search thousands of states, so it makes short
    tries at each goal in turn, and lengthens them. What the longer tries spend in vain is matched
    on `guesses`, which are plans found with no search. There must be one, or else a `best` to beat.
    """
    searchers = [Searcher(goal) for goal in goals]
    allowance = FIRST_TRY
    while True:
        bound = min(searcher.bound for searcher in searchers)
        if best is not None and (len(best) <= bound or budget <= 0):
            return Plan(best, min(bound, len(best)))
        in_vain = 0
        for searcher in [searcher for searcher in searchers if searcher.bound == bound]:
            states = min(allowance, budget)
            path = searcher.attempt(states)
            if path is not None:
                return Plan(lift(searcher.goal, path), bound)
            budget -= states - searcher.states_left
            if searcher.bound == bound and allowance > FIRST_TRY:
                in_vain += states
        allowance += allowance // 2
        if in_vain or not budget:
            kept_back = max(budget - in_vain, 0)
            for guess in guesses:
                best = guess if best is None else min(best, guess, key=len)
                budget -= GUESSED_MOVE * len(guess)
                if budget <= kept_back or len(best) <= bound:
                    break
