"""Drawing a FreeCell position."""

from collections.abc import Container
from dataclasses import replace

from handsort.cards import Card, card_name, printed_rank
from handsort.freecell.model import DESTINATION, SOURCE, Kind, Position, place_name
from handsort.freecell.stack import example_stack, parent_of
from handsort.freecell.task import REAL_CARDS, Task
from site_src.live.drawing.faces import face
from site_src.live.drawing.markup import Content, Html, tag

# The part of a label that a narrow place drops.
ENDINGS = {"destination": "ination", "column": "umn"}


def draw_board(
    position: Position,
    *,
    name: str | None = None,
    marked: Container[int] = (),
    faint: Container[int] = (),
    low: int | None = None,
    plain: bool = False,
    playable: bool = False,
    destination: bool = True,
) -> Html:
    """Draw the cells above the columns. Cards slide between boards of the same `name`.

    Cards are real where a real stack could exist, and bare numbers otherwise or with `plain`.
    With `low`, cards 1 to `low` take one colour and the rest another.
    """
    piles = {p: pile for p, pile in position.piles.items() if destination or p != DESTINATION}
    task = replace(position.task, stack=()) if plain else _with_faces(position.task, destination)

    def card(number: int) -> Html:
        side = "" if low is None else "low" if number <= low else "high"
        looks = "marked" if number in marked else "", "faint" if number in faint else "", side
        identity = None if name is None else f"{name}{number}"
        return draw_card(task, number, *looks, data_card=identity)

    def describe(place: str) -> str:
        cards = (card_name(task.stack[-n]) if task.stack else str(n) for n in piles[place])
        return f"{place_name(place)}: {', '.join(cards) or 'none of the stack'}"

    def draw_pile(place: str) -> Html:
        base, cards = _base(task, place), piles[place]
        handle = tag(
            "button.handle.needs-js",
            type="button",
            data_do=f"tap:{place}",
            data_place=place,
            aria_label=describe(place),
            aria_pressed=str(any(number in marked for number in cards)).lower(),
        )
        pile = tag("span.pile", base, map(card, cards))
        return tag("span.place", tag("small", _label(place)), pile, handle if playable else None)

    # A board that changes keeps room for the whole stack, so that the page holds still.
    deep = max(map(len, piles.values())) if name is None else task.cards
    cells = position.places(Kind.CELL)
    columns = [place for place in piles if place not in cells]
    return tag(
        "div.board",
        tag("div.cells", map(draw_pile, cells)) if cells else None,
        tag("div.columns", map(draw_pile, columns)),
        style=f"--deep:{deep};--wide:{max(len(cells), len(columns))}",
        role="group" if playable else "img",
        aria_label="The board" if playable else "; ".join(map(describe, piles)),
    )


def draw_card(task: Task, number: int, *looks: str, **attributes: object) -> Html:
    """A card of the stack: its face if the task has real cards, and otherwise its number."""
    if task.stack:
        return draw_face(task.stack[-number], *looks, **attributes)
    return face(str(number), None, *looks, **attributes)


def draw_face(card: Card, *looks: str, **attributes: object) -> Html:
    return face(printed_rank(card), card.suit, *looks, **attributes)


def _with_faces(task: Task, destination: bool) -> Task:
    if not destination and not task.stack and task.cards == REAL_CARDS:
        # With no parent to draw, a stack may start from the king.
        return replace(task, stack=example_stack(REAL_CARDS, REAL_CARDS))
    return task.with_faces()


def _base(task: Task, place: str) -> Html | None:
    """The card that lies under the stack at either end."""
    if place == SOURCE and not task.whole_column:
        return tag("span.card.back")
    if place != DESTINATION or task.to_empty or not task.welcome:
        return None
    if task.stack:
        return draw_face(parent_of(task.stack[0]), "faint")
    return draw_card(task, task.cards + 1, "faint")


def _label(place: str) -> Content:
    word, space, number = place.partition(" ")
    ending = ENDINGS.get(word, "")
    return [word.removesuffix(ending), tag("span", ending) if ending else None, space, number]
