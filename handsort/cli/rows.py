"""From lines to rows of cells. A quoted cell may hold line breaks."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from handsort.cli.lines import TOO_LONG, Line
from handsort.limits import HAND_CARDS, ROW_CHARACTERS

DELIMITERS = "\t;,"
QUOTED = re.compile(r'"[^"]*"')
STRAY_QUOTE = "it has a quote out of place, or one that is not closed"


class Row(NamedTuple):
    """`fault` says why the cells cannot be trusted, if they cannot."""

    lines: list[Line]
    cells: list[str]
    fault: str = ""


class Sheet:
    """Lines that can be looked at, and split in several ways, before they are dropped."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._unread = lines
        self._held: list[Line] = []

    def first_line(self) -> Line | None:
        return next(self._ahead(), None)

    def first_row(self, delimiter: str) -> Row:
        first = next(self._ahead())
        if len(first.text) > ROW_CHARACTERS:
            return Row([first], split(first.text, delimiter), TOO_LONG)
        # A cell may have a line for each card. A quote that is open for longer is astray.
        texts = (line.text.rstrip(" ") + "\n" for line in islice(self._ahead(), HAND_CARDS))
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error:
            paired = first.text.count('"') % 2 == 0
            return Row([first], split(first.text, delimiter), "" if paired else STRAY_QUOTE)
        return Row(self._held[: reader.line_num], cells)

    def drop(self, lines: int) -> None:
        del self._held[:lines]

    def _ahead(self) -> Iterator[Line]:
        yield from self._held
        for line in self._unread:
            self._held.append(line)
            yield line


def split(text: str, delimiter: str) -> list[str]:
    """The cells of one line, whatever its quotes."""
    [cells] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def delimiters_in(text: str) -> list[str]:
    """Where a line may be split. A cell often holds a comma or a semicolon, but never a tab."""
    unquoted = QUOTED.sub("", text)
    found = [delimiter for delimiter in DELIMITERS if delimiter in unquoted]
    return found if found and "\t" not in found else ["\t"]
