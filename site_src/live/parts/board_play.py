"""A FreeCell board that the reader plays, by taps or by drags, whatever its goal.

The game is kept in two unseen fields. `moves` lists moves as "origin>destination", and `trying`
holds an illegal one, or the origin alone of a card that is picked up.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from handsort.errors import HandsortError, quote, sentence
from handsort.freecell.model import Position, Step, place_name
from handsort.freecell.wording import card_label
from site_src.live.drawing.markup import Content, Html, button, suited, tag
from site_src.live.kit.widget import Field, Form, Values, beside

T = TypeVar("T")
MOST_MOVES = 500
ARROW = ">"
GAME_FIELDS = [Field("moves", None, ""), Field("trying", None, "")]
Goal = Callable[[Position], bool]


class Game(NamedTuple):
    """The start and the position after each move. `fault` says why the last try was illegal."""

    positions: list[Position]
    held: str | None
    fault: str | None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def moves(self) -> int:
        return len(self.positions) - 1

    @property
    def marked(self) -> tuple[int, ...]:
        """The card that is picked up, if any."""
        return self.position.piles[self.held][-1:] if self.held else ()


def read_game(form: Form, start: Position) -> Game:
    moves, trying, positions = _moves(form), form["trying"], [start]
    with beside("moves"):
        if len(moves) > MOST_MOVES:
            raise HandsortError(f"the limit is {MOST_MOVES} moves: undo or start again")
        for move in moves:
            positions.append(_after(positions[-1], move))
    with beside("trying"):
        if trying and not set(trying.split(ARROW)) <= start.piles.keys():
            raise HandsortError(f"{quote(trying)} names a place that is not on this board")
    if ARROW in trying:
        return Game(positions, None, why_illegal(_after, positions[-1], trying))
    return Game(positions, trying if positions[-1].piles.get(trying) else None, None)


def act(form: Form, action: str, start: Position, won: Goal) -> Values:
    """Answer a tap, a drag, Escape, or one of the `tools`. Only the tools change a won game."""
    match action.split(":", 1):
        case ["edit", _]:
            return {}
        case ["release"]:
            return {"trying": ""}
        case ["undo"] if form["trying"]:  # A card in hand, or a refusal, goes before any move.
            return {"trying": ""}
        case ["undo"]:
            return {"moves": ",".join(_moves(form)[:-1])}
        case ["restart"]:
            return {"moves": "", "trying": ""}
        case ["tap" | "move", places]:
            # One made while Python was loading may name a place that has since gone.
            if not set(places.split(ARROW)) <= start.piles.keys():
                return {}
            game = read_game(form, start)
            return {"trying": ""} if won(game.position) else _play(form, game, places)
    raise ValueError(f"there is no action {action!r}")


def _play(form: Form, game: Game, places: str) -> Values:
    """A drag names two places. A tap names one, and picks a card up or puts it down."""
    if ARROW in places:
        move = places
    elif game.held is None:
        return {"trying": places} if game.position.piles[places] else {}
    elif game.held == places:
        return {"trying": ""}
    else:
        move = f"{game.held}{ARROW}{places}"
    if why_illegal(_after, game.position, move):
        return {"trying": move}
    return {"moves": ",".join([*_moves(form), move]), "trying": ""}


def drag(step: Step) -> str:
    return f"move:{step.origin}{ARROW}{step.destination}"


def outcome(game: Game, won: Goal, headline: str, detail: Content) -> Content:
    """How the game stands, unless there is a refusal or a card in hand to speak of."""
    if game.fault:
        headline, detail = "That move is illegal.", suited(game.fault)
    elif game.held:
        card = card_label(game.position.task, game.marked[0])
        headline = f"Card {game.marked[0]} is picked up."
        detail = suited(f"Choose where {card} goes from {place_name(game.held)}.")
    yes = won(game.position) and not (game.fault or game.held)
    return [tag("p.verdict.yes" if yes else "p.verdict", suited(headline)), tag("p", detail)]


def tools(game: Game) -> Html:
    idle = str(not (game.moves or game.held or game.fault)).lower()
    undo = button("Undo", "undo", aria_disabled=idle)
    restart = button("Start again", "restart", aria_disabled=idle)
    return tag("div.buttons.centred.needs-js", undo, restart)


def why_illegal(
    attempt: Callable[[Position, T], object], position: Position, move: T
) -> str | None:
    """The sentence with which the rules refuse an attempt, if they do."""
    try:
        attempt(position, move)
    except HandsortError as error:
        return sentence(str(error))
    return None


def score(game: Game, fewest: int) -> str:
    """How a finished game compares with a shortest plan."""
    return "No plan is shorter." if game.moves == fewest else f"It can be done in {fewest}."


def _moves(form: Form) -> list[str]:
    return form["moves"].split(",") if form["moves"] else []


def _after(position: Position, move: str) -> Position:
    origin, _, destination = move.partition(ARROW)
    return position.after(position.step(origin, destination))
