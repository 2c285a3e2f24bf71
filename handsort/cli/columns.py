"""Hands in the columns of a spreadsheet's CSV or TSV."""

from collections.abc import Iterator
from typing import NamedTuple

from handsort.cli.hand_files import Entry, read_cell, read_line
from handsort.cli.lines import TOO_LONG, cards_in, is_comment, numbered_lines, without_comment
from handsort.cli.rows import DELIMITERS, STRAY_QUOTE, Row, Sheet, delimiters_in, split
from handsort.errors import HandsortError, quote
from handsort.limits import HEADER_LINES, read_count
from handsort.notation import Reading
from handsort.numerals import listed, plural

NAMES_SHOWN = 10


class Layout(NamedTuple):
    """How rows are split, how many cells they have, and the places, from 0, that hold the hand."""

    delimiter: str
    width: int
    places: list[int]

    def text(self, cells: list[str]) -> str:
        chosen = [without_comment(cells[place]) for place in self.places if place < len(cells)]
        return " ".join(filter(None, chosen))

    def has_hand(self, cells: list[str]) -> bool:
        return len(cards_in(self.text(cells))) > 1


def hands_by_column(path: str, columns: list[str]) -> Iterator[Entry]:
    """Each row that is not blank or a comment. A column is a name, or a number from 1."""
    sheet, columns = Sheet(numbered_lines(path)), [column.strip() for column in columns]
    if all(column.isdecimal() for column in columns):
        return _by_number(sheet, _places(columns, []))
    return _by_name(sheet, columns)


def _by_number(sheet: Sheet, places: list[int]) -> Iterator[Entry]:
    """Every row is data. The first that has the columns gives the layout."""
    while line := sheet.first_line():
        ways = {}
        for delimiter in delimiters_in(line.text):
            cells = sheet.first_row(delimiter).cells
            ways[delimiter] = Layout(delimiter, max(len(cells), max(places) + 1), places), cells
        with_hand = [(layout, cells) for layout, cells in ways.values() if layout.has_hand(cells)]
        (layout, cells), *other_ways = with_hand or ways.values()
        if (found := _take_row(sheet, layout)) is None:
            continue
        if not with_hand:
            cause = found if isinstance(found, str) else f"{quote(layout.text(cells))} is one card"
            found = f"{cause} (if the row is a header, give the column's name to --column)"
        elif other_ways:
            found = "its cells may be split at ; or at , so add a header, and give a column's name"
        yield line.number, found
        is_title = len(cells) <= min(places) or (len(cells) == 1 and len(places) > 1)
        if not (is_title or other_ways):
            yield from _rows(sheet, layout, [])


def _by_name(sheet: Sheet, columns: list[str]) -> Iterator[Entry]:
    """The first row that has the names is the header. A title may stand above it."""
    names = [column for column in columns if not column.isdecimal()]
    above: list[Row] = []
    while (line := sheet.first_line()) and line.number <= HEADER_LINES:
        rows = {delimiter: sheet.first_row(delimiter) for delimiter in DELIMITERS}
        for delimiter, row in rows.items():
            if row.fault == TOO_LONG:
                raise HandsortError(f"line {line.number}: {TOO_LONG}")
            if not _missing(names, row):
                layout = Layout(delimiter, len(row.cells), _places(columns, row.cells))
                for title in above:
                    if layout.has_hand(title.cells) and not is_comment(title.cells[0]):
                        yield title.lines[0].number, "it has a hand, but stands above the header"
                sheet.drop(len(row.lines))
                yield from _rows(sheet, layout, row.cells)
                return
        above.append(rows[delimiters_in(line.text)[0]])
        sheet.drop(1)
    raise HandsortError(_no_header(names, above))


def _no_header(names: list[str], rows: list[Row]) -> str:
    """List the cells of the row that has most of the names, or else the most cells."""
    rows = [row for row in rows if any(row.cells) and not row.cells[0].startswith("# ")]
    if not rows:
        return f"no column is called {quote(names[0])}: the first {HEADER_LINES} lines are empty"
    row = min(rows, key=lambda row: (len(_missing(names, row)), -sum(map(bool, row.cells))))
    name, shown = _missing(names, row)[0], [quote(cell) for cell in row.cells if cell]
    if len(shown) > NAMES_SHOWN:
        shown[NAMES_SHOWN:] = [f"{len(shown) - NAMES_SHOWN:,} more"]
    return f"no column is called {quote(name)}: line {row.lines[0].number} has {listed(shown)}"


def _places(columns: list[str], header: list[str]) -> list[int]:
    places = []
    for column in columns:
        if column.isdecimal():
            numbers = [read_count("--column", column)]
        else:
            numbers = [number for number, name in enumerate(header, 1) if _same(name, column)]
        if len(numbers) > 1:
            raise HandsortError(f"several columns are called {quote(column)}: give numbers")
        if numbers == [0]:
            raise HandsortError("columns are counted from 1")
        if numbers[0] - 1 in places:
            raise HandsortError(f"column {quote(column)} is given twice")
        places.append(numbers[0] - 1)
    return places


def _missing(names: list[str], row: Row) -> list[str]:
    return [name for name in names if not any(_same(name, cell) for cell in row.cells)]


def _same(name: str, other: str) -> bool:
    return name.lower().split() == other.lower().split()


def _rows(sheet: Sheet, layout: Layout, header: list[str]) -> Iterator[Entry]:
    while line := sheet.first_line():
        if (found := _take_row(sheet, layout)) is not None:
            repeats = split(line.text.lstrip("\ufeff"), layout.delimiter) == header
            yield line.number, "it repeats the header" if repeats else found


def _take_row(sheet: Sheet, layout: Layout) -> Reading | str | None:
    """The next row's hand, or why it has none. A blank row or a comment gives None."""
    row = sheet.first_row(layout.delimiter)
    if _swallows_rows(row, layout):
        row = Row(row.lines[:1], row.cells, STRAY_QUOTE)
    sheet.drop(len(row.lines))
    cells, text = row.cells, layout.text(row.cells)
    # Beside a hand in other columns, a first cell such as "#a7" is its name.
    named = bool(text) and 0 not in layout.places and not cells[0].startswith("# ")
    if not (any(cells) or row.fault) or (is_comment(cells[0]) and not named):
        return None
    if row.fault:
        return row.fault
    if any(cells[layout.width :]):
        most = plural(layout.width, "cell")
        return f"it has more than {most}, so its hand may be split: put the hand in quotes"
    if not text:
        return f"it has no cards in column {layout.places[0] + 1}"
    found = read_line(text) if layout.width == 1 else read_cell(text)
    beside = cells[max(layout.places) + 1 :]
    if isinstance(found, Reading) and len(found.hand) == 1 and beside and cards_in(beside[0]):
        return "its hand may go on in the next cell: put it in quotes, or give --column again"
    return found


def _swallows_rows(row: Row, layout: Layout) -> bool:
    """Whether two stray quotes, such as ditto marks, have made one cell of rows that have hands."""
    if len(row.lines) == 1 or "\n" in layout.text(row.cells):
        return False
    return sum(layout.has_hand(text.split(layout.delimiter)) for _, text in row.lines) > 1
