"""The four writers, by name."""

from collections.abc import Iterable

from puzzles.engine.board import Board
from puzzles.engine.formats import puzzlink, pzpr, tatham, text

_WRITERS = {
    "text": text.write,
    "puzzlink": puzzlink.write,
    "tatham": tatham.write,
    "pzpr": pzpr.write,
}
FORMATS = tuple(_WRITERS)


def write_board(board: Board, format: str) -> str:
    """One board, with no line end after it."""
    return _WRITERS[format](board)


def write_boards(boards: Iterable[Board], format: str) -> str:
    """A whole file: a line for each link or ID, or a blank line between grids."""
    gap = "\n" if format in ("text", "pzpr") else ""
    return gap.join(write_board(board, format) + "\n" for board in boards)
