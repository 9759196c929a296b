"""Drawing a Light Switch board on the desk."""

from lightsout.engine.pattern import Pattern
from lightsout.engine.play import Round
from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.verdicts import Verdict


class Lights(DrawingTool[Pattern, Round]):
    inks = (Ink("0", "off", "solid"), Ink("1", "on", "lit"))
    help = "A click turns one light on or off, and a drag paints."
    is_square = True

    def sketch(self, board: Pattern, verdict: Verdict[Round]) -> Sketch:
        return board.rows
