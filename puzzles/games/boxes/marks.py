"""A position as it travels between browser and server: one character for each square.

ott-    `o` is a box's top left corner, `t` the rest of its top row, `l` the rest of its
lxx-    left column and `x` any other of its squares.
"""

import re

from django.utils.translation import gettext as _

from puzzles.games.boxes.engine.board import Board, Box, Position
from puzzles.parts.marks import check_marks
from puzzles.parts.replies import PositionError

_TOP_ROW = re.compile("ot*")
_LEFT_COLUMN = re.compile("ol*|")


def read_marks(board: Board, marks: str) -> Position:
    check_marks(marks, board.height, board.width, "-otlx")
    boxes = []
    for top_row in _TOP_ROW.finditer(marks):
        top, left = board.place(top_row.start())
        height = len(_LEFT_COLUMN.findall(marks[top_row.start() :: board.width])[0])
        right = min(board.width, left + len(top_row[0]) - 1)
        boxes.append(Box(top, left, top + height - 1, right))
    position = frozenset(boxes)
    apart = sum(box.area for box in boxes) == len(marks) - marks.count("-")
    if not apart or write_marks(board, position) != marks:
        raise PositionError(_("The position has marks that are no part of a whole box."))
    return position


def write_marks(board: Board, position: Position) -> str:
    marks = ["-"] * len(board.squares)
    for box in position:
        width, corner = box.width, board.square_at(box.top, box.left)
        marks[corner : corner + width] = "o".ljust(width, "t")
        for start in range(corner + board.width, box.bottom * board.width, board.width):
            marks[start : start + width] = "l".ljust(width, "x")
    return "".join(marks)
