"""The lines of a file, and their comments."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from handsort.cards import Hand
from handsort.errors import HandsortError, NotationError
from handsort.limits import ROW_CHARACTERS
from handsort.notation import parse_hand

TOO_LONG = f"it is past the limit of {ROW_CHARACTERS:,} characters for a line"
# "#N/A", "#NAME?" and "#DIV/0!" stand where a spreadsheet lost a cell.
LOST_CELL = r"N/A | [A-Z/0]+ [?!]"
# "#3" numbers a hand, while "#3S" and "#3rd" are comments.
HAND_NUMBER = r'\d+ [\s,;:.)"]'
COMMENT = re.compile(
    rf"""
    (?<! [^\s,;"] ) \#                        # at the start of a word or a cell
    (?! {LOST_CELL} | {HAND_NUMBER} )
    (?= (?P<first_word> [^\s,;\#]* ) )
    """,
    re.VERBOSE,
)
# What stands for empty cells, and the byte-order mark that is left where two files were joined.
PADDING = ' \t\f\xa0,;"\ufeff'
# "% PBN 2.1", or a tag such as [Event "?"].
PBN_LINE = re.compile(r"""% \s* (PBN|EXPORT)  |  \s* \[ [A-Z][a-z]{2}\w* \s+ \" """, re.VERBOSE)
# Any fields such as st||, and then one that begins a deal.
LIN_LINE = re.compile(r"\s*  (\w\w \| [^|]* \|)*  (md|pn|qx|vg|mn) \|", re.VERBOSE)


class Line(NamedTuple):
    number: int
    text: str


def numbered_lines(path: str) -> Iterator[Line]:
    """Yield a file's lines, each cut short just past the limit. "-" is standard input."""
    name = "standard input" if path == "-" else repr(path)
    if path == "-" and sys.stdin is None:
        raise HandsortError(f"cannot read {name}: it is closed")
    try:
        source = sys.stdin.fileno() if path == "-" else path
        with open(source, encoding="utf-8-sig", errors="replace", closefd=path != "-") as file:
            for number, text in enumerate(iter(lambda: file.readline(ROW_CHARACTERS + 1), ""), 1):
                _check_format(name, number, text)
                rest = text
                while rest and not rest.endswith("\n"):
                    rest = file.readline(ROW_CHARACTERS)
                yield Line(number, text.rstrip("\n"))
    except OSError as error:
        raise HandsortError(f"cannot read {name}: {error.strerror}") from error


def _check_format(name: str, number: int, text: str) -> None:
    if number == 1 and "\0" in text:
        raise HandsortError(f"{name} is not UTF-8 text: save it as CSV UTF-8, not UTF-16 or .xlsx")
    for kind, start in ("PBN", PBN_LINE), ("LIN", LIN_LINE):
        if start.match(text):
            raise HandsortError(
                f"{name} is a {kind} file, which lists whole deals suit by suit, and does not keep "
                "the order of the deal: give one hand a line, with its cards as they were dealt"
            )


def is_comment(text: str) -> bool:
    """Whether a whole line, or a row that starts with this cell, is a comment.

    >>> [is_comment(text) for text in ("# late", "#5S KH", "#3", "#3 5S KH", "#NAME?")]
    [True, True, False, False, False]
    """
    return bool(COMMENT.match(text.lstrip(PADDING) + " "))


def is_blank(text: str) -> bool:
    return not text.strip(PADDING) or is_comment(text)


def without_comment(text: str) -> str:
    """Take off a comment that follows the cards. A "#" that touches a card may be a slip.

    >>> [without_comment(text) for text in ("AS #ok", "AS # 2D", "AS #2D", "AS #2 KH")]
    ['AS ', 'AS ', 'AS #2D', 'AS #2 KH']
    """
    comment = COMMENT.search(text, 1)  # A cell that starts with "#" may have lost its card.
    if comment is None or cards_in(comment["first_word"]):
        return text
    return text[: comment.start()]


def cards_in(text: str) -> Hand:
    """The cards that a text is read as, or none if it is refused."""
    try:
        return parse_hand(text)
    except NotationError:
        return ()
