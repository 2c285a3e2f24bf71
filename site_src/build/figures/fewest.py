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
CORNERS = dict(zip(SUITS, (40 + 30j, 160 + 30j, 160 + 140j, 40 + 140j), strict=True))
SOLID, DASHED = 0, 1


def joint_graph(text: str, order: str = "") -> Html:
    """The hand's suits, with an arrow and a count for each kind of joint.

    An `order` of the suits adds its steps back, each from a suit to the one before it.
    """
    pattern = pattern_of(suits_of(parse_hand(text)))
    joints, steps_back = Counter(pairwise(pattern)), list(pairwise(reversed(order)))
    marks: list[Content] = [_suit(suit) for suit in SUITS if suit in pattern]
    marks += [_arrow(SOLID, a, b, str(count)) for (a, b), count in joints.items()]
    marks += [_arrow(DASHED, a, b, "") for a, b in steps_back]
    keys = [line_key(SOLID, "Joints"), line_key(DASHED, "Steps back")] if order else []
    lowest = max(CORNERS[suit].imag for suit in pattern)
    title = f"A graph of joints: {_symbols(pattern)}"
    note = "A joint is where two runs meet. Its arrow goes from the suit on the left to the suit "
    note += "on the right. The joints are "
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


def _arrow(pen: int, origin: str, target: str, label: str) -> Content:
    """Arrows keep to their left, and a step back lies outside a joint and its count."""
    along = CORNERS[target] - CORNERS[origin]
    along /= abs(along)
    left = along * -1j
    aside = (24 if pen == DASHED else 5) * left
    start, end = CORNERS[origin] + 20 * along + aside, CORNERS[target] - 20 * along + aside
    head = [end - 8 * along + 4 * left, end, end - 8 * along - 4 * left]
    lines = [[(round(at.real), round(at.imag)) for at in line] for line in ([start, end], head)]
    count = _write("text.numbers", label, (start + end) / 2 + 10 * left, fill=MUTED)
    return [draw_line(pen, line) for line in lines], count


def _write(selector: str, words: str, at: complex, **style: object) -> Html:
    x, y = round(at.real), round(at.imag)
    return tag(selector, words, x=x, y=y, dy="0.35em", text_anchor="middle", **style)


NAMES: Names = named(joint_graph)
