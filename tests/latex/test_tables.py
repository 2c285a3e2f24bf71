"""Every table fits the page of a plain article, and prints every digit."""

import json
import re
import subprocess

import pytest

from handsort.cli import main
from handsort.tables import TABLES

QUESTIONS = [
    *(f"--of {name}" for name in TABLES if name != "census"),
    "--of census --rule SHCD",
    "13",
    "4 --of distribution --rule strict --trumps H",
    "--of census --move card --rule SHCD",
    "--deck double-pinochle",
    "200 --deck infinite --rule SHCD",
    "90 --of deals --deck 1000,1000,1000,1000",
]
# A group of this many digits is no page number, and no part of a rounded value.
LONG = r"\d{8,}"


@pytest.fixture
def table(capsys):
    def table(question, form):
        assert main(["table", *question.split(), "--format", form]) == 0
        return capsys.readouterr().out

    return table


def printed(folder, body, preamble):
    """What an article prints, once it is known that nothing sticks out of the page."""
    document = rf"{preamble}\begin{{document}}{body}\end{{document}}"
    (folder / "paper.tex").write_text(document, encoding="ascii")
    for _ in range(2):  # A longtable learns its widths in the first run.
        command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper"]
        log = subprocess.run(command, cwd=folder, input="", capture_output=True, text=True)
        assert log.returncode == 0, log.stdout[-2000:]
    assert re.findall("Overfull.*|.*too large.*", log.stdout) == []
    command = ["pdftotext", "-raw", "paper.pdf", "-"]
    return subprocess.check_output(command, cwd=folder, text=True)


def assert_whole(text, document):
    digits = "".join(re.findall(LONG, text))
    numbers = re.findall(LONG, json.dumps(document["rows"]))
    # A number's last piece may be too short to be told from a page number.
    assert [number for number in numbers if number[:-7] not in digits] == []
    assert len(text.splitlines()) > len(document["rows"])
    assert "From handsort" in " ".join(text.split())


@pytest.mark.parametrize("question", QUESTIONS)
def test_latex(table, tmp_path, question):
    source = table(question, "latex")
    packages = "".join(re.findall(r"\\usepackage{\w+}", source))
    text = printed(tmp_path, source, r"\documentclass{article}" + packages)
    assert_whole(text, json.loads(table(question, "json")))


def test_a_short_table_needs_no_package_and_fits_one_column_of_two(table, tmp_path):
    text = printed(tmp_path, table("13", "latex"), r"\documentclass[twocolumn]{article}")
    assert re.search(r"51083\s+83895", text)
    assert "the standard deck, the if-possible rule" in " ".join(text.split())


@pytest.mark.parametrize("question", QUESTIONS)
def test_markdown(table, tmp_path, question):
    source = table(question, "markdown")
    body = subprocess.check_output(["pandoc", "--to", "latex"], input=source, text=True)
    assert r"\caption{The " in body
    preamble = r"\documentclass{article} \usepackage{longtable, booktabs, array, calc}"
    text = printed(tmp_path, body, preamble)
    assert_whole(text, json.loads(table(question, "json")))
