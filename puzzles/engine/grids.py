"""Boards that are rows of squares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, TypeVar

Square = int  # Counted in reading order from 0.
Squares = int  # A bit for each square.
Symbol = TypeVar("Symbol")


class Grid:
    """For people, rows and columns count from 1."""

    if TYPE_CHECKING:  # A board may have these as fields.

        @property
        def width(self) -> int: ...
        @property
        def height(self) -> int: ...

    @cached_property
    def numbers(self) -> dict[Square, int]:
        """Those that are written in squares."""
        return {}

    def place(self, square: Square) -> tuple[int, int]:
        return square // self.width + 1, square % self.width + 1

    def square_at(self, row: int, column: int) -> Square:
        return (row - 1) * self.width + column - 1

    def parts(self, square: Square, prefix: str = "") -> dict[str, int]:
        """The parts of a sentence about a square."""
        row, column = self.place(square)
        named = {"row": row, "column": column, "number": self.numbers.get(square, 0)}
        return {prefix + name: value for name, value in named.items()}

    def block_around(self, square: Square) -> list[Square]:
        """The square, and the eight around it that are on the board."""
        row, column = divmod(square, self.width)
        return [
            near_row * self.width + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, self.height))
            for near_column in range(max(column - 1, 0), min(column + 2, self.width))
        ]

    def in_rows(self, squares: Sequence[Symbol]) -> list[Sequence[Symbol]]:
        return [squares[start : start + self.width] for start in range(0, len(squares), self.width)]


@dataclass(frozen=True, order=True)
class NumberGrid(Grid):
    width: int
    height: int
    squares: tuple[int, ...]  # 0 where there is no number.

    @cached_property
    def numbers(self) -> dict[Square, int]:
        return {square: number for square, number in enumerate(self.squares) if number}

    @property
    def rows(self) -> list[Sequence[int]]:
        return self.in_rows(self.squares)

    def turns(self) -> Iterator["NumberGrid"]:
        for rows in turns_of(self.rows):
            yield NumberGrid(len(rows[0]), len(rows), tuple(chain.from_iterable(rows)))


def turns_of(rows: Sequence[Sequence[Symbol]]) -> Iterator[list[tuple[Symbol, ...]]]:
    """The rows under each of the eight turns and reflections."""
    for lines in ([tuple(row) for row in rows], list(zip(*rows, strict=True))):
        for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            yield [line[::across] for line in lines[::down]]
