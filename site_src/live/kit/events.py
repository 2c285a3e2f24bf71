"""How a widget's values change when the reader types, presses a button or opens a link."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from handsort.errors import quote, sentence
from site_src.live.drawing.markup import join
from site_src.live.kit.widget import FieldError, Form, Step, Values, Widget

LINK_VERSION = "1"
BAD_LINK = "This link could not be read, so the example is shown."
# The seeds of the recorded deals. A shuffle that changes nothing with any of them is called idle.
SEEDS = range(12)
BUTTON = re.compile(r'<button class="button\b[^>]* data-do="([^"]*)"')


def changes(widget: Widget[Any], form: Form, step: Step) -> Values:
    """Every field that a step sets, even to what it held. A recording replays just these."""
    if isinstance(step, str):
        return _acted(widget, form, step)
    name, text = step
    if text == form[name]:
        return {}
    edited, fresh = {name: text}, _afresh(widget, {name: text})
    # Progress is lost only if the question has changed.
    if fresh and not _mean_the_same(widget, form.values, form.values | edited):
        edited |= fresh
    return edited | _acted(widget, Form(widget.fields, form.values | edited), f"edit:{name}")


def outcomes(widget: Widget[Any], values: Values, step: Step) -> Iterator[Values]:
    """The changes that a step makes, once for each of `SEEDS` if it takes a chance."""
    for seed in SEEDS:
        form = Form(widget.fields, values, seed=seed)
        yield changes(widget, form, step)
        if not form.took_a_chance:
            return


def idle_actions(widget: Widget[Any], values: Values) -> list[str]:
    """The actions of the widget's own buttons that would change nothing."""
    return [
        action
        for action in BUTTON.findall(join(widget.buttons))
        if all(values | changed == values for changed in outcomes(widget, values, action))
    ]


def after_event(widget: Widget[Any], values: Values, event: object) -> Values:
    """The values after an edit or an action, as the browser writes it."""
    match event:
        case {"set": str(name), "value": str(text)}:
            return values | changes(widget, Form(widget.fields, values), (name, text))
        case {"do": str(action), "seed": int(seed)}:
            return values | changes(widget, Form(widget.fields, values, seed=seed), action)
    raise ValueError(f"{event!r} is no event")


def follow(widget: Widget[Any], values: Values, link: Values) -> tuple[Values, str]:
    """Take the state from a link. If no field can show its fault, keep `values` and say why."""
    if link.get("v") != LINK_VERSION:
        cause = f"Its format is {quote(link.get('v', ''))}, and this site reads {LINK_VERSION}."
        return values, f"{BAD_LINK} {cause}"
    linked = values | widget.omitted() | {name: link[name] for name in values if name in link}
    with suppress(FieldError):
        form = Form(widget.fields, linked)
        form.check_choices()
        linked |= widget.after_link(form)
    try:
        linked = _after_pending(widget, linked, link.get("pending", ""))
    except (ValueError, LookupError):
        return values, f"{BAD_LINK} Its last steps are damaged."
    try:
        widget.show(linked)
    except FieldError as error:
        text = linked[error.name]
        if not form.fields[error.name].can_show(text):
            return values, f"{BAD_LINK} Its {error.name} is {quote(text)}. {sentence(str(error))}"
    return linked, ""


def _after_pending(widget: Widget[Any], values: Values, pending: str) -> Values:
    """A link that was copied before Python had answered carries the events that were waiting."""
    private = {each.name: values[each.name] for each in widget.fields if each.private}
    for event in json.loads(f"[{pending}]"):
        values = after_event(widget, values, event)
    return values | private


def _acted(widget: Widget[Any], form: Form, action: str) -> Values:
    """On a faulty field an action does nothing, and the reply names the fault."""
    with suppress(FieldError):
        form.check_choices()
        changed = widget.update(form, action)
        return _afresh(widget, changed) | changed
    return {}


def _afresh(widget: Widget[Any], changed: Values) -> Values:
    """The progress that starts again if these changes ask a new question."""
    if not any(each.label and each.name in changed for each in widget.fields):
        return {}
    return {each.name: each.default for each in widget.fields if not (each.label or each.kept)}


def _mean_the_same(widget: Widget[Any], before: Values, after: Values) -> bool:
    with suppress(FieldError):
        return bool(widget.read(before) == widget.read(after))
    return False
