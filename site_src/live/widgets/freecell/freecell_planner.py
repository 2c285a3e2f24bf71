"""Step through the shortest plan, with halving beside it."""

from itertools import zip_longest
from typing import NamedTuple

from handsort.cards import Hand
from handsort.freecell.model import Position, Step
from handsort.freecell.shortest import halving_plan, shortest_plan
from handsort.freecell.stack import read_stack
from handsort.freecell.task import Task
from handsort.freecell.wording import KINGS, card_label
from handsort.numerals import plural
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import (
    Content,
    Html,
    button,
    fold,
    status_mark,
    suited,
    table,
    tag,
)
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside
from site_src.live.parts.stack_fields import (
    ASSUMED,
    BOARD_MARKS,
    FILL,
    board_fields,
    capacity_claim,
    moves_claim,
    ranks_note,
    remedy,
)
from site_src.live.parts.stepper import STEP, Frame, stepper

ENDS = {"parents": "Card to card", "to-empty": "To empty", "whole-column": "Whole column"}
PLANNERS = {"Shortest": shortest_plan, "Halving": halving_plan}


class State(NamedTuple):
    task: Task
    step: int
    # The plan whose board is drawn when there is room for only one.
    shown: str


def parse(form: Form) -> State:
    stack = _stack(form)
    with beside("columns"):
        task = Task(
            len(stack) or form.count("cards"),
            form.count("columns"),
            form.count("cells"),
            to_empty=form["ends"] == "to-empty",
            whole_column=form["ends"] == "whole-column",
            kings_only=form["fill"] == "kings",
            stack=stack,
        )
    return State(task.with_faces(), form.count("step"), form["shown"])


def _stack(form: Form) -> Hand:
    if not form["stack"].strip():
        return ()
    with beside("stack"):
        return read_stack(form["stack"])


def update(form: Form, action: str) -> Values:
    """The reader's own cards set the size of the stack, and a new size replaces them."""
    match action.split(":", 1):
        case ["edit", "stack"] if stack := _stack(form):
            return {"cards": str(len(stack))}
        case ["edit", "cards"]:
            return {"stack": ""}
        case ["edit", _]:
            return {}
        case ["show", name]:
            return {"shown": name}
    raise ValueError(f"there is no action {action!r}")


def view(state: State) -> View:
    task = state.task
    if not task.possible:
        return _impossible(task)
    plans = {name: planner(task) for name, planner in PLANNERS.items()}
    fewest, halving = map(len, plans.values())
    answer = [
        ranks_note(task, ENDS["to-empty"]),
        tag("p.verdict.yes", f"Shortest: {plural(fewest, 'move')} ", status_mark("proved")),
        tag("p", f"Halving takes {halving}{' too' if halving == fewest else ''}."),
        tag("p.note", KINGS) if task.needs_king else None,
    ]
    [other] = plans.keys() - {state.shown}
    swap = button(f"Show {other.lower()}", f"show:{other}")
    words = ([_words(task, step) for step in steps] for steps in plans.values())
    rows = [[number, *pair] for number, pair in enumerate(zip_longest(*words), 1)]
    listed = fold("Both plans in words", table("Both plans", ("Move", *plans), rows))
    under = tag("div.under-plans", tag("span.swap.needs-js", swap), listed)
    figure = stepper(_frames(state, plans), state.step), under
    return View(tag("div.steady", answer), figure, moves_claim(task, fewest))


def _impossible(task: Task) -> View:
    if task.welcome:
        beyond = range(task.capacity + 1, task.cards + 1)
        verdict = f"No plan: {task.capacity} is the most."
        caption, claim = f"{plural(len(beyond), 'card')} too many.", capacity_claim(task)
    else:
        beyond = range(task.cards, task.cards + 1)
        verdict, caption, claim = "No plan.", "The destination will not take this card.", None
    # Cards that the reader named are refused in their own words.
    ranks = None if task.stack else ranks_note(task, ENDS["to-empty"])
    answer = tag("div.steady", ranks, tag("p.verdict", verdict), tag("p", remedy(task)))
    board = draw_board(Position.of(task), name="Shortest", marked=beyond)
    return View(answer, [board, tag("p.caption", caption)], claim)


def _frames(state: State, plans: dict[str, list[Step]]) -> list[Frame]:
    start = Position.of(state.task)
    positions = {name: start.replay(steps) for name, steps in plans.items()}

    def panel(name: str, made: int) -> Html:
        steps = plans[name][:made]
        last = [step.card for step in steps[-1:]]
        board = draw_board(positions[name][len(steps)], name=name, marked=last)
        selector = "div.plan.shown" if name == state.shown else "div.plan"
        return tag(selector, tag("strong.note", name), board)

    return [
        (
            tag("div.side-by-side", [panel(name, made) for name in plans]),
            [tag("span.line", _progress(state.task, *plan, made), " ") for plan in plans.items()],
        )
        for made in range(max(map(len, plans.values())) + 1)
    ]


def _progress(task: Task, name: str, steps: list[Step], made: int) -> Content:
    if made == 0:
        return f"{name}: {plural(len(steps), 'move')} to make."
    if made > len(steps):
        return f"{name}: done, in {len(steps)}."
    return [f"{name}, move {made} of {len(steps)}: ", _words(task, steps[made - 1]), "."]


def _words(task: Task, step: Step) -> Html:
    card = card_label(task, step.card) if task.stack else step.card
    return suited(f"{card} to {step.destination}")


WIDGET = Widget(
    title="FreeCell planner",
    fields=[
        *board_fields(8, 2, 2),
        Field("ends", "The two ends", "parents", ENDS),
        Field("stack", "Or your own cards, such as 9H 8S 7D 6C", ""),
        FILL,
        STEP,
        Field("shown", None, "Shortest", dict.fromkeys(PLANNERS, ""), kept=True),
    ],
    parse=parse,
    view=view,
    update=update,
    figure_first=True,
    after_link=lambda form: update(form, "edit:stack"),
    legend="Halving puts half of the stack in an empty column, moves the rest, and fetches that "
    f"half. An amber card has just moved, or rules out any plan. {BOARD_MARKS} {ASSUMED}",
)
