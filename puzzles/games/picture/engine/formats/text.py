"""A board as a drawing of its answer."""

from itertools import chain

from puzzles.games.picture.engine.board import EMPTY, FILLED, Board
from puzzles.games.picture.engine.counting import find_answers
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Grid, Legend

_CROSS = "x"  # Filled, unless something else is: then it may be a player's "not here".

LEGEND = Legend(
    dict.fromkeys(".-_0□⬜", EMPTY) | dict.fromkeys("#1■█⬛", FILLED) | dict.fromkeys("xX", _CROSS),
    blank=EMPTY,
    advice=_("Draw the answer with # for a filled square and . for an empty one."),
    faults={" ": _("a space inside a row. Write . for an empty square.")},
)


def read(grid: Grid) -> Board:
    if {FILLED, _CROSS} <= set(chain(*grid.rows)):
        row = next(number for number, row in enumerate(grid.rows, 1) if _CROSS in row)
        cause = _("the x in row %(row)s may be filled or crossed out. Use only # and . instead.")
        raise grid.line.error(cause, row=row)
    return Board.of_picture(["".join(row).replace(_CROSS, FILLED) for row in grid.rows])


def write(board: Board) -> str:
    answers = find_answers(board, limit=1)
    if not answers:
        raise BoardError(_("A board with no answer cannot be drawn. Choose another format."))
    # Without its size, a single row could be one of a double-spaced board's.
    size = [] if board.height > 1 else [f"1×{board.width}"]
    return "\n".join([*size, *board.picture(answers[0])])
