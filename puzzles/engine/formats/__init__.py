"""What every game's readers share: a game says what its squares are, and gets the rest.

    FORMATS = Reader(
        longest_side=50,
        text=Text(Legend({".": ".", "1": "1"}, blank=".", advice=…), board_of_grid, rows_of),
        puzzlink=Puzzlink(title, names, board_of_link, spell_link),
        tatham=Tatham(title, page, parameters, board_of_id, write_id),
    )

    FORMATS.read(data, max_side)     # a list of Labelled: boards with title, author and licence
    FORMATS.write(boards, format)    # one of FORMATS.writers

Each format is optional, and a format of the game's own goes in `others`. `board_of_grid` takes a
Grid of the legend's symbols. `board_of_link` and `board_of_id` take a Code: its line, its checked
size and its body. `puzzlink` and `tatham` read and write the usual bodies.

Refuse with `line.error(_("row %(row)s is empty."), row=2)`, where `_` is
`puzzles.engine.board.gettext_noop`. A game whose board is a line of words uses
`puzzles.engine.formats.word_lines`. `puzzles.files` reads the site's own links.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from puzzles.engine.board import Labelled
from puzzles.engine.formats.codes import Code
from puzzles.engine.formats.grids import Grid, Text
from puzzles.engine.formats.lines import Line, quoted, split_lines
from puzzles.engine.formats.puzzlink import Puzzlink
from puzzles.engine.formats.pzpr import Pzpr
from puzzles.engine.formats.reader import Formats, Reader
from puzzles.engine.formats.rows import Legend
from puzzles.engine.formats.sizes import Limits, Size
from puzzles.engine.formats.tatham import Tatham
from puzzles.games import DEFAULT_GAME, GAME_APPS

__all__ = [
    "Code",
    "Formats",
    "Grid",
    "Legend",
    "Limits",
    "Line",
    "Puzzlink",
    "Pzpr",
    "Reader",
    "Size",
    "Tatham",
    "Text",
    "quoted",
    "read_boards",
    "split_lines",
    "write_board",
    "write_boards",
]


def read_boards(
    data: str | bytes, *, max_side: int | None = None, game: str = DEFAULT_GAME
) -> list[Any]:
    """Every board in `data`, in order, or a BoardError that names the line and the cause."""
    return [labelled.board for labelled in _formats_of(game).read(data, max_side)]


def write_board(board: Any, format: str, *, game: str = DEFAULT_GAME) -> str:
    """One board, with no line end after it."""
    return _formats_of(game).writers[format](board)


def write_boards(boards: Iterable[Any], format: str, *, game: str = DEFAULT_GAME) -> str:
    """A whole file."""
    return _formats_of(game).write(list(map(Labelled, boards)), format)


def _formats_of(game: str) -> Formats[Any]:
    formats: Formats[Any] = import_module(f"{GAME_APPS[game]}.engine.formats").FORMATS
    return formats
