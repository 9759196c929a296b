"""No format of nonograms has room for a reveal, so a file ends in a word for each that it holds.

A word names its board by a checksum of the clues. So boards can be reordered or taken out, and a
board that is redrawn never shows another's colours.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Line
from puzzles.games.picture.engine import colours
from puzzles.games.picture.engine.board import Board

_WORD = re.compile(r"\breveal=([0-9a-f]{8})-([0-9]{1,6})-(\w*)")


def write(board: Board) -> str:
    return f"reveal={_checksum(board)}-{board.subject or 0}-{board.colours}"


def take(lines: list[Line]) -> tuple[list[Line], dict[str, Line]]:
    """The lines without these words and, by its checksum, each word as a line of its own."""
    rest, words = [], {}
    for line in lines:
        if found := _WORD.search(line.typed):
            words[found[1]] = Line(line.number, found[0], found[0])
            line = Line(line.number, *(_WORD.sub("", it).strip() for it in (line.text, line.typed)))
        rest.append(line)
    return rest, words


def apply(words: Mapping[str, Line], board: Board) -> Board:
    if not (words and (word := words.get(_checksum(board)))):
        return board
    _name, subject, spelt = word.text.split("-")
    if not colours.fit(spelt, board.area):
        raise word.error(_("these colours are damaged. Bring them again, or delete them."))
    return replace(board, subject=int(subject) or None, colours=spelt)


def _checksum(board: Board) -> str:
    return f"{crc32(str((board.rows, board.columns)).encode()):08x}"
