"""A position as it travels between browser and server: one character for each square.

ott-    `o` is a box's top left corner, `t` the rest of its top row, `l` the rest of its
lxx-    left column and `x` any other of its squares.
"""

import re

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError
from puzzles.game.two_marks import check_marks
from puzzles.games.boxes.engine.board import Board, Box, Position

_TOP_ROW = re.compile("ot*")


def read_marks(board: Board, marks: str) -> Position:
    check_marks(marks, board.height, board.width, "-otlx")
    width, boxes, covered = board.width, [], 0
    for top_row in _TOP_ROW.finditer(marks):
        corner, end = top_row.span()
        top, left = divmod(corner, width)
        across, down = min(end - corner, width - left), 1
        lower_row = "l".ljust(across, "x")
        while marks.startswith(lower_row, corner + down * width):
            down += 1
        boxes.append(Box(top + 1, left + 1, top + down, left + across))
        covered += across * down
    # Boxes that are read this way cannot overlap.
    if covered != len(marks) - marks.count("-"):
        raise PositionError(_("The position has marks that are no part of a whole box."))
    return frozenset(boxes)


def write_marks(board: Board, position: Position) -> str:
    marks = ["-"] * len(board.squares)
    for box in position:
        width, corner = box.width, board.square_at(box.top, box.left)
        marks[corner : corner + width] = "o".ljust(width, "t")
        for start in range(corner + board.width, box.bottom * board.width, board.width):
            marks[start : start + width] = "l".ljust(width, "x")
    return "".join(marks)
