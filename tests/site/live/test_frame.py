"""The frame around every widget: what is folded, and what is said beside a field."""

import re

import pytest
from markdown import markdown

from site_src.build.page.pages import PageError, fill_in, finish
from site_src.build.page.search import definitions
from site_src.build.soup import parsed
from site_src.live import console
from site_src.live.kit.widget import Field, View, Widget
from site_src.live.replies import render
from tests.known import ROOT


def embedded(arguments):
    [figure] = fill_in(f"{{{{ widget({arguments}) }}}}", "a.md").figures
    return parsed(figure)


def in_the_open(figure):
    controls = figure.select(".field [name], [data-copy=link]")
    return [each.get("name", "link") for each in controls if not each.find_parent("details")]


@pytest.mark.parametrize(
    ("shows", "left_open"),
    [("", ["hand", "link"]), (', shows=""', []), (', shows="rule"', ["rule"])],
)
def test_a_teaching_figure_folds_all_that_it_does_not_name(shows, left_open):
    figure = embedded('"hand-play"' + shows)
    assert in_the_open(figure) == left_open
    assert len(figure.select("form details")) == 1
    assert len(figure.select(".field [name], [data-copy=link]")) == 4


def test_a_figure_cannot_show_a_field_that_it_lacks():
    with pytest.raises(PageError, match="hand-play has no field cards"):
        embedded('"hand-play", shows="cards"')


def test_notes_stay_text_and_keep_to_their_field():
    def parse(form):
        form.note("hand", "Read as <b>.")
        form.note("hand", "No K♥.")

    widget = Widget("A", [Field("hand", "Hand", "")], parse, lambda state: View("", ""))
    notes = render(widget, widget.defaults())["notes"]
    assert notes == {"hand": 'Read as &lt;b&gt;. No <span class="red">K♥</span>.'}


@pytest.mark.parametrize(
    ("snippet", "printed"),
    [
        (">>> is_sortable('SHS')\nTrue\n>>> capacity(1, 1)\n4", "True\n4\n"),
        ("x = 2\n  >>> for n in range(x):\n  ...     print(n)\n  0\n  1\n\nx", "0\n1\n2\n"),
        (">>> 1\n1\n>>> 1 / 0", "1\nError on line 3:\nZeroDivisionError: division by zero\n"),
        ('print("""\n>>> 1\n1""")', "\n>>> 1\n1\n"),
        (">>>probability(6)", "Fraction(51083, 83895)\n"),
    ],
)
def test_the_console_runs_what_follows_the_prompts(snippet, printed):
    assert console.run(snippet) == printed


@pytest.mark.parametrize(
    ("snippet", "before"),
    [("input()", ""), ("input('Hand? ')", "Hand? \n"), ("import sys; list(sys.stdin)", "")],
)
def test_the_console_refuses_to_ask_for_input(snippet, before):
    refusal = "This box cannot ask for input. Write the value into the snippet."
    assert console.run(snippet) == before + refusal


@pytest.mark.parametrize(
    ("language", "shown", "copied"),
    [
        ("python", "if x < 1:\n\n    y = '$ '", ["if x < 1:\n\n    y = '$ '"]),
        (
            "console",
            "$ handsort odds 6\nA deal\n$ make \\\n  site",
            ["handsort odds 6\nmake \\\n  site"],
        ),
        ("pycon", ">>> for n in x:\n...     n\n...\n1\n>>> y", ["for n in x:\n    n\n\ny"]),
        ("pycon", ">>> 1 / 0\nTraceback (most recent call last):\nError: no", ["1 / 0"]),
        ("text", "5 85.2%", []),
    ],
)
def test_a_block_of_code_is_copied_without_prompts_or_output(language, shown, copied):
    html = markdown(f"```{language}\n{shown}\n```", extensions=["pymdownx.superfences"])
    assert [row["data-code"] for row in finish(html, []).select(".snippet")] == copied


def test_a_term_is_defined_where_a_sentence_first_sets_it_in_bold():
    pages = {
        "a/": "A **run**. So **this is a claim**.\n\n## B {#b}\n\n**Lead.** A **stack**.",
        "c/": "A **stack** or **pile**.",
    }
    articles = {at: parsed(markdown(text, extensions=["attr_list"])) for at, text in pages.items()}
    assert definitions(articles) == {"run": ("a/", ""), "stack": ("a/", "b"), "pile": ("c/", "")}


def test_every_figure_can_explain_itself_alone(html):
    figures = [root for page in html.values() for root in page.select("[data-widget]")]
    assert figures
    assert [root["id"] for root in figures if not root.select_one(".when-alone").text] == []
    assert all(root.find_parent("figure").figcaption for root in figures)


def test_no_sheet_joins_the_parts_of_a_text_decoration():
    """Safari before 26.2 drops the whole declaration."""
    sheets = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("site_src/**/*.css"))
    assert "text-decoration" in sheets
    assert re.findall(r"text-decoration: *[\w-]+ +[^;!}]+", sheets) == []
