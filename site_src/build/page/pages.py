"""A page's way from Markdown to HTML: facts go in before Markdown, and figures after it."""

from traceback import extract_tb
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from jinja2 import Environment, StrictUndefined

from handsort import __version__
from site_src.build import facts, figures
from site_src.build.live_figures.captions import LiveFigures
from site_src.build.names import gathered, named
from site_src.build.page.assertions import Assertions
from site_src.build.page.maths import typeset
from site_src.build.page.narrow import fit_code, fit_tables
from site_src.build.page.snippets import add_buttons
from site_src.build.soup import element, mark_up_prose, parsed
from site_src.live.citing.citation import AUTHOR, YEAR
from site_src.live.drawing.digits import group_digits
from site_src.live.drawing.markup import Html, join, suited, tag

FACTS = {**gathered(facts), "figures": gathered(figures)}


class PageError(Exception):
    """A page states something false, or cannot be worked out."""


class Filled(NamedTuple):
    """A page's Markdown with its facts in, and what was set aside."""

    markdown: str
    figures: list[Html]
    live: LiveFigures


def fill_in(markdown: str, address: str, first_line: int = 1) -> Filled:
    """Work out a page's facts. Figures are set aside, where Markdown cannot rewrite them."""
    figures: list[Html] = []
    live = LiveFigures()

    def set_aside(value: object) -> object:
        if not isinstance(value, Html):
            return value
        figures.append(value)
        kind = "span" if value.startswith("<span") else "div"
        return f'<{kind} data-figure="{len(figures) - 1}"></{kind}>'

    environment = Environment(
        undefined=StrictUndefined,
        finalize=set_aside,
        extensions=[Assertions],
        # With no space, "{#" begins a heading's anchor.
        comment_start_string="{# ",
        trim_blocks=True,
    )
    try:
        filled = environment.from_string(markdown).render(FACTS | named(live.widget, live.after))
    except Exception as error:
        # Jinja puts the page's own lines into the traceback.
        frames = extract_tb(error.__traceback__)
        line = [f.lineno or 1 for f in frames if f.filename in ("<template>", "<unknown>")][-1]
        text = markdown.split("\n")[line - 1].strip()
        raise PageError(f"{address}, line {first_line + line - 1}: {error}: {text}") from error
    return Filled(filled, figures, live)


def finish(html: str, figures: list[Html]) -> BeautifulSoup:
    """Colour the suits, put the figures back, typeset, and fit it all to a phone."""
    page = parsed(html)
    typeset(page)
    mark_up_prose(page, suited)
    for table in page.select("table:not([class])"):
        table["class"] = "data"
        table.wrap(element(tag("div.scroll", tabindex=0)))
    for place in page.select("[data-figure]"):
        place.replace_with(parsed(figures[int(str(place["data-figure"]))]))
    mark_up_prose(page, lambda text: group_digits(join(text)))
    fit_tables(page)
    fit_code(page)
    add_buttons(page)
    return page


def add_imprint(page: Tag, address: str) -> None:
    """Say under the title who wrote a page, and where it is, and offer to print it."""
    release = f"handsort {__version__} (", tag("time", YEAR), ") · ", tag("span.address", address)
    button = tag("button.button.needs-js", "Print or save as PDF", type="button")
    lines = tag("span.author", AUTHOR), tag("br"), release, button
    page.select("h1")[0].insert_after(element(tag("p.imprint", lines, data_search_exclude=True)))
