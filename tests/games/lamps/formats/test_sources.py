import io

import pytest

from puzzles.engine.board import BoardError
from puzzles.engine.formats import read_boards, sources, write_board
from puzzles.games.lamps.engine.board import Board
from tests.games.lamps.formats.test_reading import ROWS, SMALL


def read_source(source):
    return sources.read_source(source, read_boards)


def test_a_file(tmp_path):
    (tmp_path / "board.txt").write_text(ROWS, encoding="utf-16")
    assert read_source(str(tmp_path / "board.txt")) == [SMALL]


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ROWS.encode())))
    assert read_source("-") == [SMALL]


@pytest.mark.parametrize("board", [SMALL, Board(("..", "..")), Board(("#." * 20,) * 40)])
def test_the_board_itself_even_if_it_could_name_a_folder_or_is_too_long_for_a_name(board):
    for source in (str(board), write_board(board, "puzzlink"), write_board(board, "tatham")):
        assert read_source(source) == [board]


def test_errors_name_the_file(tmp_path):
    ragged, large = tmp_path / "ragged.txt", tmp_path / "large.txt"
    ragged.write_text("...\n..\n...")
    large.write_bytes(b"\n" * 10_000_001)
    for source, message in [
        (ragged, "ragged.txt: Line 2"),
        (large, "large.txt: .* 10 MB"),
        ("boards/1.txt", "boards/1.txt: No such file"),
        (tmp_path, "Is a directory"),
    ]:
        with pytest.raises(BoardError, match=message):
            read_source(str(source))
