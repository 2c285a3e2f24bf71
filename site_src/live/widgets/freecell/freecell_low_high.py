"""The proof for no cells, line by line, on the low and high cards of a real plan."""

from collections.abc import Container

from handsort.freecell import plan
from handsort.freecell.model import Position
from handsort.freecell.task import Task
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import Html, join, tag
from site_src.live.freecell.pebbles import pebbled, turning_point
from site_src.live.kit.widget import View, Widget
from site_src.live.parts.stack_fields import NUMBERED
from site_src.live.parts.stepper import STEP, numbered, stepper

CARDS, COLUMNS = 8, 4
STEPS = plan(CARDS, COLUMNS, 0, to_empty=True)
POSITIONS = Position.of(Task(CARDS, COLUMNS, 0, to_empty=True)).replay(STEPS)
TURN = turning_point(POSITIONS)
M = min(pebbled(POSITIONS[TURN]))


def _picture(moment: int, counted: Container[int] = (), *, coloured: bool = True) -> Html:
    """The board after so many moves, above the whole plan with the `counted` moves raised."""

    def tile(index: int) -> Html:
        card = STEPS[index].card
        looks = {
            "low" if card <= M else "high": coloured,
            "counted": index in counted,
            "next": index == moment,
        }
        return tag("span.tile." + ".".join(look for look in looks if looks[look]), card)

    tiles = map(tile, range(len(STEPS)))
    moved = ", ".join(str(step.card) for step in STEPS)
    return join(
        draw_board(POSITIONS[moment], name="", low=M if coloured else None, plain=True),
        tag("div.tiles", tiles, role="img", aria_label=f"The plan moves cards {moved}"),
    )


def view(step: int) -> View:
    moves = range(len(STEPS))
    high = [index for index in moves if STEPS[index].card > M]
    out = [index for index in moves[:TURN] if index not in high]
    home = [index for index in moves[TURN:] if index not in high]
    busiest = max(high, key=lambda index: len(pebbled(POSITIONS[index])))
    lines = [
        (
            _picture(0, coloured=False),
            "Take any shortest plan. It must use two columns at once, since the last card cannot "
            f"move until the one before it is off. Here n = {CARDS} and t = {COLUMNS}.",
        ),
        (
            _picture(TURN),
            "Of the moments with two columns or more in use, take one whose smallest base, m, is "
            f"greatest. Here m = {M}. Cards 1 to m are low (blue), and the rest high.",
        ),
        (
            _picture(TURN, out),
            "At that moment the low cards are one pile. They have been parked, which took at "
            f"least P(m,\xa0t) moves. Here that is {len(out)}.",
        ),
        (
            _picture(busiest, high),
            "The high cards never hold all t columns, or the smallest base would pass m. So they "
            f"make at least P(n\xa0−\xa0m,\xa0t\xa0−\xa01) moves. Here that is {len(high)}.",
        ),
        (
            _picture(home[len(home) // 2], home),
            "From that moment the high cards always hold a column, or their earlier moves were "
            f"wasted. So unparking the low cards takes at least P(m,\xa0t\xa0−\xa01): {len(home)}.",
        ),
        (
            _picture(len(STEPS), moves),
            "No move was counted twice. The sum is the cost of one choice of m, and so is at "
            f"least P(n,\xa0t). Here it is {len(out)} + {len(high)} + {len(home)} = {len(STEPS)}.",
        ),
    ]
    answer = f"Parking {CARDS} cards with {COLUMNS} columns takes {len(STEPS)} moves."
    return View(tag("p.verdict", answer), stepper(numbered(lines), step, unfold=True))


WIDGET = Widget(
    title="The proof in six lines",
    fields=[STEP],
    parse=lambda form: form.count("step"),
    view=view,
    figure_first=True,
    legend="To park a stack is to carry it into an empty column. The card that starts a column is "
    "its base, and is off its parent. P(n,\xa0t) is the least cost, with t columns, of parking m "
    f"of n cards, parking the rest and bringing the m over. High cards are green. {NUMBERED}",
)
