"""Lamps, as the site sees it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason
from puzzles.game.diagram import Diagram
from puzzles.game.logic_game import Explained, LogicGame, Nudge
from puzzles.game.logic_report import draw_table, list_squares
from puzzles.game.notation import code_of_id, read_code
from puzzles.game.replies import Looks, Reply
from puzzles.game.squares import Scene, square_in
from puzzles.game.verdicts import Verdict
from puzzles.games.lamps import diagram, drawing, lessons, remarks, sketching, wording
from puzzles.games.lamps.engine import formats, generator
from puzzles.games.lamps.engine.analysis import grade_and_explain
from puzzles.games.lamps.engine.board import WHITE, Board, Position, Squares, squares_in
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.games.lamps.engine.play import assess, cycle_mark
from puzzles.games.lamps.engine.reasoning import next_step
from puzzles.games.lamps.engine.steps import Step
from puzzles.games.lamps.marks import on_a_wall, read_marks, write_marks


class Lamps(LogicGame[Board, Position, Step]):
    slug = "lamps"
    name = _("Lamps")
    tagline = _("Light every square")
    summary = _("Akari: light every square by reasoning alone, with hints that explain themselves.")
    rules_in_a_line = _(
        "Place lamps to light every white square. A lamp shines along its row and column, up to a "
        "wall, and may not light another. A number counts the lamps on its four sides."
    )
    levels = {
        Level.EASY: _("Counting, and squares with only one light"),
        Level.MIDDLE: _("Needs the diagonal idea once"),
        Level.HARD: _("Needs it again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    daily_sizes = DAILY_SIZE
    own_figures = {"walls": _("Walls"), "numbers": _("Numbers"), "lamps": _("Lamps")}
    formats = formats.FORMATS
    urlconf = "puzzles.games.lamps.urls"
    tally_prefix = "lamp"
    drawing_tool = sketching.Walls()
    rule_titles = wording.RULE_TITLES
    simple_rules = frozenset({"count", "only-light"})
    reasons = wording.REASONS
    lesson_boards = lessons.LESSON_BOARDS
    worked_example = lessons.WORKED_EXAMPLE

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generator.generate(level, size, rng, budget).board)

    def sizes(self, level: Level) -> Sequence[int]:
        return generator.SIZES

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        if not board.white:
            return Verdict(problem=gettext("This board is all walls: there is nothing to light."))
        return super().judge(board, budget)

    def write(self, board: Board) -> str:
        return str(board)

    def read(self, line: str) -> Board:
        return Board.from_line(line)

    def canonical(self, board: Board) -> str:
        return board.canonical()

    def encode(self, board: Board) -> str:
        return code_of_id(formats.write_board(board, "tatham"))

    def decode(self, code: str) -> Board:
        return read_code(self, code, body="[0-4a-zB]+")

    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        return formats.read_file(data, max_side)

    def write_file(self, boards: Sequence[Labelled[Board]], format: str) -> str:
        return formats.write_file(boards, format)

    def shape(self, board: Board) -> tuple[int, int]:
        return board.height, board.width

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        return {gettext("Open in puzz.link"): formats.write_board(board, "puzzlink")}

    def start(self, board: Board) -> Position:
        return Position()

    def write_position(self, board: Board, position: Position) -> str:
        return write_marks(board, position)

    def read_position(self, board: Board, marks: str) -> Position:
        return read_marks(board, marks)

    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        square = square_in(form, board.height, board.width)
        if board.symbols[square] != WHITE:
            raise on_a_wall(board, square)
        return cycle_mark(position, square)

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        runs = [run for run in board.runs if len(run) > 1]
        white = list(squares_in(board.white))
        return {
            "runs": [{"kind": "sum", "of": run, "least": 0, "most": 1} for run in runs],
            "numbers": [
                {"kind": "sum", "of": list(squares_in(board.sides[wall]))}
                | {"least": number, "most": number, "at": wall}
                for wall, number in board.numbers.items()
            ],
            "light": [{"kind": "covered", "of": white, "groups": runs}],
        }

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        return drawing.draw(board, position, scene)

    def diagram(self, board: Board, position: Position) -> Diagram:
        return diagram.draw(board, position)

    def describe(self, board: Board, position: Position) -> Reply:
        return remarks.describe(board, position)

    def find_answers(self, board: Board, budget: Budget) -> Sequence[Position]:
        return [Position(lamps) for lamps in find_answers(board, budget)]

    def explain(self, board: Board, answer: Position, budget: Budget) -> Explained[Step]:
        level, explanation = grade_and_explain(board, answer.lamps, budget)
        return Explained(level, explanation.steps, explanation.solved)

    def next_step(self, board: Board, position: Position, budget: Budget) -> Step | None:
        return next_step(board, position, budget)

    def after(self, board: Board, position: Position, step: Step) -> Position:
        return Position(position.lamps | step.lamps, position.dots | step.dots)

    def word(self, reason: Reason) -> str:
        counts = {"lamps": reason.parts.get("number", 0), "sides": reason.parts.get("sides", 0)}
        spelt = {name: str(wording.SPELT.get(int(count), count)) for name, count in counts.items()}
        return super().word(Reason(reason.code, {**reason.parts, **spelt}))

    def looks_of(self, board: Board, step: Step) -> Looks:
        return drawing.looks_of(step)

    def clashes(self, board: Board, position: Position) -> str:
        return remarks.clashes(board, assess(board, position.lamps))

    def count_wrong(self, board: Board, position: Position, answer: Position) -> str:
        return remarks.count_wrong(position, answer)

    def mistake(self, board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
        return remarks.mistake(board, position, answer)

    def reveal(self, board: Board, position: Position, answer: Position) -> Nudge[Position]:
        return remarks.reveal(board, position, answer)

    def differences(self, board: Board, one: Position, other: Position) -> Sequence[int]:
        return list(squares_in(one.lamps & ~other.lamps))

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        walls = len(board.symbols) - board.white.bit_count()
        return {"walls": walls, "numbers": len(board.numbers), "lamps": answer.lamps.bit_count()}

    def board_as_json(self, board: Board) -> dict[str, Any]:
        return {"grid": board.rows}

    def answer_as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        return {"lamps": _places(board, answer.lamps if answer else 0)}

    def answers_as_text(self, board: Board, answers: Sequence[Position]) -> str:
        tables = [_table(board, answer.lamps) for answer in answers]
        return "\n\n".join([*tables, "Each * is a lamp."]) if answers else _table(board, 0)

    def step_as_json(self, board: Board, step: Step) -> dict[str, Any]:
        return {"lamps": _places(board, step.lamps), "dots": _places(board, step.dots)}

    def step_as_text(self, board: Board, step: Step) -> str:
        """A reason names its target, unless there are several."""
        marked = list(squares_in(step.lamps | step.dots))
        places = f" {list_squares(marked, board.width)}" if len(marked) > 1 else ""
        return self.word(step.reason) + places


def _places(board: Board, squares: Squares) -> list[tuple[int, int]]:
    return [board.place(square) for square in squares_in(squares)]


def _table(board: Board, lamps: Squares) -> str:
    symbols = ["*" if lamps >> square & 1 else s for square, s in enumerate(board.symbols)]
    starts = range(0, len(symbols), board.width)
    return draw_table([symbols[start : start + board.width] for start in starts])


GAME = Lamps()
