"""A Lamps board: its walls, numbers and runs, and what lamps do to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from puzzles.engine.bits import members, set_of
from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.grids import Grid, Square, Squares

WHITE = "."
WALL = "#"
NUMBERS = "01234"
_WHITE_AS_ONE = str.maketrans(dict.fromkeys(WALL + NUMBERS, "0") | {WHITE: "1"})

LAMP, DOT = 1, 0  # The values of marks.


class Position(NamedTuple):
    """The marks on a board."""

    lamps: Squares = 0
    dots: Squares = 0


@dataclass(frozen=True)
class Board(Grid):
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        if not self.rows or not self.rows[0]:
            raise BoardError(_("A board needs at least one square."))
        for number, row in enumerate(self.rows, 1):
            if len(row) != self.width:
                cause = _("Row %(row)s has %(found)s squares, not %(expected)s.")
                raise BoardError(cause, row=number, found=len(row), expected=self.width)
            if stray := row.lstrip(WHITE + WALL + NUMBERS):
                column = len(row) - len(stray) + 1
                cause = _("Row %(row)s, column %(column)s: %(found)s is not a square.")
                raise BoardError(cause, row=number, column=column, found=repr(stray[0]))

    @classmethod
    def from_squares(cls, rows: Iterable[Iterable[str]]) -> Self:
        return cls(tuple("".join(row) for row in rows))

    @classmethod
    def from_line(cls, line: str) -> Self:
        """The inverse of `str(board)`: rows with slashes between them."""
        return cls(tuple(line.split("/")))

    def __str__(self) -> str:
        return "/".join(self.rows)

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def symbols(self) -> str:
        """What each square shows."""
        return "".join(self.rows)

    @cached_property
    def white(self) -> Squares:
        return int(self.symbols.translate(_WHITE_AS_ONE)[::-1], 2)

    @cached_property
    def numbers(self) -> dict[Square, int]:
        return {square: int(s) for square, s in enumerate(self.symbols) if s in NUMBERS}

    @cached_property
    def sides(self) -> dict[Square, Squares]:
        """The white squares beside each number."""
        return {wall: self._neighbours(wall) & self.white for wall in self.numbers}

    @cached_property
    def runs(self) -> tuple[tuple[Square, ...], ...]:
        """Each unbroken line of white squares: those along rows, then those down columns."""
        size, width = len(self.symbols), self.width
        lines = [range(start, start + width) for start in range(0, size, width)]
        lines += [range(start, size, width) for start in range(width)]
        runs: list[list[Square]] = []
        for line in lines:
            runs.append([])
            for square in line:
                if self.symbols[square] == WHITE:
                    runs[-1].append(square)
                else:
                    runs.append([])
        return tuple(tuple(run) for run in runs if run)

    @cached_property
    def sight(self) -> list[Squares]:
        """What a lamp on each square would light, itself included."""
        sight = [0] * len(self.symbols)
        for run in self.runs:
            whole = set_of(run)
            for square in run:
                sight[square] |= whole
        return sight

    def _neighbours(self, square: Square) -> Squares:
        width, here = self.width, 1 << square
        left = here >> 1 if square % width else 0
        right = here << 1 if (square + 1) % width else 0
        return here >> width | left | right | here << width


class Standing(NamedTuple):
    """What a set of lamps does to a board."""

    lit: Squares
    facing_lamps: list[tuple[Square, Square]]
    glare: Squares  # Lamps that light each other, and the squares between them.
    satisfied_walls: list[Square]
    overfull_walls: list[Square]
    solved: bool


def assess(board: Board, lamps: Squares) -> Standing:
    sight = board.sight
    lit = glare = 0
    facing: list[tuple[Square, Square]] = []
    for lamp in members(lamps):
        if lit >> lamp & 1:
            for earlier in members(sight[lamp] & lamps & (1 << lamp) - 1):
                facing.append((earlier, lamp))
                glare |= sight[earlier] & sight[lamp] & (2 << lamp) - (1 << earlier)
        lit |= sight[lamp]

    satisfied, overfull = [], []
    sides = board.sides
    for wall, number in board.numbers.items():
        beside = (sides[wall] & lamps).bit_count()
        if beside == number:
            satisfied.append(wall)
        elif beside > number:
            overfull.append(wall)

    solved = lit == board.white and not facing and len(satisfied) == len(board.numbers)
    return Standing(lit, facing, glare, satisfied, overfull, solved)
