"""Patterns as grids of 0 and 1, and in the one-line form that links and forms carry."""

import re
from collections.abc import Sequence

from lightsout.engine.pattern import Pattern
from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Grid, Legend, Reader, Text

ALL_SIZES = range(1, 21)

_ADVICE = _("Write 0 for a light that is off and 1 for one that is on.")
_FAULTS = {"": _("this cell is empty. Write 0 for a light that is off.")}
_LEGEND = Legend({"0": "0", "1": "1"}, blank="", advice=_ADVICE, faults=_FAULTS, is_square=True)
_TOO_SMALL = _(
    "This pattern is %(width)s×%(width)s, which is too small. "
    "Sizes here run from %(least)s×%(least)s to %(most)s×%(most)s."
)
_TOO_LARGE = _(
    "This pattern is %(width)s×%(width)s, which is too large. "
    "Sizes here run from %(least)s×%(least)s to %(most)s×%(most)s."
)


def read_pattern(line: str, sizes: range = ALL_SIZES) -> Pattern:
    """The inverse of `str(pattern)`. Slashes may stand for the dashes."""
    if not line:
        raise BoardError(_("The pattern is empty. Write rows of 0 and 1, such as 010-111-010."))
    rows = re.split("[-/]", line)
    for number, row in enumerate(rows, 1):
        if stray := re.search("[^01]", row):
            cause = _("Row %(row)s, column %(column)s: %(fault)s")
            fault = _LEGEND.fault(stray[0])
            raise BoardError(cause, row=number, column=stray.start() + 1, fault=fault)
        if len(row) != len(rows[0]):
            cause = _("Row %(row)s has %(found)s squares, expected %(expected)s.")
            raise BoardError(cause, row=number, found=len(row), expected=len(rows[0]))
    return _within(sizes, _pattern_of(rows))


def read_patterns(data: str | bytes, sizes: range = ALL_SIZES) -> list[Pattern]:
    return [_within(sizes, labelled.board) for labelled in FORMATS.read(data)]


def _pattern_of(rows: Sequence[str]) -> Pattern:
    if len(rows) != len(rows[0]):
        cause = _("A pattern must be square, but this one is %(height)s high and %(width)s wide.")
        raise BoardError(cause, height=len(rows), width=len(rows[0]))
    return Pattern(len(rows), int("".join(rows)[::-1], 2))


def _within(sizes: range, pattern: Pattern) -> Pattern:
    if pattern.size not in sizes:
        cause = _TOO_SMALL if pattern.size < sizes[0] else _TOO_LARGE
        raise BoardError(cause, width=pattern.size, least=sizes[0], most=sizes[-1])
    return pattern


def _read_grid(grid: Grid) -> Pattern:
    try:
        return _pattern_of(["".join(row) for row in grid.rows])
    except BoardError as error:
        cause = _("%(fault)s Put blank lines between patterns, and none inside one.")
        raise grid.line.error(cause, fault=error) from None


FORMATS = Reader(ALL_SIZES[-1], Text(_LEGEND, _read_grid, lambda pattern: pattern.rows))
