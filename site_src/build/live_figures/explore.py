"""The states of a widget that are worth recording, and the ways between them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from site_src.build.soup import parsed
from site_src.live.drawing.markup import join
from site_src.live.kit.events import SEEDS, outcomes
from site_src.live.kit.widget import Field, Step, Values, Widget
from site_src.live.replies import render

# A game with more part-played shortest plans than this would make too heavy a file.
MOST_LIKELY = 3000
Path = Sequence[Step]


class Figure(NamedTuple):
    """A widget as one page has it. Each path is the steps that a caption asks for."""

    widget: str
    start: Values
    paths: list[Path]


class State(NamedTuple):
    """`ways` give the changes that each step makes: once or, for a deal, once for each seed."""

    values: Values
    reply: dict[str, Any]
    presses: list[str]
    ways: dict[Step, list[Values]]


class StateGraph:
    """The states of one widget that have been reached, and the steps taken between them."""

    def __init__(self, widget: Widget[Any]) -> None:
        self.widget, self.buttons = widget, _presses(join(widget.buttons))
        self.known: dict[tuple[str, ...], State] = {}

    def reach(self, values: Values) -> State:
        if (key := tuple(values.values())) not in self.known:
            reply = render(self.widget, values)
            drawn = _presses(reply.get("answer", "") + reply.get("figure", ""))
            self.known[key] = State(values, reply, drawn + self.buttons, {})
        return self.known[key]

    def take(self, state: State, step: Step) -> list[State]:
        """Where a step leads. A drag from pile to pile is taken as two taps as well."""
        if isinstance(step, str) and ">" in step:
            self.walk(state, [f"tap:{pile}" for pile in step.removeprefix("move:").split(">")])
        state.ways[step] = list(outcomes(self.widget, state.values, step))
        return [self.reach(state.values | changed) for changed in state.ways[step]]

    def walk(self, state: State, path: Path) -> State:
        """Take a path, whatever a deal along it brings, and give its end with the first seed."""
        ends = [state]
        for step in path:
            ends = [end for each in ends for end in self.take(each, step)][: len(SEEDS)]
        return ends[0]

    def offered(self, state: State) -> list[Step]:
        """All that one tap or gesture can do."""
        fields = [each for each in self.widget.fields if each.label]
        edits = [(f.name, text) for f in fields for text in _choices(f, state.values[f.name])]
        if "problem" in state.reply:
            return [*state.presses, *edits]
        return [*state.presses, *self.widget.gestures(self.widget.read(state.values)), *edits]

    def follow_likely(self, starts: list[State]) -> None:
        queue, seen = list(starts), set(map(id, starts))
        for state in queue:
            if len(queue) > MOST_LIKELY:
                raise ValueError(f"{state.values} is one of over {MOST_LIKELY} likely states")
            for step in self.widget.likely(self.widget.read(state.values)):
                for end in self.take(state, step):
                    if id(end) not in seen and "problem" not in end.reply:
                        seen.add(id(end))
                        queue.append(end)

    def join_up(self) -> None:
        """Add the other ways between the states, such as Undo or typing a number."""
        states = self.known.values()
        seen = [each for each in self.widget.fields if each.label]

        def question(values: Values) -> tuple[str, ...]:
            return tuple(values[each.name] for each in seen)

        questions = {question(state.values) for state in states}
        chosen = [each.name for each in seen if each.span or each.options]
        edits = {(name, state.values[name]): None for name in chosen for state in states}
        for state in states:
            near = [edit for edit in edits if question(state.values | dict([edit])) in questions]
            steps: list[Step] = [*state.presses, *near]
            for step in [step for step in steps if step not in state.ways]:
                following = outcomes(self.widget, state.values, step)
                if tuple((state.values | (first := next(following))).values()) in self.known:
                    state.ways[step] = [first, *following]


def explore(widget: Widget[Any], figures: Sequence[Figure]) -> list[State]:
    """The captions' paths, the likely steps and every first tap, in some figures of one widget."""
    graph = StateGraph(widget)
    starts = [graph.reach(figure.start) for figure in figures]
    graph.follow_likely(starts)
    for start, figure in zip(starts, figures, strict=True):
        for path in figure.paths:
            graph.walk(start, path)
        for step in graph.offered(start):
            graph.take(start, step)
    graph.join_up()
    return list(graph.known.values())


def _presses(html: str) -> list[str]:
    """The actions of some buttons. Between two piles that can be tapped, there is a drag too."""
    actions = [action for part in html.split("<") if "data-do" in part for action in _sent(part)]
    piles = [action.removeprefix("tap:") for action in actions if action.startswith("tap:")]
    return actions + [f"move:{origin}>{to}" for origin, to in permutations(piles, 2)]


@cache
def _sent(part: str) -> list[str]:
    """The same few tags recur in thousands of replies, so each is parsed alone, and once."""
    return [str(each["data-do"]) for each in parsed(f"<{part}").select("[data-do]")]


def _choices(field: Field, text: str) -> Iterator[str]:
    """What a menu offers, or a counter's two buttons."""
    yield from field.options
    if field.span and (text.isdecimal() or not text):
        least, most = field.span
        number = int(text) if text else least - 1
        yield from (str(n) for n in (number - 1, number + 1) if least <= n <= most)
        if field.optional and number == least:
            yield ""
