"""What a command's SOURCE argument may be: a file, `-`, or the board itself."""

import os.path
import sys
from pathlib import Path
from typing import BinaryIO

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats.reading import holds_link, read_boards
from puzzles.games.lamps.engine.formats.rows import SYMBOLS
from puzzles.toolkit.errors import BoardError

MOST_BYTES = 10_000_000


def read_source(source: str) -> list[Board]:
    if _is_a_board(source):
        return read_boards(source)
    name = "Standard input" if source == "-" else source
    try:
        if source == "-":
            return _read_file(sys.stdin.buffer)
        with Path(source).open("rb") as file:
            return _read_file(file)
    except OSError as error:
        raise BoardError(f"{name}: {error.strerror}.") from None
    except ValueError as error:
        raise BoardError(f"{name}: {error}") from None


def _is_a_board(source: str) -> bool:
    # Unlike pathlib's, these tests answer no for a name that is too long for a file.
    if source == "-" or (os.path.exists(source) and not os.path.isdir(source)):  # noqa: PTH110, PTH112
        return False
    foreign = sum(letter.isalpha() and letter not in SYMBOLS for letter in source)
    return holds_link(source) or "\n" in source or foreign <= len(source) // 10


def _read_file(file: BinaryIO) -> list[Board]:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BoardError(f"This is too large: the limit is {MOST_BYTES // 1_000_000} MB.")
    return read_boards(data)
