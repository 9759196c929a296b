"""Drawing a picture on the desk."""

from collections.abc import Iterable

from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.verdicts import Verdict
from puzzles.games.picture.engine.board import EMPTY, FILLED, Board, Position, members
from puzzles.games.picture.engine.levels import sweep


class Pixels(DrawingTool[Board, Position]):
    inks = (Ink(EMPTY, "empty"), Ink(FILLED, "filled", "solid"))
    help = "Click or drag to fill squares, or to clear them."

    def sketch(self, board: Board, verdict: Verdict[Position]) -> Sketch | None:
        """Where there are several answers, any of them has the same clues."""
        shown = [verdict.answer] if verdict.answer else [one.position for one in verdict.exhibits()]
        return board.picture(shown[0].filled) if shown else None

    def undecided(self, board: Board, verdict: Verdict[Position]) -> Iterable[int]:
        return members(sweep(board).undecided)
