"""A position as it travels between browser and server: one character for each link."""

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError
from puzzles.games.bridges.engine.board import CLOSED, Board, Position, chart_of

_COUNTS = {"-": 0, "1": 1, "2": 2, "x": CLOSED}
_MARKS = {count: mark for mark, count in _COUNTS.items()}


def read_marks(board: Board, marks: str) -> Position:
    if len(marks) != (links := len(chart_of(board).links)):
        sentence = _("The position has %(found)s links, but the board has %(expected)s.")
        raise PositionError(sentence % {"found": len(marks), "expected": links})
    if stray := marks.lstrip("".join(_COUNTS)):
        sentence = _("Link %(link)s holds %(mark)s, which is no mark.")
        raise PositionError(sentence % {"link": links - len(stray) + 1, "mark": ascii(stray[0])})
    return tuple(_COUNTS[mark] for mark in marks)


def write_marks(position: Position) -> str:
    return "".join(_MARKS[count] for count in position)
