"""A Sudoku's givens, its rows, columns and boxes, and a player's position."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from puzzles.engine.grids import NumberGrid, Square

Board = NumberGrid

SQUARES = range(81)
DIGITS = range(1, 10)


class Unit(NamedTuple):
    """Nine squares that hold each digit once."""

    kind: str
    squares: tuple[Square, ...]


ROWS = [Unit("row", tuple(range(start, start + 9))) for start in range(0, 81, 9)]
COLUMNS = [Unit("column", tuple(range(start, 81, 9))) for start in range(9)]
BOXES = [
    Unit("box", tuple(top + left + down + across for down in (0, 9, 18) for across in range(3)))
    for top in (0, 27, 54)
    for left in (0, 3, 6)
]
UNITS = [*BOXES, *ROWS, *COLUMNS]
UNITS_OF = [[unit for unit in UNITS if square in unit.squares] for square in SQUARES]  # Box first.
# The squares that each one sees.
PEERS = [
    tuple(dict.fromkeys(peer for unit in units for peer in unit.squares if peer != square))
    for square, units in enumerate(UNITS_OF)
]


class Position(NamedTuple):
    digits: tuple[int, ...]  # With the givens, and 0 for none.
    notes: tuple[int, ...] = (0,) * 81  # The lowest bit is a 1. A square with a digit has none.


def board_of(digits: Sequence[int]) -> Board:
    return Board(9, 9, tuple(digits))


def repeats(digits: Sequence[int]) -> Iterator[tuple[Square, Square]]:
    """Each two squares that see each other and hold the same digit, perhaps more than once."""
    for _kind, squares in UNITS:
        held = [digits[square] for square in squares if digits[square]]
        if len(set(held)) < len(held):
            yield from ((a, b) for a, b in combinations(squares, 2) if digits[a] == digits[b] > 0)
