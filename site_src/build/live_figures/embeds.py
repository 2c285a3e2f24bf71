"""Widgets as they stand in a page, already showing their default state."""

import json
from itertools import groupby
from typing import Any

from site_src.live.console import run
from site_src.live.drawing.markup import Content, Html, button, join, suited, tag
from site_src.live.kit.events import LINK_VERSION, SEEDS
from site_src.live.kit.widget import Field, Values, Widget
from site_src.live.replies import load, render

# Hands and code are not prose for a phone to mend.
AS_TYPED = {
    "spellcheck": "false",
    "autocapitalize": "off",
    "autocorrect": "off",
    "autocomplete": "off",
}


def embed(
    name: str,
    anchor: str,
    values: Values,
    *,
    title: str = "",
    shows: str | None = None,
) -> Html:
    """A widget that starts with these values.

    A second copy on one page needs an `anchor` and a `title` of its own. A figure that teaches
    one idea names the fields that it `shows`, and its other fields share one fold with its copy
    buttons.
    """
    widget = load(name)
    view, reply = widget.show(values), render(widget, values)
    start = {
        "values": values,
        "omitted": widget.omitted(),
        "idle": reply["idle"],
        "kept": [each.name for each in widget.fields if each.kept],
        "private": [each.name for each in widget.fields if each.private],
        "seeds": len(SEEDS),
        "counts": {each.name: [*each.span, each.optional] for each in widget.fields if each.span},
    }
    copying = copy_tools(cite=view.claim is not None, frame=True)
    form = _form(anchor or name, widget, values, reply["notes"], shows, copying)
    answer, figure = tag("div.answer", view.answer, role="status"), tag("div.figure", view.figure)
    retry = tag("button.button", "Retry", type="button", data_retry=True)
    python = tag("p.python.needs-js", tag("span", aria_live="polite"), retry)
    stage = tag("div.stage", figure if widget.figure_first else None, answer, python)
    return tag(
        "section.widget",
        tag("p.notice", aria_live="polite"),
        tag("div", stage, form),
        None if widget.figure_first else figure,
        tag("p.when-alone", suited(widget.legend)),
        copying if shows is None else None,
        id=anchor or name,
        aria_label=title or widget.title,
        data_search_exclude=True,
        data_widget=name,
        data_links=LINK_VERSION,
        data_citations=json.dumps(reply["citations"]),
        data_start=json.dumps(start),
    )


def copy_tools(*, cite: bool, frame: bool = False) -> Html:
    """Buttons that copy a link, and with `cite` the result. With `frame`, a figure can go alone."""

    def copier(label: str, form: str, name: str | None = None) -> Html:
        return tag("button.quiet", label, type="button", data_copy=form, aria_label=name)

    links = [copier("Copy link", "link")]
    if frame:
        alone = tag("button.quiet", "Open alone", type="button", data_open_alone=True)
        links += [copier("Embed", "frame"), alone]
    forms = [copier(form, form.lower(), f"Copy as {form}") for form in ("Text", "LaTeX", "BibTeX")]
    citing = tag("span.cite", "Cite:", forms) if cite else None
    copied = tag("span", aria_live="polite"), tag("textarea", readonly=True, rows=4)
    return join(
        tag("div.copy.needs-js", tag("span", links), citing),
        tag("label.copied", copied, hidden=True),
    )


def console(snippet: str) -> Html:
    """Embed the "try it in Python" box, with the output of its first snippet."""
    code = tag("textarea", snippet, rows=7, wrap="off", **AS_TYPED)
    buttons = (
        tag("button.button", "Run", type="button"),
        tag("button.button", "Stop", type="button", aria_disabled="true"),
    )
    return tag(
        "section.widget.console",
        tag("label.field.wide.needs-js", "Your snippet", code),
        tag("pre.without-js", snippet),
        tag("div.buttons.needs-js", buttons),
        tag("pre", run(snippet), role="status", tabindex=0),
        aria_label="Try it in Python",
        data_console=True,
        data_search_exclude=True,
    )


def _form(
    anchor: str, widget: Widget[Any], values: Values, notes: Values, shows: str | None, links: Html
) -> Html:
    """The main fields and the buttons, then the fold."""
    seen = {field.name: field for field in widget.fields if field.label}
    named = [name for name in seen if not seen[name].folded] if shows is None else shows.split()
    if unknown := set(named) - set(seen):
        raise ValueError(f"{anchor} has no field {min(unknown)} to show")
    options = [field for field in seen.values() if field.name not in named]
    main = [field for field in widget.fields if field not in options]
    # A remark is shown beneath its row, and a field of text is a row by itself.
    rows = [list(row) for _, row in groupby(main, lambda f: f.name if _is_text(f) else None)]

    def controls(fields: list[Field]) -> Content:
        return [_control(anchor, field, values[field.name]) for field in fields]

    def remarks(name: str) -> Html:
        problem = tag("p.problem", data_field=name, role="alert")
        note = tag("p.field-note", notes.get(name), data_field=name, aria_live="polite")
        return tag("div.remarks", problem, note, id=f"{anchor}-{name}-remarks")

    heading = "Options"
    if shows is not None:
        heading = "Options and links" if options else "Links"
    summary = tag("summary", tag("span", heading, _choices(options, values)))
    fold = summary, tag("div.fields", controls(options)), None if shows is None else links
    return tag(
        "form.needs-js",
        ([controls(row), [remarks(field.name) for field in row]] for row in rows),
        widget.buttons,
        tag("details.options", fold) if options or shows is not None else None,
        # Outside the fold, so that shutting it hides no fault. `frame.js` moves them in and out.
        [remarks(field.name) for field in options],
        autocomplete="off",
    )


def _is_text(field: Field) -> bool:
    return bool(field.label) and not field.options and not field.span


def _choices(fields: list[Field], values: Values) -> Html:
    """What a fold holds, but for a hand or formula that the figure shows. See `frame.js` too."""
    listed = {f.name: f for f in fields if f.folded or not _is_text(f)}
    texts = (
        f.options.get(values[n], f"{f.label}: {values[n]}") for n, f in listed.items() if values[n]
    )
    return tag("span.choices", " · ".join(texts), data_names=" ".join(listed))


def _control(anchor: str, field: Field, value: str) -> Html:
    if field.label is None:
        return tag("input", type="hidden", name=field.name, value=value)
    identity = f"{anchor}-{field.name}"
    common = {"id": identity, "name": field.name, "aria_describedby": f"{identity}-remarks"}
    if field.options:
        choices = field.options.items()
        options = (tag("option", text, value=key, selected=key == value) for key, text in choices)
        kind, control = "choice", tag("select", options, **common)
    elif field.span:
        less = button("−", f"less:{field.name}", aria_label=f"{field.label}: one fewer")
        more = button("+", f"more:{field.name}", aria_label=f"{field.label}: one more")
        box = tag("input", type="text", inputmode="numeric", value=value, **common)
        kind, control = "count", tag("span.counter", less, box, more)
    elif field.multiline:
        kind, control = "wide", tag("textarea", value, rows=2, **AS_TYPED, **common)
    else:
        kind, control = "wide", tag("input", type="text", value=value, **AS_TYPED, **common)
    return tag(f"div.field.{kind}", tag("label", field.label, for_=identity), control)
