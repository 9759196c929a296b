"""An exhaustive search for a board's answers. It shares no code with the reasoning."""

from collections.abc import Iterator
from itertools import islice

from puzzles.engine.budget import Budget
from puzzles.games.sudoku.engine.board import PEERS, SQUARES, UNITS, Board, Position

_ANY = 0b111_111_111  # A bit for each digit that a square may take.
_BITS = [1 << digit for digit in range(9)]

Choice = tuple[int, int]  # A square, and a digit's bit.


def find_answers(board: Board, budget: Budget) -> list[Position]:
    """Up to two."""
    givens = [(square, 1 << digit - 1) for square, digit in board.numbers.items()]
    found = islice(_search([_ANY] * 81, givens, budget), 2)
    return [Position(tuple(bit.bit_length() for bit in grid)) for grid in found]


def _search(grid: list[int], chosen: list[Choice], budget: Budget) -> Iterator[list[int]]:
    if _fill(grid, chosen, budget):
        if not (choices := _fewest_choices(grid, budget)):
            yield grid
        for choice in choices:
            yield from _search(grid.copy(), [choice], budget)


def _fill(grid: list[int], due: list[Choice], budget: Budget) -> bool:
    """Makes these choices and all that they force, unless that leaves something with no room."""
    while due:
        for square, bit in due:  # It grows meanwhile.
            if not grid[square] & bit:
                return False
            grid[square] = bit
            for peer in PEERS[square]:
                if grid[peer] & bit:
                    grid[peer] = left = grid[peer] ^ bit
                    if not left & left - 1:
                        due.append((peer, left))
        budget.spend(30 + 2 * len(due))
        due = []
        for _kind, squares in UNITS:
            once = twice = settled = 0
            for square in squares:
                left = grid[square]
                if left & left - 1:
                    twice |= once & left
                    once |= left
                else:
                    settled |= left
            if once | settled != _ANY:
                return False
            if alone := once ^ twice:
                due += [(at, bit & -bit) for at in squares if (bit := grid[at] & alone)]
    return True


def _fewest_choices(grid: list[int], budget: Budget) -> list[Choice]:
    """One square's digits, or one digit's places in a row, column or box."""
    in_doubt = [square for square in SQUARES if grid[square] & grid[square] - 1]
    if not in_doubt:
        return []
    square = min(in_doubt, key=lambda at: grid[at].bit_count())
    fewest = [(square, bit) for bit in _BITS if grid[square] & bit]
    if len(fewest) > 2:
        budget.spend(200)
        places = ([(at, b) for at in unit.squares if grid[at] & b] for unit in UNITS for b in _BITS)
        return min(fewest, *(some for some in places if len(some) > 1), key=len)
    return fewest
