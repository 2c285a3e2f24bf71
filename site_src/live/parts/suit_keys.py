"""Building a hand by touch, and drawing it with notes beneath its cards."""

from collections.abc import Container

from handsort.cards import SUIT_NAMES, SUITS, SYMBOLS, Card, Hand, show, suits_of
from handsort.hand.moves import Move
from handsort.hand.runs import merges, new_joints
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import Content, Html, button, suited, tag
from site_src.live.kit.widget import Form, Values
from site_src.live.parts.actions import plain_edit
from site_src.live.parts.hand_fields import hand_so_far

# Room for what `draw_merges` draws, so that the controls beneath it keep still.
NO_MERGES = tag("div.hand"), tag("div.beneath")
MERGE_MARKS = tag("p.marks", "New neighbours: ✓ merge two runs, ✗ do not")


def suit_keys(*others: Html) -> Html:
    """A key for each suit and one that takes a card back, then a row of other buttons."""
    keys = (
        button(suited(SYMBOLS[suit]), f"add:{suit}", aria_label=f"Add a {SUIT_NAMES[suit]}")
        for suit in SUITS
    )
    back = button("Back", "remove", aria_label="Take back the last card")
    return tag("div.buttons.suit-keys", tag("div", keys, back), others, button("Clear", "clear"))


def written(suits: str) -> str:
    """A sequence of suits, as a field shows it."""
    return show(Card(None, suit) for suit in suits)


def press_key(form: Form, action: str, most: int) -> Values:
    """The `update` of the suit keys. A full hand takes no more cards."""
    match action.split(":"):
        case ["clear"]:
            return {"hand": ""}
        case ["remove"]:
            return {"hand": show(hand_so_far(form, most)[:-1])}
        case ["add", suit]:
            hand = hand_so_far(form, most)
            return {"hand": show([*hand, Card(None, suit)])} if len(hand) < most else {}
    return plain_edit(action)


def lined_up(places: int, *rows: Content) -> Html:
    """Rows on the table, whose cards and notes share one width. Its height never changes."""
    return tag("div.baize.lined", rows, style=f"--places:{max(places, 1)}")


def draw_merges(hand: Hand, move: Move, block: Container[int]) -> Content:
    """The hand that a move leaves, with `block` still raised and a tick under each merge."""
    # No two cards meet at an end of the row.
    joints = [gap for gap in new_joints(move) if 0 < gap < len(hand)]
    merged = merges(suits_of(hand), move)
    raised = [n for n, place in enumerate(move.apply(range(len(hand)))) if place in block]
    signs = {gap: tag("b.merged", "✓") if gap in merged else tag("b", "✗") for gap in joints}
    beneath = (tag("span", signs.get(gap)) for gap in range(len(hand) + 1))
    return [
        draw_hand(move.apply(hand), cuts=joints, marked=raised),
        tag("div.beneath.joints", beneath, aria_hidden="true"),
    ]


def row_of(hand: Hand, cuts: Container[int] = ()) -> Html:
    """A hand, or the room for one."""
    return draw_hand(hand, cuts=cuts) if hand else tag("div.hand")
