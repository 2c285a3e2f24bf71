import json
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from handsort import parse_hand

COMMAND = [sys.executable, "-m", "handsort"]


def test_check(ask):
    assert ask("check", "5S", "KH 2D") == [
        {
            "hand": ["5S", "KH", "2D"],
            "rule": "if-possible",
            "by": "suit",
            "sortable": True,
            "reason": "one-move",
            "move": [0, 1, 2],
            "notes": [],
        }
    ]
    assert ask("check", "HD", "--rule", "strict")[0]["reason"] == "impossible"


def test_a_pbn_hand_that_starts_with_a_void_is_no_flag(ask):
    [answer] = ask("check", "-.T87.AT9865.AK92")
    assert answer["hand"][0] == "TH"
    assert "--shuffle" in answer["notes"][0]


def test_a_shuffle_keeps_the_cards_and_repeats(ask):
    plain, *shuffled = (
        ask("check", "AK4.QJ3.98.2", *seed)[0]["hand"]
        for seed in ([], ["--shuffle=1"], ["--shuffle=1"])
    )
    assert shuffled[0] == shuffled[1] != plain
    assert sorted(shuffled[0]) == sorted(plain)


def test_solve(ask, run):
    [answer] = ask("solve", "2S 3S KH", "--by", "rank", "--rule", "HSDC")
    assert (len(answer["moves"]), answer["lower_bound"], answer["optimal"]) == (2, 2, True)
    assert answer["result"] == ["KH", "3S", "2S"]
    assert "[5♠ K♥] 2♦" in run("solve", "5S KH 2D 9S 4H JC")[1]


@pytest.mark.parametrize(
    ("hand", "flags", "echo", "moves", "result"),
    [
        ("KH AS", ["--rule", "shcd"], {"rule": "SHCD"}, 1, "AS KH"),
        ("2S AS", ["--by", "Rank"], {"by": "rank"}, 1, "AS 2S"),
        ("KH AS", ["--trumps", "s"], {"trumps": "S"}, 1, "AS KH"),
        ("AS KS TS", ["--by", "rank", "--ranks", "a,10,k"], {"ranks": "ATK"}, 1, "AS TS KS"),
        ("AS JC", ["--into", "J♣ J♠ A♠"], {"into": ["JC", "JS", "AS"]}, 1, "JC AS"),
        ("QS JS AS KS", ["--by", "rank"], {}, 1, "AS KS QS JS"),
        ("QS JS AS KS", ["--by", "rank", "--move", "card"], {"moving": "card"}, 2, "AS KS QS JS"),
    ],
)
def test_the_flags_say_what_sorted_means(ask, hand, flags, echo, moves, result):
    [solved], [checked] = ask("solve", hand, *flags), ask("check", hand, *flags)
    assert (len(solved["moves"]), solved["result"]) == (moves, result.split())
    assert checked["sortable"] == (moves == 1)
    assert {name: solved[name] for name in echo} == {name: checked[name] for name in echo} == echo


def test_a_number_may_have_its_thousands_grouped(ask):
    assert ask("odds", "1,000", "--deck", "infinite")[0]["cards"] == 1000


@pytest.mark.parametrize("hand", ["5S KH 10D 9S 4H JC", "SHSHS", "?S KH 2S"])
def test_each_hand_that_is_printed_can_be_pasted_back(run, hand):
    lines = run("solve", hand)[1].splitlines()
    printed = [parse_hand(line) for line in lines if line.startswith(("Hand", "  ", "Sorted"))]
    assert printed[0] == printed[1] == parse_hand(hand)
    assert sorted(printed[-1], key=str) == sorted(printed[0], key=str)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["deal"], "invalid choice"),
        (["check"], "no cards"),
        (["check", "AS\nKZ"], '"KZ" at character 4'),
        (["solve", "5S KH 2D haha"], '"haha"'),
        (["check", "5S KH", "--into", "5S KH 2D haha"], '"haha"'),
        (["freecell", "--stack", "4S 3H 2S ah"], '"ah"'),
        (["check", "AS", "--rule", "loose"], "unknown rule"),
        (["check", "AS", "--file", "hands"], "not both"),
        (["check", "--file", "no/such/file"], "No such file"),
        (["check", "AS", "--column", "hand"], "needs --file"),
        (["check", "AS", "--move", "pair"], "unknown move"),
        (["check", "AS", "--ranks", "ATK"], "ignores ranks"),
        (["check", "2S", "--ranks", "ATK", "--by", "rank"], "not among the ranks"),
        (["check", "AS", "--trumps", "none"], "one suit"),
        (["solve", "AS", "--into", "KS"], "not in the list"),
        (["solve", "AS", "--into", "AS", "--rule", "strict"], "contradicts"),
        (["odds", "1,00"], "whole number"),
        (["solve", "HD", "--rule", "strict"], "never be sorted"),
        (["odds", "-3"], "negative"),
        (["odds", "6.5"], "whole number"),
        (["odds", "9" * 5000], "4,000 digits"),
        (["odds", "53"], "deck of 52"),
        (["odds", "--deck", "infinite"], "how many cards"),
        (["odds", "--deck", "tarot"], "unknown deck"),
        (["table", "14", "--moves", "4"], "out of reach"),
        (["table", "0"], "at least 1"),
        (["table", "--of", "distribution", "--format", "numerators"], "only the odds"),
        (["table", "--of", "freecell-moves", "--deck", "skat"], "takes no"),
        (["freecell", "1", "0", "--cards", "4"], "2 is the most"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_is_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_standard_input_is_answered_line_by_line_and_ctrl_c_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "check", "--file", "-", "--json"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # A shell's background job would otherwise pass on "ignore SIGINT".
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"AS KH\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["sortable"]
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "hands").write_text("AS KH\n" * 20_000)
    arguments = [*COMMAND, "solve", "--file", tmp_path / "hands"]
    with subprocess.Popen(arguments, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


def test_a_stream_that_cannot_be_written_gives_one_line(tmp_path):
    # A file that is open only for reading fails as a full disk does, on any system.
    (tmp_path / "answers").touch()
    with (tmp_path / "answers").open() as stuck:
        done = subprocess.run([*COMMAND, "check", "AS"], stdout=stuck, stderr=PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cannot write the answer" in done.stderr


@pytest.mark.parametrize(("stream", "name"), [("stdin", "input"), ("stdout", "output")])
def test_a_closed_stream_is_named(run, monkeypatch, stream, name):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        status, _, err = run("check", "--file", "-")
    assert status == 2
    assert f"standard {name}" in err
