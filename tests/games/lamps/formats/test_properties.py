import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.engine.board import BoardError
from puzzles.engine.formats import read_boards, write_board, write_boards
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import FORMATS
from tests import needs
from tests.games.lamps.formats.test_reading import CASES, SMALL


@st.composite
def boards(draw, smallest=1):
    width = draw(st.integers(smallest, 30))
    row = st.lists(st.sampled_from("........#01234"), min_size=width, max_size=width).map("".join)
    return Board(tuple(draw(st.lists(row, min_size=smallest, max_size=5))))


@st.composite
def damaged_samples(draw):
    text = draw(st.sampled_from(CASES))["input"]
    pieces = st.text('019.#xB-/:,;\t \n"{}?&%av²٣\ud800', max_size=4) | st.text(max_size=3)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(pieces) + text[start + draw(st.integers(0, 4)) :]
    return text


def test_each_writer_spells_the_same_board():
    assert [write_board(SMALL, name) for name in FORMATS.writers] == [
        "1...\n.#0.\n...#",
        "https://puzz.link/p?akari/4/3/bh.ah./",
        "4x3:1dB0dB",
        "pzprv3\nlightup\n3\n4\n1 . . . \n. - 0 . \n. . . - ",
    ]


@pytest.mark.parametrize("name", FORMATS.writers)
@settings(max_examples=50)
@given(st.lists(boards(), min_size=1, max_size=3))
def test_what_is_written_reads_back(name, written):
    assert read_boards(write_boards(written, name)) == written


@pytest.mark.parametrize("name", FORMATS.writers)
def test_long_white_stretches_read_back(name):
    board = Board(("." * 100,) * 100)
    assert read_boards(write_board(board, name)) == [board]


@given(boards(smallest=3), st.sampled_from(",;\t"))
def test_a_sheet_with_empty_cells_reads_back(board, separator):
    # The margin keeps the top row from looking like a size, which no solvable board's does.
    board = Board(tuple(f"#{row}" for row in board.rows))
    text = "\r\n".join(separator.join(row).replace(".", "") for row in board.rows)
    assert read_boards(text) == [board]


@settings(max_examples=300)
@given(boards(smallest=2), st.data())
def test_a_damaged_square_is_never_passed_over(board, data):
    rows = list(board.rows)
    row = data.draw(st.integers(0, board.height - 1))
    column = data.draw(st.integers(0, board.width - 1))
    stray = data.draw(st.sampled_from("oOl5*?/,; é\t"))
    rows[row] = rows[row][:column] + stray + rows[row][column + 1 :]
    with pytest.raises(BoardError, match=r"^Line \d"):
        read_boards("\n".join(rows))


@settings(max_examples=1000)
@given(damaged_samples() | st.binary(max_size=60) | st.text("01.#x/,\t \nab", max_size=30))
def test_any_input_gives_boards_or_a_message(data):
    try:
        outcome = read_boards(data)
    except BoardError as error:
        outcome = re.match(r"Line \d|Byte \d|No board|This is ", str(error).encode().decode())
    assert outcome


def test_ids_and_save_files_from_tathams_own_program(tmp_path):
    program = needs.program("sgt-lightup", install="apt install sgt-puzzles", path="/usr/games")
    game = ["--generate", "1", "9x6b22s2d1#7"]
    game_id = subprocess.run([program, *game], capture_output=True, text=True, check=True).stdout
    subprocess.run([program, "--save", tmp_path / "game", *game], check=True)
    [board] = read_boards(game_id)
    assert (board.width, board.height) == (9, 6)
    assert write_board(board, "tatham").split(":")[1] == game_id.strip().split(":")[1]
    assert read_boards((tmp_path / "game0").read_bytes()) == [board]
