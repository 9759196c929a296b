import json
from pathlib import Path

import pytest

from puzzles.engine.board import BoardError
from puzzles.engine.formats import read_boards, write_board
from puzzles.games.lamps.engine.board import Board
from tests.games.lamps.engine.samples import NO_PUBLISHED_BOARDS, published

CASES = json.loads((Path(__file__).parent / "cases.json").read_text(encoding="utf-8"))
SMALL = Board.from_line("1.../.#0./...#")
CROSS = Board.from_line(".../.4./...")
ROWS = "1...\n.#0.\n...#\n"
PZPR = "pzprv3\nlightup\n3\n4\n1 . . # \n# - 0 + \n. # . - \n"
SAVE = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :8:Light Up\n"

NAMED_IN_REFUSAL = {
    "Tatham random seed": "random seed holds no board; copy the game ID instead",
    "another puzzle type": "nurikabe",
    "variant rules": "variant rules",
    "link cut short": "found 19 squares, expected 36",
    "ragged rows": "Line 2: row 2 has 3 squares, expected 4",
    "number above 4": "row 2, column 2",
    "size line disagrees with the rows": "4 high and 4 wide, .* 3 high and 4 wide",
    "empty": "No board was found",
    "huge declared size": "limit is 100×100",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_format_case(case):
    if "grids" in case:
        assert [list(board.rows) for board in read_boards(case["input"])] == case["grids"]
    else:
        with pytest.raises(BoardError, match=NAMED_IN_REFUSAL[case["name"]]):
            read_boards(case["input"])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert read_boards(f"Für März\n{ROWS}".replace("\n", line_end).encode(encoding)) == [SMALL]


@pytest.mark.parametrize(
    "title",
    [
        "Easy",
        "No. 12",
        "Day 1",
        "# Monday",
        "Lamps 2026-11-02",
        "Monday, by Zoë",
        "akari_003.txt",
        "美術館",
        "Source: https://example.org/akari/3.html",
        "3x4",
        "4 × 3",
        "Monday\n3 4\n",
        "7x7: easy",
    ],
)
def test_titles_are_passed_over(title):
    assert read_boards(f"{title}\n{ROWS}") == [SMALL]


@pytest.mark.parametrize(
    "text",
    [
        "1.../.#0./...#",
        "`1.../.#0./...#/`",
        "1…\n.#0.\n…#",
        "\t1...\t\n\t.#0.\n\t...#\n\t\n",
        "1\u00a0-\u00a0-\u00a0-\n-  x  0  -\n- - - x",
        f"```text\n{ROWS}```\n",
        'sep=;\n"1";"";"";""\n"";"#";"0";""\n"";"";"";"#"',
        "Monday,,,\n1, , ,\n, #, 0,\n,,,#",
        "1.0,,,\n,#,0.0,\n,,,#",
        "1.000e+00,,,\n,#,0E+00,\n,,,#",
        "3,4,,\n1,,,\n,#,0,\n,,,#",
        "3\t4\n1\t\t\t\n\tx\t0\t\n\t\t\tx",
        "Monday,,,,,\n,,,,,\n,1,.,.,.,\n,.,#,0,.,\n,.,.,.,#,\n,,,,,",
        "Try this one: <https://puzz.link/p?akari/4/3/bh.ah./>",
        "puzz.link/p?bijutsukan_play%2F4%2F3%2Fbh.ah.%2F&utm_source=mail",
        "akari/4/3/bh.ah.",
        "pzprv3/lightup/3/4/1 . . . /. - 0 . /. . . - /",
        "pzprv3/lightup/3/4/1 . . . /. - 0 . /. . . -",
        "https://puzz.link/p?type=player&pzprv3/lightup/3/4/1%20.%20.%20.%20/.%20-%200%20./.%20.%20.%20-/",
        "Try https://puzz.link/p?pzprv3/lightup/3/4/1_._._._/._-_0_._/._._._-_/ today.",
        "|1| | | |\n| |#|0| |\n| | | |#|",
        "1 . . .\n. # 0 .\n. . . #".replace(" ", "\u00a0").encode("utf-16"),
        ROWS.replace("\n", "\r\r\n"),
        "Game ID: 4x3:1dB0dB",
        "https://example.org/puzzles/js/lightup.html#4x3:1dB0dB",
        PZPR + ". . . . \n" * 3,
        PZPR + 'info:{\n "metadata": {\n  "comment": "} 1..."\n }\n}\nhistory:{\n "datas": []\n}\n',
    ],
)
def test_other_spellings(text):
    assert read_boards(text) == [SMALL]


@pytest.mark.parametrize("code", ["https://puzz.link/p?akari/3/3/jeh", "3x3:d4d"])
@pytest.mark.parametrize(
    "sentence",
    [
        "Try {}.",
        "Try {}!",
        "{}?",
        "Try {}...",
        "(See {}).",
        "**{}**",
        "“{}”",
        "[{0}]({0})",
        "{}—now",
    ],
)
def test_a_link_in_a_sentence(code, sentence):
    assert read_boards(sentence.format(code)) == [CROSS]


@pytest.mark.parametrize("ending", ["", ".", "/.", "!"])
def test_a_full_stop_that_is_a_wall_stays_one(ending):
    assert read_boards(f"Try https://puzz.link/p?akari/4/3/bh.ah.{ending}") == [SMALL]


@pytest.mark.parametrize(
    "text",
    [
        "   \n 4 \n   ",
        "\n 4\n\n",
        "3 3\n   \n 4 \n   ",
        "1   \n #0 \n   #",
        "1\n #0\n   #",
        "# #\n   \n# #",
        "1 #\n# 1",
        "   / 4 /   ",
    ],
)
def test_spaces_for_white_squares_are_refused(text):
    with pytest.raises(BoardError, match=r"spaces cannot stand for empty squares|a space inside"):
        read_boards(text)


def test_one_file_may_mix_formats():
    save = SAVE + "CPARAMS :3:3x3\nDESC    :3:d4d\n"
    text = f"{ROWS}3x3:d4d\n{PZPR}{save}\nMonday\n{ROWS}\n.../.4./...\n1.../.#0./...#"
    assert read_boards(text) == [SMALL, CROSS, SMALL, CROSS, SMALL, CROSS, SMALL]


def test_a_sheet_keeps_its_empty_rows_as_white_squares():
    assert read_boards("\t\t\n\t4\t\n\t\t\n") == [CROSS]


def test_a_top_row_of_numbers_is_not_a_size():
    assert read_boards("1 1\n. .\n") == [Board(("11", ".."))]
    assert read_boards("1x1\n...\n") == [Board(("1#1", "..."))]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("l...\n.#0.\n...#", "Line 1: row 1, column 1: 'l' is not a square"),
        ("oooo\n.#0.\n...#", "Line 1: row 1, column 1"),
        ("ab..\n.#0.\n...#", "Line 1: row 1, column 1"),
        ("1..\n.#0.\n...#", "Line 1: row 1 has 3 squares, expected 4"),
        ("1...\nTuesday\n...#", "Line 2: these words are among a board's rows"),
        ("...\n./.\n...", "Line 2: row 2, column 2"),
        ("1. ..\n.#0..", "Line 1: row 1, column 3: a space"),
        ("#REF!,,,\n,#,0,", "Line 1: row 1, column 1"),
        ("1,oops,,\n,#,0,", "Line 1: row 1, column 2"),
        ("Monday,,\n,,\n,4,\n,,", "Line 2: these empty cells may be a gap"),
        (f"{ROWS}\n----\n\n{ROWS}", "Line 5: a row on its own may be a board, a divider"),
        (ROWS.replace("\n", "\n\n"), "Line 1: a row on its own"),
        ("1,,,\n,#,0,\n\n,,,#", "Line 4: a row on its own"),
        ("NaN,,,\n,#,0,", "Line 1: row 1, column 1"),
        ("7 7\n", "Line 1: this gives a size, but no board"),
        ("." * 101, "limit is 100×100"),
        (".\n" * 101, "limit is 100×100"),
        ("https://example.org/akari", "Line 1: this link holds no board"),
        ("3x3:d4d\nhttps://puzz.link/p?a!ri/3/3/jeh", "Line 2: this link holds no board"),
        ("3x3m2:2a2c2a2", "starts '3x3m2' is of another game"),
        ("width 1\nheight 2\n\nrows\n1\n1\n\ncolumns\n2", "Line 5: .* a list of clues"),
        ("pzprv3/lightup/3/4/1 . . . /. - 0 . /", "ends before row 3 of 3"),
        ("https://puzz.link/p?akari/4", "cut short"),
        ("https://puzz.link/p?akari/3/3/jehg", "too long: found 10 squares, expected 9"),
        ("https://puzz.link/p?akari/3/3/jfh", "character 2 .* 'f'"),
        ("https://puzz.link/p?akari/0/3/", "width, a number from 1"),
        (f"https://puzz.link/p?akari/{'9' * 5000}/3/", "limit"),
        ("\n3x3:d4c", "Line 2: the game ID is cut short: found 8 squares, expected 9"),
        ("3x3:d5d", "character 2 .* '5'"),
        ("10x10#1234", "random seed"),
        ("https://example.org/js/loopy.html#3x3:d4d", "loopy"),
        (SAVE, "no CPARAMS record"),
        (SAVE.replace("Light Up", "Net") + "CPARAMS :3:3x3\nDESC    :3:d4d", "Line 2: .*'Net'"),
        (PZPR.replace("lightup", "nurikabe"), "Line 2: .*nurikabe"),
        (PZPR.replace("\n3\n", "\n2\n"), "Line 7: the file declares 2 rows, but has 3"),
        (PZPR.replace("\n3\n", "\n4\n"), "ends before row 4 of 4"),
        (PZPR.replace("0", "7"), "Line 6: row 2, column 3"),
        (b"PK\x03\x04...", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (ROWS.encode("utf-16")[:-1], "Byte 31 is not UTF-16"),
        (f"{ROWS}\x1a".encode(), "holds control codes"),
    ],
)
def test_refusals_name_the_place_and_the_cause(data, message):
    with pytest.raises(BoardError, match=message):
        read_boards(data)


@pytest.mark.parametrize("text", [ROWS, PZPR, "4x3:1dB0dB", "akari/4/3/bh.ah."])
def test_the_size_limit_can_be_lowered(text):
    with pytest.raises(BoardError, match="limit is 3×3"):
        read_boards(text, max_side=3)


@pytest.mark.skipif(not published(), reason=NO_PUBLISHED_BOARDS)
def test_published_links_read_and_write_exactly():
    for row in published():
        board = Board(tuple(row["grid"]))
        assert read_boards(row["puzzlink"]) == [board]
        assert write_board(board, "puzzlink") == row["puzzlink"]
