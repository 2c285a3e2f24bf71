import re
import subprocess
import sys

import pytest

from site_src.build.page.pages import PageError, fill_in
from tests.known import ROOT

GAME = '{{ widget("hand-play") }}\n'


def test_a_true_assertion_leaves_its_paragraph_whole():
    page = 'One move\n{% assert handsort.is_sortable("SHS") %}\nsorts it.'
    assert fill_in(page, "a.md").markdown == "One move\nsorts it."


def test_a_comment_goes_and_an_anchor_stays():
    page = "{# Why. #}\n## Runs {#runs}"
    assert fill_in(page, "a.md").markdown == "## Runs {#runs}"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{% assert handsort.is_sortable("HSHCS") %}', "this is false"),
        ("{% assert handsort.is_sortable %}", "must be True or False"),
        ("{% assert no_such_fact %}", "must be True or False"),
        ("{% assert 1 + %}", "unexpected"),
        ('{{ handsort.parse_hand("5Z") }}', "5Z"),
        ('{% assert after("hand-play", "move:0-1-2").says("Sorted in") %}', "this is false"),
        ('{% assert after("hand-play", "fly").says("Not sorted") %}', "does not offer"),
        ('{% assert after("hand-play", ("moves", "0-2-4")).says("Sorted") %}', "does not offer"),
    ],
)
def test_a_fault_names_its_page_and_line(line, cause):
    with pytest.raises(PageError, match=f"^a.md, line 3: .*{cause}"):
        fill_in(f"{GAME}Words.\n{line}\nMore words.", "a.md")


def test_a_captions_steps_are_replayed_and_kept_for_the_recording():
    page = GAME + '{% assert after("hand-play", "hint", "move:0-2-4").says("Sorted in 1 move") %}'
    assert fill_in(page, "a.md").live.figures["hand-play"].paths == [("hint", "move:0-2-4")]


def test_a_false_sentence_stops_the_build(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text(
        '---\ntitle: A\n---\n\nOne move sorts it.\n{% assert handsort.is_sortable("HSHCS") %}\n'
    )
    (tmp_path / "mkdocs.yml").write_text(f"site_name: a\nhooks: ['{ROOT}/site_src/hooks.py']")
    build = [sys.executable, "-m", "mkdocs", "build"]
    done = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "index.md, line 6: this is false" in done.stderr


def test_every_assertion_has_a_line_of_its_own():
    """The tag takes the line break after it, which would run two words together."""
    for page in (ROOT / "docs").rglob("*.md"):
        text = re.sub(r"(?s)\{% raw %\}.*?\{% endraw %\}", "", page.read_text(encoding="utf-8"))
        assert re.findall(r".+\{% assert.*", text) == [], page
