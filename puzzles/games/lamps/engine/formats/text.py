"""Boards as rows of characters."""

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE, Board
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Grid, Legend

LEGEND = Legend(
    dict.fromkeys(".-_", WHITE) | dict.fromkeys("#xXB", WALL) | {n: n for n in NUMBERS},
    blank=WHITE,
    advice=_("Write . for white, # for a wall, or 0 to 4."),
    faults={
        **dict.fromkeys("56789", _("a wall's number is 0 to 4, not %(found)s.")),
        " ": _("a space inside a row. Write . for a white square."),
    },
    # Beside another wall in a corner, a 2, 3 or 4 could not get its lamps.
    opening_numbers=("0", "1"),
)


def read(grid: Grid) -> Board:
    return Board.from_squares(grid.rows)


def write(board: Board) -> str:
    return "\n".join(board.rows)


def write_among_others(board: Board) -> str:
    """Without their sizes, one-row boards could be the double-spaced rows of a larger one."""
    return write(board) if board.height > 1 else f"1 {board.width}\n{write(board)}"
