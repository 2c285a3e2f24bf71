"""The fields and the words that the FreeCell widgets share."""

from handsort import limits
from handsort.errors import sentence
from handsort.freecell.task import REAL_CARDS, REAL_CELLS, REAL_COLUMNS, Task
from handsort.freecell.wording import (
    MODEL,
    advice,
    capacity_statement,
    extra_ranks,
    moves_statement,
    unwelcome,
)
from site_src.live.citing.citation import Claim
from site_src.live.drawing.markup import Html, suited, tag
from site_src.live.kit.widget import Field

PLANNER = "freecell/shortest/?v=1&w=freecell-planner&{}#freecell-planner"
# For the legends of figures that are shown without their page.
ASSUMED = f"Assumes that {MODEL}."
STRIPED = "The striped card takes nothing back."
BOARD_MARKS = f"A card’s parent is one rank up; the last card’s is drawn dashed. {STRIPED}"
NUMBERED = f"Card 1’s parent is card 2, and so on. {STRIPED} {ASSUMED}"
FILL = Field(
    "fill",
    "An empty column takes",
    "any",
    {"any": "Any card fills a column", "kings": "Kings only fill a column"},
    folded=True,
)


def board_fields(cards: int, columns: int, cells: int) -> list[Field]:
    """The size of a stack and of the open slots, as far as a real board goes."""
    return [
        Field("cards", "Cards in the stack", str(cards), span=(1, REAL_CARDS)),
        Field("columns", "Empty columns", str(columns), span=(0, REAL_COLUMNS)),
        Field("cells", "Free cells", str(cells), span=(0, REAL_CELLS)),
    ]


def remedy(task: Task, most_columns: int = limits.SLOTS) -> Html:
    """What would be enough for an impossible task, or why nothing would."""
    return suited(sentence(advice(task, most_columns) if task.welcome else unwelcome(task)))


def ranks_note(task: Task, choice: str, link: Html | None = None) -> Html | None:
    """Say if no real pack has such a task. `choice` labels the one to an empty column."""
    words = extra_ranks(task, f"“{choice}” is the real case")
    return tag("p.unreal", words, " ", link) if words else None


def planner_link(words: str, task: Task) -> Html:
    ends, fill = "to-empty" if task.to_empty else "parents", "kings" if task.kings_only else "any"
    query = f"cards={task.cards}&columns={task.columns}&cells={task.cells}&ends={ends}&fill={fill}"
    return tag("a", words, data_page=PLANNER.format(query))


def capacity_claim(task: Task) -> Claim:
    result = "kings-only" if task.kings_only else "capacity"
    return Claim(capacity_statement(task, tex=True), "proved", result)


def moves_claim(task: Task, moves: int) -> Claim:
    result = "kings-only" if task.kings_only else "long-stacks"
    return Claim(moves_statement(task, moves), "proved", result)
