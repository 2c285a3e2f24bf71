"""Still figures of FreeCell positions."""

from collections.abc import Container

from handsort.cards import card_name
from handsort.notation import parse_hand
from site_src.build.names import Names, named
from site_src.live.drawing.board import draw_board, draw_face
from site_src.live.drawing.markup import Html, tag
from site_src.live.drawing.positions import position_after


def board(
    cards: int, columns: int, cells: int, moves: str = "", *, marked: Container[int] = ()
) -> Html:
    """The position after some moves, as in "1 cell 1, 2 destination"."""
    return draw_board(position_after(cards, columns, cells, moves), marked=marked)


def low_and_high(cards: int, columns: int, cells: int, moves: str, *, low: int) -> Html:
    """A stack that is being parked, with cards 1 to `low` in one colour and the rest in another."""
    position = position_after(cards, columns, cells, moves)
    return draw_board(position, low=low, plain=True, destination=False)


def column_tops(*tops: str, marked: str) -> Html:
    """The top cards of some columns of a real deal, each written from its lowest card up."""
    piles, carried = [parse_hand(top) if top else () for top in tops], parse_hand(marked)
    looks = dict.fromkeys(carried, "marked")
    faces = ([draw_face(card, looks.get(card, "")) for card in pile] for pile in piles)
    drawn = (tag("span.pile", tag("span.card.back"), pile) for pile in faces)
    return tag(
        "div.board",
        tag("div.columns", (tag("span.place", tag("small", "\xa0"), pile) for pile in drawn)),
        style=f"--deep:{max(map(len, piles))};--wide:{len(piles)}",
        role="img",
        aria_label="; ".join(", ".join(map(card_name, pile)) or "other cards" for pile in piles),
    )


NAMES: Names = named(board, low_and_high, column_tops)
