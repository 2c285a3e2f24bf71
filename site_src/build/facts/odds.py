"""Facts about the odds."""

import handsort
from handsort.decks import suit_sizes
from handsort.hand.odds.chance import chances_by_moves, deals_within, mean_moves, patterns_within
from handsort.hand.odds.counting import sequence_polynomial
from handsort.hand.rules import check_rule
from handsort.hand.sorting import check_sorting
from handsort.hand.stored import distribution
from handsort.hand.stored.sampled_deals import Sample, sample_of
from handsort.numerals import give_or_take, tex
from site_src.build.names import Names, named
from site_src.build.shipping import downloads


def patterns_by_moves(rule: str, runs: int, trumps: str | None = None) -> list[int]:
    """How many patterns of so many runs need 0, 1, … moves."""
    table = distribution.table(check_rule(rule, trumps))
    rows = [row for counts, row in table.items() if sum(counts) == runs]
    return list(map(sum, zip(*rows, strict=True)))


def most_needed(runs: int, rule: str, trumps: str | None = None) -> int:
    """The worst case for so many runs, as the census found it."""
    return max(moves for moves, n in enumerate(patterns_by_moves(rule, runs, trumps)) if n)


def sampled_moves(cards: int, rule: str, *, by: str = "suit", move: str = "block") -> Sample:
    return sample_of(cards, check_sorting(rule=rule, by=by, move=move))


def with_error(sample: Sample) -> str:
    """A sample's mean, give or take two standard errors."""
    return give_or_take(sample.mean, sample.error).replace(" ", "\xa0")


def sortable_deals(cards: int, rule: str, deck: str = "standard") -> int:
    """The ordered deals that one move sorts. Those of the infinite deck are sequences of suits."""
    return deals_within(1, cards, check_sorting(rule=rule), suit_sizes(deck))


def sequences_tex(rule: str) -> str:
    r"""The polynomial in N that counts the sortable sequences of suits.

    >>> print(sequences_tex("if-possible"))
    \frac{2}{45}N^6 ...
    """
    coefficients = sequence_polynomial(patterns_within(1, check_rule(rule)))
    powers = ["", "N", *(f"N^{power}" for power in range(2, len(coefficients)))]
    terms = [
        f"{'-' if coefficient < 0 else '+'} {tex(abs(coefficient))}{power}"
        for coefficient, power in zip(coefficients, powers, strict=False)
        if coefficient
    ]
    return " ".join(reversed(terms)).removeprefix("+ ")


def download_links(*stems: str) -> str:
    """A line of Markdown that offers the files of some tables, for a page one folder deep."""
    offers = []
    for download in map(downloads.by_stem, stems):
        links = (
            f"[{downloads.FORM_NAMES[form]}](../{path})"
            f'{{download aria-label="{download.title}: {downloads.FORM_NAMES[form]}"}}'
            for form, path in download.paths().items()
        )
        offers.append(f"{download.title}: {' · '.join(links)}")
    return f"**Download.** {'<br>'.join(offers)}\n{{: .downloads }}\n"


NAMES: Names = {
    "download_rows": downloads.rows,
    **named(
        handsort.probability,
        chances_by_moves,
        download_links,
        sampled_moves,
        sequences_tex,
        sortable_deals,
        with_error,
        mean_moves,
        most_needed,
        patterns_by_moves,
        suit_sizes,
    ),
}
