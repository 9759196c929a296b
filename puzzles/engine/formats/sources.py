"""What a command's SOURCE argument may be: a file, `-`, or the board itself."""

import os.path
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

from puzzles.engine.board import BoardError
from puzzles.engine.formats.lines import MOST_BYTES

Boards = TypeVar("Boards")

_FILE_NAME = re.compile(r"\S*[^\W\d_]{2}\S*|.*\w\.[a-zA-Z]{2,4}")
_LINK_OR_ID = re.compile(r"://|[?&][\w+-]+/|/\d+/\d+/\S|\dx\d[a-z\d.]*[:#]\S|pzprv3|SAVEFILE:")


def read_source(source: str, read: Callable[[str | bytes], Boards]) -> Boards:
    """What `read` makes of the source. A refusal names the file."""
    # Unlike pathlib's, these tests answer no for a name that is too long for a file.
    is_file = os.path.exists(source) and not os.path.isdir(source)  # noqa: PTH110, PTH112
    if source != "-" and not is_file:
        try:
            return read(source)
        except BoardError as error:
            if len(source) > 4096 or _LINK_OR_ID.search(source) or not _FILE_NAME.fullmatch(source):
                raise
            if not os.path.isdir(source):  # noqa: PTH112
                raise BoardError(f"{source}: No such file, and not a board. {error}") from None
    name = "Standard input" if source == "-" else source
    try:
        if source == "-":
            return read(_bytes_of(sys.stdin.buffer))
        with Path(source).open("rb") as file:
            return read(_bytes_of(file))
    except OSError as error:
        raise BoardError(f"{name}: {error.strerror}.") from None
    except ValueError as error:
        raise BoardError(f"{name}: {error}") from None


def _bytes_of(file: BinaryIO) -> bytes:
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BoardError(f"This is too large: the limit is {MOST_BYTES // 1_000_000} MB.")
    return data
