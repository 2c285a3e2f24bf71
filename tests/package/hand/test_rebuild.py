"""The command line that the census and the sample share."""

import runpy
import sys

import pytest

from handsort.hand.stored import rebuild


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Compute two small tables, beside shipped ones that the test gives."""
    monkeypatch.setattr(rebuild, "FOLDER", tmp_path)

    def run(first, *flags):
        (tmp_path / "a.csv").write_text(first)
        (tmp_path / "b.csv").write_text("3\n")
        monkeypatch.setattr(sys, "argv", ["census", *flags])
        tables = {
            "a.csv": lambda: "".join(rebuild.with_progress(["1\n", "2\n"], 2, "Rows")),
            "b.csv": lambda: "3\n",
        }
        status = rebuild.rebuild("census", "Count.", tables)
        return status, *capsys.readouterr(), (tmp_path / "a.csv").read_text()

    return run


def test_tables_that_agree(run):
    status, out, err, _ = run("1\n2\n")
    assert (status, out.count("agrees"), err) == (0, 2, "Rows: 1 of 2\nRows: 2 of 2\n")


@pytest.mark.parametrize(("shipped", "line"), [("1\n5\n", 2), ("1\n", 2), ("1\n2\n3\n", 3)])
def test_a_table_that_differs_is_named_and_left_alone(run, shipped, line):
    status, out, _, after = run(shipped)
    assert (status, after) == (1, shipped)
    assert f"a.csv differs at line {line}" in out
    assert "b.csv agrees" in out


def test_writing_takes_a_flag(run):
    status, _, _, after = run("5\n", "--write")
    assert (status, after) == (0, "1\n2\n")


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.parametrize("name", ["census", "sampling"])
@pytest.mark.parametrize(("flag", "status"), [("--help", 0), ("--wirte", 2)])
def test_help_or_a_slip_computes_nothing(monkeypatch, capsys, name, flag, status):
    monkeypatch.setattr(sys, "argv", [name, flag])
    with pytest.raises(SystemExit) as stop:
        runpy.run_module(f"handsort.hand.fewest.{name}", run_name="__main__")
    assert stop.value.code == status
    assert f"python -m handsort.hand.fewest.{name} [-h] [--write]" in "".join(capsys.readouterr())
