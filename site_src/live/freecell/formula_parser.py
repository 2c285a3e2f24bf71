"""Reading a formula in t and r as people type it. The text is parsed, and never run."""

import operator
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, NoReturn
from unicodedata import normalize

from handsort.errors import HandsortError, NotationError, quote
from site_src.live.freecell.recurrences import Candidate

MOST_CHARACTERS, MOST_POWER, MOST_DIGITS = 100, 100, 40
NAME = re.compile(r"\s*S\s*(\(\s*t\s*,\s*r\s*\))?\s*=", re.IGNORECASE)
TOKEN = re.compile(r"(?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵗʳ]+)|[0-9]*\.?[0-9]+|\*\*|\S")
SPELLINGS = {"**": "^", "÷": "/"} | dict.fromkeys("×x·⋅∗.", "*") | dict.fromkeys("−–", "-")
BRACKETS = {"(": ")", "[": "]", "{": "}"}
END = ""
SPACED = {"+": " + ", "-": " − ", "*": " × ", "/": " / "}


class Token(NamedTuple):
    """`symbol` is what the `text` at `position` means."""

    symbol: str
    text: str
    position: int

    @property
    def is_number(self) -> bool:
        return re.fullmatch(r"[0-9.]*[0-9]", self.symbol) is not None


class Formula(NamedTuple):
    """`reading` is the formula with every product written out."""

    function: Candidate
    reading: str


def read_formula(text: str) -> Formula:
    """Read numbers, t and r, joined by + − × / ^ and brackets, or by standing side by side.

    The function raises `ZeroDivisionError` where it has no value, and `HandsortError` past a limit.

    >>> function, reading = read_formula("2^t(r+1)")
    >>> function(Fraction(3), 2), reading
    (Fraction(24, 1), '2^t × (r + 1)')
    """
    if len(text) > MOST_CHARACTERS:
        raise HandsortError(
            f"the formula has {len(text):,} characters, past the limit of {MOST_CHARACTERS}"
        )
    name = NAME.match(text)
    reader = _Reader([*_tokens(text, name.end() if name else 0), Token(END, "", len(text))])
    function = reader.sum()
    if reader.next.symbol != END:
        reader.refuse("an operator, such as + or ×")
    return Formula(function, reader.reading)


def _tokens(text: str, start: int) -> Iterator[Token]:
    for found in TOKEN.finditer(text, start):
        symbols = [found[0].lower()]
        if found["raised"]:
            power = re.findall(r"\d+|.", normalize("NFKC", found[0]))
            symbols = ["^", *power] if len(power) == 1 else ["^", "(", *power, ")"]
        yield from (Token(SPELLINGS.get(s, s), found[0], found.start()) for s in symbols)


class _Reader:
    """One method for each level of precedence, from the loosest to the tightest."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.place, self.reading = tokens, 0, ""

    @property
    def next(self) -> Token:
        return self.tokens[self.place]

    @property
    def last(self) -> Token:
        return self.tokens[self.place - 1]

    def take(self, *symbols: str) -> str | None:
        symbol = self.next.symbol
        if symbol not in symbols:
            return None
        between = self.reading[-1:].isalnum() or self.reading.endswith(tuple(BRACKETS.values()))
        shown = f"0{symbol}" if symbol.startswith(".") else SPACED.get(symbol, symbol)
        self.reading += shown if between else shown.strip()
        self.place += 1
        return symbol

    def refuse(self, wanted: str) -> NoReturn:
        _, text, position = self.next
        found = f"not {quote(text)}" if text else "but it ends there"
        raise NotationError(f"the formula needs {wanted}, {found}", text, position)

    def sum(self) -> Candidate:
        total = self.product()
        while sign := self.take("+", "-"):
            total = _joined(operator.add if sign == "+" else operator.sub, total, self.product())
        return total

    def product(self) -> Candidate:
        total, sign = self.signed(), None
        while True:
            if self.is_side_by_side():
                if sign == "/":
                    self.unclear("use brackets to show how much is the divisor", "1/(2t) or (1/2)t")
                sign = "*"
                self.reading += SPACED[sign]
            elif not (sign := self.take("*", "/")):
                return total
            total = _joined(operator.mul if sign == "*" else operator.truediv, total, self.signed())

    def is_side_by_side(self) -> bool:
        """Whether a factor comes next, with no sign before it."""
        if not self.next.is_number:
            return self.next.symbol in ("t", "r", *BRACKETS)
        if self.last.is_number:
            return False
        if self.next.symbol.startswith("."):
            self.unclear("show whether the dot multiplies or starts a decimal", "t×2 or t×0.2")
        if self.last.symbol in ("t", "r") and self.tokens[self.place + 1].symbol != "^":
            self.unclear("show whether the number is a power or a factor", "t^2 or 2t")
        return True

    def signed(self) -> Candidate:
        if sign := self.take("+", "-"):
            rest = self.signed()
            return rest if sign == "+" else lambda t, r: -rest(t, r)
        base = self.atom()
        if not self.take("^"):
            return base
        exponent = self.signed()
        last = self.last
        touching = self.next.position == last.position + len(last.text)
        runs_on = touching and last.text.isascii() and last.symbol not in BRACKETS.values()
        if runs_on and (self.next.symbol in ("t", "r") or self.next.symbol.isdecimal()):
            self.unclear("use brackets to show how much is in the power", "2^(2t) or (2^2)t")
        return _joined(_power, base, exponent)

    def atom(self) -> Candidate:
        if self.next.is_number:
            number = Fraction(self.next.symbol)
            self.take(self.next.symbol)
            return lambda t, r: _checked(number)
        if self.take("t"):
            return lambda t, r: t
        if self.take("r"):
            return lambda t, r: Fraction(r)
        opening = self.take(*BRACKETS) or self.refuse("a number, t, r or a bracket")
        inside = self.sum()
        if not self.take(BRACKETS[opening]):
            self.refuse(f"a closing {BRACKETS[opening]}")
        return inside

    def unclear(self, remedy: str, examples: str) -> NoReturn:
        _, text, position = self.next
        raise NotationError(f"{remedy}, as in {examples}", text, position)


def _joined(
    operation: Callable[[Fraction, Fraction], Fraction], left: Candidate, right: Candidate
) -> Candidate:
    return lambda t, r: _checked(operation(left(t, r), right(t, r)))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise HandsortError(f"a power must be a whole number, and here it is {exponent}")
    if abs(exponent) > MOST_POWER:
        raise HandsortError(f"the limit for a power is {MOST_POWER}, and {exponent} is past it")
    return base**exponent.numerator


def _checked(value: Fraction) -> Fraction:
    if max(abs(value.numerator), value.denominator) >= 10**MOST_DIGITS:
        raise HandsortError(f"a value is past the limit of {MOST_DIGITS} digits")
    return value
