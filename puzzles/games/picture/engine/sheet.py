"""The solver's marks, kept by line so that each line can be read at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from puzzles.games.picture.engine.board import Board, Position, members
from puzzles.games.picture.engine.placing import Marks


@dataclass
class Sheet:
    """Lines are counted as in `Board.lines`."""

    board: Board
    filled: list[int]
    crossed: list[int]

    @classmethod
    def of(cls, board: Board, position: Position) -> Self:
        return cls(board, board.by_line(position.filled), board.by_line(position.crossed))

    def copy(self) -> Self:
        return type(self)(self.board, self.filled.copy(), self.crossed.copy())

    def news(self, index: int, marks: Marks) -> Marks:
        """Those of the marks that the line lacks."""
        return Marks(marks.filled & ~self.filled[index], marks.crossed & ~self.crossed[index])

    def mark(self, index: int, marks: Marks) -> list[int]:
        """Returns the other lines that gained a mark."""
        height = self.board.height
        first, here = (height, 1 << index) if index < height else (0, 1 << index - height)
        changed = []
        for lines, places in ((self.filled, marks.filled), (self.crossed, marks.crossed)):
            for place in members(places & ~lines[index]):
                lines[first + place] |= here
                changed.append(first + place)
            lines[index] |= places
        return changed

    def open_places(self) -> Iterator[tuple[int, int]]:
        """The row and column, from 0, of each square with no mark."""
        whole = (1 << self.board.width) - 1
        for row in range(self.board.height):
            for column in members(whole & ~self.filled[row] & ~self.crossed[row]):
                yield row, column

    def has_every_run(self) -> bool:
        return all(
            filled.bit_count() == sum(clue)
            for filled, clue in zip(self.filled, self.board.rows, strict=False)
        )
