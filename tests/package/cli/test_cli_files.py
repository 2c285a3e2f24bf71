import csv
import io
import json
import re
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handsort.cli.columns import hands_by_column
from handsort.cli.hand_files import hands_by_line
from tests.known import cases

HANDS = [["AS", "KH"], ["2D", "3C"]]


@pytest.fixture
def check(run, tmp_path):
    def check(content, *flags):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "hands").write_bytes(data)
        status, out, err = run("check", "--file", tmp_path / "hands", "--json", *flags)
        answers = {row["line"]: row["hand"] for row in map(json.loads, out.splitlines())}
        return status, answers, err.splitlines()

    return check


@pytest.mark.parametrize(
    "content",
    [
        "A♠ K♥\n2♦ 3♣",
        "\ufeffA♠ K♥\r\n2♦ 3♣\r\n",
        "A♠ K♥\r2♦ 3♣\r",
        "# my hands\n\n  \nA♠ K♥  # first\n2♦ 3♣\n",
        '"# a, b",,\r\nA♠,K♥,\r\n,,\r\n"2♦","3♣",# last\r\n',
        "#1 A♠ K♥ #first\nHand #2: 2♦ 3♣ #\n",
        "#5S KH\n#2024-03-04 club night\nA♠ K♥ #ok\n2♦ 3♣ #TODO\n",
        "#1st seed\nA♠ K♥ #2nd try\n2♦ 3♣ # 4♥\n",
        "Board #1: SA HK # good\nBoard #2: D2 C3 #3rd\n",
        "A♠;K♥;\n;;\n2♦\t3♣\t\n",
        "#" + "x" * 30_000 + "\nA♠ K♥\n2♦ 3♣\n",
    ],
    ids=lambda content: content[:20],
)
def test_a_file_reads_the_same_however_it_was_saved(ask, tmp_path, content):
    (tmp_path / "hands").write_bytes(content.encode())
    answers = ask("check", "--file", tmp_path / "hands")
    assert [answer["hand"] for answer in answers] == [["AS", "KH"], ["2D", "3C"]]


@pytest.mark.parametrize("command", ["check", "solve"])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"AS KX", "KX"),
        (b"AS \xff", "UTF-8"),
        (b"AS #2 KH", '"#" at character 4'),
        (b"AS #KH", "#"),
        (b"SHS #HD", "#"),
        (b"#1 AS KZ", "KZ"),
        (b"7,AS KH", "add --column 2"),
        (b"#3,5X", "5X"),
        (b"#3 5X", "5X"),
        (b" " * 200_000 + b"AS", "limit of 100,000"),
        (b"#NAME?", "#"),
        (b"AS\t#N/A\tKH", "#"),
        (b"AS" + b" " * 30_000 + b"KH", "text is past the limit of 10,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_reported_and_the_rest_answered(run, tmp_path, command, bad, cause):
    (tmp_path / "hands").write_bytes(b"AS\n" + bad + b"\nKH\n")
    status, out, err = run(command, "--file", tmp_path / "hands", "--json")
    assert status == 2
    assert [json.loads(line)["line"] for line in out.splitlines()] == [1, 3]
    assert err.startswith("handsort: line 2: ")
    assert cause in err


def columns(*names):
    return [word for name in names for word in ("--column", name)]


@pytest.mark.parametrize("case", cases("files"), ids=lambda case: case["text"][:20])
def test_the_cases(check, case):
    status, answers, _ = check(case["text"], *case["flags"])
    assert (status, [" ".join(hand) for hand in answers.values()]) == (
        case["status"],
        case["hands"],
    )


@pytest.mark.parametrize("read", [hands_by_line, lambda path: hands_by_column(path, ["1"])])
def test_a_file_is_never_held_in_memory(tmp_path, read):
    (tmp_path / "hands").write_text(("AS KH" + " " * 90_000 + "\n") * 40 + "S" * 4_000_000)
    tracemalloc.start()
    lines = sum(1 for _ in read(str(tmp_path / "hands")))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == 41
    assert peak < 2_000_000


@pytest.mark.parametrize("header", ["hand", "My hands", "Club night 2024-03-04", "id,N,E,S,W"])
def test_with_no_column_a_header_is_a_bad_line(check, header):
    status, answers, [error] = check(f"{header}\nAS,KH\n2D,3C\n")
    assert (status, answers) == (2, {2: HANDS[0], 3: HANDS[1]})
    assert re.search("line 1: .*if it is a header", error)


@pytest.mark.parametrize(
    "line",
    [
        *["5S KH\t9C 4D", "5S KH,9C 4D", "5S KH;9C 4D", "5S,KH\t9C,4D", "5S, KH;9C, 4D"],
        *['"5S,KH","9C,4D"', '"5S KH", "9C 4D"', "SHDS,HCDS", "5S KH 2D\t9C", "♠AK ♥Q,♦32 ♣4"],
    ],
)
def test_a_line_that_may_be_two_hands_is_reported(check, line):
    status, answers, [error] = check(f"AS KH\n{line}\n")
    assert (status, answers) == (2, {1: HANDS[0]})
    assert "add --column 1" in error


@pytest.mark.parametrize(
    "line",
    ["AS,KS,3H,2H", "AS\tKS\t3H\t2H", "AS KS, 3H 2H", '"AS,KS,3H,2H",', "♠AK,♥32", "AK.32..\t"],
)
def test_a_line_that_is_one_hand_is_read(check, line):
    assert check(line) == (0, {1: ["AS", "KS", "3H", "2H"]}, [])


@pytest.mark.parametrize(
    ("content", "names", "lines"),
    [
        ("id,hand\n1,AS KH\n2,2D 3C\n", ["hand"], [2, 3]),
        ("1,AS KH\n2,2D 3C\n", ["2"], [1, 2]),
        ("# id, hand\n\n1;AS, KH\n2;2D, 3C\n", ["2"], [3, 4]),
        ("1,AS;KH\n2,2D;3C\n", ["2"], [1, 2]),
        ('\ufeffHand,note\r\n"AS, KH",a #1\r\n,\r\n"2D\n3C","b, c"\r\n', ["hand"], [2, 4]),
        ("Club night\n\n#;My  hand\n1,5;AS,KH\n# late\n2,5;2D,3C\n", ["my hand"], [4, 6]),
        ("Club night, May\nseat\thand\nS\tAS, KH\nN\t2D; 3C\t\n", ["hand"], [3, 4]),
        ('id,"Your\nname",hand\n1,a,AS KH\n2,b,2D 3C\n', ["hand"], [3, 4]),
        ("AS KH,Alice\n#4S 5S,Cy\n2D 3C,Bob\n", ["1"], [1, 3]),
        ("N,E,S,W\n,,AS KH,\n,,2D 3C,\n", ["S"], [2, 3]),
        ("#1,7,AS KH\n#TODO, check\n#2,8,2D 3C\n", ["3"], [1, 3]),
        ('a,b,hand\n,#7,AS KH\n"\nx",,2D 3C\n', ["hand"], [2, 3]),
        ("id,hand\n#a7,AS KH\n# 8,4S 5S\n#9,2D 3C #ok\n", ["hand"], [2, 4]),
        ("hand\nAS,KH\n2D,3C\n", ["hand"], [2, 3]),
        ('hand\n"AS\nKH"\n2D 3C\n', ["hand"], [2, 4]),
        ('"AS\r\nKH"\r\n2D 3C\r\n', ["1"], [1, 3]),
        ("C1,C2,C3\nAS,,KH\n2D,3C\n", ["C1", "C2", "C3"], [2, 3]),
        ("b,a\nKH,AS\n3C,2D\n", ["a", "1"], [2, 3]),
        ("AS,KH\n,2D,3C\n", ["1", "2", "3"], [1, 2]),
        (b"name;hand\nJos\xe9;AS KH\nZo\xeb;2D 3C\n", ["hand"], [2, 3]),
    ],
)
def test_columns_are_read(check, content, names, lines):
    assert check(content, *columns(*names)) == (0, dict(zip(lines, HANDS, strict=True)), [])


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("Ann,AS KZ", "KZ"),
        ("Ann,SHSX", "X"),
        ("1,#NAME?", "#"),
        ("id,h", "is one card"),
        ("Club night\nid,h", "is one card"),
        ("id,", "no cards in column 2"),
        ("1,5X,good; bad", "header"),
    ],
)
def test_a_first_row_that_is_no_hand_is_reported(check, top, cause):
    status, answers, errors = check(f"{top}\nBob,AS KH\n", "--column", "2")
    assert (status, list(answers.values())) == (2, [HANDS[0]])
    assert len(errors) == len(top.splitlines())
    assert cause in errors[-1]
    assert "give the column's name" in errors[-1]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,2D,3C,4S", "split"),
        ("2,2D,3C", "next cell"),
        ("2,", "no cards"),
        ("#2", "no cards"),
        ("#2,5X,", "5X"),
        ('2,"2D 3C,ok', "quote"),
        ('"Bo,"2D 3C","4S 5S"', "quote"),
        ("id,hand,note", "repeats the header"),
        ("2," + "S" * 200_000, "limit of 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_reported_and_the_rest_answered(check, row, cause):
    status, answers, [error] = check(f'id,hand,note\n{row}\n3,"AS KH"\n', "--column", "hand")
    assert (status, answers) == (2, {3: HANDS[0]})
    assert "line 2: " in error
    assert cause in error


@pytest.mark.parametrize("cell", ["#N/A", "#NV", "#¡VALOR!", "####", "#2D"])
def test_a_lost_cell_does_not_shorten_a_hand(check, cell):
    assert check(f"a,b,c\nAS,{cell},KH\n", *columns("a", "b", "c"))[:2] == (2, {})


def test_two_stray_quotes_hide_no_row(check):
    status, answers, errors = check('who,hand\n",4S 5S\nBo,AS KH\n",6S 7S\n', "--column", "hand")
    assert (status, answers, len(errors)) == (2, {3: HANDS[0]}, 2)


def test_a_hand_above_the_header_is_reported(check):
    status, answers, [error] = check("1,2D 3C\nid,hand\n2,AS KH\n", "--column", "hand")
    assert (status, answers) == (2, {3: HANDS[0]})
    assert "line 1: " in error


@given(
    notes=st.lists(st.text('ab ,;\t"\n', max_size=6), min_size=6, max_size=6),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_csv_writes_is_read_back(tmp_path_factory, notes, delimiter, quoting):
    hands, text = ["AS, KH", "2D 3C", "4S;\n5H"], io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerows([("a", "hand", "b"), *zip(notes[:3], hands, notes[3:], strict=True)])
    path = tmp_path_factory.getbasetemp() / "written.csv"
    path.write_bytes(text.getvalue().encode())
    found = [list(map(str, reading.hand)) for _, reading in hands_by_column(str(path), ["hand"])]
    assert found == [*HANDS, ["4S", "5H"]]


def test_a_stray_quote_anywhere_costs_at_most_its_row(check):
    row = 'Bo,"4S, 5S",6S 7S'
    for place in range(len(row) + 1):
        content = f'who,a,b\n{row[:place]}"{row[place:]}\nAl,AS KH,\n"Cy","2D, 3C",x\n'
        status, answers, _ = check(content, "--column", "a")
        assert (status, answers.pop(2, None)) in [(0, ["4S", "5S"]), (2, None)], content
        assert answers == {3: HANDS[0], 4: HANDS[1]}


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("AS KH\r\n2D 3C\r\n".encode("utf-16"), [], "not UTF-8"),
        ("hand\nAS KH\n".encode("utf-16-be"), columns("hand"), "not UTF-8"),
        ('% PBN 2.1\n[Play "W"]\nSK S2 S3 SA\n', [], "PBN file, .* does not keep the order"),
        ('# a note\n[Event "?"]\n[Play "W"]\nSK S2 S3 SA\n', [], "PBN file"),
        ("pn|a,b,c,d|md|3SAKJ4HQ93DK87CQ52,,,|\npc|SA|\n", [], "LIN file, .* the order"),
        ("Club night\nid,hand\n1,AS KH\n", columns("cards"), 'line 2 has "id" and "hand"'),
        ("C1,C2\nAS,KH\n", columns("C1", "C3"), 'called "C3": line 1 has "C1" and "C2"'),
        ("", columns("hand"), "empty"),
        ("hand,hand\nAS,KH\n", columns("hand"), "several columns"),
        ("hand\nAS KH\n", columns("hand", "1"), "twice"),
        ("1,AS KH\n", columns("3"), "no cards in column 3"),
        ("1,AS KH\n", columns("0"), "from 1"),
        ("AS KH,2D;Ann\n", columns("1"), "add a header"),
        ("a," * 33_000, columns("hand"), '"a" and 32,990 more'),
        ("C1," * 33_000, columns("2"), "next cell"),
        ("C1," * 33_000, [], "limit of 10,000"),
        ("a," * 60_000, columns("hand"), "limit of 100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_gets_one_refusal(check, content, flags, cause):
    status, answers, [error] = check(content, *flags)
    assert (status, answers) == (2, {})
    assert re.search(cause, error)
