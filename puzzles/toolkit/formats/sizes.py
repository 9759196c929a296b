"""The size that a format declares, checked before any work is done for it."""

from typing import NamedTuple, Self

from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats.lines import Line, quoted

LONGEST_SIDE = 100  # of a board that a command reads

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

    @classmethod
    def read(cls, line: Line, *, height: str, width: str, max_side: int) -> Self:
        return cls(
            read_side(line, "height", height, max_side), read_side(line, "width", width, max_side)
        )

    @property
    def squares(self) -> int:
        return self.height * self.width


def read_side(line: Line, name: str, text: str, max_side: int) -> int:
    """`name` is "height" or "width"."""
    digits = text.strip().lstrip("0")
    if not (digits.isascii() and digits.isdigit()):
        raise line.error(_NO_NUMBER[name], found=quoted(text))
    if len(digits) > len(str(max_side)) or int(digits) > max_side:
        raise line.error(_TOO_LARGE[name], side=digits[:12], most=max_side)
    return int(digits)
