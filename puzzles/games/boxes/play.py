"""Boxes as a player meets it. Its marks are a character for each square.

ott-    `o` is a box's top left corner, `t` the rest of its top row, `l` the rest of its
lxx-    left column and `x` any other of its squares.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.grids import Square
from puzzles.engine.reasons import Reason
from puzzles.game.number_grids import (
    pressed,
)
from puzzles.game.play import Constraints, Form, LogicPlay, about_clashes, check_squares
from puzzles.game.replies import PositionError, Reply
from puzzles.games.boxes.engine.board import Board, Box, Position, box_between, squares_in

_TOP_ROW = re.compile("ot*")


class BoxesPlay(LogicPlay[Board, Position, Box]):
    def start(self, board: Board) -> Position:
        return frozenset()

    def write(self, board: Board, position: Position) -> str:
        marks = ["-"] * len(board.squares)
        for box in position:
            width, corner = box.width, board.square_at(box.top, box.left)
            marks[corner : corner + width] = "o".ljust(width, "t")
            for start in range(corner + board.width, box.bottom * board.width, board.width):
                marks[start : start + width] = "l".ljust(width, "x")
        return "".join(marks)

    def read(self, board: Board, marks: str) -> Position:
        check_squares(marks, board, "-otlx")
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

    def move(self, board: Board, position: Position, form: Form) -> Position:
        square, picked = pressed(board, form)
        if picked is None:
            return frozenset(box for box in position if square not in squares_in(board, box))
        if picked == square and board.squares[square] != 1:
            return position
        return self.with_marks(board, position, [box_between(board, picked, square)])

    def constraints(self, board: Board) -> Constraints:
        return {"boxes": [{"kind": "regions", "numbers": board.squares}]}

    def describe(self, board: Board, position: Position) -> Reply:
        clashing = sorted(box for box in position if clashes(board, box))
        if not clashing and sum(box.area for box in position) == len(board.squares):
            return Reply(_("Solved! Every number has its box."), solved=True)
        return about_clashes([_name_clash(board, box) for box in clashing[:1]], len(clashing))

    def with_marks(self, board: Board, position: Position, marks: Iterable[Box]) -> Position:
        """A new box replaces those that it overlaps."""
        for new in marks:
            position = frozenset([new, *(box for box in position if not _overlap(box, new))])
        return position

    def without(self, position: Position, mark: Box) -> Position:
        return position - {mark}

    def wrong_marks(self, position: Position, answer: Position) -> Sequence[Box]:
        return sorted(position - answer)

    def missing_marks(self, position: Position, answer: Position) -> Sequence[Box]:
        return sorted(answer - position)

    def count_wrong(self, wrong: Sequence[Box]) -> str:
        if not (count := len(wrong)):
            return _("No wrong boxes so far.")
        sentence = ngettext(
            "You have %(count)s wrong box.", "You have %(count)s wrong boxes.", count
        )
        return sentence % {"count": count}

    def name(self, board: Board, mark: Box) -> Reason:
        return Reason("box", mark.parts())

    def squares_of(self, board: Board, mark: Box) -> Sequence[Square]:
        return _numbers_in(board, mark)


@lru_cache(maxsize=4096)  # Each move sends all of its boxes again.
def clashes(board: Board, box: Box) -> bool:
    return [board.squares[square] for square in _numbers_in(board, box)] != [box.area]


def _numbers_in(board: Board, box: Box) -> list[Square]:
    return [square for square in squares_in(board, box) if board.squares[square]]


def _overlap(one: Box, other: Box) -> bool:
    in_rows = one.top <= other.bottom and other.top <= one.bottom
    return in_rows and one.left <= other.right and other.left <= one.right


def _name_clash(board: Board, box: Box) -> str:
    numbers = _numbers_in(board, box)
    if len(numbers) == 1:
        sentence = ngettext(
            "The %(number)s in row %(row)s, column %(column)s is in a box of %(area)s square.",
            "The %(number)s in row %(row)s, column %(column)s is in a box of %(area)s squares.",
            box.area,
        )
        return sentence % (board.parts(numbers[0]) | {"area": box.area})
    sentence = (
        _("The box that starts in row %(top)s, column %(left)s holds more than one number.")
        if numbers
        else _("The box that starts in row %(top)s, column %(left)s holds no number.")
    )
    return sentence % box.parts()
