"""Tables about sorting a hand."""

from fractions import Fraction

from handsort import limits
from handsort.cards import SUITS
from handsort.decks import Deck, deck_name, suit_sizes
from handsort.errors import HandsortError, quote
from handsort.hand.odds.chance import chance_within, deals_within, exact_chances, in_reach
from handsort.hand.rules import Rule
from handsort.hand.sorting import Sorting
from handsort.hand.stored import distribution
from handsort.hand.stored.distribution import RUNS
from handsort.hand.wording import moves_name, order_name
from handsort.tables.files import Row, Table

# The size of a table for the infinite deck, which has no size of its own.
USUAL_CARDS = 52
SUBJECTS = {
    "odds": "The chance of sorting",
    "deals": "The ordered deals that can be sorted",
    "sequences": "The sequences of suits that can be sorted",
}
RULE_MEANINGS = {
    "if-possible": "with colours alternating unless the hand has only one colour",
    "strict": "with colours alternating",
    "any-order": "with the suits in any order",
}


def sortable_table(
    name: str, sorting: Sorting, cards: int | None = None, deck: Deck = "standard", moves: int = 1
) -> Table:
    """For each hand size, the "odds" of sorting it, or how many "deals" or "sequences" are sorted.

    The sizes run from 1 to `cards`, by default as far as the answer is known.
    """
    sizes = suit_sizes(deck)
    if name == "deals" and sizes is None:
        raise HandsortError("the infinite deck has no count of deals: count its sequences")
    if cards is None:
        most = USUAL_CARDS if sizes is None else min(sum(sizes), limits.ODDS_CARDS)
        cards = max(n for n in range(most + 1) if in_reach(moves, n, sorting))
    deals_within(moves, _check_rows(cards), sorting, sizes)  # Any refusal comes first.
    # Counts go as strings, since a JSON number may be rounded when it is read.
    rows: list[Row] = [
        {"cards": n, "probability": chance_within(moves, n, sorting, sizes)}
        if name == "odds"
        else {"cards": n, "count": str(deals_within(moves, n, sorting, sizes))}
        for n in range(1, cards + 1)
    ]
    title = f"{SUBJECTS[name]} in at most {moves_name(moves, sorting)}"
    return _table(name, title, rows, sorting, None if name == "sequences" else deck, moves=moves)


def distribution_table(
    sorting: Sorting, cards: int | None = None, deck: Deck = "standard"
) -> Table:
    """For each hand size, the chance of needing exactly so many moves, or of having no plan."""
    sizes = suit_sizes(deck)
    if cards is None:
        cards = RUNS if sizes is None else min(sum(sizes), RUNS)
    exact_chances(_check_rows(cards), sorting, sizes)  # Any refusal comes first.
    rows: list[Row] = []
    for n in range(1, cards + 1):
        chances = exact_chances(n, sorting, sizes)
        rows += [{"cards": n, "moves": m, "probability": p} for m, p in enumerate(chances)]
        rows.append({"cards": n, "moves": "never", "probability": Fraction(1 - sum(chances))})
    kind = "single-card moves" if sorting.single_cards else "moves"
    return _table("distribution", f"The chance of needing so many {kind}", rows, sorting, deck)


def census_table(sorting: Sorting, cards: int | None = None) -> Table:
    """For each count of runs in each suit, how many patterns need exactly so many moves.

    With single cards the table counts sequences of suits, by their cards in each suit.
    """
    runs = RUNS if cards is None else _check_rows(cards)
    if runs > RUNS:
        raise HandsortError(f"the census reaches {RUNS} cards, not {quote(runs)}")
    found = distribution.table(sorting.rule, single_cards=sorting.single_cards)
    # Any hand can be sorted into any order, so that rule's rows count them all.
    every = distribution.table(Rule("any-order"), single_cards=sorting.single_cards)
    none = [0] * max(map(len, found.values()))
    rows: list[Row] = []
    for counts in sorted(every, key=lambda counts: (sum(counts), counts)):
        if 1 <= sum(counts) <= runs:
            needs = found.get(counts, none)
            row: Row = dict(zip(SUITS, counts, strict=True))
            row |= {f"need_{moves}": number for moves, number in enumerate(needs)}
            rows.append(row | {"never": sum(every[counts]) - sum(needs)})
    title = "The patterns that need so many moves, by their runs in each suit"
    if sorting.single_cards:
        title = "The sequences that need so many single-card moves, by their cards in each suit"
    table = _table("census", title, rows, sorting, None)
    numbered = "The numbered columns are the moves needed."
    if not sorting.single_cards:
        numbered += " A pattern lists the suits of a hand's runs, or stretches of one suit."
    return table._replace(legend=f"{numbered} {table.legend}")


def hypotheses(sorting: Sorting, deck: Deck | None = None) -> dict[str, object]:
    """A question as JSON holds it. `probability` takes it back, but for the `jacks`."""
    jacks = sorting.jacks
    given = {
        "rule": sorting.rule.name,
        "trumps": jacks.trumps if jacks else sorting.rule.trumps,
        "jacks": " ".join(map(str, jacks.cards)) if jacks else None,
        "move": "card" if sorting.single_cards else None,
        "deck": deck if isinstance(deck, str | None) else {s: deck.get(s, 0) for s in SUITS},
    }
    return {name: value for name, value in given.items() if value is not None}


def _table(
    name: str, title: str, rows: list[Row], sorting: Sorting, deck: Deck | None, **more: int
) -> Table:
    setting = ("" if deck is None else f"{deck_name(deck)}, ") + order_name(sorting)
    order = "in that order" if sorting.rule.fixed else RULE_MEANINGS[sorting.rule.name]
    if sorting.rule.trumps:
        order += ", and any trumps at the left"
    lifted = "one card" if sorting.single_cards else "one block of adjacent cards"
    legend = (
        f"A hand is sorted when each suit is together, {order}. "
        f"A move puts {lifted} elsewhere. Computed exactly."
    )
    return Table(name, f"{title}: {setting}", hypotheses(sorting, deck) | more, rows, legend=legend)


def _check_rows(cards: int) -> int:
    if cards == 0:
        raise HandsortError("a table needs at least 1 card, not 0")
    return cards
