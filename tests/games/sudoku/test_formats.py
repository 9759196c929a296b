"""Sudoku as people save and type it."""

import re
import subprocess

import pytest

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.games.sudoku.engine.board import board_of
from puzzles.games.sudoku.engine.counting import find_answers
from puzzles.games.sudoku.engine.formats import FORMATS
from puzzles.games.sudoku.lessons import EXAMPLE as LINE
from tests import needs

BOARD = board_of([int(symbol) for symbol in LINE.replace(".", "0")])
ANSWER = "".join(map(str, find_answers(BOARD, Budget.for_request())[0].digits))
ZEROS = LINE.replace(".", "0")
ROWS = re.findall(".{9}", LINE)


def ruled(row_form, rule, frame=()):
    rows = [row_form.format(*row) for row in ROWS]
    return "\n".join([*frame, *rows[:3], rule, *rows[3:6], rule, *rows[6:], *frame])


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"{ZEROS}\r\n",
        f"0a1b2c3d4e5f {ZEROS}  2.6",
        f"000000123456 {ZEROS} 7",
        f"12,{LINE},hard",
        f"quizzes,solutions\n{ZEROS},{ANSWER}",
        " ".join(ROWS),
        "/".join(ROWS),
        ",".join(ZEROS),
        f"Try https://sudoku.example/play/?s={ZEROS}&d=2.",
        f"Try https://sudoku.example/?p={ZEROS}.",
        *("\n".join(ROWS).replace(".", blank) for blank in ".0-_*"),
        *("\n".join(gap.join(row) for row in ROWS).replace(".", "") for gap in ",;\t"),
        "9x9\n" + "\n".join(" ".join(row) for row in ROWS),
        ruled("{}{}{}|{}{}{}|{}{}{}", "-----------"),
        ruled("{}{}{}!{}{}{}!{}{}{}", "---!---!---"),
        ruled("{}{}{}|{}{}{}|{}{}{}", "---|---|---"),
        ruled("|{}{}{}|{}{}{}|{}{}{}|", "|---+---+---|", ["*-----------*"]),
        ruled("│ {} {} {} │ {} {} {} │ {} {} {} │", "├───────┼───────┼───────┤"),
        ruled("{}{}{} {}{}{} {}{}{}", ""),
        ruled("|{}" * 9 + "|", "+-" * 9 + "+").replace(".", " "),
    ],
)
def test_a_form_is_read(text):
    assert [found.board for found in FORMATS.read(text)] == [BOARD]


def test_a_row_of_dashes_is_no_rule():
    text = "\n".join([*ROWS[:3], "." * 9, *ROWS[4:]])
    assert FORMATS.read(text.replace(".", "-")) == FORMATS.read(text)


def test_an_sdk_file_names_its_author():
    text = "#AJo March\n#DFor a wet day\n#B01-02-2027\n#LEasy\n" + "\n".join(ROWS)
    assert FORMATS.read(text) == [Labelled(BOARD, "For a wet day", "Jo March")]


@pytest.mark.parametrize("format", FORMATS.writers)
def test_a_file_reads_back(format):
    boards = [Labelled(BOARD), Labelled(BOARD, "Two", "Jo"), Labelled(board_of([0] * 81))]
    assert FORMATS.read(FORMATS.write(boards, format)) == boards


def test_lines_are_written_one_after_another():
    assert FORMATS.write([Labelled(BOARD)] * 2, "line") == f"{LINE}\n{LINE}\n"


@pytest.mark.parametrize("form", ["--one-line", "--compact", "--readable", "--csv"])
def test_what_qqwing_writes_is_read(form):
    command = [needs.program("qqwing", install="apt-get install qqwing"), "--solve", "--puzzle"]
    text = subprocess.check_output([*command, "--nosolution", form], input=LINE * 2, text=True)
    assert [found.board for found in FORMATS.read(text)] == [BOARD, BOARD]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{LINE}\n{LINE[1:]}", "Line 2: found 80 squares, but a Sudoku has 81"),
        (f"{LINE}1", "found 82 squares"),
        (f"{LINE}\n{LINE[:30]}", "Line 2"),
        (f"{LINE}\n{LINE[:40]}?{LINE[41:]}\n{LINE}", "Line 2"),
        (f"{LINE[:10]}a{LINE[11:]}", "row 2, column 2: 'a' is not a square"),
        (f"5{LINE[1:]}", "the 5 in row 1, column 1 is repeated in row 3, column 3"),
        (f"{LINE} {ZEROS}", "several boards"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "row 5 has 8 squares, expected 9"),
        ("\n".join(ROWS[:8]), "8 high and 9 wide"),
        ("1..4\n....\n....\n4..1", "Only 9×9"),
        ("2x3:a1zh", "6 high and 6 wide"),
        ("3x3:a5", "cut short"),
        ("3x3k:zzzc,a_a", "Killer"),
        ("9j:zzzc,a_a", "Jigsaw"),
        ("3x3x:zzzc", "'X' Sudoku"),
        ("https://puzz.link/p?sudoku/4/4/v", "Only 9×9"),
        ("https://puzz.link/p?sudoku/9/9/azzzz", "row 1, column 1: '10' is not a square"),
    ],
)
def test_damage_is_named(text, message):
    with pytest.raises(BoardError, match=re.escape(message)):
        FORMATS.read(text)
