"""Why no longer stack can be moved, in six pictures."""

from collections.abc import Container

from handsort.freecell import capacity
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import Html, tag
from site_src.live.drawing.positions import position_after
from site_src.live.kit.widget import View, Widget
from site_src.live.parts.stack_fields import NUMBERED
from site_src.live.parts.stepper import STEP, numbered, stepper

COLUMNS, CELLS = 2, 1
DEEPEST, SHALLOW = capacity(COLUMNS, CELLS), capacity(COLUMNS - 1, CELLS)

THREE_SET_DOWN = "1 cell 1, 2 column 2, 3 column 1"
TWO_BASES = f"{THREE_SET_DOWN}, 2 column 1, 1 column 1, 4 cell 1, 5 column 2, 4 column 2, 1 cell 1"
DUG = (
    "1 cell 1, 2 column 2, 1 column 2, 3 cell 1, 4 column 1, 3 column 1, 1 cell 1, 2 column 1, "
    "1 column 1, 5 cell 1, 6 column 2, 5 column 2, 7 cell 1"
)


def _board(moves: str, marked: Container[int] = (), faint: Container[int] = ()) -> Html:
    position = position_after(DEEPEST + 1, COLUMNS, CELLS, moves)
    return draw_board(position, name="", marked=marked, faint=faint, plain=True, destination=False)


def view(step: int) -> View:
    shallow, unwatched = range(1, SHALLOW + 1), range(4, DEEPEST + 2)
    pictures = [
        (
            _board(DUG, marked=[DEEPEST + 1]),
            f"The {DEEPEST} is uncovered. To get at the {DEEPEST + 1} it must be put somewhere, "
            "and every slot is taken.",
        ),
        (
            _board(TWO_BASES, marked=[3]),
            "Stop any game at any moment. Here the columns' bases are 3 and 5. Take the smallest.",
        ),
        (
            _board(f"{TWO_BASES}, 1 column 1", marked=[1, 2, 3], faint=unwatched),
            "Gather the smaller cards onto it. They form a fresh stack. Watch only them.",
        ),
        (
            _board(THREE_SET_DOWN, marked=[3], faint=unwatched),
            "Rewind. That digs down to the base with one column fewer, so the base is at most "
            f"{SHALLOW}.",
        ),
        (
            _board(DUG, marked=shallow),
            f"So while any column is in use, the shallow cards, 1 to {SHALLOW}, have one to "
            "themselves.",
        ),
        (
            _board(DUG, faint=shallow),
            f"Rub them out. What is left is a game with one column, which digs only {SHALLOW} "
            "cards further.",
        ),
    ]
    answer = tag("p.verdict", f"Card {DEEPEST} is the deepest.")
    return View(answer, tag("div.argument", stepper(numbered(pictures), step, unfold=True)))


WIDGET = Widget(
    title="Why no longer stack can be moved",
    fields=[STEP],
    parse=lambda form: form.count("step"),
    view=view,
    figure_first=True,
    legend=f"How deep can {COLUMNS} empty columns and {CELLS} cell dig into a stack? One column "
    f"fewer uncovers at most card {SHALLOW}. The card that starts a column is its base. Watch the "
    f"amber cards, and ignore the dashed ones. {NUMBERED}",
)
