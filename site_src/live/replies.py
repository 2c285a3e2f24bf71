"""The one function that the browser calls: JSON in, JSON out.

A request holds a widget's values at some moment, and what the reader has done since.
Replaying those events in order means that none is lost, however late Python arrives.
"""

import json
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from handsort.errors import HandsortError, NotationError, sentence
from site_src.live.citing.citation import citations
from site_src.live.drawing.markup import Html, join, suited, tag
from site_src.live.kit.events import after_event, follow, idle_actions
from site_src.live.kit.widget import FieldError, Form, Values, Widget

PUZZLES = ("hands", "freecell")
# Characters shown on each side of the offending text.
CONTEXT = 24


def load(name: str) -> Widget[Any]:
    """Find a widget by its `data-widget` name. Only those on the page are ever imported."""
    places = (f"site_src.live.widgets.{puzzle}.{name.replace('-', '_')}" for puzzle in PUZZLES)
    if not (module := next(filter(find_spec, places), None)):
        raise LookupError(f"there is no widget named {name}")
    widget: Widget[Any] = import_module(module).WIDGET
    return widget


def handle(message: str) -> str:
    """Answer one request."""
    request = json.loads(message)
    widget = load(request["widget"])
    values, notice = widget.defaults() | request["values"], ""
    for event in request["events"]:
        if "link" in event:
            values, notice = follow(widget, values, event["link"])
        else:
            values = after_event(widget, values, event)
    shown = render(widget, values, long_search=request.get("long_search", False))
    return json.dumps({"values": values, "notice": notice, **shown})


def render(widget: Widget[Any], values: Values, *, long_search: bool = False) -> dict[str, Any]:
    """Draw a state, or say which field is at fault."""
    idle, form = idle_actions(widget, values), Form(widget.fields, values, long_search=long_search)
    try:
        view = widget.view(widget.read_form(form))
    except FieldError as error:
        problem = {"field": error.name, "html": _problem(error, values[error.name])}
        return {"problem": problem, "idle": idle}
    return {
        "answer": join(view.answer),
        "figure": join(view.figure),
        "notes": {name: suited(" ".join(notes)) for name, notes in form.notes.items()},
        "citations": citations(view.claim) if view.claim else None,
        "unfinished": view.unfinished and not long_search,
        "idle": idle,
    }


def _problem(error: FieldError, text: str) -> Html:
    cause: HandsortError = error.cause
    if not isinstance(cause, NotationError) or cause.text.strip() in ("", text.strip()):
        return join(sentence(str(cause)))
    start, stop = cause.position, cause.position + len(cause.text)
    before, after = text[max(start - CONTEXT, 0) : start], text[stop : stop + CONTEXT]
    marked = tag("mark", cause.text[: 2 * CONTEXT])
    return join(tag("samp", before, marked, after), " ", sentence(str(cause)))
