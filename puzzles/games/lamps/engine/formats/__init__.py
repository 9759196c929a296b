"""Boards as text, puzz.link links, pzprv3 files and Tatham IDs: one reader, four writers."""

from collections.abc import Iterable, Sequence

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import puzzlink, pzpr, tatham, text
from puzzles.toolkit.formats import Reader, sources
from puzzles.toolkit.formats.sizes import LONGEST_SIDE
from puzzles.toolkit.found import Found

_READER = Reader(text.LEGEND, text.read, puzzlink.PUZZLINK, tatham.TATHAM, pzpr.PZPR)
_WRITERS = {
    "text": text.write,
    "puzzlink": puzzlink.write,
    "tatham": tatham.write,
    "pzpr": pzpr.write,
}
FORMATS = tuple(_WRITERS)


def read_file(data: str | bytes, max_side: int | None = None) -> list[Found[Board]]:
    return _READER.read(data, max_side)


def write_file(boards: Sequence[Found[Board]], format: str) -> str:
    among_others = format == "text" and len(boards) > 1
    return _READER.write(boards, text.write_among_others if among_others else _WRITERS[format])


def read_boards(data: str | bytes, *, max_side: int = LONGEST_SIDE) -> list[Board]:
    """Every board in `data`, in order, or a BoardError that names the line and the cause."""
    return [found.board for found in read_file(data, max_side)]


def read_source(source: str) -> list[Board]:
    """The boards in a file, in standard input for `-`, or in `source` itself."""
    return sources.read_source(source, read_boards)


def write_board(board: Board, format: str) -> str:
    """One board, with no line end after it."""
    return _WRITERS[format](board)


def write_boards(boards: Iterable[Board], format: str) -> str:
    """A whole file: a line for each link or ID, or a blank line between grids."""
    return write_file([Found(board) for board in boards], format)
