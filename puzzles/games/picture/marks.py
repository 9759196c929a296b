"""A position as it travels between browser and server: one character for each square."""

from puzzles.game.two_marks import check_marks
from puzzles.games.picture.engine.board import Board, Position

EMPTY, FILLED, CROSSED = "-", "o", "x"

_BY_BITS = {("0", "0"): EMPTY, ("1", "0"): FILLED, ("0", "1"): CROSSED}
_TO_BITS = [str.maketrans(EMPTY + FILLED + CROSSED, bits) for bits in ("010", "001")]


def read_marks(board: Board, marks: str) -> Position:
    check_marks(marks, board.height, board.width, EMPTY + FILLED + CROSSED)
    return Position(*(int(marks[::-1].translate(table), 2) for table in _TO_BITS))


def write_marks(board: Board, position: Position) -> str:
    filled, crossed = (f"{squares:0{board.area}b}"[::-1] for squares in position)
    return "".join(_BY_BITS[bits] for bits in zip(filled, crossed, strict=True))
