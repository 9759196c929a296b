"""The four writers, by name."""

from collections.abc import Iterable

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import puzzlink, pzpr, tatham, text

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
    pieces = [write_board(board, format) for board in boards]
    if format == "text" and len(pieces) > 1:
        # Without their sizes, one-row boards could be the double-spaced rows of a larger one.
        pieces = [piece if "\n" in piece else f"1 {len(piece)}\n{piece}" for piece in pieces]
    return gap.join(piece + "\n" for piece in pieces)
