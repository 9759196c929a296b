"""Boxes, as the site sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.solver import Step
from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.game.drawing_tool import Ink
from puzzles.game.logic_game import Nudge
from puzzles.game.number_grids import NumberGridGame, NumberTool
from puzzles.game.replies import Looks, Reply
from puzzles.game.squares import Square
from puzzles.game.underlay import Shape
from puzzles.games.boxes import diagram, drawing, lessons, remarks, terminal, wording
from puzzles.games.boxes.engine.board import Board, Box, Position, box_between
from puzzles.games.boxes.engine.counting import find_answers
from puzzles.games.boxes.engine.draft import Draft
from puzzles.games.boxes.engine.formats import FORMATS
from puzzles.games.boxes.engine.play import numbers_in, squares_in, with_box
from puzzles.games.boxes.engine.reasoning import BoxSolver
from puzzles.games.boxes.marks import read_marks, write_marks


class Numbers(NumberTool):
    inks = (Ink(".", "empty"), *(Ink(str(n), str(n), text=str(n)) for n in range(2, 10)))
    help = "A click cycles empty, 2 to 9. Any other number can be typed."
    largest_number = 625


class Boxes(NumberGridGame[Position, Box]):
    slug = "boxes"
    name = _("Boxes")
    tagline = _("Box in every number")
    summary = _(
        "Shikaku: split the grid into boxes by reasoning alone, with hints that explain themselves."
    )
    rules_in_a_line = _(
        "Split the grid into rectangles. Each holds one number, which is how many squares it has."
    )
    levels = {
        Level.EASY: _("Some number always has just one box left"),
        Level.MIDDLE: _("Needs overlap or only reach at one point"),
        Level.HARD: _("Needs them again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    own_figures = {"boxes": _("Boxes"), "largest": _("Largest box")}
    drawing_tool = Numbers()
    rule_titles = wording.RULE_TITLES
    simple_rules = frozenset({"only-fit"})
    reasons = wording.REASONS
    lesson_boards = lessons.LESSON_BOARDS
    worked_example = lessons.WORKED_EXAMPLE
    spellings = FORMATS
    solver = BoxSolver
    new_draft = Draft.new

    def miscount(self, board: Board) -> str:
        total, squares = sum(board.squares), len(board.squares)
        sentence = gettext(
            "No answer: the numbers add up to %(total)s, but the board’s area is %(squares)s."
        )
        return "" if total == squares else sentence % {"total": total, "squares": squares}

    def start(self, board: Board) -> Position:
        return frozenset()

    def write_position(self, board: Board, position: Position) -> str:
        return write_marks(board, position)

    def read_position(self, board: Board, marks: str) -> Position:
        return read_marks(board, marks)

    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        square, picked = self.pressed(board, form)
        if picked is None:
            return frozenset(box for box in position if square not in squares_in(board, box))
        if picked == square and board.squares[square] != 1:
            return position
        return with_box(position, box_between(board, picked, square))

    def can_pick(self, board: Board, square: int) -> bool:
        return True

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        return {"boxes": [{"kind": "regions", "numbers": board.squares}]}

    def paint(
        self, board: Board, position: Position, picked: int | None
    ) -> tuple[Sequence[Square], Sequence[Shape]]:
        return drawing.paint(board, position, picked)

    def label(self, board: Board) -> str:
        return gettext(
            "Boxes board, %(rows)s rows by %(columns)s columns. "
            "Arrows move; Space on two corners draws a box, and on a box removes it."
        ) % {"rows": board.height, "columns": board.width}

    def diagram(self, board: Board, position: Position) -> Diagram:
        return diagram.draw(board, position)

    def describe(self, board: Board, position: Position) -> Reply:
        return remarks.describe(board, position)

    def find_answers(self, board: Board, budget: Budget) -> Sequence[Position]:
        return find_answers(board, budget)

    def looks_of(self, board: Board, step: Step[Box]) -> Looks:
        return drawing.looks_of(board, step)

    def clashes(self, board: Board, position: Position) -> str:
        return remarks.name_clashes(board, position)

    def count_wrong(self, board: Board, position: Position, answer: Position) -> str:
        return remarks.count_wrong(position, answer)

    def mistake(self, board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
        return remarks.mistake(board, position, answer)

    def reveal(self, board: Board, position: Position, answer: Position) -> Nudge[Position]:
        return remarks.reveal(board, position, answer)

    def differences(self, board: Board, one: Position, other: Position) -> Sequence[int]:
        return sorted(square for box in one - other for square in numbers_in(board, box))

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        return {"boxes": len(answer), "largest": max(board.squares)}

    def answer_as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        return {"answer": sorted(answer or ())}

    def answers_as_text(self, board: Board, answers: Sequence[Position]) -> str:
        return "\n\n".join(
            terminal.draw(board, answer) for answer in answers or [self.start(board)]
        )

    def step_as_json(self, board: Board, step: Step[Box]) -> dict[str, Any]:
        return {"boxes": step.draws, "ruled_out": step.rules_out}

    def step_as_text(self, board: Board, step: Step[Box]) -> str:
        corners = "".join(" ({},{}) to ({},{})".format(*box) for box in step.draws)
        return self.word(step.reason) + corners


GAME = Boxes()
