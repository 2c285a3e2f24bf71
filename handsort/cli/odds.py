"""`handsort odds` and `handsort table`."""

import json
import sys
from argparse import Namespace
from inspect import signature

from handsort.cli.flags import Commands, Parser, add_command, count
from handsort.cli.output import answer, warn
from handsort.cli.sorting_flags import add_sorting_by_suit, sorting_of
from handsort.decks import GAMES, deck_name, read_deck, suit_sizes
from handsort.errors import HandsortError
from handsort.hand.odds.chance import chance_within
from handsort.hand.wording import odds_statement
from handsort.numerals import ratio
from handsort.tables import TABLES, printed
from handsort.tables.files import FORMATS, Table, json_row, write
from handsort.tables.odds import hypotheses

FOR_PAPERS = {"latex": printed.latex, "markdown": printed.markdown}


def add_commands(commands: Commands) -> None:
    chance = add_command(
        commands, "odds", odds, "give the exact chance that a deal can be sorted", "6"
    )
    _add_deal(chance, "cards in the hand (default: as the deck's game deals)")

    listing = add_command(commands, "table", table, "print a table of results", "13 --format csv")
    _add_deal(listing, "the largest hand (default: as far as the deck and the known odds reach)")
    listing.add_argument("--of", choices=TABLES, default="odds", help="which table")
    listing.add_argument(
        "--format", choices=[*FOR_PAPERS, *FORMATS], help="the last three are OEIS b-files"
    )


def _add_deal(parser: Parser, cards: str) -> None:
    parser.add_argument("cards", type=count("cards"), nargs="?", help=cards)
    add_sorting_by_suit(parser)
    parser.add_argument(
        "--deck",
        default="standard",
        help=f"{', '.join(GAMES)}, infinite, or suit sizes such as S=13,H=13,C=13,D=12 "
        "(default: %(default)s). Euchre and skat count their own jacks as trumps",
    )
    parser.add_argument(
        "--moves", type=count("moves"), default=1, metavar="M", help="at most M moves (default: 1)"
    )


def odds(options: Namespace) -> None:
    cards, deck, moves = options.cards, read_deck(options.deck), options.moves
    sorting, sizes = sorting_of(options, deck), suit_sizes(deck)
    if cards is None:
        if not isinstance(deck, str) or deck not in GAMES:
            raise HandsortError(f"say how many cards to deal from {deck_name(deck)}")
        cards = GAMES[deck].hand_size
    chance = chance_within(moves, cards, sorting, sizes)
    question = {"cards": cards, **hypotheses(sorting, deck), "moves": moves}
    statement = odds_statement(chance, cards, sorting, deck, moves)
    answer(options.json, {**question, "probability": ratio(chance)}, [statement])


def table(options: Namespace) -> None:
    if options.json and options.format:
        raise HandsortError("give --json or --format, not both")
    found = _chosen(options)
    if options.format in FOR_PAPERS:
        sys.stdout.write(FOR_PAPERS[options.format](found))
    elif options.format:
        text = write(found, options.format)
        sys.stdout.write(text)
        if remark := text.partition("\n# ")[2]:  # Whoever saves the file would not see it.
            warn(remark)
    elif options.json:
        for row in found.rows:
            print(json.dumps(found.about | json_row(row)))
    else:
        sys.stdout.write(printed.text(found))


def _chosen(options: Namespace) -> Table:
    """Make the table that was asked for, and refuse any argument that would not bear on it."""
    deck, make = read_deck(options.deck), TABLES[options.of]
    sorting = sorting_of(options, deck)
    question = vars(options) | {"sorting": sorting, "deck": deck}
    takes = signature(make).parameters
    given = [
        ("cards", "cards", options.cards is not None),
        ("--rule", "sorting", sorting.rule.name != "if-possible"),
        ("--trumps", "sorting", options.trumps is not None),
        ("--move", "sorting", sorting.single_cards),
        ("--deck", "deck", deck != "standard"),
        ("--moves", "moves", options.moves != 1),
    ]
    if unused := [flag for flag, argument, changed in given if changed and argument not in takes]:
        raise HandsortError(f"the {options.of} table takes no {' or '.join(unused)}")
    return make(**{name: question[name] for name in takes})
