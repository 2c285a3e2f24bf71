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
from site_src.live.parts.actions import BACK_TO_EXAMPLE, DEAL, plain_edit, thirteen_cards
from site_src.live.parts.hand_fields import MOVE, NAMED_RULES, RULE, short_hand
from site_src.live.parts.plan_figure import PLAN_MARKS, plan_frames
from site_src.live.parts.stepper import STEP, stepper

MOST_CARDS, MOST_MOVES, MOST_SEEN = 13, 200, 20
EXAMPLE = "5♠ K♥ 2♦ 9♠ 4♥ J♣"
# Each makes its point under one rule.
PRESETS = {
    "near-miss": ("Q♦ 7♣ 3♥ 8♦ A♠ 6♥", "if-possible"),
    "impossible": ("J♥ 4♦ 9♥ A♦", "strict"),
}
# From least to most. `hint` is the help on show, and `seen` all that was given, hand by hand.
HELP = {"no": "", "yes": ", with help from a hint", "solution": ", after seeing the solution"}
NO_PLAN = "No move will do."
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
    made = form["moves"].split()
    match action.split(":"):
        case ["example"]:
            return {"hand": form["example"]} | _own_rule(form)
        case ["deal"]:
            return {"hand": thirteen_cards(form)} | _own_rule(form)
        case [name] if name in PRESETS:
            hand, rule = PRESETS[name]
            return {"hand": hand, "rule": rule, "own_rule": form["own_rule"] or form["rule"]}
        case ["edit", "hand"]:
            return _own_rule(form)
        case ["edit", "rule"]:
            return {"own_rule": ""}
        case ["move", move]:
            # A move made while Python was loading may not fit the hand that has since been typed.
            return _game(form, [*made, move]) if action in gestures(parse(form)) else {}
        case ["undo"]:
            return _game(form, made[:-1])
        case ["restart"]:
            return _game(form, [])
        case ["hint"]:
            return _game(form, made, hint="yes")
        case ["show"]:
            # A finished game keeps the score that it earned, so the solution begins a new one.
            return _game(form, [] if _is_solved(parse(form)) else made, hint="solution")
        case ["hide"]:
            return _game(form, made)
    return plain_edit(action)


def _own_rule(form: Form) -> Values:
    """A preset's rule leaves with its hand."""
    return {"rule": form["own_rule"], "own_rule": ""} if form["own_rule"] else {}


def _game(form: Form, moves: list[str], hint: str = "no") -> Values:
    seen = _having_seen(form, form["helped"], form["hint"], hint)
    return {"moves": " ".join(moves), "hint": hint, "step": "0", "seen": seen}


def gestures(state: State) -> dict[str, Move]:
    """The moves that the reader can make, by their actions."""
    moves = () if state.hint == "solution" else all_moves(len(state.hand))
    return {f"move:{m.i}-{m.j}-{m.k}": m for m in moves if state.sorting.allows(m)}


def likely(state: State) -> list[str]:
    """The moves of every shortest plan."""
    now, sorting = state.now, state.sorting
    if verdict(now, sorting).reason in (Reason.SORTED, Reason.IMPOSSIBLE):
        return []
    fewest = len(plan_for(now, sorting).moves)
    moves = gestures(state).items()
    return [a for a, move in moves if len(plan_for(move.apply(now), sorting).moves) < fewest]


def view(state: State) -> View:
    if state.hint == "solution":
        return _solution(state)
    hand, sorting, now = state.hand, state.sorting, state.now
    judged, move = verdict(now, sorting), None
    if judged.reason is Reason.IMPOSSIBLE and (state.made or state.hint == "yes"):
        headline, detail = NO_PLAN, judged.text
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
    heading = tag("p.verdict.yes" if _is_solved(state) else "p.verdict", suited(headline))
    return View([heading, tag("p", detail)], _table(state, [how, cards]))


def _solution(state: State) -> View:
    """The cards cannot be moved while it is on show."""
    hand, judged = state.hand, verdict(state.hand, state.sorting)
    if judged.reason is Reason.IMPOSSIBLE:
        answer = [tag("p.verdict", NO_PLAN), tag("p", judged.text)]
        return View(answer, _table(state, draw_hand(hand, state.order)))
    plan = plan_for(hand, state.sorting)
    answer = [tag("p.verdict", standing(plan)), tag("p", "Here it is, from the deal.")]
    return View(answer, _table(state, stepper(plan_frames(hand, plan.moves), state.step)))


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
    selector = "div.baize.solved" if solved and not watching else "div.baize"
    if is_long(state.hand):
        selector += ".long"
    table = tag("div.game", cards, data_single_cards=state.sorting.single_cards)
    return tag(selector, table, tools)


WIDGET = Widget(
    title="Sort a hand yourself",
    fields=[
        Field("hand", "Type a hand of your own", EXAMPLE, multiline=True),
        RULE,
        MOVE,
        # The hand that the Example button brings back. A page with its own hand sets both.
        Field("example", None, EXAMPLE, kept=True, private=True),
        # The rule to go back to, while a preset's rule stands in for it.
        Field("own_rule", None, "", {"": ""} | NAMED_RULES, kept=True),
        Field("moves", None, ""),
        Field("hint", None, "no", HELP),
        Field("seen", None, "", kept=True, private=True),
        # Older links carry this in place of `seen`.
        Field("helped", None, "no", HELP, private=True),
        STEP,
    ],
    parse=parse,
    view=view,
    update=update,
    buttons=tag(
        "div.buttons.presets",
        BACK_TO_EXAMPLE,
        button("Near miss", "near-miss", aria_label="A near miss"),
        button("Impossible", "impossible"),
        DEAL,
    ),
    figure_first=True,
    gestures=gestures,
    likely=likely,
    legend=(
        "Get each suit together in as few moves as you can. Unless the options say otherwise, "
        "red and black must take turns, and a move takes any block of neighbouring cards. "
        f"{PLAN_MARKS}"
    ),
)
