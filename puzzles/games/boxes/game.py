"""Boxes, as the site sees it."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.levels import Level
from puzzles.game.drawing_tool import Ink
from puzzles.game.interface import Guide, Lesson
from puzzles.game.logic_game import LogicGame
from puzzles.game.maker import Efforts
from puzzles.game.number_grids import NearMissMaker, NumberNotation, NumberTool
from puzzles.games.boxes.display import BoxesDisplay
from puzzles.games.boxes.engine import counting
from puzzles.games.boxes.engine.board import Board, Box, Position
from puzzles.games.boxes.engine.formats import FORMATS
from puzzles.games.boxes.engine.generator import Draft
from puzzles.games.boxes.engine.reasoning import BoxSolver
from puzzles.games.boxes.play import BoxesPlay
from puzzles.games.boxes.wording import WORDING

_EFFORTS = {
    Level.EASY: Efforts(21, 33, 27),
    Level.MIDDLE: Efforts(50, 87, 65),
    Level.HARD: Efforts(94, 156, 118),
    Level.SUNDAY: Efforts(303),
}


class Numbers(NumberTool):
    inks = (Ink(".", "empty"), *(Ink(str(n), str(n), text=str(n)) for n in range(2, 10)))
    help = "A click cycles empty, 2 to 9. Any other number can be typed."
    largest_number = 625


class Boxes(LogicGame[Board, Position, Box]):
    slug = "boxes"
    hue = "green"
    card_script = "boxes/card.js"
    name = _("Boxes")
    tagline = _("Box in every number")
    summary = _(
        "Shikaku: split the grid into boxes by reasoning alone, with hints that explain themselves."
    )
    levels = {
        Level.EASY: _("Some number always has just one box left"),
        Level.MIDDLE: _("Needs overlap or only reach at one point"),
        Level.HARD: _("Needs them again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    figure_names = {"boxes": _("Boxes"), "largest": _("Largest box")}

    formats = FORMATS
    notation = NumberNotation(FORMATS, address="[0-9]+x[0-9]+-[0-9a-z_]+")
    maker = NearMissMaker(Draft.new, counting.find_answers, _EFFORTS)
    play = BoxesPlay()
    display = BoxesDisplay(play)
    drawing_tool = Numbers()
    wording = WORDING
    solver = BoxSolver
    find_answers = staticmethod(counting.find_answers)
    # The example needs all four rules, and is smaller than any daily.
    guide = Guide(
        {
            "example": Lesson("5x5:c4c6b6g4a2c3"),
            "only_fit": Lesson("5x5:6c6f3i4_6b"),
            "overlap": Lesson("5x5:2a6a3e6f6c2c", "----o----l----l----------"),
            "only_reach": Lesson("5x5:a3b4b6e6b6h", "-----ott--lxx------------"),
            "what_if": Lesson("5x5:b6a2f6g3_4b4a"),
        }
    )

    def flaw(self, board: Board) -> str:
        total, squares = sum(board.squares), len(board.squares)
        sentence = gettext(
            "No answer: the numbers add up to %(total)s, but the board’s area is %(squares)s."
        )
        return "" if total == squares else sentence % {"total": total, "squares": squares}

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        return {"boxes": len(answer), "largest": max(board.squares)}


GAME = Boxes()
