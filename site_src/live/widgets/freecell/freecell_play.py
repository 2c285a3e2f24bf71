"""Carry a stack yourself, card by card."""

from handsort.cards import show
from handsort.freecell.model import Position
from handsort.freecell.shortest import shortest_length
from handsort.freecell.stack import parent_of
from handsort.freecell.task import Task
from handsort.numerals import plural
from site_src.live.drawing.board import draw_board
from site_src.live.drawing.markup import Content, tag
from site_src.live.freecell.dead_ends import best_steps, must_go_back
from site_src.live.kit.widget import Form, View, Widget
from site_src.live.parts.board_play import (
    GAME_FIELDS,
    Game,
    act,
    drag,
    outcome,
    read_game,
    score,
    tools,
)
from site_src.live.parts.stack_fields import (
    ASSUMED,
    BOARD_MARKS,
    board_fields,
    planner_link,
    ranks_note,
    remedy,
)

HOW = tag("span.needs-js", "Tap a pile, then where its top card should go. Or drag.")


def _start(form: Form) -> Position:
    task = Task(form.count("cards"), form.count("columns"), form.count("cells"))
    return Position.of(task.with_faces())


def _won(position: Position) -> bool:
    return position.done


def view(game: Game) -> View:
    task = game.position.task
    to_empty = Task(task.cards, max(task.columns, 1), task.cells, to_empty=True)
    ranks = ranks_note(task, "To empty", planner_link("See it in the planner.", to_empty))
    answer = tag("div.steady", outcome(game, _won, *_words(game)), ranks)
    board = draw_board(game.position, name="", marked=game.marked, playable=True)
    return View(answer, [tag("div.baize", board), tools(game)])


def _words(game: Game) -> tuple[str, Content]:
    task, moves = game.position.task, plural(game.moves, "move")
    if game.position.done:
        return f"Carried in {moves}.", score(game, shortest_length(task))
    detail: Content = f"{moves} so far." if game.moves else HOW
    if not task.possible:
        detail = [f"It cannot be done: {task.capacity} is the most. ", remedy(task)]
    if must_go_back(game.positions):
        back = "Every move returns to where you have been. Undo." if task.possible else detail
        return "A dead end: you must go back.", back
    parent = f"the {show([parent_of(task.stack[0])])}" if task.stack else "an imaginary parent"
    return f"Carry {plural(task.cards, 'card')} onto {parent}.", detail


WIDGET = Widget(
    title="Carry a stack yourself",
    fields=[*board_fields(4, 1, 1), *GAME_FIELDS],
    parse=lambda form: read_game(form, _start(form)),
    view=view,
    update=lambda form, action: act(form, action, _start(form), _won),
    figure_first=True,
    likely=lambda game: map(drag, best_steps(game.position, _won)),
    legend=f"A cell holds one card. The card that you pick up turns amber. {BOARD_MARKS} {ASSUMED}",
)
