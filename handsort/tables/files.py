"""A table of results, and the files that hold it."""

import csv
import io
import json
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from handsort.errors import HandsortError
from handsort.numerals import decimal, ratio

FORMAT_VERSION = 1
# Each kind of OEIS b-file, and the tables that have it.
B_FILES = {"numerators": ("odds",), "denominators": ("odds",), "b-file": ("sequences", "deals")}
FORMATS = ("csv", "json", *B_FILES)
# The most characters that the OEIS takes on a line.
B_FILE_LINE = 1_000

Cell = int | bool | str | Fraction
Row = dict[str, Cell]


class Table(NamedTuple):
    """Rows of results, with the hypotheses that they all share.

    Only a JSON file holds the `remarks`, such as the table's status. The `legend` follows the
    title in a caption, for a reader who has nothing else.
    """

    name: str
    title: str
    about: dict[str, object]
    rows: list[Row]
    remarks: Mapping[str, str] = {}
    legend: str = ""

    def formats(self) -> list[str]:
        return [form for form in FORMATS if form not in B_FILES or self.name in B_FILES[form]]


def json_row(row: Row) -> dict[str, object]:
    """Fractions go as strings, since a JSON number may be rounded when it is read."""
    return {key: ratio(cell) if isinstance(cell, Fraction) else cell for key, cell in row.items()}


def write(table: Table, form: str) -> str:
    """Write a table in one of `FORMATS`.

    >>> row = {"cards": 2, "probability": Fraction(38, 51)}
    >>> print(write(Table("odds", "", {"rule": "strict", "moves": 1}, [row]), "csv"))
    cards,probability,rounded,rule,at_most_moves
    2,38 in 51,0.745098039216,strict,1
    <BLANKLINE>
    """
    if form == "csv":
        return _csv(table)
    if form == "json":
        document = {"format": FORMAT_VERSION, "table": table.name, **table.about, **table.remarks}
        return json.dumps({**document, "rows": list(map(json_row, table.rows))}, indent=1) + "\n"
    return _b_file(table, form)


def _csv(table: Table) -> str:
    about = dict(table.about)
    if isinstance(deck := about.get("deck"), dict):
        about["deck"] = " ".join(f"{suit}={size}" for suit, size in deck.items())
    if "moves" in about:
        about["at_most_moves"] = about.pop("moves")
    rows = []
    for row in table.rows:
        cells: dict[str, object] = dict(row)
        # A spreadsheet would take 3/4 for a date, and round a long integer. Words are safe.
        if isinstance(chance := row.get("probability"), Fraction):
            cells["probability"] = f"{chance.numerator} in {chance.denominator}"
            cells["rounded"] = decimal(chance, 12)
        if isinstance(count := row.get("count"), str):
            cells["count"] = f"{count} {table.name}"
            cells["rounded"] = count if len(count) < 12 else f"{Decimal(count):.11e}"
        rows.append(cells | about)
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _b_file(table: Table, form: str) -> str:
    if form not in table.formats():
        raise HandsortError(
            f"only the {' or '.join(B_FILES[form])} table has the format {form}: "
            f"for {table.name} use {', '.join(table.formats())}"
        )
    lines = []
    for row in table.rows:
        line = f"{row['cards']} {_term(row, form)}"
        if len(line) > B_FILE_LINE:
            cause = f"whose line would pass the OEIS's limit of {B_FILE_LINE:,} characters"
            lines.append(f"# The b-file stops before n = {row['cards']}, {cause}.")
            break
        lines.append(line)
    return "\n".join([*lines, ""])


def _term(row: Row, form: str) -> Cell:
    if form == "b-file":
        return row["count"]
    numerator, denominator = Fraction(row["probability"]).as_integer_ratio()
    return numerator if form == "numerators" else denominator
