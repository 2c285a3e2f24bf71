"""Drawing a plan for a hand, one move to a frame."""

from collections.abc import Container, Sequence

from handsort.cards import Hand
from handsort.hand.moves import Move
from handsort.hand.plan import Plan, replay
from handsort.numerals import plural
from site_src.live.drawing.cards import draw_hand
from site_src.live.drawing.markup import Html, fold, suited, tag
from site_src.live.parts.stepper import Frame

# For the legend of a figure that shows a plan.
PLAN_MARKS = "Any raised cards are about to move, and a solid line shows where they go."


def plan_frames(hand: Hand, moves: Sequence[Move], faint: Container[int] = ()) -> list[Frame]:
    """Each move about to be made, then the sorted hand. `faint` holds places in the first hand."""
    orders = replay(range(len(hand)), moves)

    def picture(order: Sequence[int], move: Move | None = None) -> Html:
        dimmed = [index for index, place in enumerate(order) if place in faint]
        return draw_hand(hand, order, move=move, faint=dimmed)

    frames: list[Frame] = []
    for n, words in enumerate(_instructions(hand, moves)):
        heading = tag("strong", f"Move {n + 1} of {len(moves)}: ")
        frames.append((picture(orders[n], moves[n]), [heading, suited(f"{words}.")]))
    done = tag("strong", f"Sorted, after {plural(len(moves), 'move')}.")
    return [*frames, (picture(orders[-1]), done)]


def plan_in_words(hand: Hand, moves: Sequence[Move]) -> Html:
    """The whole plan, to follow with real cards."""
    lines = (tag("li", suited(words)) for words in _instructions(hand, moves))
    return fold("All the moves in words", tag("ol", lines))


def _instructions(hand: Hand, moves: Sequence[Move]) -> list[str]:
    return list(map(str, Plan(tuple(moves), 0).steps(hand)))
