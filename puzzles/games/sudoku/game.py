"""Sudoku, as the site sees it."""

import random
import re
from collections.abc import Mapping

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.game.drawing_tool import Ink
from puzzles.game.interface import Guide, Lesson
from puzzles.game.logic_game import LogicGame
from puzzles.game.maker import Efforts, Maker
from puzzles.game.notation import Notation, damaged_link
from puzzles.game.number_grids import NumberTool
from puzzles.games.sudoku.display import SudokuDisplay
from puzzles.games.sudoku.engine import counting
from puzzles.games.sudoku.engine.board import DIGITS, Board, Position, board_of
from puzzles.games.sudoku.engine.drills import lines_for
from puzzles.games.sudoku.engine.formats import FORMATS, write_line
from puzzles.games.sudoku.engine.generator import disguised, generate
from puzzles.games.sudoku.engine.reasoning import SudokuSolver
from puzzles.games.sudoku.lessons import EXAMPLE, LESSONS
from puzzles.games.sudoku.play import SudokuPlay
from puzzles.games.sudoku.wording import WORDING


class SudokuNotation(Notation[Board]):
    def write(self, board: Board) -> str:
        return write_line(board)

    def read(self, line: str) -> Board:
        return FORMATS.read(line)[0].board

    def canonical(self, board: Board) -> str:
        """Twins may have their digits renamed, too."""
        return min(map(_renamed_in_order, board.turns()))

    def encode(self, board: Board) -> str:
        """With 0 for an empty square, since chats cut a link's last full stop."""
        return write_line(board).replace(".", "0")

    def decode(self, code: str) -> Board:
        if not re.fullmatch("[0-9]{81}", code):
            raise damaged_link()
        try:
            return self.read(code)
        except BoardError as error:
            raise damaged_link(error) from error

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        return {gettext("Open in puzz.link"): FORMATS.writers["puzzlink"](board)}


class SudokuMaker(Maker[Board]):
    daily_sizes = dict.fromkeys(PLAYABLE_LEVELS, 9)
    # Hard and Sunday boards take about the same effort, so their dailies ask for more than most.
    efforts = {
        Level.EASY: Efforts(70, 160, 100),
        Level.MIDDLE: Efforts(350, 750, 450),
        Level.HARD: Efforts(750, 1400, 950),
        Level.SUNDAY: Efforts(1300),
    }

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generate(level, rng, budget))

    def for_drill(self, rule: str, level: Level, rng: random.Random, budget: Budget) -> Board:
        if lines := lines_for(rule):
            return disguised(Sudoku.notation.read(rng.choice(lines)), rng)
        return generate(level, rng, budget)


class Givens(NumberTool):
    inks = (Ink(".", _("empty")), *(Ink(str(n), str(n), text=str(n)) for n in DIGITS))
    help = "Choose a square and type. Each digit goes on to the next square, and Space skips one."
    gap, side, block = "", 9, 3
    is_square = has_pad = is_for_players = True


class Sudoku(LogicGame[Board, Position, Mark]):
    slug = "sudoku"
    name = _("Sudoku")
    tagline = _("Nine digits, no repeats")
    summary = _(
        "Sudoku that never needs a guess, with notes, and with hints that show their reasoning."
    )
    levels = {
        Level.EASY: _("Some digit or square always has one choice left"),
        Level.MIDDLE: _("Needs pointing or claiming"),
        Level.HARD: _("Needs pairs or triples"),
        Level.SUNDAY: _("Needs a fish, two links or a wing"),
    }
    figure_names = {"givens": _("Givens")}
    hue = "violet"
    card_script = "sudoku/card.js"
    auto_marks = _("Keep the notes filled in")

    formats = FORMATS
    notation = SudokuNotation()
    maker = SudokuMaker()
    play = SudokuPlay()
    display = SudokuDisplay()
    drawing_tool = Givens()
    wording = WORDING
    solver = SudokuSolver
    find_answers = staticmethod(counting.find_answers)

    def __init__(self) -> None:
        lessons = {rule.replace("-", "_"): self._lesson(line) for rule, line in LESSONS.items()}
        self.guide = Guide({"example": Lesson(EXAMPLE), **lessons})
        super().__init__()

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        return {"givens": len(board.numbers)}

    def _lesson(self, line: str) -> Lesson:
        board = self.notation.read(line)
        start = self.play.with_notes(board, self.play.start(board))
        return Lesson(line, self.play.write(board, start))


def _renamed_in_order(board: Board) -> str:
    order = list(dict.fromkeys((0, *board.squares)))
    return write_line(board_of([order.index(digit) for digit in board.squares]))


GAME = Sudoku()
