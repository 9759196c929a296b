"""A Boxes board as squares and shapes, and what a step draws on it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from puzzles.engine.deduction.solver import Step
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Square
from puzzles.game.underlay import Shape, add_shapes
from puzzles.games.boxes.engine.board import Board, Box, Position, box_between
from puzzles.games.boxes.engine.play import clashes, squares_in
from puzzles.games.boxes.engine.rules import ONLY_REACH, OVERLAP
from puzzles.logic.chains import looks_of_chain

_MARGIN = 44
# Boxes that are ruled out often share an edge, so each is drawn a little smaller than the last.
_RULED_OUT_MARGINS = (37, 31, 25)


def paint(board: Board, position: Position, picked: int | None) -> tuple[list[Square], list[Shape]]:
    box_at = {square: box for box in position for square in squares_in(board, box)}
    clashing = {box for box in position if clashes(board, box)}
    squares = []
    for square, number in enumerate(board.squares):
        data, words = {"mark": "empty"}, [str(number)] if number else []
        if box := box_at.get(square):
            data["mark"] = "box"
            words.append(_("in a box %(height)s high and %(width)s wide") % box.parts())
        else:
            words.append(_("no box"))
        if box in clashing:
            data["state"] = "clashing"
            words.append(_("clashing"))
        if square == picked:
            data["picked"] = ""
            words.append(_("first corner"))
        squares.append(Square(data, words, str(number or "")))
    looks = {box: "clashing" if box in clashing else "box" for box in sorted(position)}
    return squares, [shape_of(board, box, look) for box, look in looks.items()]


def looks_of(board: Board, step: Step[Box]) -> Looks:
    """A long chain rules out too many boxes to draw, so those nearest its end are chosen."""
    looks = looks_of_chain(step)
    for square, look in looks.items():
        if look["hint"] == "cause" and not board.squares[square]:
            look["within"] = ""
    add_shapes(looks, (shape for part in step.parts for shape in _workings(board, part)))
    ruled_out = [
        box
        for part in reversed(step.parts)
        for box in part.rules_out
        if part.broken or not step.draws or step.causes[0] in squares_in(board, box)
    ]
    shown = zip(dict.fromkeys(ruled_out), _RULED_OUT_MARGINS, strict=False)
    add_shapes(looks, (shape_of(board, box, "ruled-out", margin) for box, margin in shown))
    for box in step.draws:
        plain = [s for s in squares_in(board, box) if "hint" not in looks.get(s, {})]
        add_look(looks, plain or step.causes, hint="target", within="")
        add_shapes(looks, [shape_of(board, box, "target")])
    return looks


def outline(board: Board, box: Box, hint: str) -> Looks:
    looks = add_look({}, squares_in(board, box), hint=hint, within="")
    return add_shapes(looks, [shape_of(board, box, hint)])


def shape_of(board: Board, box: Box, look: str, margin: int = _MARGIN) -> Shape:
    corners = board.square_at(box.top, box.left), board.square_at(box.bottom, box.right)
    return Shape(*corners, margin, look)


def _workings(board: Board, step: Step[Box]) -> Iterator[Shape]:
    if step.reason.code.startswith(OVERLAP):
        yield shape_of(board, box_between(board, step.causes[1], step.causes[-1]), "claimed")
    elif step.reason.code == ONLY_REACH:
        yield Shape(step.causes[0], step.causes[0], _MARGIN, "claimed")
    elif step.reason.code in ("suppose", "forced-fit"):
        yield shape_of(board, step.draws[0], "supposed")
