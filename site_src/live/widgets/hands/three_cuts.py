"""Place three cuts, and see which of the move's new joints merge two runs."""

from collections.abc import Iterable
from typing import NamedTuple

from handsort.cards import Hand, suits_of
from handsort.errors import HandsortError
from handsort.hand.moves import Move, all_moves
from handsort.hand.one_move import lies_sorted
from handsort.hand.rules import Rule
from handsort.hand.runs import merges, runs_of, splits
from handsort.hand.sorting import Sorting
from handsort.hand.verdict import why_unsorted
from handsort.numerals import plural
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import Content, Html, button, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside
from site_src.live.parts.actions import BACK_TO_EXAMPLE
from site_src.live.parts.hand_fields import RULE, hand_so_far
from site_src.live.parts.suit_keys import (
    MERGE_MARKS,
    NO_MERGES,
    draw_merges,
    lined_up,
    press_key,
    row_of,
    suit_keys,
)

# With more, the gaps of the narrowest phone would be too small for a thumb.
MOST_CARDS = 10
EXAMPLE, EXAMPLE_CUTS = "♠ ♥ ♣ ♠ ♥ ♣ ♦ ♠", "1 3 5"


class State(NamedTuple):
    hand: Hand
    sorting: Sorting
    cuts: list[int]


def parse(form: Form) -> State:
    hand, cuts = hand_so_far(form, MOST_CARDS), form["cuts"].split()
    gaps = [gap for gap in range(len(hand) + 1) if str(gap) in cuts]
    with beside("cuts"):
        if len(cuts) > min(3, len(gaps)):
            raise HandsortError(f"the cuts are up to three different gaps, from 0 to {len(hand)}")
    return State(hand, Sorting(Rule(form["rule"])), gaps)


def update(form: Form, action: str) -> Values:
    match action.split(":"):
        case ["example"]:
            return {"hand": EXAMPLE, "cuts": EXAMPLE_CUTS}
        case ["cut", gap]:
            hand, _, cuts = parse(form)
            # A tap made while Python was loading may lie beyond a hand that has since been typed.
            return _placed(_after_tap(cuts, int(gap))) if int(gap) <= len(hand) else {}
        case ["best"]:
            hand, sorting, cuts = parse(form)
            moves = all_moves(len(hand))
            best = min(moves, key=lambda move: _left(move.apply(hand), sorting), default=None)
            return _placed(best or cuts)
        case ["add", _]:
            return press_key(form, action, MOST_CARDS) | {"cuts": form["cuts"]}
        case ["remove"]:
            hand, _, cuts = parse(form)
            return press_key(form, action, MOST_CARDS) | _placed(c for c in cuts if c < len(hand))
    return press_key(form, action, MOST_CARDS)


def _placed(cuts: Iterable[int]) -> Values:
    return {"cuts": " ".join(map(str, sorted(cuts)))}


def _after_tap(cuts: list[int], gap: int) -> list[int]:
    """A tap places a cut or takes it away. Once there are three, it moves the nearest."""
    if gap in cuts:
        return [cut for cut in cuts if cut != gap]
    return [gap, *sorted(cuts, key=lambda cut: abs(cut - gap))[-2:]]


def _left(hand: Hand, sorting: Sorting) -> tuple[int, bool]:
    return runs_of(hand), not lies_sorted(hand, sorting)


def view(state: State) -> View:
    hand, sorting, cuts = state
    gaps = range(len(hand) + 1)
    scissors = tag("div.cutters.needs-js", (_cutter(gap, gap in cuts) for gap in gaps if hand))
    if len(cuts) < 3:
        so_far = f"{plural(runs_of(hand), 'run')}, and {len(cuts)} of 3 cuts"
        advice = "Tap a numbered gap to cut." if len(hand) > 1 else "Press a suit to add a card."
        answer = tag("p.verdict", so_far), tag("p.note", advice)
        rows = row_of(hand, cuts), scissors, NO_MERGES
        return View(answer, lined_up(len(gaps), rows, MERGE_MARKS))

    move, block = Move(*cuts), range(*cuts[:2])
    moved = draw_hand(hand, cuts=cuts, marked=block), scissors, draw_merges(hand, move, block)
    return View(_tally(hand, move, sorting), lined_up(len(gaps), moved, MERGE_MARKS))


def _cutter(gap: int, cut: bool) -> Html:
    return tag(
        "button.key-card",
        tag("span", gap),
        type="button",
        data_do=f"cut:{gap}",
        aria_label=f"Cut at gap {gap}",
        aria_pressed=str(cut).lower(),
    )


def _tally(hand: Hand, move: Move, sorting: Sorting) -> Content:
    suits, runs, after = suits_of(hand), runs_of(hand), move.apply(hand)
    split, merged = len(splits(suits, move)), len(merges(suits, move))
    gained = f" + {plural(split, 'split')}" if split else ""
    sum_ = f"{plural(runs, 'run')}{gained} − {plural(merged, 'merge')} =\xa0{runs_of(after)}"
    fault = why_unsorted(after, sorting)
    return [tag("p.verdict" if fault else "p.verdict.yes", sum_), tag("p.note", fault or "Sorted.")]


WIDGET = Widget(
    title="Place three cuts",
    fields=[
        Field("hand", f"Hand, up to {MOST_CARDS} cards", EXAMPLE),
        RULE,
        Field("cuts", None, ""),
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=suit_keys(
        button("Best cuts", "best", aria_label="Find the best cuts"), BACK_TO_EXAMPLE
    ),
    figure_first=True,
    legend=(
        "A run is a stretch of one suit. Three cuts, drawn as dashed lines, make a move: the "
        "raised block changes places with the next, and the lower row is the result. A cut "
        "inside a run is a split."
    ),
)
