"""Find the move that removes two runs, again and again, as the proof of the worst case does."""

from handsort.cards import SUIT_NAMES, SYMBOLS, Hand, suits_of
from handsort.hand.moves import Move
from handsort.hand.rules import Rule
from handsort.hand.runs import runs_of
from handsort.hand.worst_case import double_move, enough_moves
from handsort.numerals import plural
from site_src.live.citing.citation import Claim
from site_src.live.drawing.cards import ROW, draw_hand
from site_src.live.drawing.markup import button, suited, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.actions import BACK_TO_EXAMPLE, DEAL, change_hand
from site_src.live.parts.hand_fields import short_hand
from site_src.live.parts.stepper import STEP, Frame, stepper
from site_src.live.parts.suit_keys import lined_up

MOST_CARDS = 26
EXAMPLE = "7♦ Q♠ 4♥ 9♦ K♣ 2♠ J♥ 6♥ A♣ 3♦ 8♠ 10♣ 5♦"
HARDEST = " ".join("♠♥" * 6 + "♠")


def parse(form: Form) -> tuple[Hand, int]:
    return short_hand(form, MOST_CARDS), form.count("step")


def update(form: Form, action: str) -> Values:
    return {"hand": HARDEST} if action == "hardest" else change_hand(form, action)


def view(state: tuple[Hand, int]) -> View:
    hand, step = state
    now, order = hand, tuple(range(len(hand)))
    frames: list[Frame] = []
    while move := double_move(suits_of(now)):
        # The two cards at the joint, and the two that they will meet.
        four = (move.i - 1, move.j - 1, move.j, move.k)
        frames.append((draw_hand(hand, order, cuts=tuple(move), marked=four), _found(now, move)))
        now, order = move.apply(now), move.apply(order)
    after = f" after {plural(len(frames), 'move')}" if frames else ""
    left = tag("strong", f"{plural(runs_of(now), 'run')}{after}. ")
    finished = f"No joint has its two suits on both sides. A hand this small needs {_most(now)}."
    frames.append((draw_hand(hand, order), [left, finished]))
    bound = f"hand of {plural(runs_of(hand), 'run')} needs {_most(hand)}"
    statement = f"Under the if-possible rule, a {bound} of blocks to be sorted by suit."
    answer = tag("p.verdict", f"A {bound}, under the if-possible rule.")
    figure = lined_up(min(len(hand), ROW), stepper(frames, step, unfold=True))
    return View(answer, figure, Claim(statement, "proved", "worst-case"))


def _most(hand: Hand) -> str:
    moves = enough_moves(runs_of(hand), Rule("if-possible"))
    return f"at most {plural(moves, 'move')}" if moves else "no moves"


def _found(hand: Hand, move: Move) -> list[str]:
    x, y = hand[move.j - 1].suit, hand[move.j].suit
    words = (
        f"The joint {SYMBOLS[x]}|{SYMBOLS[y]} has a {SUIT_NAMES[y]} before it and a "
        f"{SUIT_NAMES[x]} after it. Swapping the two blocks leaves {runs_of(move.apply(hand))}."
    )
    return [tag("strong", f"{runs_of(hand)} runs. "), suited(words)]


WIDGET = Widget(
    title="The move that removes two runs",
    fields=[Field("hand", f"Your hand, up to {MOST_CARDS} cards", EXAMPLE, multiline=True), STEP],
    parse=parse,
    view=view,
    update=update,
    buttons=tag("div.buttons", BACK_TO_EXAMPLE, DEAL, button("A hardest hand", "hardest")),
    figure_first=True,
    legend=(
        "A run is a stretch of one suit, and a joint is where two runs meet. The dashed lines "
        "are a move’s three cuts, and the two blocks between them change places. The raised "
        "cards are a joint and the two cards that it will meet."
    ),
)
