"""Picture, as the site sees it."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram
from puzzles.game.logic_game import Explained, LogicGame, Nudge
from puzzles.game.logic_report import draw_table, list_squares
from puzzles.game.notation import code_of_id, read_code
from puzzles.game.replies import Looks, Reply
from puzzles.game.squares import Scene, square_in
from puzzles.game.verdicts import Verdict
from puzzles.games.picture import diagram, drawing, lessons, remarks, sketching, wording
from puzzles.games.picture.engine import formats, reasoning
from puzzles.games.picture.engine.board import Board, Position, members
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.formats import puzzlink, tatham
from puzzles.games.picture.engine.levels import DAILY_SIZE, grade, sweep
from puzzles.games.picture.engine.play import assess, toggle
from puzzles.games.picture.engine.steps import Rule, Step
from puzzles.games.picture.marks import read_marks, write_marks
from puzzles.games.picture.subjects import SUBJECTS, subjects_for

_ENDS_IN_A_SUBJECT = re.compile(r"(.*)-s([0-9]{1,6})")


class Picture(LogicGame[Board, Position, Step]):
    slug = "picture"
    name = _("Picture")
    tagline = _("Fill in the hidden picture")
    summary = _(
        "A nonogram: uncover a picture from its numbers, with hints that explain themselves."
    )
    rules_in_a_line = _(
        "Fill squares to uncover a picture. The numbers are the runs of filled squares in each "
        "row and column, in order, with gaps between."
    )
    levels = {
        Level.EASY: _("A small, bold picture"),
        Level.MIDDLE: _("A larger one, and more going back and forth"),
        Level.HARD: _("Each line gives a little at a time"),
        Level.SUNDAY: _("The largest, and the longest to uncover"),
    }
    daily_sizes = DAILY_SIZE
    own_figures = {"runs": _("Runs"), "filled": _("Filled squares"), "sweeps": _("Sweeps")}
    formats = formats.FORMATS
    hides_title = True
    rest_days = 180
    drawing_tool = sketching.Pixels()
    rule_titles = wording.RULE_TITLES
    simple_rules = frozenset(Rule) - {Rule.WHAT_IF}
    reasons = wording.REASONS
    lesson_boards = lessons.LESSON_BOARDS
    worked_example = lessons.WORKED_EXAMPLE

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        # Here, so that a process which only serves boards never loads Pillow or NumPy.
        from puzzles.games.picture.engine.generator import generate

        subjects = [subject for subject in subjects_for(level) if str(subject) not in avoid]
        board = generate(level, size, subjects, rng, budget)
        return Labelled(board, self.title_of(board), licence=self.credit_for(board))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset([str(board.subject)] if board.subject else [])

    def title_of(self, board: Board) -> str:
        return str(SUBJECTS[board.subject].title) if board.subject in SUBJECTS else ""

    def credit_for(self, board: Board) -> str:
        credit = gettext("Adapted from Font Awesome Free by Fonticons, Inc., under %(licence)s")
        licence = "creativecommons.org/licenses/by/4.0"
        return credit % {"licence": licence} if board.subject else ""

    def judge(self, board: Board, budget: Budget) -> Verdict[Position]:
        across, down = (sum(map(sum, clues)) for clues in (board.rows, board.columns))
        if across != down:
            problem = gettext(
                "No answer: the rows’ clues add up to %(across)s, but the columns’ to %(down)s."
            )
            return Verdict(problem=problem % {"across": across, "down": down})
        if not across:
            return Verdict(problem=gettext("This board is blank: there is nothing to fill."))
        verdict = super().judge(board, budget)
        if verdict.problem or verdict.level is not Level.BEYOND:
            return verdict
        count = sweep(board).undecided.bit_count()
        problem = ngettext(
            "One answer, but a daily may not need a what-if: sweeps leave %(count)s square open.",
            "One answer, but a daily may not need a what-if: sweeps leave %(count)s squares open.",
            count,
        )
        return replace(verdict, problem=problem % {"count": count})

    def write(self, board: Board) -> str:
        """To `solve`, the subject is a word after an ID."""
        return tatham.write(board) + (f" s{board.subject}" if board.subject else "")

    def write_for_page(self, board: Board) -> str:
        return tatham.write(board)

    def read(self, line: str) -> Board:
        game_id, _space, subject = line.partition(" s")
        return replace(self.read_file(game_id)[0].board, subject=int(subject) if subject else None)

    def canonical(self, board: Board) -> str:
        return board.canonical()

    def encode(self, board: Board) -> str:
        code = code_of_id(tatham.write(board, no_runs="0")).replace("/", "_")
        return code + (f"-s{board.subject}" if board.subject else "")

    def decode(self, code: str) -> Board:
        if ending := _ENDS_IN_A_SUBJECT.fullmatch(code):
            code = ending[1]
        board = read_code(self, code.replace("_", "/"), body="[0-9./]*[0-9]")
        return replace(board, subject=int(ending[2])) if ending else board

    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        return formats.read_file(data, max_side)

    def write_file(self, boards: Sequence[Labelled[Board]], format: str) -> str:
        return formats.write_file(boards, format)

    def shape(self, board: Board) -> tuple[int, int]:
        return board.height, board.width

    def elsewhere(self, board: Board) -> Mapping[str, str]:
        return {gettext("Open in puzz.link"): puzzlink.write(board)}

    def start(self, board: Board) -> Position:
        return Position()

    def write_position(self, board: Board, position: Position) -> str:
        return write_marks(board, position)

    def read_position(self, board: Board, marks: str) -> Position:
        return read_marks(board, marks)

    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        square = square_in(form, board.height, board.width)
        return toggle(position, square, cross=form.get("tool") == "cross")

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        lines = [
            {"kind": "runs", "first": at.start, "step": at.step, "length": len(at), "runs": clue}
            for *_, clue, at in board.lines
        ]
        return {"rows": lines[: board.height], "columns": lines[board.height :]}

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        return drawing.draw(board, position, scene)

    def diagram(self, board: Board, position: Position) -> Diagram:
        return diagram.draw(board, position)

    def describe(self, board: Board, position: Position) -> Reply:
        return remarks.describe(board, position)

    def find_answers(self, board: Board, budget: Budget) -> Sequence[Position]:
        return [Position(filled) for filled in find_answers(board, budget)]

    def explain(self, board: Board, answer: Position, budget: Budget) -> Explained[Step]:
        steps, _end, solved = reasoning.explain(board, budget, answer.filled)
        return Explained(grade(board, sweep(board, budget).sweeps), steps, solved)

    def next_step(self, board: Board, position: Position, budget: Budget) -> Step | None:
        return reasoning.next_step(board, position, budget)

    def after(self, board: Board, position: Position, step: Step) -> Position:
        return reasoning.after(position, step)

    def looks_of(self, board: Board, step: Step) -> Looks:
        return drawing.looks_of(step)

    def clashes(self, board: Board, position: Position) -> str:
        return remarks.clashes(assess(board, position))

    def count_wrong(self, board: Board, position: Position, answer: Position) -> str:
        return remarks.count_wrong(position, answer)

    def mistake(self, board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
        return remarks.mistake(board, position, answer)

    def reveal(self, board: Board, position: Position, answer: Position) -> Nudge[Position]:
        return remarks.reveal(board, position, answer)

    def differences(self, board: Board, one: Position, other: Position) -> Sequence[int]:
        return list(members(one.filled & ~other.filled))

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        runs, sweeps = sum(len(line.clue) for line in board.lines), sweep(board).sweeps
        return {"runs": runs, "filled": answer.filled.bit_count(), "sweeps": sweeps or 0}

    def answer_as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        picture = board.picture(answer.filled) if answer else []
        return {"answer": picture, "sweeps": sweep(board).sweeps}

    def answers_as_text(self, board: Board, answers: Sequence[Position]) -> str:
        tables = [draw_table(board.picture(answer.filled)) for answer in answers]
        return "\n\n".join(tables) or tatham.write(board)

    def step_as_json(self, board: Board, step: Step) -> dict[str, Any]:
        marks = step.marks._asdict().items()
        return {name: [board.place(at) for at in members(squares)] for name, squares in marks}

    def step_as_text(self, board: Board, step: Step) -> str:
        made = zip(("Filled:", "Crossed out:"), step.marks, strict=True)
        lists = (f"{name} {list_squares(members(at), board.width)}" for name, at in made if at)
        return " ".join([self.word(step.reason), *lists])


GAME = Picture()
