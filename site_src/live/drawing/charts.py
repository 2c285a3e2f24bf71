"""Charts as SVG, each with a link to itself as a file. Floats appear only as places to draw.

Every mark carries its own style, as a file needs. In a page, charts.css sets the theme's colours.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from site_src.live.drawing.chart_file import INK, MUTED, SMALL, Drawing, Key, show_chart
from site_src.live.drawing.markup import Content, Html, tag

WIDTH, HEIGHT = 380, 250
LEFT, RIGHT, TOP, BOTTOM = 48, 364, 32, 206
GREEN, AMBER, GRID = "#14663f", "#8a4f00", "#cfd8cd"
# The colour and the dashes of each line in turn. They differ in grey too.
PENS = [(GREEN, None), (AMBER, "6 4"), (MUTED, "2 3")]

Point = tuple[float, float]


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    ticks: Mapping[float, str]

    def share(self, value: float) -> float:
        return (min(max(value, self.low), self.high) - self.low) / (self.high - self.low)


class Line(NamedTuple):
    name: str
    points: Sequence[Point]
    dots: bool = False


class Bar(NamedTuple):
    """`text` goes above the bar. A sampled height has a whisker, `error` up and down."""

    name: str
    height: float
    text: str
    error: float = 0


def percent_axis(title: str, low: int = 0, high: int = 100, step: int = 25) -> Axis:
    """An axis for chances from 0 to 1, labelled in per cent."""
    return Axis(
        title, low / 100, high / 100, {p / 100: f"{p}%" for p in range(low, high + 1, step)}
    )


def line_chart(title: str, x: Axis, y: Axis, lines: Sequence[Line], *, note: str) -> Html:
    """The file has only `title` and `note` to say what it shows, so they name every input."""
    marks, keys = [], []
    for pen, line in enumerate(lines):
        points = [(_across(x, a), _up(y, b)) for a, b in line.points]
        marks.append(draw_line(pen, points, dots=points if line.dots else []))
        keys.append(line_key(pen, line.name, dot=line.dots))
    drawing = Drawing([_axes(x, y), marks], WIDTH, HEIGHT, keys if len(lines) > 1 else [])
    return show_chart(drawing, title, note)


def bar_chart(title: str, across: str, y: Axis, bars: Sequence[Bar], *, note: str) -> Html:
    """A sampled bar is paler than an exact one. `title` and `note` are as for `line_chart`."""
    x = Axis(across, -0.5, len(bars) - 0.5, {n: bar.name for n, bar in enumerate(bars)})
    boxes, whiskers, values = [], [], []
    for number, (_, value, text, error) in enumerate(bars):
        left, middle, top = _across(x, number - 0.36), _across(x, number), _up(y, value)
        width, height = round(_across(x, number + 0.36) - left, 1), round(BOTTOM - top, 1)
        opacity = 0.45 if error else None
        boxes.append(tag("rect", x=left, y=top, width=width, height=height, fill_opacity=opacity))
        high, low = _up(y, value + error), _up(y, value - error)
        if error:
            whiskers.append(tag("path", d=f"M{middle},{high}V{low}m-4,0h8M{middle},{high}m-4,0h8"))
        values.append(tag("text", text, x=middle, y=round(high - 4, 1)))
    marks = [
        _axes(x, y),
        tag("g.bars", boxes, fill=GREEN),
        tag("g.whiskers", whiskers, fill="none", stroke=INK, stroke_width=1.5),
        tag("g.numbers", values, fill=MUTED, font_size=SMALL, text_anchor="middle"),
    ]
    return show_chart(Drawing(marks, WIDTH, HEIGHT, []), title, note)


def draw_line(pen: int, points: Sequence[Point], dots: Sequence[Point] = ()) -> Html:
    """A line in one of the `PENS`. A dashed line has hollow dots."""
    colour, dashes = PENS[pen]
    path = tag(
        "polyline",
        points=" ".join(f"{a:g},{b:g}" for a, b in points),
        fill="none",
        stroke_width=2,
        stroke_linejoin="round",
        stroke_dasharray=dashes,
    )
    circles = (tag("circle", cx=a, cy=b, r=2.5) for a, b in dots)
    return tag(f"g.pen-{pen}", path, circles, stroke=colour, fill="#fff" if dashes else colour)


def line_key(pen: int, name: str, *, dot: bool = False) -> Key:
    return Key(draw_line(pen, [(0, 5), (26, 5)], dots=[(13, 5)] if dot else []), name)


def _across(x: Axis, value: float) -> float:
    return round(LEFT + x.share(value) * (RIGHT - LEFT), 1)


def _up(y: Axis, value: float) -> float:
    return round(BOTTOM - y.share(value) * (BOTTOM - TOP), 1)


def _axes(x: Axis, y: Axis) -> Content:
    titles = [
        tag("text", y.title, x=2, y=13),
        tag("text", x.title, x=(LEFT + RIGHT) // 2, y=HEIGHT - 6, text_anchor="middle"),
    ]
    heights = {_up(y, value): text for value, text in y.ticks.items()}
    up = (tag("text", text, x=LEFT - 7, y=round(at + 4, 1)) for at, text in heights.items())
    across = (tag("text", text, x=_across(x, at), y=BOTTOM + 18) for at, text in x.ticks.items())
    return [
        tag("g.titles", titles, fill=INK, font_weight="bold"),
        tag("path.grid", d="".join(f"M{LEFT},{at}H{RIGHT}" for at in heights), stroke=GRID),
        tag("g.numbers", up, fill=MUTED, text_anchor="end"),
        tag("g.numbers", across, fill=MUTED, text_anchor="middle"),
    ]
