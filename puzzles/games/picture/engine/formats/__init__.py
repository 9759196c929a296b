"""Boards as drawings, Tatham IDs, puzz.link links and .non files: one reader, four writers."""

from collections.abc import Sequence

from puzzles.games.picture.engine.board import LONGEST_SIDE, Board
from puzzles.games.picture.engine.formats import non, puzzlink, tatham, text
from puzzles.toolkit.formats import Reader
from puzzles.toolkit.found import Found

_READER = Reader(text.LEGEND, text.read, puzzlink.PUZZLINK, tatham.TATHAM, others=[non.take])
_WRITERS = {"text": text.write, "tatham": tatham.write, "puzzlink": puzzlink.write}
FORMATS = (*_WRITERS, "non")


def read_file(data: str | bytes, max_side: int | None = None) -> list[Found[Board]]:
    return _READER.read(data, max_side or LONGEST_SIDE)


def write_file(boards: Sequence[Found[Board]], format: str) -> str:
    return non.write_file(boards) if format == "non" else _READER.write(boards, _WRITERS[format])
