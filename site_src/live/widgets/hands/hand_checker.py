"""Type a hand, and get the verdict and a shortest plan."""

from typing import NamedTuple

from handsort.cards import Hand, show
from handsort.decks import GAMES, deal, deck_name, draw
from handsort.errors import HandsortError, sentence
from handsort.hand.fewest.solve import BUDGET, plan_for
from handsort.hand.plan import Plan
from handsort.hand.sorting import Sorting
from handsort.hand.verdict import Reason, verdict
from handsort.hand.wording import sorting_name, standing
from handsort.notation import parse_hand
from handsort.numerals import plural
from handsort.rank_orders import RANK_ORDERS, rank_order_of
from site_src.live.citing.citation import Claim
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import Content, Html, button, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget
from site_src.live.parts.actions import plain_edit
from site_src.live.parts.hand_fields import (
    ANY_RULE,
    GAME_NAMES,
    MOVE,
    ORDERS,
    TRUMPS,
    hand_so_far,
    sorting_of,
)
from site_src.live.parts.picker import after_tap, picker
from site_src.live.parts.plan_figure import PLAN_MARKS, plan_frames, plan_in_words
from site_src.live.parts.stepper import STEP, stepper

EXAMPLE = "Q♥ 4♣ 9♣ A♦ 7♠ 3♥ 10♥ K♠ 6♦ J♣ 2♠ 8♦ 5♦"
SIX_CARDS = "5♠ K♥ 2♦ 9♠ 4♥ J♣"
# A numbered result is about this very hand.
HARDEST_SUIT = parse_hand("♠JQKAT23456789")
ACE_HIGH, AS_IN_GAME = "ace-high", "game"
RANK_NAMES = {name: name.replace("-", " ").capitalize() for name in RANK_ORDERS}
RANK_CHOICES = {AS_IN_GAME: "The game’s ranks"} | RANK_NAMES
NO_SUIT_ORDER = {"rule": ANY_RULE.default, "trumps": TRUMPS.default}
# Enough for nearly every deal, and little enough to keep up with typing.
QUICK_BUDGET = 200


class State(NamedTuple):
    hand: Hand
    # The cards that the picker shows as taken.
    taken: Hand
    # How to sort, or why these cards cannot be sorted as the menus ask.
    sorting: Sorting | HandsortError
    ranks: str
    step: int
    long_search: bool


def parse(form: Form) -> State:
    hand = hand_so_far(form)
    game = _game_of(form, hand)
    ranks = rank_order_of(game) if form["ranks"] == AS_IN_GAME else form["ranks"]
    taken = hand if _is_readers_own(form) else ()
    sorting = _sorting(form, hand, game, ranks)
    return State(hand, taken, sorting, ranks, form.count("step"), form.long_search)


def _game_of(form: Form, hand: Hand) -> str:
    """The chosen game, unless the hand holds a card that its deck lacks."""
    game, deck = form["deck"], GAMES[form["deck"]].cards
    strays = [card for card in hand if card.rank and card not in deck]
    if not strays:
        return game
    if form["by"] != "suit" or form["trumps"] != "none":
        stray = f"{show([strays[0]])} is not in {deck_name(game)}"
        form.note("hand", f"{stray}, so that game’s own ranks and trumps do not apply.")
    return "standard"


def _sorting(form: Form, hand: Hand, game: str, ranks: str) -> Sorting | HandsortError:
    """A refusal is returned, so that the cards are still drawn and the picker still works."""
    rank_order = None if form["by"] == "suit" else RANK_ORDERS[ranks]
    try:
        sorting = sorting_of(form, game, form["by"], rank_order)
        sorting.checked(hand)
    except HandsortError as refusal:
        return refusal
    return sorting


def _is_readers_own(form: Form) -> bool:
    """Whether the picker adds to this hand. After the example or a deal, it starts afresh."""
    return form["hand"] != EXAMPLE and form["dealt"] == "no"


def update(form: Form, action: str) -> Values:
    match action.split(":"):
        case ["deal"]:
            return {"hand": show(deal(form["deck"], form.random())), "dealt": "yes"}
        case ["shuffle"]:
            return _shuffled(form)
        case ["add", card]:
            return _own(after_tap(parse(form).taken, parse_hand(card)[0], form["deck"]))
        case ["remove"]:
            return _own(hand_so_far(form)[:-1])
        case ["clear"]:
            return _own(())
        case ["edit", "hand"]:
            return {"dealt": "no"}
        # Of two menus that clash, the one that was changed last wins.
        case ["edit", "ranks"] if form["by"] == "suit":
            return {"by": "rank"}
        case ["edit", "rule" | "trumps"] if form["by"] == "rank-only":
            return {"by": "rank"}
        case ["edit", "by"] if form["by"] == "rank-only":
            return NO_SUIT_ORDER
    return plain_edit(action)


def _own(hand: Hand) -> Values:
    return {"hand": show(hand), "dealt": "no"}


def _shuffled(form: Form) -> Values:
    hand = hand_so_far(form)
    if len(set(hand)) < 2:
        return {}
    shuffled = draw(hand, len(hand), form.random())
    return {"hand": show(shuffled), "dealt": "no" if _is_readers_own(form) else "yes"}


def view(state: State) -> View:
    hand, sorting = state.hand, state.sorting
    unmoved = draw_hand(hand, range(len(hand))) if hand else None
    if isinstance(sorting, HandsortError):
        return View(tag("p.verdict.fails", sentence(str(sorting))), _table(state, unmoved))
    if not hand:
        return View(tag("p.verdict", "No cards yet. Type, tap or deal some."), _table(state, None))
    judged = verdict(hand, sorting)
    headline = tag("p.verdict.yes" if judged.sortable else "p.verdict", judged.text)
    if judged.reason in (Reason.SORTED, Reason.IMPOSSIBLE):
        return View(headline, _table(state, unmoved), _claim(hand, sorting, judged.text))

    budget = BUDGET if state.long_search else QUICK_BUDGET
    plan = Plan((judged.move,), 1) if judged.move else plan_for(hand, sorting, budget)
    searching = not plan.optimal and not state.long_search
    so_far = f"This plan takes {plural(len(plan.moves), 'move')}. Looking for a shorter one…"
    fewest = tag("p.verdict", so_far if searching else standing(plan))
    # Those who can see the cards step to the end.
    ending = tag("p.unseen", f"It ends as {show(plan.steps(hand)[-1].after)}.")
    answer = headline if judged.move else [fewest, tag("p.note", judged.text)]
    listed = plan_in_words(hand, plan.moves) if len(plan.moves) > 1 else None
    plan_shown = stepper(plan_frames(hand, plan.moves), state.step, unfold=True), listed
    claim = None if searching else _claim(hand, sorting, standing(plan))
    return View([answer, ending], _table(state, plan_shown), claim, searching)


def _table(state: State, cards: Content) -> Html:
    tally = f"Read as {plural(len(state.hand), 'card')}"
    # What the game decides is said here, since the fold of options may be shut.
    if isinstance(state.sorting, Sorting):
        if state.sorting.ranks != RANK_ORDERS[ACE_HIGH]:
            tally += f", {RANK_NAMES[state.ranks].lower()}"
        if state.sorting.jacks:
            tally += f"; {state.sorting.jacks}"
    taken = " ".join(map(str, state.taken))
    return tag("div.baize.checked", tag("p.tally", tally), cards, data_taken=taken)


def _claim(hand: Hand, sorting: Sorting, finding: str) -> Claim:
    statement = f"The hand {show(hand)}, sorted {sorting_name(sorting)}. {finding}"
    if sorting.single_cards:
        return Claim(statement, "computed", "single-cards")
    if hand == HARDEST_SUIT and sorting.by == "rank" and sorting.ranks == RANK_ORDERS[ACE_HIGH]:
        return Claim(statement, "computed", "hardest-by-rank")
    return Claim(statement, "computed", "cycle-bound")


WIDGET = Widget(
    title="Hand checker",
    fields=[
        Field("hand", "Your hand, from left to right", EXAMPLE, multiline=True, omitted=SIX_CARDS),
        ANY_RULE,
        Field("by", "Sort", "suit", ORDERS, folded=True),
        Field("ranks", "Ranks", AS_IN_GAME, RANK_CHOICES, folded=True, omitted=ACE_HIGH),
        TRUMPS,
        MOVE,
        Field("deck", "Game", "bridge", GAME_NAMES),
        STEP,
        # Whether the hand came from the Deal button.
        Field("dealt", None, "no", {"no": "", "yes": ""}, kept=True),
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=[button("Deal", "deal", primary=True), button("Shuffle", "shuffle"), picker()],
    figure_first=True,
    legend=(
        "The fewest moves that sort a hand. A move puts a block of neighbouring cards somewhere "
        "else, and a run is a stretch of one suit. "
        f"{PLAN_MARKS}"
    ),
)
