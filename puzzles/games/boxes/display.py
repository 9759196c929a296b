"""A Boxes board on the page, on paper and in a terminal."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.deduction.steps import Step
from puzzles.game import diagram
from puzzles.game.diagram import (
    THICK,
    Diagram,
    Rectangle,
    Text,
    in_square,
    ruled_grid,
)
from puzzles.game.number_grids import TwoPressDisplay
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell
from puzzles.game.underlay import Shape, add_shapes
from puzzles.games.boxes.engine.board import Board, Box, Position, box_between, squares_in
from puzzles.games.boxes.engine.rules import ONLY_REACH, OVERLAP
from puzzles.games.boxes.play import clashes

_MARGIN = 44
# Boxes that are ruled out often share an edge, so each is drawn a little smaller than the last.
_RULED_OUT_MARGINS = (37, 31, 25)


class BoxesDisplay(TwoPressDisplay[Position, Box]):
    css_class = "boxes"
    rules_in_a_line = gettext_lazy(
        "Split the grid into rectangles. Each holds one number, which is how many squares it has."
    )

    def can_pick(self, board: Board, square: int) -> bool:
        return True

    def label(self, board: Board) -> str:
        return _(
            "Boxes board, %(rows)s rows by %(columns)s columns. "
            "Arrows move; Space on two corners draws a box, and on a box removes it."
        ) % {"rows": board.height, "columns": board.width}

    def paint(
        self, board: Board, position: Position, picked: int | None
    ) -> tuple[list[Cell], list[Shape]]:
        box_at = {square: box for box in position for square in squares_in(board, box)}
        clashing = {box for box in position if clashes(board, box)}
        squares = []
        for square, number in enumerate(board.squares):
            data, spoken = {"mark": "empty"}, [str(number)] if number else []
            if box := box_at.get(square):
                data["mark"] = "box"
                spoken.append(_("in a box %(height)s high and %(width)s wide") % box.parts())
            else:
                spoken.append(_("no box"))
            if box in clashing:
                data["state"] = "clashing"
                spoken.append(_("clashing"))
            if square == picked:
                data["picked"] = ""
                spoken.append(_("first corner"))
            squares.append(Cell(data, spoken, str(number or "")))
        looks = {box: "clashing" if box in clashing else "box" for box in sorted(position)}
        return squares, [_shape_of(board, box, look) for box, look in looks.items()]

    def diagram(self, board: Board, position: Position) -> Diagram:
        shapes: list[diagram.Shape] = [
            Rectangle(box.left - 1, box.top - 1, box.width, box.height, stroke=1.7 * THICK)
            for box in sorted(position)
        ]
        for square, number in board.numbers.items():
            size = 0.6 if number < 100 else 0.45
            shapes += in_square(square, board.width, Text(0, 0, str(number), size))
        return ruled_grid(board.height, board.width, shapes)

    def outline(self, looks: Looks, board: Board, marks: Iterable[Box], hint: str) -> None:
        for box in marks:
            squares = squares_in(board, box)
            plain = [square for square in squares if "hint" not in looks.get(square, {})]
            add_look(looks, plain or squares, hint=hint, within=True)
            add_shapes(looks, [_shape_of(board, box, hint)])

    def trace(self, looks: Looks, board: Board, step: Step[Box], link: str = "") -> None:
        super().trace(looks, board, step, link)
        add_shapes(looks, _claims(board, step))
        add_shapes(looks, (_shape_of(board, box, "supposed") for box in step.draws))
        if step.supposed:
            _rule_out(looks, board, step.rules_out)

    def show_working(self, looks: Looks, board: Board, step: Step[Box]) -> None:
        add_look(
            looks, (square for square in step.causes if not board.squares[square]), within=True
        )
        add_shapes(looks, _claims(board, step))
        _rule_out(looks, board, step.rules_out)

    def as_text(self, board: Board, position: Position) -> str:
        """Its numbers, with a line wherever one box meets another square."""
        box_at = {board.place(square): box for box in position for square in squares_in(board, box)}
        span = len(str(max(board.width, *board.squares))) + 2
        columns = range(1, board.width + 1)

        def parted(row: int, column: int, down: int, across: int) -> bool:
            return box_at.get((row, column)) != box_at.get((row + down, column + across))

        def rule_below(row: int) -> str:
            lines = ["-" if parted(row, column, 1, 0) else " " for column in range(board.width + 2)]
            drawn = "     "
            for column in range(board.width + 1):
                upright = parted(row, column, 0, 1) or parted(row + 1, column, 0, 1)
                level = "-" in lines[column : column + 2]
                drawn += (" -", "|+")[upright][level] + lines[column + 1] * span
            return drawn

        drawn = ["     " + "".join(f"{column:>{span}} " for column in columns), rule_below(0)]
        for row, numbers in enumerate(board.rows, 1):
            bars = ["|" if parted(row, column, 0, 1) else " " for column in range(board.width + 1)]
            squares = (
                f"{n or '.':>{span - 1}} {bar}" for n, bar in zip(numbers, bars[1:], strict=True)
            )
            drawn += [f"{row:>4} {bars[0]}{''.join(squares)}", rule_below(row)]
        return "\n".join(line.rstrip() for line in drawn if line.strip())

    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        return {"answer": sorted(answer or ())}

    def step_as_json(self, board: Board, step: Step[Box]) -> dict[str, Any]:
        return {"boxes": step.draws, "ruled_out": step.rules_out}

    def step_as_text(self, board: Board, step: Step[Box]) -> str:
        return " ".join("({},{}) to ({},{})".format(*box) for box in step.draws)


def _shape_of(board: Board, box: Box, look: str, margin: int = _MARGIN) -> Shape:
    corners = board.square_at(box.top, box.left), board.square_at(box.bottom, box.right)
    return Shape(*corners, margin, look)


def _claims(board: Board, step: Step[Box]) -> Iterator[Shape]:
    """The squares that the step shows to be one number's own."""
    if step.rule == OVERLAP:
        yield _shape_of(board, box_between(board, step.causes[1], step.causes[-1]), "claimed")
    elif step.rule == ONLY_REACH:
        yield Shape(step.causes[0], step.causes[0], _MARGIN, "claimed")


def _rule_out(looks: Looks, board: Board, boxes: Iterable[Box]) -> None:
    shown = zip(boxes, _RULED_OUT_MARGINS, strict=False)
    add_shapes(looks, (_shape_of(board, box, "ruled-out", margin) for box, margin in shown))
