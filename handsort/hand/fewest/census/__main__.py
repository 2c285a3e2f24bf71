"""Check or write both tables: `python -m handsort.hand.fewest.census`."""

import sys
from functools import partial

from handsort.hand.fewest.census import table_text
from handsort.hand.fewest.census.blocks import BlockCensus
from handsort.hand.fewest.census.cards import tally_cards
from handsort.hand.stored.distribution import BLOCK_TABLE, RUNS, SINGLE_CARD_TABLE
from handsort.hand.stored.rebuild import rebuild

SUMMARY = f"Count the fewest moves for every hand of up to {RUNS} cards, which takes some minutes."
TABLES = {
    SINGLE_CARD_TABLE: lambda: table_text(partial(tally_cards, cards=RUNS)),
    BLOCK_TABLE: lambda: table_text(BlockCensus(RUNS).tally),
}

if __name__ == "__main__":
    sys.exit(rebuild("handsort.hand.fewest.census", SUMMARY, TABLES))
