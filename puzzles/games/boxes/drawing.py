"""A Boxes board as squares and shapes, and what a step draws on it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from puzzles.games.boxes.engine.board import Board, Box, Position, box_between
from puzzles.games.boxes.engine.play import clashes, squares_in
from puzzles.games.boxes.engine.rules import ONLY_REACH, OVERLAP
from puzzles.parts.drawing import Square
from puzzles.parts.replies import SUPPOSED, Looks, add_look
from puzzles.parts.shapes import Shape, add_shapes
from puzzles.toolkit.options.solver import Step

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
    """The chain's steps are numbered at their numbers. Of all that they rule out, only the other
    boxes of the number in question are drawn: the rest would be a tangle."""
    numbered = [(str(number), link) for number, link in enumerate(step.chain, 1)]
    if step.supposed:
        numbered.append((SUPPOSED, step.supposed))
    looks: Looks = {}
    for name, link in reversed(numbered):
        add_look(looks, link.causes[:1], link=name)
    for part in (*step.chain, step):
        add_look(looks, (s for s in part.causes if board.squares[s]), hint="cause")
        add_shapes(looks, _workings(board, part, is_last=part is step))
    ruled_out = (box for part in (*step.chain, step) for box in part.rules_out)
    shown = [
        box
        for box in dict.fromkeys(ruled_out)
        if not step.draws or step.causes[0] in squares_in(board, box)
    ]
    margins = zip(shown, _RULED_OUT_MARGINS, strict=False)
    add_shapes(looks, (shape_of(board, box, "ruled-out", margin) for box, margin in margins))
    for box in step.draws:
        others = [square for square in squares_in(board, box) if square not in step.causes]
        add_look(looks, others or step.causes, hint="target", within="")
        add_shapes(looks, [shape_of(board, box, "target")])
    return add_look(
        looks, (s for part in (*step.chain, step) for s in part.broken), hint="conflict"
    )


def outline(board: Board, box: Box, hint: str) -> Looks:
    looks = add_look({}, squares_in(board, box), hint=hint, within="")
    return add_shapes(looks, [shape_of(board, box, hint)])


def shape_of(board: Board, box: Box, look: str, margin: int = _MARGIN) -> Shape:
    corners = board.square_at(box.top, box.left), board.square_at(box.bottom, box.right)
    return Shape(*corners, margin, look)


def _workings(board: Board, step: Step[Box], *, is_last: bool) -> Iterator[Shape]:
    if step.reason.code.startswith(OVERLAP):
        yield shape_of(board, box_between(board, step.causes[1], step.causes[-1]), "claimed")
    elif step.reason.code == ONLY_REACH:
        yield Shape(step.causes[0], step.causes[0], _MARGIN, "claimed")
    elif step.reason.code in ("suppose", "forced-fit") and not is_last:
        yield shape_of(board, step.draws[0], "supposed")
