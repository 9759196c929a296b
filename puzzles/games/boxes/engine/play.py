"""The rules as a player meets them: drawing, clashes and winning."""

from functools import lru_cache

from puzzles.engine.grids import Square
from puzzles.games.boxes.engine.board import Board, Box, Position


def squares_in(board: Board, box: Box) -> list[Square]:
    return [
        row * board.width + column
        for row in range(box.top - 1, box.bottom)
        for column in range(box.left - 1, box.right)
    ]


def numbers_in(board: Board, box: Box) -> list[Square]:
    return [square for square in squares_in(board, box) if board.squares[square]]


@lru_cache(maxsize=4096)  # Each move sends all of its boxes again.
def clashes(board: Board, box: Box) -> bool:
    return [board.squares[square] for square in numbers_in(board, box)] != [box.area]


def is_solved(board: Board, position: Position) -> bool:
    covered = sum(box.area for box in position) == len(board.squares)
    return covered and not any(clashes(board, box) for box in position)


def overlap(one: Box, other: Box) -> bool:
    in_rows = one.top <= other.bottom and other.top <= one.bottom
    return in_rows and one.left <= other.right and other.left <= one.right


def with_box(position: Position, new: Box) -> Position:
    """A new box replaces those that it overlaps."""
    return frozenset([new, *(box for box in position if not overlap(box, new))])
