"""A Boxes board, and the rectangles that its numbers can take."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzles.engine.bits import first
from puzzles.engine.budget import Budget
from puzzles.engine.grids import Grid, NumberGrid, Square, Squares

Board = NumberGrid


class Box(NamedTuple):
    """Rows and columns count from 1, and all four edges are inside."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def area(self) -> int:
        return self.height * self.width

    def parts(self) -> dict[str, int]:
        """The parts of a sentence about it."""
        return self._asdict() | {"height": self.height, "width": self.width}


Position = frozenset[Box]  # No two of them overlap.


def squares_in(board: Board, box: Box) -> list[Square]:
    return [
        row * board.width + column
        for row in range(box.top - 1, box.bottom)
        for column in range(box.left - 1, box.right)
    ]


def box_between(board: Board, one: Square, other: Square) -> Box:
    rows, columns = zip(board.place(one), board.place(other), strict=True)
    return Box(min(rows), min(columns), max(rows), max(columns))


def box_of(board: Grid, rectangle: Squares) -> Box:
    return Box(*board.place(first(rectangle)), *board.place(rectangle.bit_length() - 1))


def block(board_width: int, height: int, width: int) -> Squares:
    """A rectangle in the top left corner."""
    first_column = ((1 << board_width * height) - 1) // ((1 << board_width) - 1)
    return first_column * ((1 << width) - 1)


def rectangles(board_width: int, board_height: int, square: Square, area: int) -> list[Squares]:
    """All of this area that hold the square."""
    row, column = divmod(square, board_width)
    found = []
    for height in range(1, min(area, board_height) + 1):
        width, rest = divmod(area, height)
        if not rest and width <= board_width:
            shape = block(board_width, height, width)
            found += [
                shape << top * board_width + left
                for top in range(max(0, row - height + 1), min(row, board_height - height) + 1)
                for left in range(max(0, column - width + 1), min(column, board_width - width) + 1)
            ]
    return found


def find_fits(
    board: Board,
    budget: Budget,
    around: Callable[[int, int, Square, int], Sequence[Squares]] = rectangles,
) -> list[list[Squares]]:
    """For each number in reading order, the rectangles of its area that hold no other number."""
    numbered = sum(1 << square for square in board.numbers)
    fits = []
    for square, area in board.numbers.items():
        others = numbered ^ 1 << square
        candidates = around(board.width, board.height, square, area)
        budget.spend(4 + len(candidates) // 2)
        fits.append([rectangle for rectangle in candidates if not rectangle & others])
    return fits
