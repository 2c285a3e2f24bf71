"""A plan as a program uses it, and hands as programs hold them."""

import json
import pickle
from collections import deque
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from handsort import (
    Card,
    HandsortError,
    ImpossibleError,
    Move,
    NotationError,
    Plan,
    fewest_moves,
    freecell,
    is_sorted,
    parse_hand,
)
from handsort.decks import GAMES

HAND = "5S KH 2D 9S 4H JC"


@given(
    st.lists(st.sampled_from(GAMES["standard"].cards), max_size=9),
    st.sampled_from(["suit", "rank", "rank-only"]),
    st.sampled_from(["block", "card"]),
)
def test_each_step_lifts_a_block_and_leaves_the_rest_in_order(cards, by, move):
    plan = fewest_moves(cards, by=by, move=move)
    steps = plan.steps(cards)
    assert tuple(step.move for step in steps) == plan.moves
    for step in steps:
        i, j, k = step.move
        assert list(step.lifted) == min(cards[i:j], cards[j:k], key=len)
        rest = cards[: step.start] + cards[step.stop :]
        assert tuple(cards[step.start : step.stop]) == step.lifted
        assert (*rest[: step.to], *step.lifted, *rest[step.to :]) == step.after
        cards = cards[:i] + cards[j:k] + cards[i:j] + cards[k:]
        assert list(step.after) == cards
    assert is_sorted(cards, by=by)


def test_the_command_words_a_plan_as_its_steps_do(run):
    steps = fewest_moves(HAND, by="rank-only").steps(HAND)
    _, out, _ = run("solve", HAND, "--by", "rank-only")
    said = [line for line in out.splitlines() if line.startswith("Move")]
    assert said == [f"Move {number}: {step}" for number, step in enumerate(steps, 1)] != []


@pytest.mark.parametrize(
    ("other", "cause"),
    [("5S KH", "beyond"), (f"{HAND} 3S", "another hand"), ("KH 5S 2D 9S 4H JC", "another hand")],
)
def test_a_hand_that_the_plan_does_not_fit_is_refused(other, cause):
    for plan in (fewest_moves(HAND), pickle.loads(pickle.dumps(fewest_moves(HAND)))):
        with pytest.raises(HandsortError, match=cause):
            plan.steps(other)


def test_a_plan_fits_any_hand_that_it_sorts():
    assert str(*fewest_moves(HAND).steps("SHDSHC")).startswith("take ♠ ♥ (cards 1–2)")


def test_a_copy_of_a_plan_knows_what_sorted_meant():
    with pytest.raises(HandsortError, match="another hand"):
        replace(fewest_moves(HAND), lower_bound=0).steps("KH 5S 2D 9S 4H JC")


def test_a_plan_is_rebuilt_from_the_commands_json(run):
    answer = json.loads(run("solve", HAND, "--by", "rank", "--json")[1])
    plan = Plan(answer["moves"], answer["lower_bound"])
    assert plan == fewest_moves(HAND, by="rank")
    assert list(map(str, plan.steps(answer["hand"])[-1].after)) == answer["result"]


@pytest.mark.parametrize(
    ("moves", "bound", "cause"),
    [
        ([(0, 1)], 1, "three cuts"),
        ((0, 1, 2), 1, "three cuts"),
        ([(2, 1, 0)], 1, "must increase"),
        (None, 0, "a list of moves"),
        ([(0, 1, 2)], "1", "whole number"),
        ([(0, 1, 2)], 2, "more than the moves"),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(moves, bound, cause):
    with pytest.raises(HandsortError, match=cause):
        Plan(moves, bound)


def test_a_notebook_shows_a_table_with_the_red_suits_red():
    table = BeautifulSoup(fewest_moves(HAND).steps(HAND)._repr_html_(), "html.parser")
    cells = [cell.text for cell in table.select("tbody td")]
    assert cells == ["5♠ K♥ 2♦ 9♠ 4♥ J♣", "5♠ K♥", "2♦ 9♠ 5♠ K♥ 4♥ J♣"]
    assert {card.text for card in table.select("[style^=color]")} == {"K♥", "2♦", "4♥"}


@pytest.mark.parametrize("text", ["5S KH 2D 9S", "5♠K♥2♦9♠", "5skh2d9s", "S H D S", "♠AK ♥Q2"])
def test_a_move_reads_a_hand_that_is_text(text):
    a, b, c, d = parse_hand(text)
    assert Move(0, 2, 4).apply(text) == (c, d, a, b)


@pytest.mark.parametrize(
    "text", ["5S KH 2D 9Z", "5SKH2D9Z", "A♠ Z♥", "kng of hearts", "AS KH QZ", "5X 6Y", "abc", "123"]
)
def test_a_move_refuses_a_text_that_is_no_hand(text):
    with pytest.raises(NotationError):
        Move(0, 1, 2).apply(text)


@pytest.mark.parametrize("items", ["SHD", "shd", "♠♥♦", "❤◆◇", [1, 2, 3], range(3), deque("abc")])
def test_a_move_swaps_the_items_of_any_other_sequence(items):
    assert Move(0, 1, 2).apply(items) == (items[1], items[0], items[2])


def test_a_ten_may_be_written_in_digits():
    assert {Card("10", "D")} == {Card("T", "D")}


def test_a_hand_may_be_a_list_of_names():
    names = ["5S", "kh", "2♦", Card("9", "S"), "four of hearts", "JC"]
    assert fewest_moves(names).steps(names) == fewest_moves(HAND).steps(HAND)
    assert is_sorted(["JC", "AS"], into=["JC", "JS", "AS"])
    with pytest.raises(HandsortError, match="item 2"):
        is_sorted(["5S", "KH 2D"])


@pytest.mark.parametrize("stack", ["9H 8S 7D 6C", ["9H", "8S", "7D", "6C"]])
def test_a_stack_may_be_given_by_its_cards(stack):
    assert freecell.plan(stack, 1, 1) == freecell.plan(4, 1, 1)
    assert freecell.move_count(stack, 1, 1) == 9


@pytest.mark.parametrize("question", [freecell.plan, freecell.move_count])
def test_real_cards_are_held_to_the_rules(question):
    with pytest.raises(HandsortError, match="both are red"):
        question("9H 8D", 1, 1)
    with pytest.raises(ImpossibleError, match="king"):
        question("9H 8S", 1, 1, to_empty=True, kings_only=True)
