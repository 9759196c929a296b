"""A position as it travels between browser and server: one character for each square."""

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError
from puzzles.game.two_marks import check_marks
from puzzles.games.lamps.engine.board import Board, Position, Square, squares_in

EMPTY, LAMP, DOT = "-", "o", "x"

_LAMP_BITS = str.maketrans({EMPTY: "0", LAMP: "1", DOT: "0"})
_DOT_BITS = str.maketrans({EMPTY: "0", LAMP: "0", DOT: "1"})


def read_marks(board: Board, marks: str) -> Position:
    check_marks(marks, board.height, board.width, EMPTY + LAMP + DOT)
    backwards = marks[::-1]
    lamps, dots = int(backwards.translate(_LAMP_BITS), 2), int(backwards.translate(_DOT_BITS), 2)
    if on_walls := (lamps | dots) & ~board.white:
        raise on_a_wall(board, next(squares_in(on_walls)))
    return Position(lamps, dots)


def write_marks(board: Board, position: Position) -> str:
    marks = [EMPTY] * len(board.symbols)
    for mark, squares in ((LAMP, position.lamps), (DOT, position.dots)):
        for square in squares_in(squares):
            marks[square] = mark
    return "".join(marks)


def on_a_wall(board: Board, square: Square) -> PositionError:
    sentence = _("Row %(row)s, column %(column)s is a wall, so it cannot take a mark.")
    return PositionError(sentence % place_of(board, square))


def place_of(board: Board, square: Square) -> dict[str, int]:
    """The parts of a sentence about a square."""
    row, column = board.place(square)
    return {"row": row, "column": column, "number": board.numbers.get(square, 0)}
