"""The flags that say what "sorted" means, and what a move is."""

from argparse import Namespace

from handsort.cards import RANKS
from handsort.cli.flags import Parser
from handsort.decks import Deck
from handsort.hand.sorting import Sorting, check_sorting

BY_HELP = "suit (default), rank or rank-ascending within each suit, or rank-only to ignore suits"


def add_sorting_by_suit(parser: Parser) -> None:
    parser.add_argument(
        "--rule",
        default="if-possible",
        help="if-possible (default: colours alternate unless there is only one), strict "
        "(they always do), any-order, or a fixed order of the suits such as SHCD",
    )
    parser.add_argument("--trumps", metavar="SUIT", help="this suit ends at the left: S, H, C or D")
    parser.add_argument(
        "--move", default="block", help="what one move takes: a block (default) or a card"
    )


def add_sorting(parser: Parser) -> None:
    add_sorting_by_suit(parser)
    parser.add_argument("--by", default="suit", help=BY_HELP)
    parser.add_argument("--ranks", help="the ranks from high to low, such as ATKQJ987")
    parser.add_argument(
        "--into", metavar="CARDS", help='end in the order of this list, such as "JC JS JH JD AS"'
    )


def sorting_of(options: Namespace, deck: Deck | None = None) -> Sorting:
    """Check whichever of these flags the command has."""
    names = ("rule", "by", "move", "ranks", "trumps", "into")
    given = {name: getattr(options, name) for name in names if name in options}
    return check_sorting(**given, deck=deck)


def sorting_fields(sorting: Sorting) -> dict[str, object]:
    """The question as JSON echoes it. `move` is taken by the answer, so that flag is `moving`."""
    given = {
        "moving": "card" if sorting.single_cards else None,
        "ranks": None if sorting.ranks == RANKS else sorting.ranks,
        "trumps": sorting.rule.trumps,
        "into": list(map(str, sorting.into)) if sorting.into else None,
    }
    return {"rule": sorting.rule.name, "by": sorting.by} | {k: v for k, v in given.items() if v}
