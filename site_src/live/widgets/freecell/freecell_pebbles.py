"""Park a stack with no cells, while a row of pebbles moves in step. Either may be played."""

from handsort.freecell import capacity, move_count
from handsort.freecell.model import Position
from handsort.limits import read_count
from handsort.numerals import plural
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import Html, tag
from site_src.live.freecell.dead_ends import best_steps
from site_src.live.freecell.pebbles import flip, opening, parked, pebbled
from site_src.live.kit.widget import Field, Form, Values, View, Widget, beside
from site_src.live.parts.board_play import (
    GAME_FIELDS,
    Game,
    act,
    drag,
    outcome,
    read_game,
    score,
    tools,
    why_illegal,
)
from site_src.live.parts.stack_fields import NUMBERED

# As many squares as a thumb can tap in one row, and the columns that they need.
MOST_CARDS, MOST_COLUMNS = 8, 4
HOW = tag("p.note.how.needs-js", "Tap two piles, drag, or tap a square.")


def _start(form: Form) -> Position:
    return opening(form.count("cards"), form.count("columns"))


def parse(form: Form) -> Game:
    game = read_game(form, _start(form))
    with beside("square"):
        square = read_count("square", form["square"] or "0", game.position.task.cards)
    return game._replace(fault=why_illegal(flip, game.position, square)) if square else game


def update(form: Form, action: str) -> Values:
    """The unseen field `square` holds a square that was tapped and cannot change."""
    verb, _, square = action.partition(":")
    if verb == "square":
        return _tap_square(form, int(square))
    if verb == "undo" and form["square"]:
        return {"square": ""}
    return act(form, action, _start(form), parked) | {"square": ""}


def _tap_square(form: Form, square: int) -> Values:
    position = parse(form).position
    # A tap made while Python was loading may name a square that has since left the row.
    if parked(position) or not 1 <= square <= position.task.cards:
        return {}
    if why_illegal(flip, position, square):
        return {"square": str(square), "trying": ""}
    return update(form, drag(flip(position, square)))


def view(game: Game) -> View:
    answer = tag("div.outcome", outcome(game, parked, *_words(game)))
    board = draw_board(game.position, name="", marked=game.marked, plain=True, playable=True)
    return View(answer, [HOW, board, _squares(game.position), tools(game)])


def _words(game: Game) -> tuple[str, str]:
    task, moves = game.position.task, plural(game.moves, "move")
    if parked(game.position):
        fewest = move_count(task.cards, task.columns, 0, to_empty=True)
        return f"Parked in {moves}.", score(game, fewest)
    detail = f"{moves} so far."
    if task.cards > (most := capacity(task.columns, 0, to_empty=True)):
        detail += f" It cannot be done: with {plural(task.columns, 'pebble')}, {most} is the most."
    return f"Leave a lone pebble on {task.cards}.", detail


def _square(square: int, has_pebble: bool) -> Html:
    handle = tag(
        "button.handle.needs-js",
        type="button",
        data_do=f"square:{square}",
        aria_label=f"Square {square}",
        aria_pressed=str(has_pebble).lower(),
    )
    return tag("span.square", tag("span.pebble" if has_pebble else "span", square), handle)


def _squares(position: Position) -> Html:
    pebbles = pebbled(position)
    squares = (_square(n, n in pebbles) for n in range(1, position.task.cards + 1))
    left = position.task.columns - len(pebbles)
    spare = tag("p.note.spare", f"{plural(left, 'pebble')} in hand ", [tag("span.pebble")] * left)
    return tag("div", tag("div.squares", squares), spare)


WIDGET = Widget(
    title="A stack and its pebbles",
    fields=[
        Field("cards", "Cards, or squares", "4", span=(1, MOST_CARDS)),
        Field("columns", "Columns, or pebbles", "3", span=(1, MOST_COLUMNS)),
        *GAME_FIELDS,
        Field("square", None, ""),
    ],
    parse=parse,
    view=view,
    update=update,
    figure_first=True,
    likely=lambda game: map(drag, best_steps(game.position, parked)),
    legend="Carry the stack into an empty column. A square has a pebble while its card starts a "
    "column. Square 1 may always change, and any other while the one before it has a pebble, but "
    f"the last pebble stays. {NUMBERED}",
)
