"""Tables of the seeded samples."""

from handsort.hand.stored.sampled_deals import NEVER, samples
from handsort.tables.files import Cell, Row, Table

LEGEND = (
    "A row says how many deals, out of a seeded sample, needed exactly so many moves of a block "
    "of cards, or of one card, under its rule for the order of the suits."
)


def sampled_table(by: str) -> Table:
    """How many of the sampled deals needed each number of moves, by suit or by rank."""
    rows: list[Row] = []
    for (cards, sorting), sample in samples().items():
        if sorting.by == by:
            move = "card" if sorting.single_cards else "block"
            question: Row = {"cards": cards, "rule": sorting.rule.name, "move": move}
            outcomes: list[tuple[Cell, int]] = [*enumerate(sample.needs), (NEVER, sample.never)]
            rows += [
                question | {"moves": moves, "deals": deals, "out_of": sample.deals}
                for moves, deals in outcomes
                if deals
            ]
    name = "sampled" if by == "suit" else f"sampled-by-{by}"
    order = "by suit" if by == "suit" else "by suit, high to low"
    title = f"The fewest moves {order}, sampled: the standard deck"
    about: dict[str, object] = {"by": by, "deck": "standard", "status": "sampled"}
    return Table(name, title, about, rows, legend=LEGEND)
