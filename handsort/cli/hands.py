"""`handsort check` and `handsort solve`."""

import sys
from argparse import Namespace
from random import Random

from handsort.cards import Hand, show
from handsort.cli.columns import hands_by_column
from handsort.cli.flags import Commands, Parser, add_command, count
from handsort.cli.hand_files import hands_by_line
from handsort.cli.output import Answer, answer, refuse
from handsort.cli.sorting_flags import add_sorting, sorting_fields, sorting_of
from handsort.decks import draw
from handsort.errors import HandsortError
from handsort.hand.fewest.solve import BUDGET, plan_for
from handsort.hand.plan import Plan, replay
from handsort.hand.sorting import Sorting
from handsort.hand.verdict import verdict
from handsort.hand.wording import standing
from handsort.notation import Reading, read_hand


def add_commands(commands: Commands) -> None:
    _add_judge(commands, "check", "say whether one move sorts a hand", '"5S KH 2D 9S"')
    solver = _add_judge(commands, "solve", "sort a hand in the fewest moves", "SHDSHCSD")
    solver.add_argument(
        "--budget",
        type=count("budget"),
        default=BUDGET,
        metavar="STATES",
        help="how far to search for a proof that the plan is shortest (default: %(default)s)",
    )


def _add_judge(commands: Commands, name: str, summary: str, example: str) -> Parser:
    parser = add_command(commands, name, _each_hand, summary, example)
    parser.add_argument("hand", nargs="*", help="the cards in order: 5S KH, 5♠ K♥, SHDSHC, …")
    parser.add_argument("--file", metavar="F", help="read one hand a line; - is standard input")
    parser.add_argument(
        "--column",
        action="append",
        metavar="NAME",
        help="read a CSV or TSV column, by name or number; give it again to add a column",
    )
    add_sorting(parser)
    parser.add_argument(
        "--shuffle", type=count("seed"), metavar="SEED", help="shuffle the hand first"
    )
    return parser


def _check(hand: Hand, sorting: Sorting) -> Answer:
    reason, text, move = judged = verdict(hand, sorting)
    fields: dict[str, object] = {"sortable": judged.sortable, "reason": reason, "move": None}
    if move is None:
        return fields, [text]
    return fields | {"move": list(move)}, [text, *_steps(hand, Plan((move,), 1))]


def _solve(hand: Hand, sorting: Sorting, budget: int) -> Answer:
    plan = plan_for(hand, sorting, budget)
    return {
        "moves": [list(move) for move in plan.moves],
        "lower_bound": plan.lower_bound,
        "optimal": plan.optimal,
        "result": list(map(str, replay(hand, plan.moves)[-1])),
    }, [standing(plan), *_steps(hand, plan)]


def _steps(hand: Hand, plan: Plan) -> list[str]:
    lines = []
    for number, step in enumerate(plan.steps(hand), 1):
        words = show(hand).split()
        words[step.start] = "[" + words[step.start]
        words[step.stop - 1] += "]"
        lines += [f"Move {number}: {step}", f"    {' '.join(words)}"]
        hand = step.after
    return [*lines, f"Sorted: {show(hand)}"] if lines else []


def _each_hand(options: Namespace) -> int:
    sorting, path, columns = sorting_of(options), options.file, options.column
    if path is None:
        if columns:
            raise HandsortError("--column needs --file, to say which file has the column")
        _report(options, sorting, read_hand(" ".join(options.hand)), None)
        return 0
    if options.hand:
        raise HandsortError("give a hand or --file, not both")
    status = 0
    for line, found in hands_by_column(path, columns) if columns else hands_by_line(path):
        try:
            if isinstance(found, str):
                raise HandsortError(found)
            _report(options, sorting, found, line)
        except HandsortError as error:
            status = refuse(f"line {line}: {error}")
        sys.stdout.flush()  # Whoever feeds standard input may be waiting for this answer.
    return status


def _report(options: Namespace, sorting: Sorting, reading: Reading, line: int | None) -> None:
    if options.shuffle is not None:
        cards = draw(reading.hand, len(reading.hand), Random(options.shuffle))
        reading = reading._replace(hand=tuple(cards), grouped=False)
    notes = reading.notes()
    if reading.grouped:
        notes[0] += " To shuffle it, add --shuffle 1."
    hand, solving = sorting.checked(reading.hand), options.command == "solve"
    fields, lines = _solve(hand, sorting, options.budget) if solving else _check(hand, sorting)
    fields = {"hand": list(map(str, hand)), **sorting_fields(sorting), **fields, "notes": notes}
    lines = [*(f"Note: {note}" for note in notes), *lines]
    if line is None:
        answer(options.json, fields, [f"Hand: {show(hand)}", *lines])
    else:
        answer(options.json, {"line": line, **fields}, [f"Line {line}: {show(hand)}", *lines, ""])
