"""A page's live figures, and the steps that its captions ask a reader to take in them."""

from typing import Any, NamedTuple

from bs4 import BeautifulSoup

from site_src.build.live_figures.embeds import embed
from site_src.build.live_figures.explore import Figure, StateGraph
from site_src.build.soup import parsed
from site_src.live.drawing.markup import Html
from site_src.live.kit.widget import Step, Values
from site_src.live.replies import load


class Outcome(NamedTuple):
    """What a reader has on show: the fields, and the answer and figure or else the refusal."""

    fields: Values
    shown: BeautifulSoup

    def says(self, *phrases: str) -> bool:
        text = " ".join(self.shown.text.split())
        return all(phrase in text for phrase in phrases)

    def count(self, selector: str) -> int:
        return len(self.shown.select(selector))


class LiveFigures:
    """The live figures of one page, by their anchors."""

    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}

    def widget(self, name: str, *, anchor: str = "", **options: Any) -> Html:
        """Embed a widget. Options that name its fields replace their defaults on this page."""
        values = {field: options.pop(field, text) for field, text in load(name).defaults().items()}
        self.figures[anchor or name] = Figure(name, values, paths=[])
        return embed(name, anchor, values, **options)

    def after(self, anchor: str, *steps: Step) -> Outcome:
        """Replay steps in a figure above. A step is an action, or a field and its new text."""
        figure = self.figures[anchor]
        graph = StateGraph(load(figure.widget))
        state = graph.reach(figure.start)
        seen = [each.name for each in graph.widget.fields if each.label]
        for step in steps:
            if not (step in graph.offered(state) if isinstance(step, str) else step[0] in seen):
                raise ValueError(f"{anchor} does not offer the step {step!r} there")
            state = graph.take(state, step)[0]
        figure.paths.append(steps)
        if problem := state.reply.get("problem"):
            return Outcome(state.values, parsed(problem["html"]))
        parts = state.reply["answer"], state.reply["figure"], *state.reply["notes"].values()
        return Outcome(state.values, parsed(" ".join(parts)))
