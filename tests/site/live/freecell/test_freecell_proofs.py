"""The widgets and pages of the FreeCell proofs, without a browser."""

import json
import re
from itertools import product

import pytest

from site_src.live.drawing.markup import join
from site_src.live.replies import load
from tests.site.asking import ask, text_of, typing


def answer(name, *actions, **values):
    reply = ask(name, *actions, **values)
    return text_of(reply["problem"]["html"] if "problem" in reply else reply["answer"])


@pytest.mark.parametrize(
    ("squares", "values", "words"),
    [
        ("121343121", {}, "Parked in 9 moves.No plan is shorter."),
        ("121343121", {"columns": "4"}, "Parked in 9 moves.It can be done in 7."),
        ("1234", {}, "Every pebble is in use"),
        ("12343", {}, "4 moves so far"),
        ("121344", {}, "Square 4 is the last, so its pebble stays."),
        ("1213434", {}, "Square 4 is the last, so its pebble stays."),
        ("5", {}, "0 moves so far"),
        ("", {"cards": "5"}, "with 3 pebbles, 4 is the most"),
        ("", {"cards": "1", "moves": "source>destination"}, "no place called"),
    ],
)
def test_playing_with_pebbles(squares, values, words):
    assert words in answer("freecell-pebbles", *(f"square:{n}" for n in squares), **values)


@pytest.mark.parametrize(
    ("name", "good", "illegal"),
    [
        ("freecell-play", "move:source>cell 1", "move:source>cell 1"),
        ("freecell-pebbles", "square:1", "move:source>column 1"),
        ("freecell-pebbles", "square:1", "square:3"),
    ],
)
def test_undo_takes_back_a_refusal_before_a_move(name, good, illegal):
    assert "illegal" in answer(name, good, illegal)
    assert ask(name, good, illegal, "undo") == ask(name, good)
    assert ask(name, good, illegal, "undo", "undo") == ask(name)


@pytest.mark.parametrize(
    ("name", "win", "then"),
    [
        ("freecell-play", "move:source>destination", ["tap:destination", "tap:source"]),
        ("freecell-play", "move:source>destination", ["move:destination>cell 1"]),
        ("freecell-pebbles", "square:1", ["square:1"]),
        ("freecell-pebbles", "square:1", ["move:column 1>source"]),
    ],
)
def test_a_win_stands_until_it_is_undone(name, win, then):
    assert "in 1 move.No plan is shorter" in answer(name, win, *then, cards="1")
    assert ask(name, win, *then, "undo", cards="1") == ask(name, cards="1")


@pytest.mark.parametrize("squares", ["2", "1234", "121344"])
def test_a_square_is_refused_by_the_pebbles_own_rule(squares):
    refusal = answer("freecell-pebbles", *(f"square:{n}" for n in squares))
    assert "illegal" in refusal
    assert not {"card", "column", "stack"} & set(refusal.split())


def test_the_fares_say_when_bare_ends_beat_them():
    assert answer("freecell-fares").endswith("1 × 1 + 3 × 2 + 1 × 4 = 11.")
    long = answer("freecell-fares", cards="16", columns="3", cells="1")
    assert "= 81. The shortest plan takes 77, by using empty ends as work space." in long


def test_the_fares_advise_only_what_their_counters_allow():
    assert "Free one more column." in answer("freecell-fares", cards="14", columns="1", cells="4")
    fares, numbers = load("freecell-fares"), ["one", "two", "three", "four"]
    for cards, columns, cells in product(range(1, 41), range(4), range(5)):
        asked = {"cards": str(cards), "columns": str(columns), "cells": str(cells)}
        advice = join(fares.show(asked).answer).partition("Free ")[2]
        assert bool(advice) == (cards > 2**columns * (cells + 1))
        for way in filter(None, advice.split(", or ")):
            more = re.findall(r"(\w+) more (cell|column)", way)
            freed = {f"{slot}s": numbers.index(number) + 1 for number, slot in more}
            followed = {name: str(int(text) + freed.get(name, 0)) for name, text in asked.items()}
            assert "Fares for" in join(fares.show(followed).answer)


@pytest.mark.parametrize("page", ["longest", "shortest", "pebbles"])
def test_a_search_for_the_players_word_finds_the_page(site, page):
    entries = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))["docs"]
    found = [entry["location"] for entry in entries if "supermove" in entry["text"]]
    assert any(location.startswith(f"freecell/{page}/") for location in found)


@pytest.mark.parametrize(
    ("extra", "place"), [("t(t-1)(t-2)(t-3)", "t = 4"), ("t r(r-1)(r-2)(r-3)", "r = 4")]
)
def test_the_table_shows_where_a_candidate_first_fails(extra, place):
    reply = ask("recurrence-checker", typing("formula", f"2^t(r + 1) + {extra}"))
    assert place in text_of(reply["answer"])
    assert place in text_of(reply["figure"])
    assert "≠" in text_of(reply["figure"])


def test_a_typed_candidate_is_shown_as_it_was_read():
    assert answer("recurrence-checker", typing("formula", "r2^t+2^t")).startswith(
        "r × 2^t + 2^t passes."
    )
