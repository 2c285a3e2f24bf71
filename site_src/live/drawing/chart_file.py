"""One drawing, shown in a page and offered as a file that needs no page.

The file lies in its link, beside the chart, so it cannot be of any other input.
"""

import re
from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from handsort import __version__
from site_src.live.citing.citation import AUTHOR, YEAR
from site_src.live.drawing.markup import Content, Html, tag

INK, MUTED = "#1b1f1d", "#505b54"
LARGE, NORMAL, SMALL = 14, 13, 12
FILE_WIDTH, MARGIN, LINE = 420, 16, 18
# The letters that fit a line of the file, even in a wide font.
TITLE_LETTERS, NOTE_LETTERS = 46, 58
KEY_WIDTH, KEY_HEIGHT = 26, 10
CREDIT = f"{AUTHOR}, handsort {__version__} ({YEAR})"
# Only these two mean something else in a data address. `urllib` would swell the download.
IN_ADDRESS = str.maketrans({"%": "%25", "#": "%23"})


class Key(NamedTuple):
    """A row of a legend: a sample of a mark, and what it stands for."""

    sample: Html
    name: str


class Drawing(NamedTuple):
    marks: Content
    width: int
    height: int
    keys: Sequence[Key]


def show_chart(drawing: Drawing, title: str, note: str) -> Html:
    """The chart, its legend, and the link that saves it."""
    marks, width, height, keys = drawing
    svg = tag("svg", marks, viewBox=f"0 0 {width} {height}", role="img", aria_label=title)
    samples = {"width": KEY_WIDTH, "height": KEY_HEIGHT, "aria_hidden": "true"}
    legend = [tag("span", tag("svg", key.sample, **samples), key.name) for key in keys]
    link = tag(
        "a.save",
        "Save as SVG",
        href="data:image/svg+xml," + _file(drawing, title, note).translate(IN_ADDRESS),
        download="-".join(re.findall("[a-z0-9]+", title.lower())) + ".svg",
    )
    return tag("div.chart", svg, tag("div.chart-keys", legend), link, style=f"--width:{width}")


def _file(drawing: Drawing, title: str, note: str) -> Html:
    """From the top down: the title, the drawing, its legend, the note and the credit."""
    rows: list[Html] = []
    top = MARGIN

    def add(row: Content, height: int, left: int = MARGIN) -> None:
        nonlocal top
        rows.append(tag("g", row, transform=f"translate({left} {top})"))
        top += height

    for line in wrap(title, TITLE_LETTERS, break_on_hyphens=False):
        add(tag("text", line, y=LARGE, font_size=LARGE, font_weight="bold"), LINE)
    top += MARGIN
    add(drawing.marks, drawing.height + MARGIN, left=(FILE_WIDTH - drawing.width) // 2)
    for sample, name in drawing.keys:
        add([sample, tag("text", name, x=KEY_WIDTH + 8, y=KEY_HEIGHT)], LINE + 4)
    for line in [*wrap(note, NOTE_LETTERS, break_on_hyphens=False), CREDIT]:
        add(tag("text", line, y=SMALL, font_size=SMALL, fill=MUTED), LINE)
    height = top + MARGIN
    return tag(
        "svg",
        tag("title", title),
        tag("rect", width=FILE_WIDTH, height=height, fill="#fff"),
        rows,
        xmlns="http://www.w3.org/2000/svg",
        width=FILE_WIDTH,
        height=height,
        viewBox=f"0 0 {FILE_WIDTH} {height}",
        fill=INK,
        font_family="Helvetica, Arial, sans-serif",
        font_size=NORMAL,
    )
