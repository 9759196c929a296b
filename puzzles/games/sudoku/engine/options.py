"""Sudoku's options, as bits: a plane of 81 squares for each digit, and a tenth for "still empty".

So one shift or product works on every row, column, box or square at once.
"""

from collections.abc import Iterable, Sequence

from puzzles.engine.bits import members, set_of, union
from puzzles.engine.deduction.rules import Options
from puzzles.engine.grids import Square, Squares
from puzzles.games.sudoku.engine.board import BOXES, COLUMNS, PEERS, ROWS, SQUARES, Unit

PLANES = range(0, 729, 81)  # Where each digit's begins.
EMPTY = 729
CANDIDATES: Options = (1 << EMPTY) - 1
ALL: Options = (1 << EMPTY + 81) - 1
EVERY_SQUARE: Squares = (1 << 81) - 1
EVERY_DIGIT: Options = set_of(PLANES)  # Of the first square. Times any squares, of those.

SEEN: list[Squares] = [set_of(peers) for peers in PEERS]
# What is lost by placing each candidate.
RIVALS: list[Options] = [
    SEEN[square] << plane | (EVERY_DIGIT ^ 1 << plane | 1 << EMPTY) << square
    for plane in PLANES
    for square in SQUARES
]


class Groups:
    """Sets of options of one shape that do not overlap, such as each digit's places in each row."""

    def __init__(self, starts: Iterable[int], offsets: Iterable[int]) -> None:
        self.offsets = tuple(offsets)
        self.starts, self.shape = set_of(starts), set_of(self.offsets)
        self.around = {
            start + offset: self.shape << start
            for start in members(self.starts)
            for offset in self.offsets
        }

    @classmethod
    def of(cls, units: Sequence[Unit]) -> "Groups":
        starts = (plane + unit.squares[0] for plane in PLANES for unit in units)
        return cls(starts, units[0].squares)

    def count(self, options: Options) -> tuple[Options, Options]:
        """The starts of the groups that have any of these, and those that are alone in theirs."""
        once = twice = 0
        for offset in self.offsets:
            shifted = options >> offset
            twice |= once & shifted
            once |= shifted
        once &= self.starts
        return once, (once ^ once & twice) * self.shape & options


# An answer has one option of each of these.
IN_BOX, IN_ROW, IN_COLUMN = map(Groups.of, (BOXES, ROWS, COLUMNS))
IN_SQUARE = Groups(SQUARES, PLANES)


def option_of(square: Square, digit: int) -> int:
    return 81 * (digit - 1) + square


def left_by(digits: Iterable[int]) -> Options:
    placed = (RIVALS[option_of(square, digit)] for square, digit in enumerate(digits) if digit)
    return ALL ^ union(placed)


def open_in(live: Options) -> Options:
    """The candidates of the empty squares."""
    return live & (live >> EMPTY) * EVERY_DIGIT


def squares_in(options: Options) -> Squares:
    return union(options >> plane for plane in PLANES) & EVERY_SQUARE
