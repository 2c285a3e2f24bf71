"""Actions that several widgets about hands share."""

from handsort.cards import show
from handsort.decks import deal
from site_src.live.drawing.markup import button
from site_src.live.kit.widget import Form, Values

DEAL = button("Deal 13", "deal", aria_label="Deal 13 cards")
BACK_TO_EXAMPLE = button("Example", "example")


def thirteen_cards(form: Form) -> str:
    return show(deal("bridge", form.random()))


def change_hand(form: Form, action: str) -> Values:
    """The `update` of the buttons `DEAL` and `BACK_TO_EXAMPLE`."""
    if action == "deal":
        return {"hand": thirteen_cards(form)}
    if action == "example":
        return {"hand": form.fields["hand"].default}
    return plain_edit(action)


def plain_edit(action: str) -> Values:
    """An edit that changes no other field. Any other action is one that no button sends."""
    if not action.startswith("edit:"):
        raise ValueError(f"unknown action {action!r}")
    return {}
