"""A chart's file, opened as any other program would open it."""

from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from site_src.build.figures.fewest import joint_graph
from site_src.live.drawing.charts import Axis, Line, line_chart, percent_axis
from tests.site.asking import ask


def saved(chart):
    link = chart.select_one("a[download]")
    assert link["download"].endswith(".svg")
    with urlopen(link["href"]) as file:
        return ElementTree.parse(file).getroot()


def chart_in(markup):
    return BeautifulSoup(markup, "html.parser").select_one(".chart")


def words(svg):
    return " ".join(text.text or "" for text in svg.findall(".//{*}text"))


def test_every_chart_saves_its_own_marks_with_a_title_and_a_credit(html):
    charts = [chart for page in html.values() for chart in page.select(".chart")]
    assert len(charts) >= 12
    for chart in charts:
        drawn, svg = chart.select_one("svg"), saved(chart)
        assert svg.tag == "{http://www.w3.org/2000/svg}svg"
        assert words(svg).startswith(drawn["aria-label"])
        assert "The handsort project" in words(svg)
        for text in chart.select("text, .chart-keys > span"):
            assert text.text in words(svg)
        for shape, place in ("polyline", "points"), ("rect", "height"), ("path", "d"):
            in_file = {mark.get(place) for mark in svg.findall(f".//{{*}}{shape}")}
            assert {mark[place] for mark in drawn.select(shape)} <= in_file


def test_a_file_needs_no_styles_or_colours_and_keeps_any_text():
    title = "50% of <b> & #1, “%23” or ♠?"
    lines = [Line(name, [(0, 0), (1, 1)]) for name in ("One", "Two", "Three")]
    chart = line_chart(title, Axis("x", 0, 1, {}), percent_axis("y"), lines, note="A note.")
    svg = saved(chart_in(chart))
    assert svg.find("{*}title").text == title
    assert "One Two Three A note." in words(svg)
    assert svg.find("{*}rect").get("fill") == "#fff"
    pens = svg.findall(".//{*}polyline/..")
    assert all(pen.get("stroke") and pen[0].get("fill") == "none" for pen in pens)
    assert len({pen[0].get("stroke-dasharray") for pen in pens}) == len(lines)


@pytest.mark.parametrize(
    ("name", "values", "named"),
    [
        ("deal-simulation", {"cards": "7", "seed": "4321"}, ["7 cards", "4321", "1,000 deals"]),
        ("move-distribution", {"cards": "9"}, ["9 cards", "omputed"]),
        ("move-distribution", {"cards": "40"}, ["40 cards", "ampled", "two standard errors"]),
    ],
)
def test_a_live_chart_s_file_names_its_input(name, values, named):
    said = words(saved(chart_in(ask(name, rule="strict", **values)["figure"])))
    for phrase in [*named, "strict", "standard deck"]:
        assert phrase in said


def test_a_graph_draws_only_the_suits_held_and_the_steps_back_asked_for():
    plain, ordered = chart_in(joint_graph("SHSCHC")), chart_in(joint_graph("SHSCHC", "SHC"))
    assert [suit.text for suit in ordered.select(".suit")] == ["♠", "♥", "♣"]
    assert plain.select("[stroke-dasharray]") == []
    assert "Steps back" in words(saved(ordered))
