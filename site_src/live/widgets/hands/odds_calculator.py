"""The exact chance for any hand size, rule and deck."""

from fractions import Fraction
from typing import NamedTuple

from handsort import limits
from handsort.decks import GAMES, Deck, check_deal, deck_name, read_deck, suit_sizes
from handsort.hand.odds.chance import chance_within
from handsort.hand.rules import Rule
from handsort.hand.sorting import Sorting
from handsort.hand.stored.distribution import MOVES_AT_ANY_SIZE, RUNS
from handsort.hand.wording import moves_name, odds_statement, order_name
from handsort.hand.worst_case import enough_moves
from handsort.numerals import decimal, percent, plural
from site_src.live.citing.citation import Claim
from site_src.live.drawing.markup import button, exact, tag
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside
from site_src.live.parts.actions import plain_edit
from site_src.live.parts.hand_fields import ANY_RULE, GAME_NAMES, MOVE, TRUMPS, sorting_of

DECKS = GAME_NAMES | {
    "standard": "Standard deck",
    "infinite": "Infinite",
    "custom": "Typed suit sizes",
}
STANDARD = suit_sizes("standard")
# The questions of one move that have a numbered result to themselves, whatever the deck is called.
RESULTS = {
    (6, Rule("if-possible"), STANDARD): "six-cards",
    (6, Rule("strict"), STANDARD): "six-cards-strict",
    (13, Rule("if-possible"), STANDARD): "thirteen-cards",
    (13, Rule("strict"), STANDARD): "thirteen-cards-strict",
    (6, Rule("if-possible"), suit_sizes("infinite")): "infinite-deck",
}
# A fraction with more characters goes below the controls, which it would push off a phone.
SHORT_FRACTION = 100


class State(NamedTuple):
    chance: Fraction
    cards: int
    sorting: Sorting
    deck: Deck
    moves: int


def parse(form: Form) -> State:
    cards, moves = form.count("cards"), form.count("moves")
    with beside("sizes"):
        deck = read_deck(form["sizes"]) if form["deck"] == "custom" else form["deck"]
        sizes = suit_sizes(deck)
    sorting = sorting_of(form, deck)
    with beside("cards"):
        check_deal(cards, sizes)
    with beside("moves"):
        return State(chance_within(moves, cards, sorting, sizes), cards, sorting, deck, moves)


def update(form: Form, action: str) -> Values:
    """Keep the deck, its suit sizes and its game's hand in step."""
    deck = form["deck"]
    match action:
        case "edit:sizes":
            return {"deck": "custom"}
        case "edit:deck" if deck == "custom":
            # The infinite deck leaves no sizes to start from.
            return {} if form["sizes"].strip() else _sizes("standard")
        case "edit:deck" | "usual":
            usual = _usual_hand(deck)
            return _sizes(deck) | ({"cards": str(usual)} if usual else {})
    return plain_edit(action)


def view(state: State) -> View:
    chance, cards, sorting, deck, moves = state
    outcome = f"can be sorted in at most {moves_name(moves, sorting)}" if moves else "come sorted"
    rare = f" About 1 in {_roughly(1 / chance)}." if 0 < chance < Fraction(1, 10) else None
    fraction = tag("p", "Exactly ", exact(chance), ".", rare)
    short = len(str(chance)) <= SHORT_FRACTION
    deals = f"deals of {plural(cards, 'card')} from {deck_name(deck)}"
    answer = [
        tag("p.headline", "" if chance.denominator == 1 else "≈ ", percent(chance)),
        tag("p", f"of {deals} {outcome}, by suit under {order_name(sorting)}."),
        fraction if short else tag("p", "The exact fraction is below."),
    ]
    figure = [] if short else [fraction]
    if (usual := _usual_hand(deck)) not in (None, cards):
        figure.append(tag("p.needs-js", button(f"Use this game's hand of {usual}", "usual")))
    statement = odds_statement(chance, cards, sorting, deck, moves, in_tex=True)
    return View(tag("div.odds", answer), figure, Claim(statement, "computed", _result(state)))


def _sizes(deck: str) -> Values:
    return {} if deck == "custom" else {"sizes": ", ".join(map(str, suit_sizes(deck) or ()))}


def _usual_hand(deck: Deck) -> int | None:
    """The standard deck is no one game's."""
    is_game = isinstance(deck, str) and deck in GAMES and deck != "standard"
    return GAMES[str(deck)].hand_size if is_game else None


def _result(state: State) -> str:
    """The numbered result that an answer follows from."""
    _, cards, sorting, deck, moves = state
    rule, sizes = sorting.rule, suit_sizes(deck)
    if (cards, rule, sizes) == (2, Rule("strict"), STANDARD):
        return "two-cards"
    if sorting.single_cards:
        return "single-card-mean" if cards <= RUNS else "single-cards"
    if moves == 1 and (cards, rule, sizes) in RESULTS:
        return RESULTS[cards, rule, sizes]
    if moves == 1 and rule == Rule("if-possible") and deck == "infinite":
        return "sortable-sequences"
    if moves <= 1:
        return "closed-form"
    if cards == 13 and rule == Rule("if-possible") and moves >= enough_moves(cards, rule):
        return "six-moves"
    if cards > RUNS and moves > MOVES_AT_ANY_SIZE:
        return "worst-case"
    return "fixed-order-mean" if rule.fixed else "mean-moves"


def _roughly(value: Fraction) -> str:
    return f"{round(value):,}" if value < 10**12 else decimal(value, 3)


WIDGET = Widget(
    title="Odds calculator",
    fields=[
        Field("cards", "Cards in the hand", "6", span=(0, limits.ODDS_CARDS)),
        Field("moves", "Moves allowed", "1", span=(0, limits.ODDS_CARDS)),
        Field("deck", "Game or deck", "standard", DECKS),
        Field("sizes", "Suit sizes (♠♥♣♦)", "13, 13, 13, 13"),
        ANY_RULE,
        MOVE,
        TRUMPS,
    ],
    parse=parse,
    view=view,
    update=update,
    after_link=lambda form: _sizes(form["deck"]),
    legend=(
        "Sorting by suit brings each suit together, and a move puts a block of neighbouring "
        "cards, or one card, somewhere else. The if-possible rule makes red and black take "
        "turns where they can, and the strict rule always."
    ),
)
