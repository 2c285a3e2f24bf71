"""The checker's options and hand-play's score, as the browser asks for them."""

from random import Random

import pytest

from handsort import parse_hand
from handsort.decks import GAMES
from handsort.rank_orders import RANK_ORDERS
from site_src.live.kit.widget import Form
from site_src.live.replies import load, render
from tests.site.asking import ask, text_of, typing


def link(**fields):
    return {"link": {"v": "1", **fields}}


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"by": "rank"}, "A♠ K♠ 10♠ 2♠ 5♥"),
        ({"by": "rank-ascending"}, "2♠ 10♠ K♠ A♠ 5♥"),
        ({"by": "rank", "ranks": "ten-high"}, "A♠ 10♠ K♠ 2♠ 5♥"),
        ({"by": "rank-ascending", "ranks": "ace-low"}, "A♠ 2♠ 10♠ K♠ 5♥"),
        ({"by": "rank", "rule": "strict", "trumps": "H"}, "5♥ A♠ K♠ 10♠ 2♠"),
        ({"by": "rank-only", "rule": "if-possible"}, "A♠ K♠ 10♠ 5♥ 2♠"),
        ({"by": "rank-only", "rule": "if-possible", "ranks": "ace-low"}, "K♠ 10♠ 5♥ 2♠ A♠"),
    ],
)
def test_the_checker_sorts_as_its_options_say(options, ending):
    reply = ask("hand-checker", **{"hand": "KS 2S 5H AS TS", "rule": "SHCD"} | options)
    assert f"It ends as {ending}." in reply["answer"]


@pytest.mark.parametrize("order", [typing("rule", "SHCD"), typing("trumps", "H")])
def test_of_rank_alone_and_an_order_of_suits_the_later_choice_wins(order):
    alone = typing("by", "rank-only")
    assert ask("hand-checker", order, alone) == ask("hand-checker", alone)
    assert ask("hand-checker", alone, order) == ask("hand-checker", order, by="rank")


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("sh sh s", "The fewest is 2 moves, proved shortest"),
        ("SHCDSHCD", "8 runs"),
        ("2H 3D", "never be sorted"),
    ],
)
def test_the_checker_gives_its_reason(hand, said):
    assert said in ask("hand-checker", hand=hand, rule="strict")["answer"]


@pytest.mark.parametrize("hand", ["5S KH 2S 2D haha", "5S KH 2S 2D xD", "5S KH 2S 2D *"])
def test_the_checker_reads_the_hand_that_was_meant_or_refuses_it(hand):
    reply = ask("hand-checker", typing("hand", hand))
    assert reply["values"]["hand"] == hand
    if "problem" in reply:
        assert hand.split()[-1] in reply["problem"]["html"]
        assert "citations" not in reply
    else:
        assert "The hand 5♠ K♥ 2♠ 2♦," in reply["citations"]["text"]


@pytest.mark.parametrize("seed", range(40))
def test_the_text_that_the_picker_writes_reads_as_the_cards_tapped(seed):
    random = Random(seed)
    keys = [rank + suit for rank in "A2TQ????" for suit in "SHCD"]
    tapped = random.sample(keys, random.randint(1, 8))
    reply = ask("hand-checker", *(f"add:{key}" for key in tapped))
    assert f'data-taken="{" ".join(tapped)}"' in reply["figure"]


def test_single_cards_take_more_moves_than_blocks():
    hand = "5S KH 2D 9S 4H JC"
    assert "One move sorts" in ask("hand-checker", hand=hand)["answer"]
    assert "The fewest is 2 moves" in ask("hand-checker", hand=hand, move="card")["answer"]


def test_a_rank_order_is_no_obstacle_to_sorting_by_suit():
    assert ask("hand-checker", ranks="ace-low")["answer"] == ask("hand-checker")["answer"]


def test_choosing_a_rank_order_sorts_by_rank():
    assert ask("hand-checker", {"set": "ranks", "value": "ace-low"})["values"]["by"] == "rank"


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_sorted_by_its_games_ranks(game):
    reply = ask("hand-checker", "deal", deck=game, by="rank")
    ten_high = game in ("skat", "belote", "pinochle", "double-pinochle")
    assert ("ten high" in reply["figure"]) == ten_high
    assert "fails" not in reply["answer"]


@pytest.mark.parametrize(
    ("actions", "values", "hand"),
    [
        (["add:AS", "add:2H"], {}, "AS 2H"),
        (["deal", "add:AS"], {}, "AS"),
        (["deal", typing("rule", "strict"), "add:AS"], {}, "AS"),
        (["deal", typing("deck", "skat"), "shuffle", typing("by", "rank"), "add:AS"], {}, "AS"),
        (["deal", typing("hand", "2H"), "add:AS"], {}, "2H AS"),
        (["deal", "clear", "add:2H", "add:AS"], {}, "2H AS"),
        (["shuffle", "add:AS"], {}, "AS"),
        (["add:AS"], {"hand": "2H"}, "2H AS"),
        (["add:AS", {"set": "rule", "value": "strict"}, "add:2H"], {}, "AS 2H"),
        (["add:AS", "add:2H", "add:AS"], {}, "2H"),
        (["add:AS", "add:AS"], {"deck": "pinochle"}, "AS AS"),
        (["add:?S", "add:?S"], {}, "S S"),
    ],
)
def test_the_picker_builds_the_readers_own_hand(actions, values, hand):
    assert parse_hand(ask("hand-checker", *actions, **values)["values"]["hand"]) == parse_hand(hand)


@pytest.mark.parametrize(
    ("actions", "score"),
    [
        (["move:0-2-4"], "Sorted in 1 move.</p><p>That matches the fewest"),
        (["move:0-1-2", "undo", "move:0-2-4"], "Sorted in 1 move."),
        (["hint", "move:0-2-4"], "with help from a hint"),
        (["hint", "restart", "move:0-2-4"], "with help from a hint"),
        (["show", "hide", "hint", "move:0-2-4"], "after seeing the solution"),
        (["show", "example", "move:0-2-4"], "after seeing the solution"),
        (["hint", "near-miss", "show", "example", "move:0-2-4"], "with help from a hint"),
        (["show", typing("rule", "strict"), "move:0-2-4"], "after seeing the solution"),
        (["near-miss", "show", "example", "move:0-2-4"], "Sorted in 1 move."),
        ([link(helped="yes", moves="0-2-4")], "with help from a hint"),
        ([link(hint="solution"), "hide", "move:0-2-4"], "after seeing the solution"),
        (["move:0-2-4", "show", "hide"], "Not sorted yet."),
        (["move:0-1-2", "show", "hide"], "after 1 move"),
    ],
)
def test_the_score_owns_up_to_help(actions, score):
    assert score in ask("hand-play", *actions)["answer"]


@pytest.mark.parametrize(
    ("events", "rule"),
    [
        (["impossible", "deal"], "if-possible"),
        (["impossible", "hint", "example"], "if-possible"),
        (["impossible", "impossible"], "strict"),
        (["impossible", typing("hand", "HDH")], "if-possible"),
        (["impossible", typing("hand", "HDX"), typing("hand", "HDH")], "if-possible"),
        (["impossible", "near-miss", "impossible", "example"], "if-possible"),
        (["impossible", typing("rule", "any-order"), typing("hand", "HDH")], "any-order"),
        ([typing("rule", "any-order"), "near-miss", typing("hand", "HDH")], "any-order"),
        ([typing("rule", "strict"), "impossible", "deal"], "strict"),
        ([typing("rule", "strict"), "deal"], "strict"),
        ([typing("rule", "strict"), "example"], "strict"),
    ],
)
def test_only_the_readers_own_rule_outlasts_a_hand(events, rule):
    assert ask("hand-play", *events)["values"]["rule"] == rule


def test_a_link_to_the_impossible_hand_lends_its_rule_too():
    sent = ask("hand-play", "impossible")["values"]
    assert ask("hand-play", link(**sent), typing("hand", "HDH"))["values"]["rule"] == "if-possible"


@pytest.mark.parametrize("hand", ["example", "near-miss", "impossible"])
@pytest.mark.parametrize("help_", ["hint", "show"])
def test_cards_can_be_moved_just_when_the_move_is_recorded(hand, help_):
    movable = "data-movable" in ask("hand-play", hand, help_)["figure"]
    recorded = ask("hand-play", hand, help_, "move:0-1-2")["values"]["moves"] == "0-1-2"
    assert movable == recorded == (help_ == "hint")


def test_the_example_is_the_pages_own_deal():
    page = {"hand": "AS KH 2S", "example": "AS KH 2S"}
    reply = ask("hand-play", "deal", "move:0-1-2", "example", **page)
    assert reply == ask("hand-play", **page)


@pytest.mark.parametrize(
    "name", ["cards-that-stay", "rule-of-thumb", "double-move", "move-browser", "three-cuts"]
)
def test_the_example_comes_back_after_a_typo(name):
    reply = ask(name, typing("hand", "AS KX"), "example")
    assert reply["values"]["hand"] == ask(name)["values"]["hand"]


@pytest.mark.parametrize("name", ["hand-checker", "hand-play", "three-cuts", "odds-calculator"])
def test_an_unknown_action_is_taken_for_no_other(name):
    widget = load(name)
    with pytest.raises(ValueError, match="unknown action"):
        widget.update(Form(widget.fields, widget.defaults()), "remvoe")


SKAT = typing("deck", "skat"), "deal"


@pytest.mark.parametrize(
    ("events", "ranks"),
    [
        ([typing("ranks", "ten-high"), "deal"], "ten-high"),
        ([*SKAT, typing("ranks", "ace-high"), "deal"], "ace-high"),
        ([*SKAT, typing("hand", "AS TS KS 2H")], "ace-high"),
        ([*SKAT, "add:2H"], "ace-high"),
        ([*SKAT, typing("deck", "bridge"), "deal"], "ace-high"),
        ([*SKAT, typing("hand", "AS TS KS 7H")], "ten-high"),
        ([typing("hand", "AS TS KS 7H"), typing("deck", "skat")], "ten-high"),
        ([link(hand="AS TS KS", deck="skat")], "ace-high"),
        ([link(hand="AS TS KS", deck="skat", ranks="ten-high", chooser="game")], "ten-high"),
        ([link(hand="AS 2S", ranks="ace-low"), "deal"], "ace-low"),
        ([{"set": "step", "value": "1"}, typing("ranks", "ace-low"), "deal"], "ace-low"),
    ],
)
def test_the_ranks_follow_the_hand_until_the_reader_chooses_them(events, ranks):
    reply = ask("hand-checker", *events, by="rank")
    assert RANK_ORDERS[ranks] in reply["citations"]["text"]
    assert (ranks.replace("-", " ") in reply["figure"]) == (ranks != "ace-high")


@pytest.mark.parametrize(
    ("game", "hand", "ending", "said"),
    [
        ("euchre", "AD JD 9S AH JH", "J♥ J♦ A♥ 9♠ A♦", "the left bower, the jack of diamonds"),
        ("skat", "JD KH 9S JC TH", "J♣ J♦ 10♥ K♥ 9♠", "all four jacks"),
    ],
)
def test_a_games_jacks_sort_as_trumps_and_its_link_keeps_that(game, hand, ending, said):
    choices = typing("trumps", "H"), typing("by", "rank")
    reply = ask("hand-checker", typing("deck", game), "deal", *choices, typing("hand", hand))
    assert f"It ends as {ending}." in reply["answer"]
    assert said in reply["figure"]
    assert said in reply["citations"]["text"]
    assert ask("hand-checker", link(**reply["values"])) == reply


def test_a_hand_from_another_deck_keeps_its_printed_suits_and_is_told_so():
    reply = ask("hand-checker", deck="euchre", trumps="H", by="rank", hand="JD 2S AH")
    assert "It ends as A♥ 2♠ J♦." in reply["answer"]
    assert "2♠ is not in the euchre deck" in reply["notes"]["hand"]
    assert "bower" not in reply["figure"]


def test_trumps_against_a_fixed_order_are_refused_in_the_menus_words():
    problem = ask("odds-calculator", rule="SHCD", trumps="H")["problem"]
    said = text_of(problem["html"]).replace("\N{VARIATION SELECTOR-15}", "")
    assert problem["field"] == "trumps"
    assert "“Hearts trumps”" in said
    assert "“Fixed order ♠ ♥ ♣ ♦”" in said
    assert "problem" not in ask("odds-calculator", rule="SHCD", trumps="S")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"rule": "SHCD", "trumps": "H"}, "contradicts"), ({"by": "rank"}, "with no rank")],
)
def test_the_checker_draws_cards_that_it_cannot_sort_and_answers_with_the_cause(options, cause):
    reply = ask("hand-checker", "add:?H", "add:AS", **options)
    assert cause in reply["answer"]
    assert 'data-taken="?H AS"' in reply["figure"]
    assert reply["citations"] is None


def test_the_rule_of_thumb_ticks_each_merge():
    figure = ask("rule-of-thumb", hand="SHCSHCD")["figure"]
    assert figure.count(">✓<") == 3
    assert "That makes 3 merges." in figure
    figure = ask("rule-of-thumb", hand="SHD")["figure"]
    assert (figure.count(">✓<"), figure.count(">✗<")) == (0, 2)
    assert "That mends the colours." in figure


@pytest.mark.parametrize(("cuts", "marks"), [("0 1 3", 1), ("0 1 2", 2)])
def test_no_end_of_the_row_is_marked_as_a_joint(cuts, marks):
    figure = ask("three-cuts", hand="SHC", cuts=cuts)["figure"]
    assert figure.count("<b>✗</b>") == marks


def test_every_menu_has_the_same_words_for_an_order():
    menus = [load(name).fields for name in ("cards-that-stay", "hand-checker")]
    some, every = (field.options for fields in menus for field in fields if field.name == "by")
    assert some.items() <= every.items()


def test_the_hardest_suit_is_credited_as_its_own_result():
    checker = load("hand-checker")
    values = checker.defaults() | {"hand": "♠JQKAT23456789", "by": "rank"}
    assert "Result 10," in render(checker, values, long_search=True)["citations"]["text"]


def test_a_released_link_to_the_rule_of_thumb_keeps_its_plan():
    assert "takes 1 move" in ask("rule-of-thumb", hand="HDHS")["answer"]
    assert "takes 2 moves" in ask("rule-of-thumb", link(hand="HDHS"))["answer"]


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("hand-checker", {"hand": "AS KS TS", "deck": "bridge", "ranks": "ten-high"}),
        ("hand-play", {"hint": "yes", "helped": "solution"}),
    ],
)
def test_a_link_sets_its_own_fields_and_no_others(name, fields):
    assert ask(name, link(**fields))["values"] == ask(name)["values"] | fields


def test_a_block_is_refused_where_a_move_takes_one_card():
    assert "one card" in ask("hand-play", move="card", moves="0-2-4")["problem"]["html"]
    assert "Sorted in 2" in ask("hand-play", move="card", moves="0-1-3 0-1-4")["answer"]
