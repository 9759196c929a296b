"""Marks that are a character for each square."""

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError


def check_marks(marks: str, rows: int, columns: int, alphabet: str) -> None:
    if len(marks) != rows * columns:
        raise PositionError(
            _("The position has %(found)s squares, but the board has %(expected)s.")
            % {"found": len(marks), "expected": rows * columns}
        )
    if stray := marks.lstrip(alphabet):
        row, column = divmod(len(marks) - len(stray), columns)
        raise PositionError(
            _("Row %(row)s, column %(column)s holds %(mark)s, which is no mark.")
            % {"row": row + 1, "column": column + 1, "mark": ascii(stray[0])}
        )
