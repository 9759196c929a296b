"""A board is its clues. Squares are numbered in reading order from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from puzzles.engine.grids import Grid, Squares

Clue = tuple[int, ...]  # The lengths of a line's runs, in order.

FILLED, EMPTY = "#", "."
FILL, CROSS = 1, 0  # The values of marks.
LONGEST_SIDE = 50


class Line(NamedTuple):
    kind: str  # "row" or "column"
    number: int  # Counted from 1.
    clue: Clue
    squares: range

    @property
    def spelt(self) -> str:
        """The clue as players see it."""
        return " ".join(map(str, self.clue)) or "0"


class Position(NamedTuple):
    filled: Squares = 0
    crossed: Squares = 0


@dataclass(frozen=True)
class Board(Grid):
    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    # The key of what a generated board shows. The same clues are the same puzzle without it.
    subject: int | None = field(default=None, compare=False)
    colours: str = field(default="", compare=False)  # What a win reveals, as colours.py spells it.

    @classmethod
    def of_picture(cls, picture: Sequence[str]) -> Self:
        """From rows of `#` and `.`."""
        columns = ("".join(column) for column in zip(*picture, strict=True))
        return cls(tuple(map(runs_in, picture)), tuple(map(runs_in, columns)))

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.columns)

    @property
    def area(self) -> int:
        return self.height * self.width

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows, then the columns."""
        width, area = self.width, self.area
        rows = (
            Line("row", index + 1, clue, range(index * width, (index + 1) * width))
            for index, clue in enumerate(self.rows)
        )
        columns = (
            Line("column", index + 1, clue, range(index, area, width))
            for index, clue in enumerate(self.columns)
        )
        return (*rows, *columns)

    def picture(self, filled: Squares) -> list[str]:
        """Rows of `#` and `.`."""
        symbols = f"{filled:0{self.area}b}"[::-1].replace("1", FILLED).replace("0", EMPTY)
        return [symbols[start : start + self.width] for start in range(0, self.area, self.width)]

    def by_line(self, squares: Squares) -> list[int]:
        """For every line, those of the squares that are on it: a bit for each of its places."""
        bits, width = f"{squares:0{self.area}b}", self.width
        rows = [int(bits[start : start + width], 2) for start in range(0, self.area, width)]
        columns = [int(bits[start::width], 2) for start in range(width)]
        return rows[::-1] + columns[::-1]

    def canonical(self) -> str:
        """The same for all eight turns and reflections."""
        forms = [
            (
                [clue[::across] for clue in rows[::down]],
                [clue[::down] for clue in columns[::across]],
            )
            for rows, columns in ((self.rows, self.columns), (self.columns, self.rows))
            for across in (1, -1)
            for down in (1, -1)
        ]
        return ":".join("/".join(".".join(map(str, c)) for c in clues) for clues in min(forms))


def runs_in(line: str) -> Clue:
    return tuple(len(run) for run in line.split(EMPTY) if run)


def room_for(clue: Sequence[int]) -> int:
    """The fewest squares that hold these runs, with a gap between each two."""
    return sum(clue) + len(clue) - 1 if clue else 0
