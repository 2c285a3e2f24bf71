"""What the site shows and offers of the Lean proof. `tests/lean` checks the proof itself."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from site_src.build.facts.lean import NAMES, declarations
from site_src.build.page.pages import PageError, fill_in
from site_src.build.shipping import lean


def shown(expression):
    return fill_in(f"{{{{ {expression} }}}}", "page.md").markdown


def test_a_theorem_is_shown_whole_and_without_its_proof():
    assert shown('lean("longest_stack")').splitlines() == [
        "```lean4",
        "/-- Result 11, between parents. -/",
        "theorem longest_stack {n t r : Nat} (hn : 1 ≤ n) :",
        "    (∃ k, Carries .toParent n t r k) ↔ n ≤ 2 ^ t * (r + 1)",
        "```",
    ]


def test_the_rules_are_shown_as_lean_reads_them():
    rules = (lean.PROOF / "FreeCell" / "Rules.lean").read_text(encoding="utf-8")
    declared = declarations(rules)
    assert len(declared) == 12
    for name, paragraph in declared.items():
        assert paragraph in rules
        assert shown(f'lean("{name}")') == f"```lean4\n{paragraph.rstrip()}\n```"
    assert shown('lean("P")').endswith("termination_by (t, n)\n```")


def test_a_name_that_is_not_declared_stops_the_build():
    with pytest.raises(PageError, match="declares longest: "):
        fill_in('{% set code = lean("longest_stack", "longest") %}', "page.md")


def test_the_names_that_readers_cite_stay():
    assert set(NAMES["LEAN_THEOREMS"]) >= {
        *("fewest_toParent", "fewest_toEmpty", "fewest_wholeColumn", "thirty_two_cards"),
        *("longest_stack", "longest_toEmpty", "longest_wholeColumn"),
        *("one_column_two_cells", "bare_end"),
    }


def test_a_definition_keeps_its_body():
    source = "def one : Nat :=\n  1\n\ntheorem same : one = 1 := by\n  have := 1\n  rfl"
    assert declarations(source) == {
        "one": "def one : Nat :=\n  1",
        "same": "theorem same : one = 1",
    }


def test_the_archive_holds_the_sources_and_nothing_that_a_build_leaves(tmp_path, monkeypatch):
    sources = ["lean-toolchain", "lakefile.toml", "FreeCell.lean", "FreeCell/Plans/Layouts.lean"]
    for name in [*sources, "lake-manifest.json", ".lake/build/Made.lean"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(lean, "PROOF", tmp_path)
    archive = ZipFile(BytesIO(lean.files()["downloads/handsort-lean.zip"]))
    assert archive.namelist() == [f"handsort-lean/{name}" for name in [*sources, "LICENSE"]]
