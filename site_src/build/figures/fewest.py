"""Still figures for the fewest moves."""

from collections import Counter
from itertools import pairwise

from handsort import parse_hand
from handsort.cards import RED, SUITS, SYMBOLS, suits_of
from handsort.hand.patterns import pattern_of
from site_src.build.figures.cards import hand
from site_src.build.names import Names, named
from site_src.live.drawing.chart_file import INK, MUTED, Drawing, show_chart
from site_src.live.drawing.charts import draw_line, line_key
from site_src.live.drawing.markup import Content, Html, tag

# Places are complex numbers, so that a quarter turn is a product.
CORNERS = dict(zip(SUITS, (40 + 40j, 160 + 40j, 160 + 150j, 40 + 150j), strict=True))
SOLID, DASHED = 0, 1


def joint_graph(text: str, order: str = "") -> Html:
    """The hand's suits, with an arrow and a count for each kind of joint.

    An `order` of the suits adds its steps back, each from a suit to the one before it.
    """
    pattern = pattern_of(suits_of(parse_hand(text)))
    joints, steps_back = Counter(pairwise(pattern)), list(pairwise(reversed(order)))
    marks: list[Content] = [_suit(suit) for suit in SUITS if suit in pattern]
    marks += [_joint(a, b, count) for (a, b), count in joints.items()]
    marks += [_step_back(a, b) for a, b in steps_back]
    keys = [line_key(SOLID, "Joints"), line_key(DASHED, "Steps back")] if order else []
    lowest = max(CORNERS[suit].imag for suit in pattern)
    title = f"A graph of joints: {_symbols(pattern)}"
    note = "A joint is where two runs meet. Its arrow goes from the earlier run’s suit to the "
    note += "later one’s. The joints are "
    note += ", ".join(f"{count} of {_symbols(a + b)}" for (a, b), count in joints.items()) + "."
    if order:
        note += f" The steps back are those of the order {_symbols(order)}."
    drawing = Drawing(marks, 200, round(lowest) + 28, keys)
    return tag("div", hand(text), show_chart(drawing, title, note))


def _symbols(suits: str) -> str:
    return "".join(SYMBOLS[suit] for suit in suits)


def _suit(suit: str) -> Html:
    selector, colour = ("text.suit.red", "#b3202c") if suit in RED else ("text.suit", INK)
    return _write(selector, SYMBOLS[suit], CORNERS[suit], fill=colour, font_size=26)


def _joint(origin: str, target: str, count: int) -> Content:
    """Arrows keep to their left, so that a pair does not collide."""
    start, end, left = _way(origin, target)
    label = _write("text.numbers", str(count), (start + end) / 2 + 15 * left, fill=MUTED)
    return _arrow(SOLID, [start + 5 * left, end + 5 * left]), label


def _step_back(origin: str, target: str) -> Content:
    """An arch to the right, which clears the joints and their counts."""
    start, end, left = _way(origin, target)
    shares = [n / 10 for n in range(11)]
    arch = [start + s * (end - start) - (14 + 72 * s * (1 - s)) * left for s in shares]
    return _arrow(DASHED, arch)


def _way(origin: str, target: str) -> tuple[complex, complex, complex]:
    """From just outside one suit to just outside another, and a unit step to the left of that."""
    along = CORNERS[target] - CORNERS[origin]
    along /= abs(along)
    return CORNERS[origin] + 20 * along, CORNERS[target] - 20 * along, along * -1j


def _arrow(pen: int, shaft: list[complex]) -> Content:
    *_, before, tip = shaft
    along = (tip - before) / abs(tip - before)
    barbs = [tip, tip - along * (6 + 3j)], [tip, tip - along * (6 - 3j)]
    lines = [[(round(at.real, 1), round(at.imag, 1)) for at in line] for line in (shaft, *barbs)]
    return [draw_line(pen, line) for line in lines]


def _write(selector: str, words: str, at: complex, **style: object) -> Html:
    x, y = round(at.real), round(at.imag)
    return tag(selector, words, x=x, y=y, dy="0.35em", text_anchor="middle", **style)


NAMES: Names = named(joint_graph)
