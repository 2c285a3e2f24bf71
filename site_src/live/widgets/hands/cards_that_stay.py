"""Light up the longest subsequence that is in order already, and move the rest."""

from typing import NamedTuple

from handsort.cards import Hand, show
from handsort.hand.fewest.single_cards import best_target, longest_in_order
from handsort.hand.fewest.solve import plan_for
from handsort.hand.sorting import Sorting, check_sorting
from handsort.hand.verdict import Reason, verdict
from handsort.hand.wording import sorting_name
from handsort.numerals import plural
from site_src.live.citing.citation import Claim
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import tag
from site_src.live.kit.widget import Field, Form, View, Widget, beside
from site_src.live.parts.actions import BACK_TO_EXAMPLE, DEAL, change_hand
from site_src.live.parts.hand_fields import ANY_RULE, ORDERS, short_hand
from site_src.live.parts.plan_figure import PLAN_MARKS, plan_frames
from site_src.live.parts.stepper import STEP, stepper

MOST_CARDS = 26
STAYING = "The bright cards are in their final order already. They will never move."


class State(NamedTuple):
    hand: Hand
    sorting: Sorting
    step: int


def parse(form: Form) -> State:
    sorting = check_sorting(rule=form["rule"], by=form["by"], move="card")
    with beside("hand"):
        return State(sorting.checked(short_hand(form, MOST_CARDS)), sorting, form.count("step"))


def view(state: State) -> View:
    hand, sorting, step = state
    judged = verdict(hand, sorting)
    if judged.reason in (Reason.SORTED, Reason.IMPOSSIBLE):
        return View(tag("p.verdict", judged.text), tag("div.baize", draw_hand(hand)))
    staying = longest_in_order(best_target(sorting.targets(hand)))
    moves = plan_for(hand, sorting).moves
    others = set(range(len(hand))) - set(staying)
    start = draw_hand(hand, range(len(hand)), faint=others)
    figure = stepper([(start, STAYING), *plan_frames(hand, moves, others)], step)
    fewest = plural(len(moves), "move")
    answer = f"{len(staying)} of the {len(hand)} cards can stay, so the fewest is {fewest}."
    task = f"the hand {show(hand)} {sorting_name(sorting)}"
    claim = Claim(f"It takes {fewest}, and no fewer, to sort {task}.", "proved", "single-cards")
    return View(tag("p.verdict", answer), tag("div.baize", figure), claim)


WIDGET = Widget(
    title="The cards that stay",
    fields=[
        Field("hand", "Type a hand of your own", "7♦ Q♠ 4♥ 9♦ K♣ 2♠ J♥ 6♥ A♣", multiline=True),
        ANY_RULE,
        Field("by", "Sort", "suit", {by: ORDERS[by] for by in ("suit", "rank")}, folded=True),
        STEP,
    ],
    parse=parse,
    view=view,
    update=change_hand,
    buttons=tag("div.buttons", BACK_TO_EXAMPLE, DEAL),
    figure_first=True,
    legend=(
        "A move takes one card. The bright cards are the most that lie in their final order "
        "already, and each dim card moves once. "
        f"{PLAN_MARKS}"
    ),
)
