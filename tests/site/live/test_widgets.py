"""Widgets without a browser: whatever a field or a link holds, Python has an answer."""

import json
import re
from html import unescape
from itertools import permutations, product
from random import Random

import pytest

from site_src.live import console, replies
from site_src.live.drawing.markup import join
from tests.known import ROOT
from tests.site.asking import ask, text_of, typing

NAMES = sorted(path.stem for path in (ROOT / "site_src/live/widgets").glob("*/[!_]*.py"))
MARKUP = '"><img src=x>'
TEXTS = [
    *["", " ", "0", "1", "2", "3", "13", "14", "-1", "1e3", "9" * 5000, "٣", MARKUP, "\ud800"],
    *["S", "HD", "SHSHS", "AS AS", "♠AK ♥Q", "0-1-2", "2-1-0", "0-1-99", "0,0,0,0", "S=1"],
    *["source", "source>cell 1", "cell 1", ">", "source>source>source"],
]
WALKS, STEPS = 8, 10


def controls_in(html):
    return [unescape(action) for action in re.findall('data-do="([^"]*)"', html)]


def actions_of(widget, reply):
    """What a reader can do: the widget's buttons, those in its figure, and its gestures."""
    actions = [controls_in(join(widget.buttons))]
    if "problem" not in reply:
        gestures = list(widget.gestures(widget.read(reply["values"])))
        places = re.findall('data-place="([^"]*)"', reply["figure"])
        drags = [f"move:{origin}>{to}" for origin, to in permutations(places, 2)]
        actions += [controls_in(reply["answer"] + reply["figure"]), gestures + drags]
    return [kind for kind in actions if kind]


def any_event(widget, offered, random):
    def text_for(field):
        return random.choice([*field.options] if field.options and random.random() < 0.8 else TEXTS)

    if offered and random.random() < 0.6:
        # A tap may have been made on an earlier figure, while its answer was on the way.
        kind = random.choice(offered if random.random() < 0.3 else offered[-3:])
        return {"do": random.choice(kind), "seed": random.randrange(100)}
    fields = random.sample(widget.fields, random.randint(1, len(widget.fields)))
    if random.random() < 0.3:
        return {"link": {"v": "1"} | {field.name: text_for(field) for field in fields[:2]}}
    return typing(fields[0].name, text_for(fields[0]))


def answered(name, event, values):
    reply = ask(name, event, **values)
    drawn = reply["problem"]["html"] if "problem" in reply else reply["answer"] + reply["figure"]
    assert drawn
    assert "<img" not in drawn
    return reply


@pytest.mark.parametrize("name", NAMES)
def test_any_input_gives_an_answer_or_a_named_problem_and_stays_text(name):
    widget, start = replies.load(name), ask(name)
    seen = {field.name for field in widget.fields if field.label}
    for action in {a.split(":")[0]: a for kind in actions_of(widget, start) for a in kind}.values():
        assert "problem" not in answered(name, action, {})
    for random in map(Random, range(WALKS)):
        reply, sound, offered = start, start, []
        for _ in range(STEPS):
            offered += actions_of(widget, reply)
            event = any_event(widget, offered, random)
            was_sound, reply = "problem" not in reply, answered(name, event, reply["values"])
            if was_sound and "do" in event and "problem" in reply:
                assert reply["problem"]["field"] in seen, "an action broke what no reader can mend"
            # A reader mostly mends a fault before going on.
            if "problem" not in reply:
                sound = reply
            elif random.random() < 0.6:
                reply = sound
        assert ask(name, {"link": {"v": "1", **sound["values"]}})["answer"] == sound["answer"]


@pytest.mark.parametrize(
    ("name", "change", "late"),
    [
        ("hand-play", typing("hand", "SHS"), "move:0-2-4"),
        ("hand-play", typing("move", "card"), "move:0-2-4"),
        ("freecell-play", typing("cells", 0), "move:source>cell 1"),
        ("freecell-pebbles", typing("columns", 1), "move:source>column 3"),
    ],
)
def test_a_move_made_on_a_figure_that_has_since_changed_is_dropped(name, change, late):
    assert ask(name, change, late) == ask(name, change)


READS_CARDS = [
    (name, field.name)
    for name in NAMES
    for field in replies.load(name).fields
    if field.name in ("hand", "start")
]


@pytest.mark.parametrize(("name", "field"), READS_CARDS)
def test_the_notes_on_a_reading_show_beside_its_field(name, field):
    assert ask(name, **{field: "AS KH AS"})["notes"][field].count("Repeated") == 1
    assert not ask(name, **{field: "AS KH 2S"})["notes"]


@pytest.mark.parametrize("name", NAMES)
def test_a_link_opens_with_a_refused_text_in_its_field_and_no_unseen_fault(name):
    widget = replies.load(name)
    for field in widget.fields:
        typed = ask(name, **{field.name: MARKUP})
        if "problem" not in typed:
            continue
        linked = ask(name, {"link": {"v": "1", **typed["values"]}})
        if field.options or not field.label:
            assert "could not be read" in linked["notice"]
            assert linked["values"] == widget.defaults()
        else:
            assert (linked["values"][field.name], linked["notice"]) == (MARKUP, "")
            assert linked["problem"] == typed["problem"]


def pending_link(*events, **fields):
    return {"link": {"v": "1", **fields, "pending": ",".join(map(json.dumps, events))}}


def test_a_link_carries_the_events_that_had_no_answer():
    # This is the form in which links have been copied, so it must go on being read.
    pending = '{"set":"hand","value":"AS KH"},{"do":"add:2D","seed":7}'
    reply = ask("hand-checker", {"link": {"v": "1", "hand": "7x", "pending": pending}})
    assert (reply["values"]["hand"], reply["notice"]) == ("A♠ K♥ 2♦", "")


def test_help_that_had_no_answer_yet_is_not_held_against_a_friend():
    events = [{"do": action, "seed": 0} for action in ("show", "restart")]
    assert "seeing" in ask("hand-play", *events, "move:0-1-2", hand="SHS")["answer"]
    reply = ask("hand-play", pending_link(*events, hand="SHS"), "move:0-1-2")
    assert "Sorted in 1 move." in text_of(reply["answer"])


@pytest.mark.parametrize("name", NAMES)
def test_damaged_events_in_a_link_never_crash_a_widget(name):
    for event in [3, {"do": "deal"}, {"set": "nothing", "value": ""}, {"set": "hand", "value": 1}]:
        assert "steps are damaged" in ask(name, pending_link(event))["notice"]
    offered = actions_of(replies.load(name), ask(name))
    verbs = {action.partition(":")[0] for kind in offered for action in kind} | {"edit", "x"}
    for verb, text in product(sorted(verbs), ["", "99", MARKUP]):
        answered(name, pending_link({"do": f"{verb}:{text}", "seed": 0}), {})


def test_events_are_replayed_in_order():
    typed = {"set": "hand", "value": "AS KH"}
    assert ask("hand-checker", {"do": "deal"}, typed)["values"]["hand"] == "AS KH"
    assert ask("hand-checker", typed, {"do": "add:2D"})["values"]["hand"] == "A♠ K♥ 2♦"


def test_a_tapped_card_never_replaces_text_that_cannot_be_read():
    assert ask("hand-checker", {"do": "add:2D"}, hand="AS KX")["values"]["hand"] == "AS KX"


def test_an_edit_starts_the_plan_afresh():
    assert (
        ask("hand-checker", {"set": "rule", "value": "strict"}, step="1")["values"]["step"] == "0"
    )


@pytest.mark.parametrize("text", ["AS KH 2S", "a♠  k♥ 2♠"])
def test_an_edit_that_means_the_same_keeps_the_game(text):
    reply = ask("hand-play", {"set": "hand", "value": text}, hand="AS KH 2S", moves="0-1-2")
    assert (reply["values"]["hand"], reply["values"]["moves"]) == (text, "0-1-2")


def test_the_seed_decides_a_deal():
    hands = [ask("hand-checker", {"do": "deal", "seed": n})["values"]["hand"] for n in (1, 2, 1)]
    assert hands[0] == hands[2] != hands[1]


def test_a_shuffle_is_idle_only_if_it_can_change_nothing():
    assert "shuffle" in ask("hand-checker", hand="A♠", dealt="yes")["idle"]
    assert "shuffle" not in ask("hand-checker", hand="A♠ K♥", dealt="yes")["idle"]


def test_a_hand_checker_never_calls_an_unproved_plan_shortest():
    hand = "♠23456789TJQKA♥23456789TJQKA"
    reply = ask("hand-checker", hand=hand, by="rank")
    assert reply["unfinished"]
    assert "shortest" not in reply["answer"]
    assert reply["citations"] is None


@pytest.mark.parametrize(
    ("snippet", "printed"),
    [
        ("x = 2\nx + 1\nprint('a')", "3\na\n"),
        ("print(1)\n1 / 0", "1\nError on line 2:\nZeroDivisionError: division by zero\n"),
        ("import handsort\nhandsort.probability(-1)", "HandsortError: cards cannot be negative"),
        ("while True: print('x')", "limit of 20,000 printed characters"),
        ("def (", "SyntaxError"),
    ],
)
def test_the_console(snippet, printed):
    assert printed in console.run(snippet)
