"""Bridges, as the site sees it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.deduction.steps import Mark
from puzzles.engine.levels import Level
from puzzles.game.drawing_tool import Ink
from puzzles.game.interface import Guide, Lesson
from puzzles.game.logic_game import LogicGame
from puzzles.game.maker import Efforts
from puzzles.game.number_grids import NearMissMaker, NumberNotation, NumberTool
from puzzles.games.bridges.display import BridgesDisplay
from puzzles.games.bridges.engine import counting
from puzzles.games.bridges.engine.board import LARGEST_NUMBER, Board, Position
from puzzles.games.bridges.engine.formats import FORMATS
from puzzles.games.bridges.engine.generator import Draft
from puzzles.games.bridges.engine.reasoning import BridgeSolver
from puzzles.games.bridges.play import BridgesPlay
from puzzles.games.bridges.wording import WORDING

_EFFORTS = {
    Level.EASY: Efforts(11, 21, 15),
    Level.MIDDLE: Efforts(40, 81, 54),
    Level.HARD: Efforts(118, 193, 146),
    Level.SUNDAY: Efforts(188),
}


class Islands(NumberTool):
    inks = (
        Ink(".", "water"),
        *(Ink(str(n), f"island {n}", "ring", str(n)) for n in range(1, LARGEST_NUMBER + 1)),
    )
    help = "A click cycles water, 1 to 8."


class Bridges(LogicGame[Board, Position, Mark]):
    slug = "bridges"
    hue = "blue"
    card_script = "bridges/card.js"
    name = _("Bridges")
    tagline = _("Join the islands")
    summary = _("Hashi: join the islands by reasoning alone, with hints that explain themselves.")
    levels = {
        Level.EASY: _("Counting, and bridges in the way"),
        Level.MIDDLE: _("Needs isolation at one point"),
        Level.HARD: _("Needs it again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    figure_names = {"islands": _("Islands"), "bridges": _("Bridges")}

    formats = FORMATS
    notation = NumberNotation(FORMATS, address="[0-9]+x[0-9]+m2-[0-9a-z_]+")
    maker = NearMissMaker(Draft.new, counting.find_answers, _EFFORTS)
    play = BridgesPlay()
    display = BridgesDisplay(play)
    drawing_tool = Islands()
    wording = WORDING
    solver = BridgeSolver
    find_answers = staticmethod(counting.find_answers)
    # The example needs all four rules, and is smaller than any daily.
    guide = Guide(
        {
            "example": Lesson("6x6m2:2b3a3b1i2a2b3f1b3a2"),
            "count": Lesson("5x5m2:3a3g1a4a2g1b"),
            "crossing": Lesson("5x5m2:b2a3e3c3e2a1b", "1-111-"),
            "isolation": Lesson("5x5m2:1a2a3o1a3a4", "--1-2-2"),
            "what_if": Lesson("6x6m2:1b2g1f2b3a2f3d2", "--11-1--1"),
        }
    )

    def flaw(self, board: Board) -> str:
        sentence = gettext(
            "No answer: the numbers add up to %(total)s, but every bridge has two ends, "
            "so their total must be even."
        )
        return sentence % {"total": total} if (total := sum(board.squares)) % 2 else ""

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        return {"islands": len(board.numbers), "bridges": sum(answer)}


GAME = Bridges()
