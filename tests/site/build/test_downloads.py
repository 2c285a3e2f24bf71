"""The downloads, against the cases, the slow twins and a count of this file's own."""

import csv
import json
import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, perm

import pytest

from handsort.cli import main
from handsort.freecell import reference as slow
from handsort.hand.fewest.reference import fewest_moves
from handsort.hand.odds import reference
from site_src.build.shipping import downloads
from tests.known import ROOT, cases

RULES = ["if-possible", "strict", "any-order", "SHCD"]
STANDARD = {"S": 13, "H": 13, "C": 13, "D": 13}
SIZES = range(1, 53)
# Every published table, and its columns in CSV. Add to these, and never edit them.
BY_RULE = {
    "odds": "cards,probability,rounded,rule,deck,at_most_moves",
    "deals": "cards,count,rounded,rule,deck,at_most_moves",
    "sequences": "cards,count,rounded,rule,at_most_moves",
    "distribution": "cards,moves,probability,rounded,rule,deck",
    "single-cards": "cards,moves,probability,rounded,rule,move,deck",
    "census": "S,H,C,D,need_0,need_1,need_2,need_3,need_4,need_5,need_6,(need_7,)?never,rule",
}
HEADERS = {f"{name}-{rule}": header for name, header in BY_RULE.items() for rule in RULES} | {
    "sampled": "cards,rule,move,moves,deals,out_of,by,deck,status",
    "sampled-by-rank": "cards,rule,move,moves,deals,out_of,by,deck,status",
    "freecell-capacity": "columns,cells,capacity",
    "freecell-moves": "columns,cells,to_empty,whole_column,cards,moves",
}
B_FILES = ["odds-%s-numerators", "odds-%s-denominators", "deals-%s-b-file", "sequences-%s-b-file"]
files = cache(downloads.files)


def text_of(name):
    return files()[f"downloads/{name}"].decode("ascii")


def rows_of(stem):
    return json.loads(text_of(f"{stem}.json"))["rows"]


def b_file(terms):
    return "".join(f"{n} {term}\n" for n, term in enumerate(terms, 1))


@cache
def patterns(runs):
    if runs == 1:
        return list("SHCD")
    return [start + suit for start in patterns(runs - 1) for suit in "SHCD" if suit != start[-1]]


def runs_in(pattern):
    return tuple(map(pattern.count, "SHCD"))


@cache
def sortable(rule):
    """How many patterns one move sorts, by their runs in each suit."""
    every = (pattern for runs in range(1, 8) for pattern in patterns(runs))
    return Counter(runs_in(p) for p in every if reference.is_sortable(p, rule))


@cache
def with_pattern(runs, ranked):
    """For each size, the deals (or, unranked, the sequences of suits) that have one pattern."""
    if not runs:
        return Counter({0: 1})
    *others, last = runs
    found = Counter()
    for size, ways in with_pattern(tuple(others), ranked).items():
        for held in range(last, 53 - size) if last else [0]:
            cuts = comb(held - 1, last - 1) if last else 1
            found[size + held] += ways * cuts * (perm(13, held) if ranked else 1)
    return +found


def hands(counts, cards, ranked=True):
    return sum(n * with_pattern(tuple(sorted(runs)), ranked)[cards] for runs, n in counts.items())


def chances(stem):
    """For each size, the chance of 0, 1, 2, … moves, and last of none."""
    found = defaultdict(list)
    for row in rows_of(stem):
        assert row["moves"] in (len(found[row["cards"]]), "never")
        found[row["cards"]].append(Fraction(row["probability"]))
    assert {cards: sum(row) for cards, row in found.items()} == dict.fromkeys(range(1, 14), 1)
    return found


def test_every_address_is_kept(site):
    names = [f"{stem}.{ending}" for stem in HEADERS for ending in ("csv", "json")]
    names += [f"{stem % rule}.txt" for stem in B_FILES for rule in RULES]
    assert set(files()) == {f"downloads/{name}" for name in names}
    assert [path for path, data in files().items() if (site / path).read_bytes() != data] == []


@pytest.mark.parametrize("download", downloads.rows(), ids=lambda download: download.stem)
def test_the_command_writes_the_same_bytes(capsysbinary, download):
    for form, path in download.paths().items():
        assert main(["table", *download.arguments.split(), "--format", form]) == 0
        assert capsysbinary.readouterr().out == files()[path]


def test_format_1_keeps_its_shape():
    document = json.loads(text_of("odds-strict.json"))
    assert {**document, "rows": document["rows"][1]} == {
        "format": 1,
        "table": "odds",
        "rule": "strict",
        "deck": "standard",
        "moves": 1,
        "rows": {"cards": 2, "probability": "38/51"},
    }
    assert "\n2,38 in 51,0.745098039216,strict,standard,1\n" in text_of("odds-strict.csv")
    assert "\n5,876 sequences,876,if-possible,1\n" in text_of("sequences-if-possible.csv")


@pytest.mark.parametrize("stem", HEADERS)
def test_csv_says_what_json_says_and_both_are_safe_to_open(stem):
    document, lines = json.loads(text_of(f"{stem}.json")), text_of(f"{stem}.csv").splitlines()
    assert document["format"] == 1
    assert re.fullmatch(HEADERS[stem], lines[0])
    assert stem.endswith(document.get("rule", ""))
    for cells, row in zip(csv.DictReader(lines), document["rows"], strict=True):
        assert all(cell < 2**53 for cell in row.values() if not isinstance(cell, str))
        for cell in cells.values():
            assert not re.fullmatch(r"[=+@-].*|\d+\s*[/-]\s*\d+|\d{12,}", cell)
        expected = {"at_most_moves": 1} | document | row
        if "rounded" in cells:
            exact = Fraction(row.get("probability") or row["count"])
            assert abs(Fraction(cells.pop("rounded")) - exact) <= exact / 10**11
            expected["probability"] = f"{exact.numerator} in {exact.denominator}"
            expected["count"] = f"{exact} {document['table']}"
        assert cells == {column: str(expected[column]) for column in cells}


@pytest.mark.parametrize("rule", RULES)
def test_the_odds_of_one_move(rule):
    odds = [Fraction(hands(sortable(rule), n), perm(52, n)) for n in SIZES]
    assert rows_of(f"odds-{rule}") == [
        {"cards": n, "probability": f"{chance.numerator}/{chance.denominator}"}
        for n, chance in zip(SIZES, odds, strict=True)
    ]
    assert text_of(f"odds-{rule}-numerators.txt") == b_file(p.numerator for p in odds)
    assert text_of(f"odds-{rule}-denominators.txt") == b_file(p.denominator for p in odds)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("name", ["deals", "sequences"])
def test_the_counts(name, rule):
    counts = [str(hands(sortable(rule), n, ranked=name == "deals")) for n in SIZES]
    assert rows_of(f"{name}-{rule}") == [{"cards": n, "count": counts[n - 1]} for n in SIZES]
    assert text_of(f"{name}-{rule}-b-file.txt") == b_file(counts)


@pytest.mark.parametrize("rule", RULES)
def test_the_census_and_the_distribution_that_follows_from_it(rule):
    census = defaultdict(Counter)
    for row in rows_of(f"census-{rule}"):
        runs = tuple(row.pop(suit) for suit in "SHCD")
        for column, number in row.items():
            census[column][runs] = number
    totals = Counter()
    for runs, number in sum(census.values(), Counter()).items():
        totals[sum(runs)] += number
    assert totals == {runs: 4 * 3 ** (runs - 1) for runs in range(1, 14)}
    assert census["need_0"] + census["need_1"] == sortable(rule)
    needs = Counter((runs_in(p), fewest_moves(list(p), rule)) for p in patterns(5))
    for (runs, moves), number in needs.items():
        assert census["never" if moves is None else f"need_{moves}"][runs] == number
    for cards, row in chances(f"distribution-{rule}").items():
        columns = [*(f"need_{moves}" for moves in range(len(row) - 1)), "never"]
        assert row == [Fraction(hands(census[c], cards), perm(52, cards)) for c in columns]


def test_the_distribution_has_the_cases():
    known = [c for c in cases("probabilities") if c["deck"] == STANDARD and c["cards"] <= 13]
    assert len(known) > 70
    tables = {rule: chances(f"distribution-{rule}") for rule in RULES}
    for case in known:
        *needs, _ = tables[case["rule"]][case["cards"]]
        assert sum(needs[: case["moves"] + 1]) == Fraction(case["probability"])


def test_single_cards():
    tables = {rule: chances(f"single-cards-{rule}") for rule in RULES}
    for case in cases("single_card_odds"):
        *needs, _ = tables[case["rule"]][case["cards"]]
        assert [str(sum(needs[: m + 1])) for m in range(case["cards"])] == case["at_most"]
    for rule, cards, moves in product(RULES, range(1, 5), range(3)):
        *needs, _ = tables[rule][cards]
        expected = reference.single_card_probability(cards, moves, rule, STANDARD)
        assert sum(needs[: moves + 1]) == expected
    for rule in RULES:  # A hand that needs no move is the same for either kind.
        blocks = chances(f"distribution-{rule}")
        assert all(tables[rule][cards][0] == row[0] for cards, row in blocks.items())


@pytest.mark.parametrize(
    ("stem", "by", "deals"), [("sampled", "suit", 200), ("sampled-by-rank", "rank", 4000)]
)
def test_a_sample_is_the_stored_one(stem, by, deals):
    stored = (ROOT / "handsort" / "hand" / "stored" / "sampled_deals.csv").read_text()
    same = {"out_of": str(deals), "deck": "standard", "status": "sampled"}
    expected = [row | same for row in csv.DictReader(stored.splitlines()) if row["by"] == by]
    assert list(csv.DictReader(text_of(f"{stem}.csv").splitlines())) == expected


def test_freecell():
    slots = list(product(range(8), range(5)))
    assert rows_of("freecell-capacity") == [
        {"columns": t, "cells": r, "capacity": slow.capacity(t, r)} for t, r in slots
    ]
    found = defaultdict(list)
    for row in rows_of("freecell-moves"):
        question = (row["columns"], row["cells"], row["to_empty"], row["whole_column"])
        found[question].append(row["moves"])
        assert row["cards"] == len(found[question])
    for case in cases("freecell"):
        question = (case["columns"], case["cells"], case["to_empty"], case["whole_column"])
        assert found[question] == case["fewest_moves"]
    assert len(found) == 3 * len(slots) - 5
    for (t, r, to_empty, whole_column), moves in found.items():
        spare = t - to_empty
        sizes = range(1, min(slow.capacity(spare, r), 13) + 1)
        assert moves == [slow.move_count(n, spare, r, whole_column, to_empty) for n in sizes]
