import json
from fractions import Fraction

import pytest

from handsort import probability


def test_odds_and_table(ask):
    assert ask("odds", 6) == [
        {
            "cards": 6,
            "rule": "if-possible",
            "deck": "standard",
            "moves": 1,
            "probability": "51083/83895",
        }
    ]
    assert ask("odds", "--deck", "euchre")[0]["probability"] == "1504/1771"
    assert ask("odds", 5, "--deck", "3,1,2,4")[0]["probability"] == "2143/2520"
    assert [row["cards"] for row in ask("table")] == list(range(1, 53))
    assert ask("table", "--moves", 6)[-1]["probability"] == "1/1"


def test_single_cards_and_trumps_are_echoed_as_probability_takes_them(ask, run):
    flags = ("--move", "card", "--trumps", "hearts", "--moves", 2)
    for row in ask("odds", 6, *flags) + ask("table", 7, *flags):
        chance = Fraction(row.pop("probability"))
        assert (row["move"], row["trumps"], probability(**row)) == ("card", "H", chance)
    _, out, _ = run("odds", 6, *flags)
    assert "at most 2 single-card moves under the if-possible rule with hearts as trumps" in out


def test_a_named_game_has_its_own_trumps(ask, run):
    flags = ("--deck", "euchre", "--trumps", "H")
    for row in ask("odds", *flags) + ask("table", 5, *flags)[-1:]:
        assert (row["probability"], row["trumps"], row["jacks"]) == ("4237/7084", "H", "JH JD")
    assert ask("odds", 5, "--deck", "6,6,6,6", "--trumps", "H")[0]["probability"] == "185/308"
    assert "left bower" in run("odds", *flags)[1]
    caption = run("table", 3, "--deck", "skat", "--trumps", "S", "--format", "latex")[1]
    assert "all four jacks are trumps" in caption


def test_a_table_goes_as_far_as_the_odds_are_known(ask):
    questions = (["--moves", 4], ["--moves", 9], ["--moves", 25], ["--move", "card"])
    assert [len(ask("table", *flags)) for flags in questions] == [13, 20, 52, 13]


def test_the_counts(run):
    def terms(*arguments):
        return run("table", *arguments, "--format", "b-file")[1].split()[1::2]

    assert terms(7, "--of", "sequences") == ["4", "16", "64", "256", "876", "2528", "6312"]
    assert terms(5, "--of", "deals") == ["52", "2652", "132600", "6497400", "265847712"]
    assert terms(13, "--of", "deals")[-1] == "10954472929065768960"


def test_the_census(ask):
    rows = ask("table", 7, "--of", "census", "--rule", "strict")
    assert sum(row["need_0"] + row["need_1"] for row in rows) == 500
    assert sum(row["never"] for row in rows) == 2 * 2 * 6


def test_a_deck_is_named_in_words(run):
    assert "from the 51-card deck of three-player Hearts" in run("odds", "--deck", "hearts-3")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds 14 --move card", "out of reach"),
        ("odds --rule SHCD --trumps H", "contradicts"),
        ("table 14 --of distribution", "up to 13 cards"),
        ("table 14 --of census", "reaches 13"),
        ("table --of census --moves 2 --deck skat", "takes no --deck or --moves"),
        ("table --of sequences --deck skat", "takes no --deck"),
        ("table --of deals --deck infinite", "count its sequences"),
        ("table --of freecell-moves --move card --trumps S", "takes no --trumps or --move"),
        ("table --format b-file", "for odds use csv, json, numerators, denominators"),
    ],
)
def test_a_refusal_names_its_cause(run, arguments, cause):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_a_b_file_stops_before_a_line_is_too_long_and_says_so(run):
    question = ("table", 400, "--of", "deals", "--deck", "1000,1000,1000,1000", "--format")
    status, out, err = run(*question, "b-file")
    *lines, remark = out.splitlines()
    every = [
        f"{row['cards']} {row['count']}" for row in json.loads(run(*question, "json")[1])["rows"]
    ]
    assert (status, lines) == (0, every[: len(lines)])
    assert max(map(len, lines)) <= 1000 < len(every[len(lines)])
    assert remark.startswith(f"# The b-file stops before n = {len(lines) + 1},")
    assert err == f"handsort: {remark.removeprefix('# ')}\n"


@pytest.mark.parametrize(
    ("form", "row"),
    [
        ("latex", r"2 & $\displaystyle \frac{38}{51}$ & 0.745098 \\"),
        ("markdown", "|     2 |       38/51 | 0.745098 |"),
    ],
)
def test_a_table_for_a_paper_has_true_fractions_and_its_hypotheses(run, form, row):
    status, out, _ = run("table", 2, "--rule", "strict", "--format", form)
    assert (status, row in out.splitlines()) == (0, True)
    assert "in at most 1 move: the standard deck, the strict rule. A hand is sorted when" in out
