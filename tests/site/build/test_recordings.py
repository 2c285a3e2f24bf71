"""What is recorded, how often, and when it is thrown away."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from site_src.build import cache
from site_src.build.live_figures.explore import Figure
from site_src.build.live_figures.recording import Recordings, used_by
from site_src.live.replies import load
from tests.known import ROOT

LIST_IMPORTS = """
import sys
from site_src.build.live_figures import recording
recording.load(sys.argv[1])
for name, module in sys.modules.items():
    if name.startswith(("handsort", "site_src")) and not hasattr(module, "__path__"):
        print(module.__file__)
"""


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")


def figure(widget, *paths, **values):
    return Figure(widget, load(widget).defaults() | values, list(paths))


def recorded(*figures):
    with ThreadPoolExecutor(1) as workers:
        return list(map(Recordings(figures, workers).file, figures))


def values_of(field, file):
    recording = json.loads(file)
    return {values[recording["names"].index(field)] for values in recording["values"]}


@pytest.mark.parametrize("widget", ["hand-collapse", "freecell-fares"])
def test_a_recording_depends_on_every_module_that_python_imports_for_it(widget):
    command = [sys.executable, "-c", LIST_IMPORTS, widget]
    imported = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert len(imported) > 20
    assert set(imported) <= set(map(str, used_by(widget)))


def test_a_recording_depends_on_the_tables_and_not_on_the_command_or_other_widgets():
    used = {path.relative_to(ROOT).as_posix() for path in used_by("odds-calculator")}
    assert "handsort/hand/stored/distribution.csv" in used
    assert not [name for name in used if "/cli/" in name or "/widgets/freecell/" in name]


def test_the_cache_keeps_an_answer_until_a_source_changes(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "ROOT", tmp_path)
    monkeypatch.setattr(cache, "LOCK_FILES", ())
    source = tmp_path / "source.py"
    source.write_text("one")
    assert cache.cached("part", [source], "question", lambda: b"first") == b"first"
    assert cache.cached("part", [source], "question", lambda: b"second") == b"first"
    assert cache.cached("part", [source], "another", lambda: b"third") == b"third"
    source.write_text("two")
    assert cache.cached("part", [source], "question", lambda: b"fourth") == b"fourth"
    assert len(list((tmp_path / "cache" / "part").iterdir())) == 1


def test_alike_figures_share_a_file_that_holds_their_first_taps_and_paths_and_no_more():
    first, second = recorded(
        figure("freecell-fares", cards="3"),
        figure("freecell-fares", [("cards", "12")], cards="7"),
    )
    assert first is second
    assert values_of("cards", first) == {"2", "3", "4", "6", "7", "8", "12"}


def test_figures_of_different_hands_have_a_file_each():
    first, second = recorded(figure("hand-play", hand="SHS"), figure("hand-play", hand="SHSH"))
    assert "SHS" in values_of("hand", first) - values_of("hand", second)
