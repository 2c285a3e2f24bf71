"""No tap waits for Python, and Python agrees with every answer given in its place."""

import json
import re
from functools import cache
from itertools import combinations, product
from math import perm, prod
from operator import attrgetter
from random import Random

import pytest
from playwright.sync_api import expect

from handsort import fewest_moves, parse_hand
from handsort.cards import suits_of
from handsort.freecell.model import Position
from handsort.freecell.pebbles import opening, parked
from handsort.freecell.task import Task
from tests.browser.reader import centre, figures, pages_with_widgets
from tests.browser.server import compressed
from tests.site.asking import typing

MOST_BYTES, WALKS = 150_000, 24
GAMES = ("hand-play", "freecell-play", "freecell-pebbles")
TAPS = "[data-do]:not([aria-disabled=true]), option"
# Make each first tap on a fresh copy of each widget, and list those that are left unanswered.
FIRST_TAPS = """async (selector) => {
  const main = document.querySelector('script[type=module]').src;
  const [{ Widget }, { Runtime }] = await Promise.all(
    ['widget/widget', 'python/runtime'].map((name) => import(new URL(`${name}.js`, main))));
  const runtime = new Runtime('trimmed');
  const taps = (root) => [...root.querySelectorAll(selector)];
  const [answered, plainFetch] = [{}, fetch];
  for (const original of document.querySelectorAll('[data-widget]')) {
    const address = new URL(`../${original.dataset.recording}`, main);
    const recorded = await (await plainFetch(address)).json();
    window.fetch = async () => ({ json: () => recorded });
    for (const [n, { dataset, value }] of taps(original).entries()) {
      sessionStorage.clear();
      const root = original.cloneNode(true);
      document.getElementById(root.id).replaceWith(root);
      new Widget(root, runtime);
      const control = taps(root)[n];
      if (dataset.do) control.click();
      else {
        control.selected = true;
        control.closest('select').dispatchEvent(new Event('input', { bubbles: true }));
      }
      for (let turn = 0; turn < 20; turn++) await null;
      answered[`${root.id} ${n} ${dataset.do ?? value}`] = !root.hasAttribute('aria-busy');
    }
  }
  return answered;
}"""
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
REPLAY = """async ([id, logs, whole]) => {
  const main = document.querySelector('script[type=module]').src;
  const [{ Controls }, { fetchRecording }] = await Promise.all(
    ['widget/controls', 'python/recording'].map((name) => import(new URL(`${name}.js`, main))));
  const root = document.getElementById(id);
  const [controls, recording] = [new Controls(root), await fetchRecording(root.dataset.recording)];
  const linked = (link) => controls.linked(link);
  const reply = (events) => recording.reply({ values: controls.start, events }, linked);
  return JSON.stringify(JSON.parse(logs).map(reply).map((each) => (whole ? each : Boolean(each))));
}"""


@pytest.fixture
def no_wasm(reader, host, own_python):
    reader.expects_errors, host.faults["pyodide.asm.wasm"] = True, "missing"


def replay(reader, anchor, logs, whole=True):
    """What the page's script makes of each log, from the recording alone."""
    return json.loads(reader.page.evaluate(REPLAY, [anchor, json.dumps(logs), whole]))


def random_taps(recording, start, random):
    """A walk along recorded ways, with turns of the page and links among them."""
    states = [dict(zip(start, texts, strict=True)) for texts in recording["values"]]
    values, events = start, []
    for _ in range(random.randint(1, 6)):
        if "step" in start and random.random() < 0.4:
            events.append(typing("step", random.randint(0, 3)) | {"quiet": True})
        ways = recording["ways"][states.index(values)] if values in states else []
        if not ways or random.random() < 0.1:
            values = random.choice(states)
            events.append({"link": {"v": "1", **values}})
            continue
        step, outcomes = recording["steps"][random.choice(ways)]
        seed = random.randrange(len(outcomes))
        events.append({"do": step, "seed": seed} if isinstance(step, str) else typing(*step))
        values = values | outcomes[seed]
    return events


@pytest.mark.parametrize("page", pages_with_widgets())
def test_every_first_tap_is_answered_at_once(reader, no_python, page):
    reader.open(page)
    expect(reader.page.locator("[data-widget]:not([data-python])")).to_have_count(0)
    taps = reader.page.locator(f"[data-widget] :is({TAPS})").count()
    answered = reader.page.evaluate(FIRST_TAPS, TAPS)
    assert len(answered) == taps
    assert [tap for tap in answered if not answered[tap]] == []


@pytest.mark.parametrize("page", pages_with_widgets())
def test_random_taps_get_the_same_replies_from_the_recording_as_from_pyodide(
    reader, site, python, page
):
    def from_python(name, start, events):
        request = json.dumps({"widget": name, "values": start, "events": events})
        return json.loads(json.loads(python(request.encode()))["text"])

    reader.open(page)
    for root, start in figures(site, page):
        packed = (site / "assets" / root["data-recording"]).read_bytes()
        assert len(compressed(packed)) <= MOST_BYTES
        random, recording = Random(root["id"]), json.loads(packed)
        logs = [random_taps(recording, start, random) for _ in range(WALKS)]
        answered = [
            each for each in zip(logs, replay(reader, root["id"], logs), strict=True) if each[1]
        ]
        assert len(answered) >= WALKS // 3
        for events, recorded in answered:
            live = from_python(root["data-widget"], start, events)
            assert (recorded["values"], live["notice"]) == (live["values"], ""), events
            if recorded | {"notice": ""} != live:
                # The page's script turns to the frame, and no button is held to be idle.
                first = from_python(root["data-widget"], live["values"] | {"step": "0"}, [])
                turned = {key: first[key] for key in ("figure",) if key in first} | {"idle": []}
                assert recorded | {"notice": ""} == live | turned, events


def test_every_real_board_and_stack_is_recorded_on_the_home_page(reader):
    real = {
        "columns": range(8),
        "cells": range(5),
        "cards": ["", *range(1, 14)],
        "to": ["parent", "empty"],
        "fill": ["any", "kings"],
    }
    random, logs = Random(1), []
    for board in product(*real.values()):
        edits = [typing(name, value) for name, value in zip(real, board, strict=True)]
        logs.append(random.sample(edits, len(edits)))
    reader.open("")
    assert all(replay(reader, "freecell-capacity", logs, whole=False))


def test_a_player_asks_about_a_stack_without_python(reader, no_wasm):
    calculator = reader.open("", "freecell-capacity", live=False)
    for action in ["more:cards"] * 9 + ["less:columns", "more:cells"]:
        calculator.root.locator(f'[data-do="{action}"]').click()
    calculator.says("No: 8 is the most")
    calculator.enter(cells=4)
    calculator.says("Yes, in")
    calculator.enter(to="empty")
    calculator.says("No: 5 is the most")


def shortest_games(name, start):
    """Every shortest way to win, as the actions of its drags."""
    if name == "hand-play":
        return sorting_games(suits_of(parse_hand(start["hand"])), start["move"])
    cards, columns = int(start["cards"]), int(start["columns"])
    if name == "freecell-pebbles":
        games, won = [(opening(cards, columns), [])], parked
    else:
        games, won = (
            [(Position.of(Task(cards, columns, int(start["cells"]))), [])],
            attrgetter("done"),
        )
    seen = set()
    while not any(won(position) for position, _ in games):
        seen |= {str(position.piles) for position, _ in games}
        games = [
            (after, [*moves, f"move:{step.origin}>{step.destination}"])
            for position, moves in games
            for step in position.legal_steps()
            if str((after := position.after(step)).piles) not in seen
        ]
    return [moves for position, moves in games if won(position)]


@cache
def fewest(suits, move):
    return len(fewest_moves(suits, move=move).moves)


@cache
def sorting_games(suits, move):
    if not fewest(suits, move):
        return [[]]
    return [
        [f"move:{i}-{j}-{k}", *rest]
        for i, j, k in combinations(range(len(suits) + 1), 3)
        if move == "block" or 1 in (j - i, k - j)
        if fewest(after := suits[:i] + suits[j:k] + suits[i:j] + suits[k:], move)
        < fewest(suits, move)
        for rest in sorting_games(after, move)
    ]


@pytest.mark.parametrize(
    "page",
    ["", "hand/puzzle/", "hand/table/", "hand/fewest/", "freecell/slots/", "freecell/pebbles/"],
)
def test_every_shortest_way_to_win_is_recorded_with_undo_at_each_move(reader, site, page):
    def by_taps(move):
        return [f"tap:{pile}" for pile in move[5:].split(">")] if ">" in move else [move]

    reader.open(page)
    games = [each for each in figures(site, page) if each[0]["data-widget"] in GAMES]
    assert games
    for root, start in games:
        logs = [
            [{"do": action} for move in game for action in (move, "undo", *by_taps(move))]
            for game in shortest_games(root["data-widget"], start)
        ]
        replies = replay(reader, root["id"], logs)
        assert replies
        assert all(reply and "plan is shorter" in reply["answer"] for reply in replies)


def test_a_stack_is_carried_without_python(reader, site, no_wasm):
    game = reader.open("freecell/slots/", "freecell-play", live=False)
    start = json.loads(game.root.get_attribute("data-start"))["values"]
    moves = [move[5:].split(">") for move in shortest_games("freecell-play", start)[-1]]
    for made, (origin, destination) in enumerate(moves, 1):
        game.place(origin).click()
        game.says("is picked up")
        game.place(destination).click()
        game.says(f"{made} move")
        game.button("Undo").click()
        expect(game.status).not_to_contain_text(f"{made} move")
        reader.drag(game.place(origin), centre(game.place(destination)))
        game.says(f"{made} move")
    game.says("No plan is shorter")


def test_spades_are_piled_up_and_suits_spread_evenly_without_python(reader, no_wasm):
    builder = reader.open("hand/counting/", "hand-builder", live=False)
    held = "SHS"
    for suits in ("S" * 10, "S" * 13, "SHCD" * 3 + "S", "DHSC" * 3 + "D"):
        for suit in suits:
            builder.root.locator(f'[data-do="add:{suit}"]').click()
            held += suit
            weight = prod(perm(13, held.count(each)) for each in "SHCD")
            builder.says(re.compile(r"Weight: " + r"\s?".join(str(weight)) + " deal"))
        builder.button("Clear").click()
        held = ""


def test_tapped_cards_show_until_python_answers(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    checker.root.locator(".picker summary").click()
    for action in ("add:AS", "add:KH", "add:2S", "add:9D", "add:KH", "add:TC", "add:3C", "remove"):
        checker.root.locator(f'[data-do="{action}"]').click()
    tapped = checker.root.locator(".tapped")
    expect(tapped).to_be_visible()
    expect(tapped).to_contain_text("The answer is on its way")
    expect(tapped.locator(".card")).to_have_text(["A♠", "2♠", "9♦", "10♣"])
    assert checker.cards() == ""
    expect(checker.root.locator(".picker [aria-pressed=true]")).to_have_count(4)
    host.release.set()
    expect(tapped).to_have_count(0)
    assert checker.cards() == "A♠ 2♠ 9♦ 10♣"


def test_the_tables_of_capacity_and_odds_need_no_python(reader, no_python):
    calculator = reader.open("", "freecell-capacity", live=False)
    for columns in range(8):
        for cells in range(5):
            calculator.enter(columns=columns, cells=cells)
            calculator.says(f"{2**columns * (cells + 1)} card")
    odds = reader.open("hand/odds/", "odds-calculator", live=False)
    odds.enter(cards=1)
    for cards in range(2, 14):
        odds.root.locator('[data-do="more:cards"]').click()
        odds.says(f"{cards} cards")
    odds.says("30785713171")
    expect(odds.root).not_to_have_attribute("data-live", "true")


def test_the_puzzle_is_played_to_its_end_after_a_false_start(reader, no_python):
    play = reader.open("hand/puzzle/", "hand-play", live=False)
    play.button("jack of clubs").click()
    play.button("Put the block before card 3").click()
    play.says("Not sorted after 1 move")
    play.button("Undo").click()
    play.says("Not sorted yet")
    for name in ("five of spades", "king of hearts", "Put the block before card 5"):
        play.button(name).click()
    play.says("Sorted in 1 move")


def test_recorded_deals_differ_and_python_carries_on_from_the_last(reader, host, no_python):
    checker = reader.open("", "hand-checker", live=False)
    hands = {checker.field("hand").input_value()}
    for _ in range(4):
        dealt = checker.field("hand").input_value()
        checker.button("Deal").click()
        expect(checker.field("hand")).not_to_have_value(dealt)
        hands.add(checker.field("hand").input_value())
        checker.button("Next").dispatch_event("click")
    assert len(hands) == 5
    shown = checker.cards(), checker.status.text_content()
    host.release.set()
    checker.settle()
    assert (checker.cards(), checker.status.text_content()) == shown
    checker.enter(by="rank")
    checker.settle()
    checker.enter(by="suit")
    expect(checker.status).to_have_text(shown[1])


def test_what_must_wait_shows_the_download_and_counters_do_not_wait(reader, host, own_python):
    host.faults["pyodide.asm.wasm"] = "stalled"
    calculator = reader.open("", "freecell-capacity", live=False)
    calculator.enter(cells=999)
    more = calculator.root.locator('[data-do="more:cells"]')
    more.click()
    expect(calculator.field("cells")).to_have_value("1000")
    expect(more).to_be_disabled()
    expect(calculator.status).to_contain_text(re.compile(r"Waiting for Python… +[1-8]\d%"))


def test_with_save_data_python_loads_only_when_it_is_needed(reader, host):
    reader.page.add_init_script(SAVE_DATA)
    calculator = reader.open("", "freecell-capacity", live=False)
    calculator.enter(cells=3)
    calculator.says("16 cards")
    expect(calculator.root).to_have_attribute("data-python", "idle")
    calculator.enter(cells=99)
    calculator.says("400 cards")
    expect(calculator.root).to_have_attribute("data-live", "true")


def test_without_the_recording_python_answers(reader, host):
    reader.page.route("**/answers-*", lambda route: route.fulfill(body="<!doctype html>"))
    calculator = reader.open("", "freecell-capacity")
    calculator.enter(cells=3)
    calculator.says("16 cards")
