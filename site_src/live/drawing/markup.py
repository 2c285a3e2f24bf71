"""HTML in which every plain string is escaped, so that a reader's text stays text."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from site_src.live.drawing.digits import group_digits

VOID = {"input", "br"}
# The `html` module would add 40 KB of entities to every reader's download.
IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
IN_QUOTES = IN_TEXT | {ord('"'): "&quot;"}


class Html(str):
    """A string that is markup already."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*parts: Content) -> Html:
    """Put parts side by side. Lists are flattened, and None is left out."""
    return Html("".join(map(_text, parts)))


def _text(part: Content) -> str:
    if isinstance(part, Html):
        return part
    if isinstance(part, str | int):
        return str(part).translate(IN_TEXT)
    return "" if part is None else "".join(map(_text, part))


def tag(selector: str, /, *children: Content, **attributes: object) -> Html:
    """Make an element. Classes follow its name, and "_" in an attribute's name becomes "-".

    >>> print(tag("p.note", "<b>", data_card=1, hidden=True, title=None))
    <p class="note" data-card="1" hidden>&lt;b&gt;</p>
    """
    name, *classes = filter(None, selector.split("."))
    opening = name
    for key, value in {"class": " ".join(classes) or None, **attributes}.items():
        if value is not None and value is not False:
            opening += f" {key.rstrip('_').replace('_', '-')}"
            opening += "" if value is True else f'="{str(value).translate(IN_QUOTES)}"'
    return Html(f"<{opening}>" if name in VOID else f"<{opening}>{_text(children)}</{name}>")


def button(label: Content, action: str, *, primary: bool = False, **attributes: object) -> Html:
    """A button that sends an action to its widget's `update`."""
    selector = "button.button.primary" if primary else "button.button"
    return tag(selector, label, type="button", data_do=action, **attributes)


def suited(text: str) -> Html:
    """Colour the red cards in a sentence."""
    pieces = re.split(r"((?:10|[2-9AKQJ?])?[♥♦]+)", text)
    return join(tag("span.red", piece) if n % 2 else piece for n, piece in enumerate(pieces))


def exact(value: Fraction | int | str) -> Html:
    """A number with its digits in groups, which may break across lines however long it is."""
    parts = _text(str(value)).split("/")
    return tag("span.exact", Html("/<wbr>".join(map(group_digits, parts))))


def status_mark(status: str) -> Html:
    """Mark a claim as proved, computed, conjectured or sampled."""
    return tag(f"span.status-mark.{status}", status)


def table(label: str, head: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Html:
    """A table whose first column names the rows. If it is wide, it scrolls in its own box."""
    top = tag("tr", (tag("th", cell, scope="col") for cell in head))
    body = (
        tag("tr", tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:]))
        for row in rows
    )
    whole = tag("table.data", tag("thead", top), tag("tbody", body))
    return tag("div.scroll", whole, tabindex=0, role="group", aria_label=label)


def fold(summary: str, *content: Content) -> Html:
    """Detail on request."""
    return tag("details.fold", tag("summary", summary), content)
