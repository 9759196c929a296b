"""How hard a board is: its size, and how many sweeps settle it."""

from typing import NamedTuple

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.games.picture.engine.board import Board, Position, Squares, set_of
from puzzles.games.picture.engine.placing import place, work_to_place
from puzzles.games.picture.engine.sheet import Sheet

DAILY_SIZE = {Level.EASY: 10, Level.MIDDLE: 12, Level.HARD: 12, Level.SUNDAY: 15}
FEWEST_SWEEPS = {Level.EASY: 3, Level.MIDDLE: 4, Level.HARD: 6, Level.SUNDAY: 7}


class Swept(NamedTuple):
    sweeps: int | None  # None if they stall, or find that there is no answer.
    undecided: Squares = 0  # What is left at a stall.


def sweep(board: Board, budget: Budget | None = None) -> Swept:
    """A sweep settles every line as far as its clue and the last sweep's squares allow."""
    budget = budget or Budget.for_command()
    sheet, sweeps = Sheet.of(board, Position()), 0
    changed = set(range(len(board.lines)))
    while changed:
        found = []
        for index in changed:
            *_, clue, squares = board.lines[index]
            budget.spend(work_to_place(clue))
            placing = place(clue, len(squares), sheet.filled[index], sheet.crossed[index])
            if placing is None:
                return Swept(None)
            if any(news := sheet.news(index, placing.settled)):
                found.append((index, news))
        sweeps += bool(found)
        changed = {other for index, news in found for other in sheet.mark(index, news)}
        if any(map(int.__and__, sheet.filled, sheet.crossed)):
            return Swept(None)
    undecided = set_of(row * board.width + column for row, column in sheet.open_places())
    return Swept(None if undecided else sweeps, undecided)


def grade(board: Board, sweeps: int | None) -> Level:
    """The highest level whose area and sweeps the board reaches; `easy` if it reaches none."""
    if sweeps is None:
        return Level.BEYOND
    reached = [
        level
        for level, size in DAILY_SIZE.items()
        if board.area >= size * size and sweeps >= FEWEST_SWEEPS[level]
    ]
    return reached[-1] if reached else Level.EASY
