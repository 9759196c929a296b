"""The limits on a board and on a file, checked before any work is done for a board."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.lines import Line, quoted

MOST_BOARDS = 50_000
MOST_SQUARES = 5_000_000

_NO_NUMBER = {
    "height": _("expected the board's height, a number from 1, but found %(found)s."),
    "width": _("expected the board's width, a number from 1, but found %(found)s."),
}
_TOO_LARGE = {
    "height": _("a height of %(side)s is too large: the size limit is %(most)s×%(most)s."),
    "width": _("a width of %(side)s is too large: the size limit is %(most)s×%(most)s."),
}


class Size(NamedTuple):
    height: int
    width: int

    @property
    def squares(self) -> int:
        return self.height * self.width


@dataclass
class Limits:
    """For one reading of one file. A short ID can stand for thousands of squares."""

    longest_side: int
    boards: int = 0
    squares: int = 0

    def side(self, line: Line, name: str, text: str) -> int:
        """`name` is "height" or "width"."""
        digits = text.strip().lstrip("0")
        if not (digits.isascii() and digits.isdigit()):
            raise line.error(_NO_NUMBER[name], found=quoted(text))
        if len(digits) > len(str(self.longest_side)) or int(digits) > self.longest_side:
            raise line.error(_TOO_LARGE[name], side=digits[:12], most=self.longest_side)
        return int(digits)

    def admit(self, line: Line, *, height: str | int, width: str | int) -> Size:
        """Count one more board, of this size."""
        size = Size(self.side(line, "height", str(height)), self.side(line, "width", str(width)))
        self.boards += 1
        self.squares += size.squares
        if self.boards > MOST_BOARDS or self.squares > MOST_SQUARES:
            cause = _("a file may hold %(boards)s boards or %(squares)s squares. Split it here.")
            raise line.error(cause, boards=MOST_BOARDS, squares=MOST_SQUARES)
        return size
