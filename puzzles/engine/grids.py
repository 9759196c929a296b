"""A board that is a grid with numbers in some of its squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from puzzles.engine.twins import turns_of

Square = int  # Counted in reading order from 0.


@dataclass(frozen=True, order=True)
class NumberGrid:
    width: int
    height: int
    squares: tuple[int, ...]  # 0 where there is no number.

    @cached_property
    def numbers(self) -> dict[Square, int]:
        return {square: number for square, number in enumerate(self.squares) if number}

    @property
    def rows(self) -> list[tuple[int, ...]]:
        starts = range(0, len(self.squares), self.width)
        return [self.squares[start : start + self.width] for start in starts]

    def place(self, square: Square) -> tuple[int, int]:
        """Row and column, counted from 1."""
        return square // self.width + 1, square % self.width + 1

    def square_at(self, row: int, column: int) -> Square:
        return (row - 1) * self.width + column - 1

    def parts(self, square: Square, prefix: str = "") -> dict[str, int]:
        """The parts of a sentence about a square."""
        row, column = self.place(square)
        named = {"row": row, "column": column, "number": self.squares[square]}
        return {prefix + name: value for name, value in named.items()}

    def turns(self) -> Iterator["NumberGrid"]:
        """Under each of the eight turns and reflections."""
        for rows in turns_of(self.rows):
            yield NumberGrid(len(rows[0]), len(rows), tuple(chain.from_iterable(rows)))
