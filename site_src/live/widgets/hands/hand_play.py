"""Sort a hand yourself, and try to match the fewest moves."""

import re
from typing import NamedTuple

from handsort.cards import Hand, suits_of
from handsort.errors import HandsortError
from handsort.hand.fewest.solve import plan_for
from handsort.hand.moves import Move, all_moves
from handsort.hand.one_move import lies_sorted
from handsort.hand.plan import replay
from handsort.hand.sorting import Sorting, check_sorting
from handsort.hand.verdict import Reason, verdict, why_unsorted
from handsort.hand.wording import standing
from handsort.numerals import plural
from site_src.live.drawing.cards import draw_hand, is_long
from site_src.live.drawing.markup import Content, Html, button, suited, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside
from site_src.live.parts.hand_fields import MOVE, RULE, deal_thirteen, short_hand
from site_src.live.parts.plan_figure import plan_frames
from site_src.live.parts.stepper import STEP, stepper

MOST_CARDS, MOST_MOVES, MOST_SEEN = 13, 200, 20
PRESETS = {
    "success": {"hand": "5♠ K♥ 2♦ 9♠ 4♥ J♣"},
    "near-miss": {"hand": "Q♦ 7♣ 3♥ 8♦ A♠ 6♥", "rule": "if-possible"},
    "impossible": {"hand": "J♥ 4♦ 9♥ A♦", "rule": "strict"},
}
# From least to most. `hint` is the help on show, and `seen` all that was given, hand by hand.
HELP = {"no": "", "yes": ", with help from a hint", "solution": ", after seeing the solution"}
# What to do with nothing picked up, and then with something.
HOW_BLOCKS = (
    "Drag a card sideways. For a block, tap its first and last cards, then drag.",
    "Drag the raised cards or tap an arrow. Tap another card to take more.",
)
HOW_CARDS = (
    "Drag one card sideways, or tap it to raise it.",
    "Drag the raised card, or tap an arrow.",
)


class State(NamedTuple):
    hand: Hand
    sorting: Sorting
    made: int
    order: tuple[int, ...]
    hint: str
    helped: str
    step: int

    @property
    def now(self) -> Hand:
        return tuple(self.hand[place] for place in self.order)


def parse(form: Form) -> State:
    hand, words = short_hand(form, MOST_CARDS), form["moves"].split()
    sorting = check_sorting(rule=form["rule"], move=form["move"])
    with beside("moves"):
        if not all(re.fullmatch(r"\d\d?-\d\d?-\d\d?", word) for word in words):
            raise HandsortError("a move is three cuts, such as 0-2-4")
        if len(words) > MOST_MOVES:
            raise HandsortError(f"the limit is {MOST_MOVES} moves: undo or start again")
        moves = [Move(*map(int, word.split("-"))) for word in words]
        if not all(map(sorting.allows, moves)):
            raise HandsortError("a move takes one card here, not a block")
        order = replay(range(len(hand)), moves)[-1]
    seen = [kind for kind in HELP if _entry(hand, form["move"], kind) in form["seen"].split()]
    helped = max([form["helped"], *seen], key=list(HELP).index)
    return State(hand, sorting, len(moves), order, form["hint"], helped, form.count("step"))


def _entry(hand: Hand, move: str, kind: str) -> str:
    return f"{suits_of(hand)}-{move}-{kind}"


def _having_seen(form: Form, *kinds: str) -> str:
    """Neither starting again nor a visit to another hand unsees help."""
    new = [_entry(short_hand(form, MOST_CARDS), form["move"], k) for k in kinds if k != "no"]
    return " ".join(list(dict.fromkeys(form["seen"].split() + new))[-MOST_SEEN:])


def _is_solved(state: State) -> bool:
    return lies_sorted(state.now, state.sorting)


def update(form: Form, action: str) -> Values:
    verb, _, move = action.partition(":")
    if verb == "deal" or verb in PRESETS:
        # The impossible hand takes its rule away with it.
        leaving = PRESETS["impossible"].items() <= form.values.items()
        usual = {"rule": RULE.default} if leaving else {}
        return usual | PRESETS.get(verb, {}) | deal_thirteen(form, action)
    # A move made while Python was loading may not fit the hand that has since been typed.
    if verb == "edit" or (verb == "move" and action not in gestures(parse(form))):
        return {}
    made = form["moves"].split()
    # A finished game keeps the score that it earned, so the solution begins a new one.
    if verb == "show" and _is_solved(parse(form)):
        made = []
    moves = {"move": [*made, move], "undo": made[:-1], "restart": []}.get(verb, made)
    hint = {"hint": "yes", "show": "solution"}.get(verb, "no")
    seen = _having_seen(form, form["helped"], form["hint"], hint)
    return {"moves": " ".join(moves), "hint": hint, "step": "0", "seen": seen}


def gestures(state: State) -> dict[str, Move]:
    """The moves that the reader can make, by their actions."""
    moves = () if state.hint == "solution" else all_moves(len(state.hand))
    return {f"move:{m.i}-{m.j}-{m.k}": m for m in moves if state.sorting.allows(m)}


def likely(state: State) -> list[str]:
    """The moves of every shortest plan, or of the hinted one once help has been taken."""
    now, sorting, moves = state.now, state.sorting, gestures(state).items()
    if not moves or verdict(now, sorting).reason in (Reason.SORTED, Reason.IMPOSSIBLE):
        return []
    best = plan_for(now, sorting).moves
    if state.helped != "no":
        return ["hint", *(a for a, move in moves if move == best[0])]
    nearer = [a for a, move in moves if len(plan_for(move.apply(now), sorting).moves) < len(best)]
    return nearer if state.made else [*nearer, "hint", "show", "success", "near-miss"]


def view(state: State) -> View:
    hand, sorting, now = state.hand, state.sorting, state.now
    judged, move = verdict(now, sorting), None
    if judged.reason is Reason.IMPOSSIBLE and (state.made or state.hint != "no"):
        headline, detail = "No move will do.", judged.text
    elif state.hint == "solution":
        plan = plan_for(hand, sorting)
        answer = [tag("p.verdict", standing(plan)), tag("p", "Here it is, from the deal.")]
        return View(answer, _table(state, stepper(plan_frames(hand, plan.moves), state.step)))
    elif _is_solved(state):
        headline, detail = _score(state)
    elif state.hint == "yes":
        plan = plan_for(now, sorting)
        move, headline = plan.moves[0], f"Hint: {plan.steps(now)[0]}."
        detail = f"From here: {standing(plan).lower()}"
    else:
        so_far = f"Not sorted after {plural(state.made, 'move')}."
        headline = so_far if state.made else "Not sorted yet."
        detail = why_unsorted(now, sorting) or ""
    empty_handed, holding = HOW_CARDS if sorting.single_cards else HOW_BLOCKS
    if move:
        empty_handed = "Drag what is raised to the marker."
    how = tag(
        "p.how.needs-js", tag("span.empty-handed", empty_handed), tag("span.holding", holding)
    )
    cards = draw_hand(hand, state.order, move=move, movable=True)
    answer = [tag("p.verdict" + ".yes" * _is_solved(state), suited(headline)), tag("p", detail)]
    return View(answer, _table(state, [how, cards]))


def _score(state: State) -> tuple[str, str]:
    if not state.made:
        return "Already sorted.", "No move is needed."
    headline = f"Sorted in {plural(state.made, 'move')}{HELP[state.helped]}."
    plan = plan_for(state.hand, state.sorting)
    if state.made > plan.lower_bound:
        return headline, f"{standing(plan)} Start again and try to match it."
    if state.helped != "no":
        return headline, "Now try another hand on your own."
    return headline, "That matches the fewest: no plan is shorter."


def _table(state: State, cards: Content) -> Html:
    watching, solved = state.hint == "solution", _is_solved(state)

    def tool(label: str, action: str, usable: object, name: str | None = None) -> Html:
        return button(label, action, aria_disabled=str(not usable).lower(), aria_label=name)

    tools = tag(
        "div.buttons.tools.needs-js",
        tool("Undo", "undo", state.made and not watching),
        tool("Start again", "restart", state.made or watching),
        tool("Hint", "hint", state.hint == "no" and not solved),
        tool("Hide", "hide", True, "Hide the solution")
        if watching
        else tool("Solution", "show", state.made or not solved, "Show the solution"),
    )
    looks = ".solved" * (solved and not watching) + ".long" * is_long(state.hand)
    table = tag("div.game", cards, data_single_cards=state.sorting.single_cards)
    return tag(f"div.baize{looks}", table, tools)


WIDGET = Widget(
    title="Sort a hand yourself",
    fields=[
        Field("hand", "Type a hand of your own", PRESETS["success"]["hand"], multiline=True),
        RULE,
        MOVE,
        Field("moves", None, ""),
        Field("hint", None, "no", HELP),
        Field("seen", None, "", kept=True),
        # Older links carry this in place of `seen`.
        Field("helped", None, "no", HELP),
        STEP,
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=tag(
        "div.buttons.presets",
        button("Warm-up", "success"),
        button("Near miss", "near-miss", aria_label="A near miss"),
        button("Impossible", "impossible"),
        button("Deal 13", "deal", aria_label="Deal 13 cards"),
    ),
    figure_first=True,
    gestures=gestures,
    likely=likely,
)
