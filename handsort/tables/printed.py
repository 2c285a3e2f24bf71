"""Tables for people to read: in a terminal, in LaTeX and in Markdown."""

from fractions import Fraction
from itertools import zip_longest
from textwrap import wrap

from handsort import __version__
from handsort.numerals import decimal, percent, tex
from handsort.tables.files import Cell, Table

# What fits an article's page: the digits on one line of a cell, the rows of a table that cannot
# break across pages, and the columns at the usual size of type.
DIGITS, ROWS, COLUMNS = 36, 15, 8
# Pandoc cannot shrink a wider table. Only a census is wider, and its first four columns name a row.
PANDOC_COLUMNS = 12


def text(table: Table) -> str:
    """Pad every column but the exact fraction, which comes last because it can be very long."""
    grid = [["rounded" if key == "probability" else key for key in table.rows[0]]]
    for row in table.rows:
        grid.append([percent(c) if isinstance(c, Fraction) else str(c) for c in row.values()])
    lines = ["  ".join(cells) for cells in _padded(grid)]
    if "probability" in table.rows[0]:
        exact = ["exact", *(row["probability"] for row in table.rows)]
        lines = [f"{line}  {chance}" for line, chance in zip(lines, exact, strict=True)]
    return "\n".join([table.title, *lines, ""])


def markdown(table: Table) -> str:
    """A pipe table, with its caption as pandoc takes it."""
    headings, rows = _columns(table)
    grid = [headings, *([" ".join(_pieces(cell)) for cell in row] for row in rows)]
    caption = _caption(table, runs_on=any(len(_pieces(cell)) > 1 for row in rows for cell in row))
    if len(headings) <= PANDOC_COLUMNS:
        return _pipe_table(caption, grid)
    left, right = [row[:9] for row in grid], [row[:4] + row[9:] for row in grid]
    return _pipe_table(caption, left) + "\n" + _pipe_table("The remaining columns.", right)


def _pipe_table(caption: str, grid: list[list[str]]) -> str:
    top, *body = _padded(grid)
    # Pandoc shares out the page by these dashes, so a long number must not crowd out the rest.
    rule = ["-" * min(len(cell) + 1, DIGITS + 6) + ":" for cell in top]
    lines = [f"| {' | '.join(cells)} |" for cells in (top, *body)]
    lines.insert(1, f"|{'|'.join(rule)}|")
    return "\n".join([f"Table: {caption}", "", *lines, ""])


def latex(table: Table) -> str:
    """A float if the table is short, and otherwise a longtable, which breaks across pages."""
    headings, rows = _columns(table)
    fractions = [cell for row in rows for cell in row if isinstance(cell, Fraction)]
    stacked = bool(fractions) and all(part.denominator < 10**DIGITS for part in fractions)
    body = [
        " & ".join(line) + r" \\"
        for row in rows
        for line in zip_longest(*(_latex_lines(cell, stacked) for cell in row), fillvalue="")
    ]
    style = [r"\small"]
    if len(headings) > COLUMNS:
        style = [r"\footnotesize", r"\setlength{\tabcolsep}{2.5pt}"]
    style.append(rf"\renewcommand{{\arraystretch}}{{{2.6 if stacked else 1.2}}}")
    caption = rf"\caption{{{_caption(table, runs_on=len(body) > len(rows))}}}"
    top = [r"\hline", " & ".join(headings) + r" \\", r"\hline"]
    alignment = "{" + "r" * len(headings) + "}"
    if len(body) <= ROWS:
        lines = [r"\begin{table}[htbp]", r"\centering", caption, r"\medskip", *style]
        lines += [r"\begin{tabular}" + alignment, *top, *body, r"\hline"]
        lines += [r"\end{tabular}", r"\end{table}"]
    else:
        lines = [r"% This table needs \usepackage{longtable}.", r"\begingroup", *style]
        lines += [r"\setlength{\LTcapwidth}{\linewidth}", r"\begin{longtable}" + alignment]
        lines += [caption + r" \\", *top, r"\endfirsthead", *top, r"\endhead"]
        lines += [r"\hline", r"\endfoot", *body, r"\end{longtable}", r"\endgroup"]
    return "\n".join([*lines, ""])


def _columns(table: Table) -> tuple[list[str], list[list[Cell]]]:
    """The headings and the rows, with each probability also rounded."""
    headings = [key.removeprefix("need_").replace("_", " ") for key in table.rows[0]]
    rows = [list(row.values()) for row in table.rows]
    if "probability" in headings:
        headings.append("rounded")
        for cells, row in zip(rows, table.rows, strict=True):
            cells.append(decimal(Fraction(row["probability"])))
    return headings, rows


def _caption(table: Table, *, runs_on: bool) -> str:
    sentences = [f"{table.title}.", table.legend]
    if runs_on:
        sentences.append("A long number is cut into pieces, to be read as one.")
    return " ".join([*sentences, f"From handsort {__version__}."])


def _pieces(cell: Cell) -> list[str]:
    """A cell, cut to fit the page. A denominator that is cut off starts with its slash."""
    if isinstance(cell, bool):
        return ["yes" if cell else "no"]
    if isinstance(cell, Fraction) and len(str(cell)) > DIGITS:
        return wrap(str(cell.numerator), DIGITS) + wrap(f"/{cell.denominator}", DIGITS + 1)
    return wrap(str(cell), DIGITS)


def _latex_lines(cell: Cell, stacked: bool) -> list[str]:
    if isinstance(cell, Fraction) and stacked:
        return [rf"$\displaystyle {tex(cell)}$"]
    digits, _, power = str(cell).partition("e-")
    if power.isdecimal():
        return [rf"${digits} \times 10^{{-{power}}}$"]
    return _pieces(cell)


def _padded(grid: list[list[str]]) -> list[list[str]]:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return [list(map(str.rjust, cells, widths)) for cells in grid]
