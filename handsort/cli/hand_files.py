"""Files of one hand a line."""

import re
from collections.abc import Iterator

from handsort.cards import suits_of
from handsort.cli.lines import TOO_LONG, cards_in, is_blank, numbered_lines, without_comment
from handsort.cli.rows import DELIMITERS, split
from handsort.errors import NotationError
from handsort.limits import HAND_CARDS, ROW_CHARACTERS
from handsort.notation import Reading, read_hand

# A line's number, with its hand or the reason why it has none.
Entry = tuple[int, Reading | str]
# What parts no cells: a comma or a semicolon with the space that people put after it and
# spreadsheets do not, or a line break within a quoted cell.
PUNCTUATION = re.compile(r'[,;] (?!")|\n')


def hands_by_line(path: str) -> Iterator[Entry]:
    """Each line that is not blank or a comment."""
    advice = " (if it is a header, put # before it, or give a column's name to --column)"
    for number, text in numbered_lines(path):
        if len(text) > ROW_CHARACTERS:
            yield number, TOO_LONG
        elif not is_blank(text):
            found = read_line(without_comment(text))
            yield number, found + advice if isinstance(found, str) else found
            advice = ""


def read_cell(text: str) -> Reading | str:
    try:
        return read_hand(text)
    except NotationError as error:
        return str(error)


def read_line(text: str) -> Reading | str:
    """Read a line as one hand, unless it may be a row with a hand in each of two cells."""
    found, unpunctuated = read_cell(text), PUNCTUATION.sub(" ", text)
    for delimiter in DELIMITERS:
        cells = split(unpunctuated, delimiter)[:HAND_CARDS]
        groups = [cards_in(cell) for cell in cells] if len(cells) > 1 else []
        several = [column for column, group in enumerate(groups, 1) if len(group) > 1]
        if not several:
            continue
        advice = f"to read one column of the file, add --column {several[0]}"
        if isinstance(found, str):
            return f"{found} ({advice})"
        suit_by_suit = found.grouped and all(len(set(suits_of(group))) <= 1 for group in groups)
        if sum(map(bool, groups)) > 1 and not suit_by_suit:
            return f"it may be two hands: part the cards of one hand by spaces, or, {advice}"
    return found
