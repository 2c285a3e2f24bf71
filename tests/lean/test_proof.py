"""The proof passes the check that a reader is told to make, and a spoilt one fails it."""

import shutil
import subprocess

import pytest

from site_src.build.shipping.lean import PROOF

CHECK = "lake build && lake env leanchecker FreeCell"
END = "end FreeCell"
# Each puts new text for old in FreeCell.lean, and names what the check must then say.
SPOILT = {
    "a false statement": ("↔ n ≤ 2 ^ t", "↔ n < 2 ^ t", "unsolved goals"),
    "a false value": ("some 27", "some 25", "error: FreeCell.lean"),
    "a sorry": (END, f"example : False := sorry\n{END}", "declaration uses `sorry`"),
    "a sorry with no warning": (
        END,
        f"set_option warn.sorry false\nprivate theorem owed : False := sorry\n{END}",
        "rests on the axiom sorryAx",
    ),
    "an axiom": (END, f"axiom granted : False\n{END}", "rests on the axiom FreeCell.granted"),
    "native_decide": (
        END,
        f"theorem run : F 0 2 1 = some 3 := by native_decide\n{END}",
        "rests on the axiom FreeCell.run._native",
    ),
    "a proof that the kernel never saw": (
        END,
        f"set_option debug.skipKernelTC true\ntheorem unseen : 1 = 2 := by decide +kernel\n{END}",
        "leanchecker found a problem",
    ),
}


def check(folder):
    done = subprocess.run(CHECK, shell=True, cwd=folder, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def test_the_proof_passes(proof):
    status, said = check(proof)
    assert status == 0, said
    assert "rest on no axioms but [propext, Classical.choice, Quot.sound]" in said


def test_no_file_is_left_out_of_the_check(proof):
    built = proof / ".lake" / "build" / "lib" / "lean"
    sources = {path.relative_to(PROOF).with_suffix("") for path in PROOF.rglob("*.lean")}
    assert sources == {path.relative_to(built).with_suffix("") for path in built.rglob("*.olean")}


@pytest.mark.parametrize("fault", SPOILT)
def test_a_spoilt_proof_fails(proof, tmp_path, fault):
    old, new, complaint = SPOILT[fault]
    results = shutil.copytree(proof, tmp_path / "spoilt") / "FreeCell.lean"
    results.write_text(results.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    status, said = check(results.parent)
    assert status != 0
    assert complaint in said
