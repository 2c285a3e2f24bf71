"""Reading long texts. A pattern's own steps cannot be counted, so they are timed here."""

from contextlib import suppress
from time import process_time

from handsort import NotationError, limits, parse_hand
from tests.package.notation.long_texts import long_texts


def seconds(text):
    start = process_time()
    with suppress(NotationError):
        parse_hand(text)
    return process_time() - start


def measure():
    most = limits.HAND_CHARACTERS
    short, long = (list(map(seconds, long_texts(length))) for length in (most // 4, most))
    yield f"Slowest of {len(long)} texts of {most:,} characters", f"{max(long):.2f} s"
    yield "Reading them, against a quarter as long (4 is linear)", f"{sum(long) / sum(short):.1f}"
