"""The check that every format's clues go through."""

from collections.abc import Sequence
from typing import Literal

from puzzles.games.picture.engine.board import Board, Clue, room_for
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Code, Line

Kind = Literal["row", "column"]

_ZERO = {
    "row": _("the clue of row %(number)s has a 0 among its runs."),
    "column": _("the clue of column %(number)s has a 0 among its runs."),
}
_TOO_LONG = {
    "row": _("the clue of row %(number)s needs %(room)s squares, but a row has %(length)s."),
    "column": _(
        "the clue of column %(number)s needs %(room)s squares, but a column has %(length)s."
    ),
}


def checked(line: Line, kind: Kind, number: int, runs: Sequence[int], length: int) -> Clue:
    """A lone 0 is a line with no runs."""
    if list(runs) == [0]:
        return ()
    if 0 in runs:
        raise line.error(_ZERO[kind], number=number)
    if (room := room_for(runs)) > length:
        raise line.error(_TOO_LONG[kind], number=number, room=room, length=length)
    return tuple(runs)


def board_of(code: Code, clues: Sequence[Sequence[int]]) -> Board:
    """Links and IDs both give the columns' clues first."""
    height, width = code.size
    columns = (checked(code.line, "column", n, c, height) for n, c in enumerate(clues[:width], 1))
    rows = (checked(code.line, "row", n, c, width) for n, c in enumerate(clues[width:], 1))
    return Board(columns=tuple(columns), rows=tuple(rows))
