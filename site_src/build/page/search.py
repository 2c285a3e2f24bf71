"""The text that the site's search looks through, and shows as its previews.

Left to itself, a search runs table cells, card faces and the parts of a formula together.
"""

from html import escape
from typing import Any

from bs4 import BeautifulSoup, Tag

# Marks that no page holds, put into its text to split it afterwards.
SECTION, PARAGRAPH = "\x02", "\x03"
UNREAD = """
    [data-search-exclude], [role=img], svg, .hand, .board, .katex-html, .headerlink, .needs-js,
    .exercise > details, .head, figure > :not(figcaption, .scroll, :has(table), .live-figure)
"""
HEADINGS = ":is(h2, h3, h4, h5, h6)[id]"
BLOCKS = "p, div, li, dt, dl, tr, pre, summary, figcaption"
SPACED = "=+≤≥<>≈"
# Defining a term counts for less than having it in a title, which has 1000.
TERM_BOOST = 500
MOST_WORDS_IN_A_TERM = 3


def fill_index(index: dict[str, Any], articles: dict[str, BeautifulSoup]) -> None:
    """The theme's index keeps its titles and addresses. This takes the pages apart."""
    places = definitions(articles)
    texts = {address: sections(article) for address, article in articles.items()}
    index["config"]["fields"]["terms"] = {"boost": TERM_BOOST}
    for entry in index["docs"]:
        address, _, anchor = entry["location"].partition("#")
        entry["text"] = texts[address][anchor]
        entry["terms"] = " ".join(term for term in places if places[term] == (address, anchor))


def definitions(articles: dict[str, BeautifulSoup]) -> dict[str, tuple[str, str]]:
    """The page and the anchor where a sentence first sets each term in bold."""
    places: dict[str, tuple[str, str]] = {}
    for address, article in articles.items():
        anchor = ""
        for part in article.select(f"{HEADINGS}, p > strong:not(.widget *, .result *)"):
            if part.name != "strong":
                anchor = str(part["id"])
            elif part.previous_sibling and len(part.text.split()) <= MOST_WORDS_IN_A_TERM:
                places.setdefault(part.text, (address, anchor))
    return places


def sections(article: BeautifulSoup) -> dict[str, str]:
    """A page's paragraphs by the anchor of their heading. Those under its title have none.

    >>> sections(BeautifulSoup('<h1>A</h1>2<sup>t</sup><h2 id="b">B</h2><p>C</p>', "html.parser"))
    {'': '<p>2^t</p>', 'b': '<p>C</p>'}
    """
    for widget in article.select("[data-widget]"):
        words = article.new_tag("p", attrs={"class": "live-figure"})
        words.string = f"Live figure: {widget['aria-label']}."
        widget.replace_with(words)
    for unread in article.select(UNREAD):
        unread.extract()
    _spell_out(article)
    for block in article.select(BLOCKS):
        block.insert(0, PARAGRAPH)
        block.append("" if block.name == "dt" else PARAGRAPH)
    for heading in article.select(f"h1, {HEADINGS}"):
        heading.replace_with("" if heading.name == "h1" else f"{SECTION}{heading['id']}{PARAGRAPH}")
    found = {}
    for section in (PARAGRAPH + article.get_text()).split(SECTION):
        anchor, *paragraphs = (" ".join(text.split()) for text in section.split(PARAGRAPH))
        found[anchor] = " ".join(
            f"<p>{escape(text, quote=False)}</p>" for text in paragraphs if text
        )
    return found


def _spell_out(article: Tag) -> None:
    """Put into words and signs what the page shows by its layout."""
    for mark in article.select(".status-mark"):
        mark.string = f"({mark.text})"
    for selector, ending in (("mtd, mspace", " "), ("mtr:not(:last-child)", "; "), ("dt", ": ")):
        for part in article.select(selector):
            part.append(ending)
    for line_break in article.select("br"):
        line_break.replace_with(", ")
    for part in reversed(article.select("mo, mfrac, msup, msub, msubsup, munder, sup, sub")):
        part.string = _on_one_line(part)
    for table in article.select("table"):
        heads = [head.extract().text.strip() for head in table.select("thead th")]
        for row in table.select("tbody tr"):
            cells = zip(heads, (cell.text.strip() for cell in row.select("th, td")), strict=False)
            row.string = " · ".join(f"{head}: {cell}" if head else cell for head, cell in cells)


def _on_one_line(part: Tag) -> str:
    if part.name == "mo":
        return f" {part.text} " if part.text in SPACED else part.text
    if part.name in ("sup", "sub"):
        return ("^" if part.name == "sup" else "_") + _bracketed(part.text)
    first, *rest = (child.text for child in part.children)
    if part.name != "mfrac":
        signs = "^" if part.name == "msup" else "_^"
        return first + "".join(s + _bracketed(text) for s, text in zip(signs, rest, strict=False))
    if part.has_attr("linethickness"):
        return f"{first} choose {rest[0]}"
    return f"{_bracketed(first)}/{_bracketed(rest[0])}"


def _bracketed(text: str) -> str:
    return text if text.isdigit() or len(text) == 1 else f"({text})"
