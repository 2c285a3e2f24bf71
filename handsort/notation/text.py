"""A reader's text, made plain for matching, and still able to point at what was typed."""

import re
import unicodedata

from handsort.errors import NotationError, quote
from handsort.notation.spellings import EXAMPLE

LOOK_ALIKES = dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’ʼ´", "'")
# Markdown's stars come in pairs, round what they stress. Any other star may be a joker.
STRESSED = re.compile(r"""(?x) (?<!["'*]) (\*{1,3}) (?![-,;/|.*])
    (?: (?!\s) [^*]++ (?<![\s,;]) | (?<=\*\*) \ [A-Za-z]{4,}\  ) (\1)  # *5♠*, or ** FLOP **""")
BULLET = re.compile(r"^ [ \t>]*+ (\*) [ \t]", re.M | re.X)
NUMBERING = re.compile(r"(?<!\S) ((\d++) (?:[.):]|[ ][-–])) (?=\s)", re.X)  # "1.", "2)" or "3 -"
LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")
Span = tuple[int, int]  # Where a part of a text starts and stops.


class Doubt(Exception):
    """A part of the plain text cannot be read. `cause` continues a sentence that quotes it."""

    def __init__(self, span: Span, cause: str, advice: str = EXAMPLE) -> None:
        self.span, self.cause, self.advice = span, cause, advice


class Text:
    """`typed` is the text as it came. `plain` has no markup, nor wide or invisible characters."""

    def __init__(self, typed: str) -> None:
        markup = {place for start, stop in _markup(typed) for place in range(start, stop)}
        pieces = ["" if place in markup else _plain(c) for place, c in enumerate(typed)]
        self.typed, self.plain = typed, "".join(pieces)
        self._places = [place for place, piece in enumerate(pieces) for _ in piece]

    def typed_at(self, span: Span) -> str:
        return self.typed[self._places[span[0]] : self._places[span[1] - 1] + 1]

    def word_at(self, span: Span) -> Span:
        """Widen a part to take in the letters and digits that it is run together with."""
        words = [word.span() for word in LETTERS_AND_DIGITS.finditer(self.plain)]
        touching = [(a, b) for a, b in [span, *words] if a < span[1] and span[0] < b]
        return min(a for a, _ in touching), max(b for _, b in touching)

    def refusal(self, doubt: Doubt, advice: str) -> NotationError:
        part, word = self.typed_at(doubt.span), self.typed_at(self.word_at(doubt.span))
        place = self._places[doubt.span[0]]
        within = "" if word == part else f" in {quote(word)}"
        where = "" if part.strip() == self.typed.strip() else f" at character {place + 1}"
        message = f"{quote(part)}{within}{where} {doubt.cause}: {advice or doubt.advice}"
        return NotationError(message, part, place)


def _plain(character: str) -> str:
    if character.isspace() and character != "\t":
        return "\n" if character.splitlines() == [""] else " "
    if unicodedata.category(character) in ("Cf", "Mn", "Me"):  # Such as an emoji's selector.
        return ""
    return LOOK_ALIKES.get(character, unicodedata.normalize("NFKC", character))


def _markup(text: str) -> list[Span]:
    """Find the stars of stress, and the bullets or numbers of a list of two items or more."""
    spans = [stressed.span(group) for stressed in STRESSED.finditer(text) for group in (1, 2)]
    bullets, numbers = list(BULLET.finditer(text)), list(NUMBERING.finditer(text))
    if len(bullets) > 1:
        spans += [bullet.span(1) for bullet in bullets]
    if len(numbers) > 1 and all(number[2] == str(n) for n, number in enumerate(numbers, 1)):
        spans += [number.span(1) for number in numbers]
    return spans
