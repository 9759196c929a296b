"""A shortest way to the goal: iterative deepening, cut off by the walking distance."""

from functools import cache

from puzzles.engine.budget import Budget
from puzzles.games.slide.engine.board import GAP, WIDTH, Tray, sides
from puzzles.games.slide.engine.walking import move, walks

_WORK_PER_TRAY = 2


def shortest_way(tray: Tray, goal: Tray, budget: Budget) -> str:
    """The letters to slide, for a solvable tray. Raises OutOfBudget.

    From the next tray of the way that it finds, it needs no more work: that search is part of
    this one. So a player who follows hints never falls back out of its reach.
    """
    rows = len(goal) // WIDTH
    by_row, by_column = walks(rows, WIDTH), walks(WIDTH, rows)
    row_after, row_distance = by_row.after, by_row.distance
    column_after, column_distance = by_column.after, by_column.distance
    homes = [goal.index(letter) for letter in tray]
    slides, spend = _slides(len(goal)), budget.spend
    backwards: list[str] = []

    def finishes(gap: int, came_from: int, row_state: int, column_state: int, left: int) -> bool:
        if not left:
            return True
        spend(_WORK_PER_TRAY)
        for square, vertical, move_of in slides[gap]:
            if square == came_from:
                continue
            home = homes[square]
            if vertical:
                new_row, new_column = row_after[move_of[home]][row_state], column_state
            else:
                new_row, new_column = row_state, column_after[move_of[home]][column_state]
            if row_distance[new_row] + column_distance[new_column] < left:
                homes[gap] = home
                if finishes(square, gap, new_row, new_column, left - 1):
                    backwards.append(goal[home])
                    return True
                homes[square] = home
        return False

    tiles = [(square, home) for square, home in enumerate(homes) if tray[square] != GAP]
    row_state = by_row.state_of((square // WIDTH, home // WIDTH) for square, home in tiles)
    column_state = by_column.state_of((square % WIDTH, home % WIDTH) for square, home in tiles)
    length = row_distance[row_state] + column_distance[column_state]
    while not finishes(tray.index(GAP), -1, row_state, column_state, length):
        length += 2  # Every way from one tray is odd, or every way is even.
    return "".join(reversed(backwards))


@cache
def _slides(squares: int) -> list[list[tuple[int, bool, list[int]]]]:
    """By the gap’s square: a tile’s square, whether it is above or below, and its move by home."""

    def slide(gap: int, square: int) -> tuple[int, bool, list[int]]:
        vertical = abs(square - gap) == WIDTH
        lines = (home // WIDTH if vertical else home % WIDTH for home in range(squares))
        return square, vertical, [move(line, from_later_line=square > gap) for line in lines]

    return [[slide(gap, square) for square in sides(gap, squares)] for gap in range(squares)]
