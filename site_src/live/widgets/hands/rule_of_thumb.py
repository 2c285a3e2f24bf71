"""Follow the rule of thumb on a hand, and see how near to the fewest it comes."""

from typing import NamedTuple

from handsort.cards import Hand, suits_of
from handsort.hand.fewest.rule_of_thumb import USUAL, by_rule_of_thumb
from handsort.hand.fewest.solve import plan_for
from handsort.hand.instructions import lifted
from handsort.hand.plan import replay
from handsort.hand.runs import merges
from handsort.hand.wording import standing
from handsort.numerals import plural
from site_src.live.drawing.markup import tag
from site_src.live.kit.widget import Field, Form, View, Widget
from site_src.live.parts.actions import BACK_TO_EXAMPLE, DEAL, change_hand
from site_src.live.parts.hand_fields import short_hand
from site_src.live.parts.plan_figure import PLAN_MARKS, plan_frames
from site_src.live.parts.stepper import STEP, stepper
from site_src.live.parts.suit_keys import MERGE_MARKS, NO_MERGES, draw_merges, lined_up

MOST_CARDS = 13
EXAMPLE = "2♥ 7♥ 7♦ Q♦ 10♣ K♠ 9♦ 5♥ 5♠ K♥ 4♣ A♠ 8♠"
EFFORTS = {"3": "Look for three merges", "2": "Settle for two merges", "1": "Take any merge"}
COLOURS = {"mind": "Mind them", "ignore": "Ignore them"}


class State(NamedTuple):
    hand: Hand
    look_for: int
    mindful: bool
    step: int


def parse(form: Form) -> State:
    hand, mindful = short_hand(form, MOST_CARDS), form["colours"] == "mind"
    return State(hand, int(form["merges"]), mindful, form.count("step"))


def view(state: State) -> View:
    hand, look_for, mindful, step = state
    moves = by_rule_of_thumb(hand, look_for=look_for, mindful=mindful)
    frames = plan_frames(hand, moves)
    for n, (move, now) in enumerate(zip(moves, replay(hand, moves), strict=False)):
        picture, caption = frames[n]
        merged = len(merges(suits_of(now), move))
        effect = f" That makes {plural(merged, 'merge')}." if merged else " That mends the colours."
        frames[n] = [picture, draw_merges(now, move, lifted(move))], [caption, effect]
    frames[-1] = [frames[-1][0], NO_MERGES], frames[-1][1]
    taken = tag("p.verdict", f"The rule of thumb takes {plural(len(moves), 'move')}.")
    answer = taken, tag("p", standing(plan_for(hand, USUAL)))
    return View(answer, lined_up(len(hand) + 1, MERGE_MARKS, stepper(frames, step)))


WIDGET = Widget(
    title="A rule of thumb",
    fields=[
        Field("hand", "Type a hand of your own", EXAMPLE, multiline=True),
        Field("merges", "How hard to look", "3", EFFORTS, folded=True),
        Field("colours", "Colours at the end", "mind", COLOURS, omitted="ignore"),
        STEP,
    ],
    parse=parse,
    view=view,
    update=change_hand,
    buttons=tag("div.buttons", BACK_TO_EXAMPLE, DEAL),
    figure_first=True,
    legend=(
        "A run is a stretch of one suit. The rule is to merge runs until each suit is together, "
        "and then to make the colours alternate. The lower row is what a move leaves, "
        "with a dashed line between new neighbours. "
        f"{PLAN_MARKS}"
    ),
)
