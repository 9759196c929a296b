"""A position as it travels between browser and server: one character for each square."""

from puzzles.games.lamps.engine.board import Board, Position, squares_in

EMPTY, LAMP, DOT = "-", "o", "x"
NAMES = {EMPTY: "empty", LAMP: "lamp", DOT: "dot"}

_LAMP_BITS = str.maketrans({EMPTY: "0", LAMP: "1", DOT: "0"})
_DOT_BITS = str.maketrans({EMPTY: "0", LAMP: "0", DOT: "1"})


class PositionError(ValueError):
    """A request that holds no playable position. The message says why."""


def read_marks(board: Board, marks: str) -> Position:
    if len(marks) != len(board.symbols):
        raise PositionError(
            f"The position has {len(marks)} squares, but the board has {len(board.symbols)}."
        )
    if stray := marks.lstrip(EMPTY + LAMP + DOT):
        row, column = board.place(len(marks) - len(stray))
        raise PositionError(f"Row {row}, column {column} holds {stray[0]!a}, which is no mark.")
    backwards = marks[::-1]
    lamps, dots = int(backwards.translate(_LAMP_BITS), 2), int(backwards.translate(_DOT_BITS), 2)
    if on_walls := (lamps | dots) & ~board.white:
        row, column = board.place(next(squares_in(on_walls)))
        raise PositionError(f"Row {row}, column {column} is a wall, so it cannot take a mark.")
    return Position(lamps, dots)


def write_marks(board: Board, position: Position) -> str:
    marks = [EMPTY] * len(board.symbols)
    for mark, squares in ((LAMP, position.lamps), (DOT, position.dots)):
        for square in squares_in(squares):
            marks[square] = mark
    return "".join(marks)
