"""Browse every move on a short hand."""

from typing import NamedTuple

from handsort.cards import Hand
from handsort.hand.moves import Move, all_moves
from handsort.hand.rules import Rule
from handsort.hand.sorting import Sorting
from handsort.hand.verdict import why_unsorted
from handsort.numerals import plural
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import button, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.actions import BACK_TO_EXAMPLE, change_hand
from site_src.live.parts.hand_fields import RULE, short_hand
from site_src.live.parts.stepper import STEP, Frame, stepper
from site_src.live.parts.suit_keys import lined_up

MOST_CARDS = 8


class State(NamedTuple):
    hand: Hand
    # What each move leaves wrong, if anything.
    faults: dict[Move, str | None]
    step: int


def parse(form: Form) -> State:
    hand, sorting = short_hand(form, MOST_CARDS), Sorting(Rule(form["rule"]))
    faults = {move: why_unsorted(move.apply(hand), sorting) for move in all_moves(len(hand))}
    return State(hand, faults, form.count("step"))


def update(form: Form, action: str) -> Values:
    return _next_sorting_move(form) if action == "find" else change_hand(form, action)


def _next_sorting_move(form: Form) -> Values:
    """After the last one, go round to the first."""
    _, faults, step = parse(form)
    good = [index for index, fault in enumerate(faults.values()) if not fault]
    later = [index for index in good if index > step]
    return {"step": str(min(later or good))} if good else {}


def view(state: State) -> View:
    hand, faults, step = state
    good = [*faults.values()].count(None)
    answer = tag(
        "p.verdict",
        f"{len(hand) + 1} gaps give {plural(len(faults), 'move')}. "
        f"Of these, {good or 'none'} {'leaves' if good < 2 else 'leave'} it sorted.",
    )

    def frame(number: int, move: Move) -> Frame:
        before = draw_hand(hand, cuts=tuple(move), marked=range(move.i, move.j))
        order = move.apply(range(len(hand)))
        after = draw_hand(hand, order, marked=range(move.i + move.k - move.j, move.k))
        heading = f"Move {number} of {len(faults)}, cuts {move.i}, {move.j}, {move.k}: "
        return [before, after], [tag("strong", heading), faults[move] or "Sorted."]

    frames = [frame(number, move) for number, move in enumerate(faults, 1)]
    return View(answer, lined_up(len(hand), stepper(frames, step) if frames else draw_hand(hand)))


WIDGET = Widget(
    title="Every move on a hand",
    fields=[Field("hand", f"Hand, up to {MOST_CARDS} cards", "♠ ♥ ♦ ♠ ♥ ♣"), RULE, STEP],
    parse=parse,
    view=view,
    update=update,
    buttons=tag("div.buttons", button("Find a sorting move", "find"), BACK_TO_EXAMPLE),
    figure_first=True,
    legend=(
        "A move is three cuts, drawn as dashed lines, in gaps that are numbered from 0 at the "
        "left end. The raised block changes places with the next. The upper row is the hand "
        "before the move, and the lower row is the hand after it."
    ),
)
