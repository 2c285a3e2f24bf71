"""`handsort freecell`."""

from argparse import Namespace

from handsort.cards import show
from handsort.cli.flags import Commands, add_command, count
from handsort.cli.output import Answer, answer
from handsort.errors import HandsortError
from handsort.freecell import wording
from handsort.freecell.model import Step
from handsort.freecell.shortest import shortest_length, shortest_plan
from handsort.freecell.slots import just_enough
from handsort.freecell.stack import read_stack
from handsort.freecell.task import Task
from handsort.numerals import plural

FLAGS = {
    "to_empty": "the destination is one of the empty columns",
    "whole_column": "nothing lies under the stack",
    "kings_only": "only a king may fill an empty column",
}


def add_commands(commands: Commands) -> None:
    summary, example = "say what FreeCell's open slots carry", '1 1 --stack "9H 8S 7D 6C"'
    stack = add_command(commands, "freecell", freecell, summary, example)
    for name, meaning in ("columns", "empty columns"), ("cells", "free cells"):
        # Unlike nargs="?", this still lets a flag stand between the two.
        stack.add_argument(name, type=count(name), help=meaning).required = False
    which = stack.add_mutually_exclusive_group()
    which.add_argument(
        "--cards", type=count("cards"), metavar="N", help="list a plan for a stack of N cards"
    )
    which.add_argument(
        "--stack",
        metavar="CARDS",
        help="list a plan for these cards, highest first; with no slots, say what they need",
    )
    for name, meaning in (FLAGS | {"count_only": "count the moves without listing them"}).items():
        stack.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)


def freecell(options: Namespace) -> None:
    stack = () if options.stack is None else read_stack(options.stack)
    cards = len(stack) if stack else options.cards
    flags = {name: getattr(options, name) for name in FLAGS}
    if stack and options.columns is None:
        fields, lines = _needs(Task(cards, int(options.to_empty), 0, **flags, stack=stack))
    elif options.cells is None:
        raise HandsortError("give the empty columns and the free cells, as in: freecell 1 2")
    else:
        task = Task(cards or 0, options.columns, options.cells, **flags, stack=stack)
        fields, lines = _carry(task, planned=cards is not None, listed=not options.count_only)
    if stack:
        fields["notes"] = []  # A stack has none, but the field is published.
    answer(options.json, fields, lines)


def _carry(task: Task, *, planned: bool, listed: bool) -> Answer:
    # A string, because a JSON reader would round a capacity of 300 digits.
    most = str(task.capacity)
    fields = {"columns": task.columns, "cells": task.cells, **_question(task), "capacity": most}
    lines = [wording.capacity_statement(task)]
    if task.kings_only:
        lines.append(wording.KINGS)
    if planned:
        moves = shortest_length(task)
        fields |= {"cards": task.cards, "move_count": moves, "shortest": "proved"}
        lines.append(
            f"Carrying {plural(task.cards, 'card')} takes {plural(moves, 'move')}. "
            f"That no plan is shorter is proved, for a stack {wording.source_name(task)}."
        )
        if ranks := wording.extra_ranks(task):
            lines.append(ranks)
    if planned and listed:
        steps = shortest_plan(task)
        fields["plan"] = [_step_fields(task, step) for step in steps]
        for number, (card, origin, destination) in enumerate(steps, 1):
            lines.append(f"{number:>4}. {wording.card_label(task, card)}: {origin} → {destination}")
    return fields, [*lines, wording.OTHER_CARDS]


def _needs(task: Task) -> Answer:
    """Answer for a stack that came with no slots: which are just enough?"""
    ways = [(way, shortest_length(way)) for way in just_enough(task)]
    needs = [{"columns": way.columns, "cells": way.cells, "move_count": n} for way, n in ways]
    return {**_question(task), "cards": task.cards, "needs": needs}, [
        f"When {wording.MODEL}, {show(task.stack)}, a stack {wording.source_name(task)}, "
        f"can be carried to {wording.target_name(task)}",
        *(f"  {wording.slots_name(way)}, in {plural(n, 'move')}" for way, n in ways),
        "Give your empty columns and free cells to see a plan.",
    ]


def _question(task: Task) -> dict[str, object]:
    stack = {"stack": list(map(str, task.stack))} if task.stack else {}
    return {**{name: getattr(task, name) for name in FLAGS}, **stack, "model": wording.MODEL}


def _step_fields(task: Task, step: Step) -> dict[str, object]:
    return step._asdict() | ({"name": str(task.stack[-step.card])} if task.stack else {})
