"""Drawing a Lamps board on the desk."""

from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.verdicts import Verdict
from puzzles.games.lamps.engine.board import WALL, WHITE, Board, Position


class Walls(DrawingTool[Board, Position]):
    inks = (
        Ink(WHITE, "white"),
        Ink(WALL, "wall", "solid"),
        *(Ink(number, f"wall {number}", "solid", number) for number in "01234"),
    )
    help = "A click cycles white, wall, 0 to 4."
    pairing = "Pair walls under a half turn"

    def sketch(self, board: Board, verdict: Verdict[Position]) -> Sketch:
        return board.rows
