"""A Slide's marks are its tray and its count of slides: `cal.tubmdoge:0`."""

import re

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError
from puzzles.games.slide.engine.board import Board, Position, solvable


def write_marks(position: Position) -> str:
    return f"{position.tray}:{position.slides}"


def read_marks(board: Board, marks: str) -> Position:
    tray, _colon, slides = marks.partition(":")
    if sorted(tray) != sorted(board.goal) or not re.fullmatch("[0-9]{1,6}", slides):
        raise PositionError(_("The position is not this tray’s tiles and a count of slides."))
    if not solvable(tray, board.start):
        raise PositionError(_("No slides lead from the start to this position."))
    return Position(tray, int(slides))
