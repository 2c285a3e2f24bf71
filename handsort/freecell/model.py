"""Positions and legal single moves.

A stack's cards are numbered from 1 (on top) to n, and card c has card c + 1 as its parent. A card
lands only in a free cell, in an empty column or on its parent. Nothing goes to the foundations.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from handsort.errors import HandsortError, quote
from handsort.freecell.task import Task
from handsort.freecell.wording import card_label

SOURCE = "source"
DESTINATION = "destination"


class Step(NamedTuple):
    """One card moved. A place is `source`, `destination`, or numbered: `cell 1`, `column 2`.

    Attributes:
        card: Which card, from 1 for the top of the stack.
        origin: The place it leaves.
        destination: The place it goes to.

    Examples:
        >>> from handsort import freecell
        >>> freecell.plan(2, 0, 1)[0]
        Step(card=1, origin='source', destination='cell 1')
    """

    card: int
    origin: str
    destination: str


class Kind(Enum):
    """The kinds of place. An end is the source or the destination."""

    END = auto()
    CELL = auto()
    COLUMN = auto()


def numbered(kind: Kind, count: int) -> tuple[str, ...]:
    """Name the cells or the spare columns."""
    return tuple(f"{kind.name.lower()} {number}" for number in range(1, count + 1))


def place_name(place: str) -> str:
    """Name a place in a sentence."""
    return f"the {place}" if place in (SOURCE, DESTINATION) else place


@dataclass(frozen=True, slots=True)
class Position:
    """Where the stack's cards lie. Each pile is listed from its base to its top."""

    task: Task
    kinds: Mapping[str, Kind]
    piles: Mapping[str, tuple[int, ...]]

    @classmethod
    def of(cls, task: Task) -> "Position":
        """The whole stack on the source."""
        kinds = {
            SOURCE: Kind.END,
            **dict.fromkeys(numbered(Kind.CELL, task.cells), Kind.CELL),
            **dict.fromkeys(numbered(Kind.COLUMN, task.other_columns), Kind.COLUMN),
            DESTINATION: Kind.END,
        }
        stack = tuple(range(task.cards, 0, -1))
        return cls(task, kinds, {place: stack if place == SOURCE else () for place in kinds})

    @classmethod
    def start(cls, cards: int, columns: int, cells: int) -> "Position":
        """The start of a task between parents."""
        return cls.of(Task(cards, columns, cells))

    @property
    def done(self) -> bool:
        return len(self.piles[DESTINATION]) == self.task.cards

    def places(self, kind: Kind) -> list[str]:
        return [place for place in self.kinds if self.kinds[place] is kind]

    def step(self, origin: str, destination: str) -> Step:
        """The step that moves the top card of `origin`, or the reason that it is illegal.

        >>> Position.of(Task(2, 0, 1)).step("source", "destination")
        Traceback (most recent call last):
        handsort.errors.HandsortError: card 1 cannot go to the destination: ... only card 2
        """
        for place in (origin, destination):
            if place not in self.piles:
                raise HandsortError(f"there is no place called {quote(place)}")
        if not self.piles[origin]:
            raise HandsortError(f"{place_name(origin)} has no card to move")
        step = Step(self.piles[origin][-1], origin, destination)
        if fault := self._fault(step):
            card = card_label(self.task, step.card)
            raise HandsortError(f"{card} cannot go to {place_name(destination)}: {fault}")
        return step

    def legal_steps(self) -> Iterator[Step]:
        steps = (Step(p[-1], a, b) for a, p in self.piles.items() if p for b in self.piles)
        return (step for step in steps if not self._fault(step))

    def _fault(self, step: Step) -> str | None:
        task, (card, origin, place) = self.task, step
        if origin == place:
            return "it is there already"
        if pile := self.piles[place]:
            top = card_label(task, pile[-1])
            if self.kinds[place] is Kind.CELL:
                return f"a cell holds one card, and {top} is there"
            return None if pile[-1] == card + 1 else f"it is not one rank below {top}"
        if place == DESTINATION and not task.to_empty:
            base = card_label(task, task.cards)
            return None if card == task.cards else f"the card there takes only {base}"
        if place == SOURCE and not task.whole_column:
            return "the card left there takes none of the stack"
        king = card == task.cards and task.needs_king and task.welcome
        if task.kings_only and self.kinds[place] is not Kind.CELL and not king:
            return "only a king may fill an empty column"
        return None

    def after(self, step: Step) -> "Position":
        """Make a step, if it is legal."""
        if self.step(step.origin, step.destination) != step:
            card = card_label(self.task, step.card)
            raise HandsortError(f"{card} is not on top of {place_name(step.origin)}")
        moved = {
            step.origin: self.piles[step.origin][:-1],
            step.destination: (*self.piles[step.destination], step.card),
        }
        return replace(self, piles={**self.piles, **moved})

    def replay(self, steps: Iterable[Step]) -> list["Position"]:
        """This position and the one after each step."""
        return list(accumulate(steps, Position.after, initial=self))
