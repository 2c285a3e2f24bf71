"""No promised tap waits for Python, and Python agrees with every answer given in its place."""

import json
from itertools import product
from random import Random

import pytest

from site_src.build.node import ROOT, run_script
from tests.browser.reader import figures, pages_with_widgets
from tests.browser.server import compressed
from tests.site.asking import typing
from tests.site.games import shortest_games

MOST_BYTES, WALKS = 150_000, 24
GAMES = ("hand-play", "freecell-play", "freecell-pebbles")


@pytest.fixture(scope="module")
def pyodide(python):
    def answer(name, values, events):
        request = json.dumps({"widget": name, "values": values, "events": events})
        return json.loads(json.loads(python(request.encode()))["text"])

    return answer


def replay(site, root, *, logs=(), taps=()):
    """From the recording alone: the scripts' `replies` to logs, and the taps left `waiting`."""
    types = {field["name"]: field.get("type", field.name) for field in root.select("[name]")}
    figure = {"id": root["id"], "start": json.loads(root["data-start"]), "types": types}
    file = str(site / "assets" / root["data-recording"])
    request = {"figure": figure, "file": file, "logs": logs, "taps": taps}
    return run_script(ROOT / "tests/js/replay.mjs", request)


def random_taps(recording, start, random):
    """A walk along recorded ways, with steps through a plan and links among them."""
    states = [dict(zip(start, texts, strict=True)) for texts in recording["values"]]
    values, events = start, []
    for _ in range(random.randint(1, 6)):
        if "step" in start and random.random() < 0.4:
            events.append(typing("step", random.randint(0, 3)))
        ways = recording["ways"][states.index(values)] if values in states else []
        if not ways or random.random() < 0.1:
            values = random.choice(states)
            events.append({"link": {"v": "1", **values}, "asks": values})
            continue
        step, outcomes = recording["steps"][random.choice(ways)]
        seed = random.randrange(len(outcomes))
        events.append({"do": step, "seed": seed} if isinstance(step, str) else typing(*step))
        values = values | outcomes[seed]
    return events


@pytest.mark.parametrize("page", pages_with_widgets())
def test_every_first_tap_is_answered_at_once(site, page):
    for root, _ in figures(site, page):
        presses = [each["data-do"] for each in root.select("[data-do]:not([aria-disabled=true])")]
        choices = [(each.parent["name"], each["value"]) for each in root.select("select > option")]
        assert replay(site, root, taps=presses + choices)["waiting"] == [], root["id"]


def test_a_tap_that_is_not_recorded_waits(site):
    root, _ = figures(site, "hand/puzzle/")[0]
    assert replay(site, root, taps=[("hand", "SHSHS")])["waiting"] == [["hand", "SHSHS"]]


@pytest.mark.parametrize("page", pages_with_widgets())
def test_random_taps_get_the_same_replies_from_the_recording_as_from_pyodide(site, pyodide, page):
    for root, start in figures(site, page):
        packed = (site / "assets" / root["data-recording"]).read_bytes()
        assert len(compressed(packed)) <= MOST_BYTES
        random, recording = Random(root["id"]), json.loads(packed)
        logs = [random_taps(recording, start, random) for _ in range(WALKS)]
        replies = replay(site, root, logs=logs)["replies"]
        answered = [(log, reply) for log, reply in zip(logs, replies, strict=True) if reply]
        assert len(answered) >= WALKS // 3
        for events, recorded in answered:
            live = pyodide(root["data-widget"], start, events)
            assert (recorded["values"], live["notice"]) == (live["values"], ""), events
            if recorded | {"notice": ""} != live:
                # The page's script turns to the frame, and no button is held to be idle.
                first = pyodide(root["data-widget"], live["values"] | {"step": "0"}, [])
                figure = {key: first[key] for key in ("figure",) if key in first}
                assert recorded | {"notice": ""} == live | figure | {"idle": []}, events


def test_every_real_board_and_stack_is_recorded_on_the_home_page(site):
    real = {
        "columns": range(8),
        "cells": range(5),
        "cards": ["", *range(1, 14)],
        "to": ["parent", "empty"],
    }
    random, logs = Random(1), []
    for board in product(*real.values()):
        edits = [typing(name, value) for name, value in zip(real, board, strict=True)]
        logs.append(random.sample(edits, len(edits)))
    [root] = [root for root, _ in figures(site, "") if root["id"] == "freecell-capacity"]
    assert all(replay(site, root, logs=logs)["replies"])


@pytest.mark.parametrize(
    "page",
    ["", "hand/puzzle/", "hand/table/", "hand/fewest/", "freecell/slots/", "freecell/pebbles/"],
)
def test_every_shortest_way_to_win_is_recorded_with_undo_at_each_move(site, page):
    def by_taps(move):
        return [f"tap:{pile}" for pile in move[5:].split(">")] if ">" in move else [move]

    games = [each for each in figures(site, page) if each[0]["data-widget"] in GAMES]
    assert games
    for root, start in games:
        logs = [
            [{"do": action} for move in game for action in (move, "undo", *by_taps(move))]
            for game in shortest_games(root["data-widget"], start)
        ]
        replies = replay(site, root, logs=logs)["replies"]
        assert replies
        assert all(reply and "plan is shorter" in reply["answer"] for reply in replies)
