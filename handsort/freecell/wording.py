"""FreeCell answers in words, shared by the command and the site.

A statement is one sentence with all its hypotheses, so that it can be cited alone.
"""

from handsort import limits
from handsort.cards import show
from handsort.errors import quote
from handsort.freecell.slots import More, enough, most_cells
from handsort.freecell.task import REAL_CARDS, REAL_CELLS, Task
from handsort.numerals import plural

MODEL = (
    "the only landing places for a card are a free cell, an empty column and its own parent, "
    "and nothing goes to the foundations"
)
OTHER_CARDS = "In a real game, other cards may carry a longer stack or shorten a plan."
KINGS = "Only a stack based on a king can enter an empty column."
SMALL_NUMBERS = ("one", "two", "three", "four")


def slots_name(task: Task) -> str:
    """Name the open slots in a sentence.

    >>> slots_name(Task(0, 1, 3, to_empty=True))
    'with 1 empty column (counting the destination) and 3 free cells'
    """
    columns = plural(task.columns, "empty column")
    if task.to_empty:
        columns += " (counting the destination)"
    return f"with {columns} and {plural(task.cells, 'free cell')}"


def card_label(task: Task, card: int) -> str:
    """Name a card of the stack by its face if that is known, and otherwise by its number."""
    return show([task.stack[-card]]) if task.stack else f"card {card}"


def capacity_statement(task: Task, *, tex: bool = False) -> str:
    """State a capacity with its working.

    >>> capacity_statement(Task(0, 2, 2))
    'In FreeCell, when the only ... to a parent card is S(2, 2) = 2^2 × (2 + 1) = 12.'
    """
    t, r, most = task.spare, task.cells, task.capacity
    working = f"S({t}, {r}) = 2^{t} × ({r} + 1) = {most}"
    if tex:
        working = rf"$S({t}, {r}) = 2^{{{t}}} \times ({r} + 1) = {most}$"
    return (
        f"{_hypotheses(task, most)}, the length of the longest stack{_king(task)} that can be "
        f"carried to {target_name(task)} is {working}."
    )


def moves_statement(task: Task, moves: int) -> str:
    """State the length of a shortest plan.

    >>> moves_statement(Task(2, 0, 1), 3)
    'In FreeCell, ... carry a stack of 2 cards from an unrelated card to a parent card is 3.'
    """
    origin = source_name(task) if task.whole_column else "from an unrelated card"
    return (
        f"{_hypotheses(task, task.cards)}, the least number of single moves that carry a stack of "
        f"{plural(task.cards, 'card')}{_king(task)} {origin} to {target_name(task)} is {moves}."
    )


def _hypotheses(task: Task, cards: int) -> str:
    ranks = "" if task.is_real(cards) else " with any number of ranks"
    return f"In FreeCell{ranks}, when {_rules(task)}, {slots_name(task)}"


def _rules(task: Task) -> str:
    return f"only a king may fill an empty column, {MODEL}" if task.kings_only else MODEL


def _king(task: Task) -> str:
    return " based on a king" if task.needs_king else ""


def source_name(task: Task) -> str:
    """Say what lies under the stack, on which the length of a plan depends."""
    return "that is its whole column" if task.whole_column else "that lies on an unrelated card"


def target_name(task: Task) -> str:
    return "an empty column" if task.to_empty else "a parent card"


def refusal(task: Task) -> str:
    """Say why a task is impossible, and what would be enough.

    >>> refusal(Task(5, 1, 1))
    '5 cards cannot be carried with ...: 4 is the most; free one more cell, or one more column'
    """
    if not task.welcome:
        return unwelcome(task)
    cause = f"{quote(task.cards)} cards cannot be carried {slots_name(task)}"
    remedy = f"; {advice(task)}" if task.cards <= limits.STACK_CARDS else ""
    return f"{cause}, when {_rules(task)}: {task.capacity} is the most{remedy}"


def unwelcome(task: Task) -> str:
    """Say why the destination will not take the stack's base."""
    base = card_label(task, task.cards)
    if task.to_empty:
        return f"only a stack based on a king can enter an empty column, and this one is on {base}"
    return f"{base} has no parent, so its stack can move only to an empty column"


def extra_ranks(task: Task, real_case: str = "they can go only to an empty column") -> str:
    """Say why a real pack has too few ranks for a task, or nothing if it has enough.

    >>> extra_ranks(Task(13, 2, 3))
    'Thirteen cards are based on a king, which has no parent, so they can go only to an empty ...'
    """
    if task.is_real(task.cards):
        return ""
    if task.cards > REAL_CARDS:
        return f"A real stack has at most {REAL_CARDS} cards. Here we imagine more ranks."
    return (
        f"Thirteen cards are based on a king, which has no parent, so {real_case}. "
        "Here we imagine a 14th rank."
    )


def advice(task: Task, most_columns: int = limits.SLOTS) -> str:
    """Say what would be enough for too long a stack, with at most so many columns in all.

    >>> advice(Task(13, 0, 2))
    'free one more cell and two more columns, or three more columns'
    >>> advice(Task(13, 0, 2), most_columns=2)
    'free one more cell and two more columns'
    """
    if task.kings_only and task.cards - 1 > (most := most_cells(task)):
        limit = "a real board has four" if most == REAL_CELLS else f"the limit is {most:,}"
        return f"it would take {plural(task.cards - 1, 'free cell')}, and {limit}"
    ways = [way for way in enough(task) if task.columns + way.columns <= most_columns]
    return "free " + ", or ".join(map(_more, ways))


def _more(way: More) -> str:
    def some(count: int, noun: str) -> str:
        number = SMALL_NUMBERS[count - 1] if count <= len(SMALL_NUMBERS) else f"{count:,}"
        return f"{number} more {noun}" if count == 1 else f"{number} more {noun}s"

    return " and ".join(some(n, noun) for n, noun in zip(way, ("cell", "column"), strict=True) if n)
