"""Picture, as the site sees it."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.bits import members
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.levels import Level
from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.interface import Guide, Lesson
from puzzles.game.logic_game import LogicGame
from puzzles.game.verdicts import Verdict
from puzzles.games.picture.display import PictureDisplay
from puzzles.games.picture.engine import counting
from puzzles.games.picture.engine.board import (
    EMPTY,
    FILLED,
    Board,
    Position,
)
from puzzles.games.picture.engine.formats import FORMATS
from puzzles.games.picture.engine.reasoning import LineSolver
from puzzles.games.picture.engine.rules import LineRules, Swept
from puzzles.games.picture.maker import PictureMaker
from puzzles.games.picture.notation import NOTATION
from puzzles.games.picture.play import PicturePlay
from puzzles.games.picture.wording import WORDING


class Pixels(DrawingTool[Board, Position]):
    inks = (Ink(EMPTY, "empty"), Ink(FILLED, "filled", "solid"))
    help = "Click or drag to fill squares, or to clear them."

    def sketch(self, board: Board, verdict: Verdict[Position]) -> Sketch | None:
        """Where there are several answers, any of them has the same clues."""
        shown = [verdict.answer] if verdict.answer else [one.position for one in verdict.exhibits()]
        return board.picture(shown[0].filled) if shown else None

    def undecided(self, board: Board, verdict: Verdict[Position]) -> Iterable[int]:
        return members(_sweep(board).undecided)


class Picture(LogicGame[Board, Position, Mark]):
    slug = "picture"
    hue = "coral"
    card_script = "picture/card.js"
    auto_marks = _("Cross out finished lines")
    name = _("Picture")
    tagline = _("Fill in the hidden picture")
    summary = _(
        "A nonogram: uncover a picture from its numbers, with hints that explain themselves."
    )
    levels = {
        Level.EASY: _("A small, bold picture"),
        Level.MIDDLE: _("A larger one, and more going back and forth"),
        Level.HARD: _("Each line gives a little at a time"),
        Level.SUNDAY: _("The largest, and the longest to uncover"),
    }
    figure_names = {"runs": _("Runs"), "filled": _("Filled squares"), "sweeps": _("Sweeps")}
    hides_title = True
    record_script = "picture/gallery.js"

    formats = FORMATS
    notation = NOTATION
    maker = PictureMaker()
    play = PicturePlay()
    display = PictureDisplay()
    drawing_tool = Pixels()
    wording = WORDING
    solver = LineSolver
    find_answers = staticmethod(counting.find_answers)
    guide = Guide(
        {
            "example": Lesson("7x7:1/2.2/3.1/7/3/2/1/3/5/7/1/1/1.1/3"),
            "overlap": Lesson("7x7:3/6/6/3/4/2/4/1.1/3.1/3.1/4.1/6/5/1.1"),
            "finished": Lesson("5x5:1/4/3.1/4/1/1/3/5/1.1/3", "----------ooooo----------"),
            "edge": Lesson("5x5:2/2/5/1/1/2/1.1/1/3/3", "xxo---xox-xxoxx-oo---oo--"),
            "gap": Lesson(
                "6x6:2/4/2/2/6/1/1/1.2/5/4/1.1/1.1", "xxxxox--xxo--oooo-xooooxxoxxox--xxox"
            ),
            "reach": Lesson(
                "6x6:1/5/2.3/3/3/3/2/3/1.1/5/5/3", "--o----oo---xox----oooo--oooo---o---"
            ),
            "every_way": Lesson(
                "6x5:1.1/2/2/4/2.1/2/3/4/2.1/1.1/1.2", "------x-ooo----o----xox---x-o-"
            ),
            "what_if": Lesson(
                "7x7:2/2/3.1/1.5/3.1/2/2/3/1.1/3/1/1.1.1/2.1.2/5",
                "xxoooxxxxoxoxxxxoooxxxxxoxxx--xox--ooxoxoo--ooo--",
            ),
        }
    )

    def flaw(self, board: Board) -> str:
        across, down = (sum(map(sum, clues)) for clues in (board.rows, board.columns))
        if across == down:
            return "" if across else gettext("This board is blank: there is nothing to fill.")
        return gettext(
            "No answer: the rows’ clues add up to %(across)s, but the columns’ to %(down)s."
        ) % {"across": across, "down": down}

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        verdict = super().judge(board, budget)
        if verdict.problem or verdict.level is not Level.BEYOND:
            return verdict
        count = _sweep(board).undecided.bit_count()
        problem = ngettext(
            "One answer, but a daily may not need a what-if: sweeps leave %(count)s square open.",
            "One answer, but a daily may not need a what-if: sweeps leave %(count)s squares open.",
            count,
        )
        return replace(verdict, problem=problem % {"count": count})

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        runs, sweeps = sum(len(line.clue) for line in board.lines), _sweep(board).sweeps
        return {"runs": runs, "filled": answer.filled.bit_count(), "sweeps": sweeps or 0}


def _sweep(board: Board) -> Swept:
    return LineRules(board, Budget.for_command()).sweep()


GAME = Picture()
