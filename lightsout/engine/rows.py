"""Rows of characters become a pattern, or a refusal that names the place."""

import re
from typing import NamedTuple

from lightsout.engine.pattern import Pattern
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Line

STRAY = re.compile(r"[^01]")


class Row(NamedTuple):
    cells: str
    line: int | None = None  # in a file
    number: int | None = None  # where several rows share a line

    def error(self, cause: str, **parts: object) -> BoardError:
        if self.line and self.number:
            place = _("Line %(line)s, row %(row)s")
        else:
            place = _("Line %(line)s") if self.line else _("Row %(row)s")
        return BoardError(cause, place=BoardError(place, line=self.line, row=self.number), **parts)


def pattern_of(rows: list[Row], sizes: range, start: Line | None = None) -> Pattern:
    """`start` is the first of their lines in a file."""
    width, height = len(rows[0].cells), len(rows)
    for row in rows:
        _check_row(row, width)
    if width == height and width in sizes:
        return Pattern(width, int("".join(row.cells for row in rows)[::-1], 2))
    if width == height < sizes[0]:
        cause = _(
            "This pattern is %(width)s×%(width)s, which is too small. "
            "Sizes here run from %(least)s×%(least)s to %(most)s×%(most)s."
        )
    elif width == height:
        cause = _(
            "This pattern is %(width)s×%(width)s, which is too large. "
            "Sizes here run from %(least)s×%(least)s to %(most)s×%(most)s."
        )
    elif start:
        cause = _(
            "A pattern must be square, but this one is %(height)s high and %(width)s wide. "
            "Put blank lines between patterns, and none inside one."
        )
    else:
        cause = _("A pattern must be square, but this one is %(height)s high and %(width)s wide.")
    error = BoardError(cause, width=width, height=height, least=sizes[0], most=sizes[-1])
    raise error.on_line(start.number) if start else error


def _check_row(row: Row, width: int) -> None:
    if stray := STRAY.search(row.cells):
        cause = _("%(place)s, cell %(cell)s: %(found)s is not 0 (off) or 1 (on).")
        raise row.error(cause, cell=stray.start() + 1, found=repr(stray[0]))
    if len(row.cells) == 1 != width:
        raise row.error(_("%(place)s has 1 cell, but the first row has %(width)s."), width=width)
    if len(row.cells) != width:
        cause = _("%(place)s has %(found)s cells, but the first row has %(width)s.")
        raise row.error(cause, found=len(row.cells), width=width)
