"""Seats at 1, 2, 4 … moves, which fill as the stack grows."""

from handsort.freecell import capacity
from handsort.freecell.seats import seats, seats_taken, simple_fares
from handsort.freecell.shortest import shortest_length
from handsort.freecell.task import REAL_CELLS, Task
from handsort.freecell.wording import extra_ranks
from handsort.numerals import plural
from site_src.live.drawing.markup import Html, tag
from site_src.live.kit.widget import Field, Form, View, Widget
from site_src.live.parts.stack_fields import ASSUMED, capacity_claim, moves_claim, remedy

# As many seats as a phone can show.
MOST_COLUMNS = 3
MOST_CARDS = capacity(MOST_COLUMNS, REAL_CELLS)


def parse(form: Form) -> Task:
    return Task(form.count("cards"), form.count("columns"), form.count("cells"))


def view(task: Task) -> View:
    cards, slots = task.cards, (task.columns, task.cells)
    taken = seats_taken(cards, *slots)
    rows = (_row(fare, count, taken[fare]) for fare, count in sorted(seats(*slots).items()))
    if task.possible:
        total, fewest = simple_fares(cards, *slots), shortest_length(task)
        verdict = f"Fares for {plural(cards, 'card')}: {plural(total, 'move')}"
        working = " + ".join(f"{count}\xa0×\xa0{fare}" for fare, count in taken.items())
        detail, claim = f"{working} = {total}.", moves_claim(task, fewest)
        if fewest < total:
            detail += f" The shortest plan takes {fewest}, by using empty ends as work space."
    else:
        verdict = f"Only {plural(task.capacity, 'seat')} for {cards} cards"
        detail, claim = remedy(task, MOST_COLUMNS), capacity_claim(task)
    answer = tag("p.verdict.yes" if task.possible else "p.verdict", verdict), tag("p", detail)
    ranks = None if task.is_real(cards) else tag("p.note", extra_ranks(task))
    return View(tag("div.outcome", answer, ranks), tag("div.fares", rows), claim)


def _row(fare: int, count: int, taken: int) -> Html:
    drawn = (tag("span.seat.taken" if seat < taken else "span.seat") for seat in range(count))
    words = f"{taken} of {plural(count, 'seat')} taken"
    row = tag("span.seats", drawn, role="img", aria_label=words)
    return tag("div", tag("span.fare", plural(fare, "move")), row)


WIDGET = Widget(
    title="Seats and fares",
    fields=[
        Field("cards", "Cards in the stack", "5", span=(1, MOST_CARDS)),
        Field("columns", "Empty columns", "1", span=(0, MOST_COLUMNS)),
        Field("cells", "Free cells", "2", span=(0, REAL_CELLS)),
    ],
    parse=parse,
    view=view,
    figure_first=True,
    legend="A FreeCell stack goes to its parent, one rank up. Each box is a seat: room in the plan "
    "for one card. Its fare is the number of moves which that card makes. The stack takes the "
    f"cheapest seats, which are filled in. {ASSUMED}",
)
