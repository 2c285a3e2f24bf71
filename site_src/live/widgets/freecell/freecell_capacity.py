"""Can I move this stack? And S(t, r), with its working."""

from collections.abc import Iterable
from dataclasses import replace

from handsort import limits
from handsort.freecell import capacity
from handsort.freecell.shortest import shortest_length
from handsort.freecell.task import REAL_CARDS, REAL_CELLS, REAL_COLUMNS, Task
from handsort.freecell.wording import KINGS, target_name
from handsort.numerals import plural
from site_src.live.drawing.board import draw_card
from site_src.live.drawing.markup import Content, Html, exact, tag
from site_src.live.kit.widget import Field, Form, View, Widget, beside
from site_src.live.parts.stack_fields import (
    ASSUMED,
    FILL,
    capacity_claim,
    moves_claim,
    planner_link,
    ranks_note,
    remedy,
)

# Doublings shown before the working skips to its last line.
SHOWN = 5
COMMAND = "manual/command/#freecell"
DESTINATIONS = {"parent": "A parent card", "empty": "Empty column"}
# Every question that a player can bring from a real game, in which any card fills a column.
REAL: dict[str, Iterable[object]] = {
    "columns": range(REAL_COLUMNS + 1),
    "cells": range(REAL_CELLS + 1),
    "cards": ["", *range(1, REAL_CARDS + 1)],
    "to": DESTINATIONS,
}


def parse(form: Form) -> Task:
    """A task with no cards asks only for the capacity."""
    with beside("columns"):
        return Task(
            form.optional_count("cards") or 0,
            form.count("columns"),
            form.count("cells"),
            to_empty=form["to"] == "empty",
            kings_only=form["fill"] == "kings",
        )


def view(task: Task) -> View:
    most, claim = task.capacity, capacity_claim(task)
    detail: Content
    if not task.cards:
        headline = tag("p.headline", tag("span.exact", plural(most, "card")))
        detail = f"That is the longest stack you can carry to {target_name(task)}."
    elif task.possible:
        moves = shortest_length(task)
        claim = moves_claim(task, moves)
        headline = tag("p.headline", f"Yes, in {plural(moves, 'move')}")
        king = "If it is based on a king. " if task.needs_king else None
        detail = king, _shortest(task, moves), _plan_link(task)
    else:
        headline = tag("p.headline.no", "No: ", exact(most), " is the most")
        detail = remedy(task)
    kings = tag("p.note", KINGS) if task.kings_only else None
    ranks = ranks_note(task, DESTINATIONS["empty"])
    answer = tag("div.steady.with-fan", _fan(task), ranks, headline, tag("p", detail), kings)
    return View(answer, [_working(task), tag("p.note", _reading(task))], claim)


def _shortest(task: Task, moves: int) -> str:
    """A stack that is its whole column leaves one more place to work in."""
    bare = moves if task.to_empty else shortest_length(replace(task, whole_column=True))
    whole = f"A whole column takes {bare:,}. " if bare < moves else ""
    return f"No plan is shorter, if the stack lies on another card. {whole}"


def _fan(task: Task) -> Html:
    """The stack in a row, from its base. Cards that cannot be carried are faint."""
    cards = task.cards or task.capacity
    faces = replace(task, cards=cards).with_faces()
    numbers = range(min(cards, REAL_CARDS), 0, -1)
    drawn = (draw_card(faces, n, "faint" if n > task.capacity else "") for n in numbers)
    more = tag("span", "…") if cards > REAL_CARDS else None
    return tag("div.fan", more, drawn, aria_hidden="true")


def _plan_link(task: Task) -> Html:
    if task.cards > REAL_CARDS or task.columns > REAL_COLUMNS or task.cells > REAL_CELLS:
        return tag("a", "The command lists plans beyond a real board.", data_page=COMMAND)
    return planner_link("See the plan.", task)


def _working(task: Task) -> Html:
    t, r = task.spare, task.cells

    def line(k: int) -> Html:
        value = capacity(k, r)
        how = f"2 × S({k - 1}, {r})" if k else f"{r} + 1"
        bar = tag("span.meter", style=f"width:{100 * value // task.capacity}%")
        return tag("li", f"S({k}, {r}) = {how} = ", exact(value), bar)

    skipped = tag("li", "…") if t > SHOWN + 1 else None
    return tag("ol.working", map(line, range(min(t, SHOWN + 1))), skipped, line(t))


def _reading(task: Task) -> str:
    if task.kings_only:
        why = "Only a king may fill an empty column, so none can hold part of the stack"
    elif task.to_empty:
        why = "The destination is one of the empty columns, so it cannot double anything"
    else:
        why = "The destination holds a parent card, so every empty column is spare"
    if task.cards or task.is_real(task.capacity):
        return f"{why}: t = {task.spare}."
    real = f"A real stack has at most {REAL_CARDS} cards, and then its king has no parent."
    return f"{why}: t = {task.spare}. {real}"


WIDGET = Widget(
    title="FreeCell calculator",
    fields=[
        Field("columns", "Empty columns", "2", span=(0, limits.SLOTS)),
        Field("cells", "Free cells", "2", span=(0, limits.SLOTS)),
        Field("cards", "Your stack (optional)", "", span=(1, limits.STACK_CARDS), optional=True),
        Field("to", "Destination", "parent", DESTINATIONS),
        FILL,
    ],
    parse=parse,
    view=view,
    likely=lambda task: [(name, str(value)) for name in REAL for value in REAL[name]],
    legend="S(t, r), also drawn as a bar, is the longest stack that t spare columns and r free "
    "cells carry, one card at a time. Dashed cards are too many. A card’s parent is one rank up, "
    f"and of the other colour. {ASSUMED}",
)
