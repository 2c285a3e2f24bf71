"""Code and tables that fit a phone. The style sheet does the fitting, from what is noted here."""

import re
from copy import copy

from bs4 import Tag

from site_src.build.soup import element
from site_src.live.drawing.markup import tag

FLAG = re.compile(r"--[\w-]+( [\w-]+)?")
# A table that needs more characters than this across would be too small to read on a phone.
MOST_ACROSS = 38


def fit_code(page: Tag) -> None:
    """Let a keyboard scroll a block of code. Keep a flag whole with its dashes."""
    for block in page.select("pre:has(> code)"):
        block["tabindex"] = "0"
        for text in list(block.strings):
            if FLAG.fullmatch(text):
                text.wrap(element(tag("span.flag")))
    for code in page.select(":not(pre) > code"):
        if FLAG.fullmatch(code.text):
            code["class"] = "flag"


def fit_tables(page: Tag) -> None:
    """Tell each table how wide it must be. A very wide one is to stack its cells, with labels."""
    # Python draws a widget's tables afresh in the browser, so they must fit as they are.
    for table in page.select("table.data:not(.widget *)"):
        heads, *rows = (row.select("th, td") for row in table.select("tr"))
        # One more character for each column's padding.
        columns = zip(heads, *rows, strict=True)
        across = sum(max(map(_longest_word, column)) + 1 for column in columns)
        table["style"] = f"--across:{across}"
        if across > MOST_ACROSS:
            table["class"] = "data stacked"
            for row in rows:
                for head, cell in zip(heads, row, strict=True):
                    cell.insert(0, element(tag("small.head", _shown(head))))


def _longest_word(cell: Tag) -> int:
    return max(map(len, re.split(r"[ \n]|(?<=[a-z]-)", _shown(cell))))


def _shown(cell: Tag) -> str:
    """A cell's text, with a space wherever it may break, and each formula once."""
    cell = copy(cell)
    for part in cell.select("br, wbr, math"):
        part.replace_with("" if part.name == "math" else " ")
    return cell.text
