"""Lamps, as the site sees it."""

import random

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.grids import turns_of
from puzzles.engine.levels import Level
from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.interface import Guide, Lesson
from puzzles.game.logic_game import LogicGame
from puzzles.game.maker import Efforts, Maker
from puzzles.game.notation import IdNotation
from puzzles.game.verdicts import Verdict
from puzzles.games.lamps.display import LampsDisplay
from puzzles.games.lamps.engine import counting, generator
from puzzles.games.lamps.engine.board import (
    WALL,
    WHITE,
    Board,
    Position,
)
from puzzles.games.lamps.engine.formats import FORMATS
from puzzles.games.lamps.engine.reasoning import LampSolver
from puzzles.games.lamps.play import LampsPlay
from puzzles.games.lamps.wording import WORDING


class LampsNotation(IdNotation[Board]):
    def write(self, board: Board) -> str:
        return str(board)

    def read(self, line: str) -> Board:
        return Board.from_line(line)

    def canonical(self, board: Board) -> str:
        return min("/".join(map("".join, rows)) for rows in turns_of(board.rows))


class LampsMaker(Maker[Board]):
    daily_sizes = {Level.EASY: 7, Level.MIDDLE: 8, Level.HARD: 9, Level.SUNDAY: 9}
    other_sizes = range(5, 15)
    efforts = {
        Level.EASY: Efforts(28, 58, 39),
        Level.MIDDLE: Efforts(112, 254, 159),
        Level.HARD: Efforts(242, 510, 340),
        Level.SUNDAY: Efforts(375),
    }

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generator.generate(level, size, rng, budget))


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


class Lamps(LogicGame[Board, Position, Mark]):
    slug = "lamps"
    hue = "yellow"
    card_script = "lamps/card.js"
    auto_marks = _("Dot what a number rules out")
    name = _("Lamps")
    tagline = _("Light every square")
    summary = _("Akari: light every square by reasoning alone, with hints that explain themselves.")
    levels = {
        Level.EASY: _("Counting, and squares with only one light"),
        Level.MIDDLE: _("Needs the diagonal idea once"),
        Level.HARD: _("Needs it again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    figure_names = {"walls": _("Walls"), "numbers": _("Numbers"), "lamps": _("Lamps")}
    tally_prefix = "lamp"
    has_front_page = True

    formats = FORMATS
    notation = LampsNotation(FORMATS, address="[0-9]+x[0-9]+-[0-4a-zB]+")
    maker = LampsMaker()
    play = LampsPlay()
    display = LampsDisplay()
    drawing_tool = Walls()
    wording = WORDING
    solver = LampSolver
    find_answers = staticmethod(counting.find_answers)
    # The example needs all four rules. The schedule's 7×7 boards are easy, so it is none of them.
    guide = Guide(
        {
            "example": Lesson("...0#.2/......./.....##/.2...2./2#...../......./#.#1..."),
            "count": Lesson(".#.../.#.2./...../.4.#./...#."),
            "only_light": Lesson("....#/..2../.#.3./..1../#...."),
            "diagonal": Lesson("...#./...#./.1.2./.1.../.1..."),
            "what_if": Lesson(".1.../...../11.0#/...../...#.", "--------x---x-----x------"),
        }
    )

    def flaw(self, board: Board) -> str:
        return "" if board.white else gettext("This board is all walls: there is nothing to light.")

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        walls = len(board.symbols) - board.white.bit_count()
        return {"walls": walls, "numbers": len(board.numbers), "lamps": answer.lamps.bit_count()}


GAME = Lamps()
